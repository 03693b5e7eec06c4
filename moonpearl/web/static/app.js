// Connects the page's elements to what they do, by their data attributes.

import { act } from "./actions.js";
import { addToList, offerNames } from "./lists.js";
import { remember, restore } from "./typed.js";
import { applyFilter, follow } from "./view.js";

const COPIED_MS = 1500;
const KEEP_MS = 300;
let keepTimer = 0;

function keepSoon(form) {
  if (!form?.dataset.keep) return;
  clearTimeout(keepTimer);
  keepTimer = setTimeout(() => act(form, form.dataset.keep), KEEP_MS);
}

function goTo(address) {
  history.pushState(null, "", address);
  follow();
}

async function copy(button) {
  const source = document.getElementById(button.dataset.copy);
  try {
    await navigator.clipboard.writeText(source.value);
  } catch {
    return source.select();
  }
  button.textContent = "Copied";
  setTimeout(() => (button.textContent = "Copy"), COPIED_MS);
}

// "Potion Shop" means that door, and not "Dark World Potion Shop".
function bestFound(search) {
  const found = [...document.querySelectorAll(`${search.dataset.filter} button[data-text]:not([hidden])`)];
  const typed = search.value.trim().toLowerCase();
  const text = (button) => button.dataset.text.toLowerCase();
  return found.find((each) => text(each) === typed) ?? found.find((each) => text(each).startsWith(typed)) ?? found[0];
}

document.addEventListener("submit", (event) => {
  if (!event.target.dataset.do) return;
  event.preventDefault();
  act(event.target, event.target.dataset.do, event.submitter);
});

document.addEventListener("change", ({ target }) => {
  remember(target);
  keepSoon(target.form);
  if (target.dataset.go) return goTo(target.dataset.go + encodeURIComponent(target.value));
  const action = target.dataset.do ?? target.closest("[data-change]")?.dataset.change;
  if (action && target.name && (target.type !== "file" || target.files.length)) act(target.form, action, target);
});

document.addEventListener("input", ({ target }) => {
  if (target.dataset.filter) applyFilter(target);
  remember(target);
  keepSoon(target.form);
});

document.addEventListener("focusin", ({ target }) => target.dataset?.names && offerNames(target));

// A double click acts once, even where its first half has put another button under the pointer.
document.addEventListener("click", (event) => {
  if (event.detail < 2 || !event.target.closest("button, a")) return;
  event.preventDefault();
  event.stopPropagation();
}, { capture: true });

document.addEventListener("click", (event) => {
  const button = event.target.closest("button[type=button]");
  const link = event.target.closest("a[data-soft]");
  if (button?.dataset.do) act(button.form, button.dataset.do, button);
  else if (button?.dataset.copy) copy(button);
  else if (button?.closest("[data-add-to]")) addToList(button.closest("[data-add-to]"));
  else if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    goTo(link.href);
  }
});

// Enter presses the button beside a field, or in a search the best one found, rather than the form's own.
document.addEventListener("keydown", (event) => {
  const input = event.target;
  if (event.key !== "Enter" || event.isComposing || !input.matches("input")) return;
  const beside = input.closest(".joined")?.querySelector("button:first-of-type[type=button]");
  const isLongForm = "buttonOnly" in (input.form?.dataset ?? {});
  if (!beside && !input.dataset.filter && !isLongForm) return;
  event.preventDefault();
  if (beside) beside.click();
  else if (!input.dataset.filter) input.dispatchEvent(new Event("change", { bubbles: true }));
  else if (input.value) bestFound(input)?.click();
});

// A file dropped anywhere goes to the page's drop zone. The browser would leave the page to show it.
document.addEventListener("dragover", (event) => {
  if (event.dataTransfer.types.includes("Files")) event.preventDefault();
});
document.addEventListener("drop", (event) => {
  const { files } = event.dataTransfer;
  if (!files.length) return;
  event.preventDefault();
  const input = event.target.closest("input[type=file]") ?? document.querySelector(".drop input, [type=file][data-do]");
  if (!input) return;
  input.files = files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
});

for (const field of restore()) keepSoon(field.form);
