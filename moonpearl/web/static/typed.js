// Keeps what was typed over a reload or a visit to another page, until its form has been sent.
//
// A form with `data-keep` lives on the server, and its fields follow the server's except while they are touched.

const FIELDS = "input:not([type=hidden], [type=file], [readonly], [data-filter]), select:not([data-go]), textarea:not([readonly])";
const touched = new Set();

export const valueOf = (field) => (field.type === "checkbox" ? field.checked : field.value);
const keyOf = (field) => `${field.closest("[data-scope]")?.dataset.scope ?? location.pathname} ${field.form?.getAttribute("id")} ${field.id}`;
const isKept = (field) => field.matches(FIELDS) && field.id && field.form && !field.closest("dialog");
const fieldsIn = (root) => [...root.querySelectorAll(FIELDS)].filter(isKept);

function setValue(field, value) {
  if (field.type === "checkbox") field.checked = value;
  else if (field.tagName !== "SELECT" || [...field.options].some((option) => option.value === value)) field.value = value;
}

export function remember(field) {
  if (!isKept(field)) return;
  touched.add(field);
  // A choice that starts an action of its own is sent at once.
  if (!field.dataset.do) sessionStorage.setItem(keyOf(field), JSON.stringify(valueOf(field)));
}

// Returns the fields that got a value.
export function restore() {
  const restored = fieldsIn(document).filter((field) => !touched.has(field) && sessionStorage.getItem(keyOf(field)) !== null);
  for (const field of restored) {
    setValue(field, JSON.parse(sessionStorage.getItem(keyOf(field))));
    touched.add(field);
  }
  return restored;
}

// Returns the form's touched fields, and a function to call once the server has taken them.
export function takeTouched(form) {
  const sent = fieldsIn(form).filter((field) => field.name && touched.has(field)).map((field) => [field, valueOf(field), keyOf(field)]);
  function forget() {
    for (const [field, value, key] of sent) {
      if (valueOf(field) !== value) continue;
      touched.delete(field);
      sessionStorage.removeItem(key);
    }
  }
  return [sent.map(([field]) => field.name), forget];
}

export function forgetField(field) {
  touched.delete(field);
  sessionStorage.removeItem(keyOf(field));
}

// Call it with the server's page before that is merged in, and call the result afterwards.
export function followServer(fresh) {
  const values = fieldsIn(fresh).filter((field) => field.name && field.closest("[data-keep], [data-follows]"))
    .map((field) => [field.id, valueOf(field)]);
  return () => {
    for (const [id, value] of values) {
      const field = document.getElementById(id);
      // The server drops a space at the end, which may be in the middle of being typed.
      const isBeingTyped = field === document.activeElement && String(valueOf(field)).trim() === value;
      if (!touched.has(field) && !isBeingTyped && valueOf(field) !== value) setValue(field, value);
    }
    restore();
  };
}
