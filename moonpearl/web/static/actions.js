// Sends a form to its action, and carries out the reply. Text from the server only ever becomes text.

import { addPendingEntries } from "./lists.js";
import { forgetField, takeTouched } from "./typed.js";
import { applyFilter, dropRequests, follow, refresh, reportGone } from "./view.js";

const dialog = document.getElementById("dialog");
const queues = new Map();
const ONCE_MS = 600;
const restingUntil = new Map();

function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

function showProgress(form, { step, done, total }, stopper) {
  const place = form.querySelector("[data-progress]");
  if (!place) return;
  if (!place.firstChild) {
    const cancel = element("button", { type: "button", textContent: "Cancel", onclick: () => stopper.abort() });
    place.append(element("span"), element("progress"), cancel);
  }
  const [words, bar] = place.children;
  words.textContent = `${step}…`;
  bar.ariaLabel = step;
  if (total > 1) bar.value = done / total;
  else bar.removeAttribute("value");
}

async function post(form, action, body) {
  const stopper = new AbortController();
  let last = null;
  let unfinished = "";
  try {
    const response = await fetch(action, { method: "POST", body, signal: stopper.signal });
    if (!response.ok) return { errors: { "": await response.text() } };
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    while (true) {
      const chunk = await reader.read();
      if (chunk.done) return last;
      const lines = (unfinished + chunk.value).split("\n");
      unfinished = lines.pop();
      for (const line of lines) {
        last = JSON.parse(line);
        if (last.step) showProgress(form, last, stopper);
      }
    }
  } catch (error) {
    if (stopper.signal.aborted) return { say: ["Cancelled."] };
    throw error;
  } finally {
    form.querySelector("[data-progress]")?.replaceChildren();
  }
}

const fieldOf = (form, name) => form.querySelector(`[name="${CSS.escape(name)}"]:not([type=hidden])`);

function showErrors(form, errors, shouldFocus) {
  const places = new Map([...form.querySelectorAll("[data-error]")].map((place) => [place.dataset.error, place]));
  for (const place of places.values()) place.textContent = "";
  for (const field of form.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
  for (const [name, message] of Object.entries(errors).reverse()) {
    const place = places.get(name) ?? places.get("");
    place.textContent = message;
    for (let section = place; (section = section.parentElement?.closest("details")); ) section.open = true;
    place.closest("[data-text]")?.removeAttribute("hidden");
    fieldOf(form, name)?.setAttribute("aria-invalid", "true");
    if (shouldFocus) {
      fieldOf(form, name)?.focus({ preventScroll: true });
      place.scrollIntoView({ block: name ? "center" : "nearest" });
    }
  }
}

function showValues(form, values) {
  for (const field of form.querySelectorAll("[data-changed]")) field.removeAttribute("data-changed");
  for (const [name, value] of Object.entries(values)) {
    fieldOf(form, name).value = value;
    forgetField(fieldOf(form, name));
    fieldOf(form, name).toggleAttribute("data-changed", value !== "");
  }
}

// The search that led to the dialog is done with, and is where the next one starts.
function finishDialog() {
  dialog.close();
  const search = document.querySelector("main [data-filter]");
  if (!search?.value) return;
  search.value = "";
  applyFilter(search);
  search.focus();
}

async function carryOut(formId, action, source) {
  const form = document.getElementById(formId);
  if (!form) return;
  const isKeeping = action === form.dataset.keep;
  if (source?.matches("button")) addPendingEntries(form);
  const body = new FormData(form);
  const [touched, forget] = takeTouched(form);
  if (isKeeping && !touched.length) return;
  body.set("touched", touched.join(" "));
  const isField = source?.matches("input, select, textarea");
  if (isField) body.set("by", source.name);
  else if (source?.name) body.set(source.name, source.value);
  // A file that starts an action goes with that action alone, and may be chosen again.
  for (const input of form.querySelectorAll("[type=file][data-do]")) {
    if (input !== source) body.delete(input.name);
    else input.value = "";
  }

  const { errors = {}, say = [], values = {}, go, show, download, dialog: html } = await post(form, action, body);
  reportGone(false);
  dropRequests();
  if (form.dataset.keep || !(Object.keys(errors).length || "stays" in form.dataset)) forget();
  if (go) return location.assign(go);
  if (isKeeping && !Object.keys(errors).length) return;
  if (show) {
    history.replaceState(null, "", show);
    if (document.body.dataset.live) follow();
  }
  if (download) element("a", { href: download, download: "" }).click();
  showValues(form, values);
  await refresh();
  showErrors(form, errors, !isField || source.type === "file");
  form.querySelector("[data-said]")?.replaceChildren(...say.map((text) => element("p", { textContent: text })));
  if (html) {
    dialog.innerHTML = html;
    dialog.showModal();
  } else if (dialog.contains(form) && !Object.keys(errors).length) finishDialog();
}

// A form's actions take turns, and each reads the form as the one before it left it.
export function act(form, action, source) {
  const question = (source?.dataset.confirm ?? form.dataset.confirm)?.replace(/{(\w+)}/g, (_, name) => form.elements[name].value);
  const id = form.getAttribute("id");
  const queue = queues.get(id) ?? { done: Promise.resolve(), waiting: [] };
  const isRepeat = source?.matches("button") && queue.waiting.includes(source);
  const isResting = Date.now() < (restingUntil.get(action) ?? 0);
  if (isRepeat || isResting || (question && !confirm(question))) return;
  queues.set(id, queue);
  queue.waiting.push(source);
  form.ariaBusy = "true";
  queue.done = queue.done
    .then(() => carryOut(id, action, source))
    .catch((error) => {
      reportGone(true);
      console.warn(error);
    })
    .finally(() => {
      if (source && "once" in source.dataset) restingUntil.set(action, Date.now() + ONCE_MS);
      queue.waiting.shift();
      if (!queue.waiting.length) form.ariaBusy = null;
    });
}
