// A number field that edits the maze when it is stepped, entered or left, and so never with a
// half-typed number. Each value is applied to the maze as it was when the user began, so stepping
// down and up again loses nothing, and it is all one step to undo.

/** @import {Maze} from "../model/maze.js" */
/** @import {Gesture} from "../state/editing.js" */
import { beginGesture } from "../state/editing.js";
import { state, watch } from "../state/store.js";
import { ignoreWheel } from "../ui/dom.js";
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

  function apply() {
    // A browser also sends these events when the user turns to another window in mid-number.
    if (!document.hasFocus() || !field.validity.valid) return;
    gesture ??= beginGesture();
    const { base } = gesture;
    if (field.valueAsNumber === valueOf(state.maze)) return;
    isEditing = true;
    gesture.extend(field.valueAsNumber === valueOf(base) ? base : withValue(base, field.valueAsNumber));
    isEditing = false;
  }

  ignoreWheel(field);
  field.addEventListener("change", apply);
  field.addEventListener("blur", () => {
    if (!document.hasFocus()) return;
    apply();
    const range = `from ${field.min} to ${Number(field.max).toLocaleString("en")}`;
    const noun = field.step === "any" ? "number" : "whole number";
    if (!field.validity.valid) announce(`Nothing was changed. The field takes a ${noun} ${range}.`);
    reset();
  });
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter") field.reportValidity();
    const isUndo = (event.ctrlKey || event.metaKey) && event.key === "z";
    if (!isUndo || field.valueAsNumber === valueOf(state.maze)) return;
    // This number has changed nothing yet, so only the field has anything to take back.
    event.preventDefault();
    event.stopPropagation();
    reset();
  });
  watch(["shown", "maze"], () => isEditing || reset());
}
