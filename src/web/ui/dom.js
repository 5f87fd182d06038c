// Small helpers for the document. Text only ever goes in as `textContent`, never as markup.

const DOWNLOAD_GRACE_MS = 60_000;

/**
 * @template {HTMLElement} T
 * @param {string} id @param {new () => T} type @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`index.html has no ${type.name} #${id}`);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties @param {(Node | string)[]} children
 */
export function create(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/** @param {string} id @param {(event: MouseEvent) => void} action */
export function onClick(id, action) {
  byId(id, HTMLButtonElement).addEventListener("click", (event) => {
    if (byId(id, HTMLButtonElement).ariaDisabled !== "true") action(event);
  });
}

/** Unlike `disabled`, this lets a button keep the keyboard's focus. @param {string} id @param {boolean} isEnabled */
export function setEnabled(id, isEnabled) {
  byId(id, HTMLButtonElement).ariaDisabled = String(!isEnabled);
}

/** Leaves equal text alone, or a screen reader would say it again. @param {string} id @param {string} text */
export function setText(id, text) {
  const element = byId(id, HTMLElement);
  if (element.textContent !== text) element.textContent = text;
}

/** Whether an event belongs to a text field or a dialog rather than to the maze. @param {Event} event */
export const isTyping = ({ target }) =>
  target instanceof Element && target.closest("textarea, input[type=text], dialog[open]") !== null;

/** @param {() => void} listener */
export const onColourScheme = (listener) => matchMedia("(prefers-color-scheme: dark)").addEventListener("change", listener);

/**
 * Runs `action` when a letter is pressed outside any field.
 * @param {string} letter In lower case. @param {() => void} action
 */
export function onShortcut(letter, action) {
  document.addEventListener("keydown", (event) => {
    const isInField = isTyping(event) || (event.target instanceof Element && event.target.matches("select, [type=number]"));
    if (event.key?.toLowerCase() === letter && !isInField && !event.ctrlKey && !event.metaKey && !event.altKey) action();
  });
}

/** A browser steps a focused number field with the wheel, when the user means to scroll. @param {HTMLInputElement} field */
export function ignoreWheel(field) {
  field.addEventListener("wheel", (event) => document.activeElement === field && event.preventDefault(), { passive: false });
}

/**
 * Has a button open a hidden file field.
 * @param {string} buttonId @param {string} fieldId @param {(files: File[]) => void} take
 */
export function onFilesPicked(buttonId, fieldId, take) {
  const field = byId(fieldId, HTMLInputElement);
  onClick(buttonId, () => field.click());
  field.addEventListener("change", () => {
    const files = [...(field.files ?? [])];
    // Otherwise the same file, picked again, would be no change.
    field.value = "";
    if (files.length > 0) take(files);
  });
}

/** @param {string} name @param {Blob} content */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
}
