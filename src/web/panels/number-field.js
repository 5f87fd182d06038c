// A number field that edits the maze as it changes. Each value is applied to the maze as it was
// when the user began, so stepping down and up again loses nothing, and it is all one step to undo.

/** @import {Maze} from "../model/maze.js" */
/** @import {Gesture} from "../state/editing.js" */
import { beginGesture } from "../state/editing.js";
import { state, watch } from "../state/store.js";
import { announce } from "../ui/notice.js";

/**
 * @param {HTMLInputElement} field
 * @param {object} setting
 * @param {(maze: Maze) => number} setting.valueOf
 * @param {(maze: Maze, value: number) => Maze} setting.withValue
 * @param {(maze: Maze) => number} setting.maxOf
 */
export function bindNumberField(field, { valueOf, withValue, maxOf }) {
  /** @type {Gesture | null} */
  let gesture = null;
  let isEditing = false;

  function reset() {
    gesture = null;
    field.max = String(maxOf(state.maze));
    field.value = String(valueOf(state.maze));
  }

  field.addEventListener("input", () => {
    gesture ??= beginGesture();
    const { base } = gesture;
    const isChange = field.validity.valid && field.valueAsNumber !== valueOf(base);
    isEditing = true;
    gesture.extend(isChange ? withValue(base, field.valueAsNumber) : base);
    isEditing = false;
  });
  field.addEventListener("blur", () => {
    const range = `from ${field.min} to ${Number(field.max).toLocaleString("en")}`;
    if (!field.validity.valid) announce(`Nothing was changed. The field takes a whole number ${range}.`);
    reset();
  });
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter") field.reportValidity();
    const isUndo = (event.ctrlKey || event.metaKey) && event.key === "z";
    if (!isUndo || field.validity.valid) return;
    // An invalid number has changed nothing, so only the field has anything to take back.
    event.preventDefault();
    event.stopPropagation();
    reset();
  });
  watch(["shown", "maze"], () => isEditing || reset());
}
