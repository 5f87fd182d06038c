// The passing message at the top of the page.

import { byId, messageOf, onClick, setText } from "./dom.js";

const SHOWN_MS = 4000;

const box = byId("notice", HTMLElement);
let timer = 0;

/** @param {"" | "news" | "failure"} kind @param {string} text */
function show(kind, text) {
  clearTimeout(timer);
  box.dataset.kind = kind;
  setText("notice-text", text);
}

export const dismissNotice = () => show("", "");

/** @param {string} text */
export function announce(text) {
  show("news", text);
  timer = setTimeout(dismissNotice, SHOWN_MS);
}

/** A failure stays until it is dismissed. @param {unknown} error */
export const announceFailure = (error) => show("failure", messageOf(error));

onClick("dismiss", dismissNotice);
