// Shows a document, and changes the one that is shown. No other is ever changed.

/** @import {MazeDocument} from "../model/document.js" */
/** @import {Maze, Puzzle} from "../model/maze.js" */
import { examplesOf } from "../model/templates.js";
import { library, NO_REPLY, state, update } from "./store.js";

/** Every document that has been shown, the latest last. @type {Set<MazeDocument>} */
const recent = new Set();

/** Shows a document as it now is, without the answers about any other maze. @param {MazeDocument} shown */
export function show(shown) {
  const { name, maze } = shown;
  recent.delete(shown);
  recent.add(shown);
  const forgotten = maze === state.maze ? {} : { solution: NO_REPLY, audit: NO_REPLY, heatMap: NO_REPLY };
  update({ ...forgotten, shown, name, maze, opening: null });
}

/**
 * What a puzzle showed last, else its newest draft, else its first example.
 * @param {Puzzle} puzzle @param {MazeDocument} [besides] One that does not count.
 */
export function latestOf(puzzle, besides) {
  const undeleted = [...recent].reverse().filter((shown) => shown.isUntouched || state.drafts.includes(shown));
  const found = [...undeleted, ...state.drafts].find((shown) => shown.maze.puzzle === puzzle && shown !== besides);
  return found ?? library.open(examplesOf(puzzle)[0]);
}

/** Makes one step that can be undone. The old answers stay in sight, faintly, until the new ones come. @param {Maze} maze */
export function edit(maze) {
  state.shown.edit(maze);
  update({ maze });
}

/** @param {string} name */
export function rename(name) {
  state.shown.name = name;
  update({ name });
}

export function undo() {
  state.shown.undo();
  show(state.shown);
}

export function redo() {
  state.shown.redo();
  show(state.shown);
}

/** @typedef {ReturnType<typeof beginGesture>} Gesture */

/** Joins the edits of one drag, or of one turn at a number field, into one step. */
export function beginGesture() {
  const { shown } = state;
  const before = { maze: shown.maze, past: [...shown.past], future: [...shown.future] };
  let latest = before.maze;

  /**
   * Replaces what the gesture has done so far. It does nothing once anything else has changed the maze.
   * @param {Maze} maze
   */
  function extend(maze) {
    if (state.shown !== shown || state.maze !== latest || maze === latest) return;
    latest = maze;
    Object.assign(shown, before);
    edit(maze);
  }

  return { base: before.maze, extend, cancel: () => extend(before.maze) };
}
