// The fields beside a list, from which names are added to it.

import { forgetField, remember } from "./typed.js";

function add(picker) {
  const inputs = [...picker.querySelectorAll("input")];
  const parts = [...inputs.map((input) => input.value.trim()), ...(picker.dataset.kind === "counts" ? ["1"] : [])];
  const list = document.getElementById(picker.dataset.addTo);
  list.value = `${list.value.trim()}\n${parts.join(": ")}`.trim();
  remember(list);
  for (const input of inputs) {
    input.value = "";
    forgetField(input);
  }
  return list;
}

export function addToList(picker) {
  const empty = [...picker.querySelectorAll("input")].find((input) => !input.value.trim());
  if (empty) return empty.focus();
  add(picker).dispatchEvent(new Event("change", { bubbles: true }));
}

// What was typed and never added counts too. If it is half an entry, the form's check says so.
export function addPendingEntries(form) {
  for (const picker of form.querySelectorAll("[data-add-to]")) {
    if ([...picker.querySelectorAll("input")].some((input) => input.value.trim())) add(picker);
  }
}

// The list stands outside the part of the page that the server redraws.
export async function offerNames(input) {
  if (input.list) return;
  const list = Object.assign(document.createElement("datalist"), { id: input.getAttribute("list") });
  document.body.append(list);
  try {
    list.append(...(await (await fetch(input.dataset.names)).json()).map((name) => new Option("", name)));
  } catch {
    list.remove();
  }
}
