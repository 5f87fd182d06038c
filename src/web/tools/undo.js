// The buttons and keys for Undo and Redo. During a walk they leave the drawing alone.

import { redo, undo } from "../state/editing.js";
import { state, watch } from "../state/store.js";
import { isTyping, onClick, setEnabled } from "../ui/dom.js";
import { takeBack } from "./walk.js";

/** @param {KeyboardEvent} event */
function undoByKey(event) {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || isTyping(event) || state.opening) return;
  event.preventDefault();
  const isRedo = key === "y" || event.shiftKey;
  if (!state.walk) (isRedo ? redo : undo)();
  else if (!isRedo) takeBack();
}

export function setUpUndo() {
  onClick("undo", undo);
  onClick("redo", redo);
  watch(["shown", "maze", "walk"], () => {
    setEnabled("undo", !state.walk && state.shown.past.length > 0);
    setEnabled("redo", !state.walk && state.shown.future.length > 0);
  });
  document.addEventListener("keydown", undoByKey);
}
