// The passing message at the top of the page.

import { persist } from "../service/retry.js";
import { byId, onClick, setText } from "./dom.js";
import { messageOf } from "./text.js";

const SHOWN_MS = 4000;

const box = byId("notice", HTMLElement);
/** Counts the messages, so that each can tell whether it is still the one shown. */
let shown = 0;

/** @param {"" | "news" | "failure"} kind @param {string} text @returns {() => void} Takes it back. */
function show(kind, text) {
  const number = ++shown;
  box.dataset.kind = kind;
  setText("notice-text", text);
  return () => {
    if (number === shown) show("", "");
  };
}

/** News goes by itself. @param {string} text */
export function announce(text) {
  setTimeout(show("news", text), SHOWN_MS);
}

/** A failure stays until it is dismissed. @param {unknown} error */
export const announceFailure = (error) => show("failure", messageOf(error));

/**
 * Like `persist`, with a notice of what is going on for just as long as it is true.
 * @template T
 * @param {string} activity @param {(attempt: AbortSignal) => Promise<T>} ask @param {AbortSignal} signal
 */
export async function persistAloud(activity, ask, signal) {
  let withdraw = show("news", activity);
  try {
    return await persist(ask, signal, (error) => (withdraw = show("failure", `${error.message} Trying again…`)));
  } finally {
    withdraw();
  }
}

onClick("dismiss", () => show("", ""));
