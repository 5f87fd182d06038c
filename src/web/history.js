// Every change to the maze goes through here, so that it can be undone.

/** @import {Maze} from "./maze.js" */
import { state, update } from "./state.js";

const MAX_UNDO_STEPS = 200;

/** @type {Maze[]} */
const past = [];
/** @type {Maze[]} */
let future = [];

export const canUndo = () => past.length > 0;
export const canRedo = () => future.length > 0;

/** Makes one step that can be undone. @param {Maze} maze */
export function edit(maze) {
  if (maze === state.maze) return;
  past.push(state.maze);
  if (past.length > MAX_UNDO_STEPS) past.shift();
  future = [];
  update({ maze });
}

/** Like `edit`, for an unrelated maze, on which the old route would mean nothing. @param {Maze} maze */
export function load(maze) {
  update({ answer: null, error: null, cursor: null });
  edit({ ...maze });
}

export function undo() {
  const maze = past.pop();
  if (!maze) return;
  future.push(state.maze);
  update({ maze, answer: null, error: null });
}

export function redo() {
  const maze = future.pop();
  if (!maze) return;
  past.push(state.maze);
  update({ maze, answer: null, error: null });
}

/** Joins the edits of one drag into one step. */
export function beginStroke() {
  const before = { maze: state.maze, future };
  return {
    /** @param {Maze} maze */
    extend(maze) {
      if (past.at(-1) === before.maze) update({ maze });
      else edit(maze);
    },
    /** Takes the stroke back and leaves no trace of it. */
    cancel() {
      if (past.at(-1) !== before.maze) return;
      past.pop();
      future = before.future;
      update({ maze: before.maze });
    },
  };
}
