// What the page shows. Controls call `update`, and views `watch` the parts that they draw.

/** @import {Cell, Maze, TileKind} from "./maze.js" */
/** @import {Answer, ServiceError} from "./service.js" */
import { EXAMPLES, mazeOf } from "./examples.js";

/**
 * @typedef {object} State
 * @property {Maze} maze
 * @property {boolean} waiting Whether `answer` and `error` are still those of an earlier maze.
 * @property {Answer | null} answer
 * @property {ServiceError | null} error
 * @property {number} step How many moves of the route are walked.
 * @property {TileKind | "pan"} tool
 * @property {string} letter What the key and door tools draw.
 * @property {Cell | null} cursor The cell under the mouse or the keyboard.
 */

/** @type {Readonly<State>} */
export const state = {
  maze: mazeOf(EXAMPLES[0]),
  waiting: true,
  answer: null,
  error: null,
  step: 0,
  tool: "wall",
  letter: "a",
  cursor: null,
};

/** @type {{parts: (keyof State)[], listener: () => void}[]} */
const watchers = [];

/**
 * Calls `listener` now, and whenever one of `parts` changes.
 * @param {(keyof State)[]} parts @param {() => void} listener
 */
export function watch(parts, listener) {
  watchers.push({ parts, listener });
  listener();
}

/** @param {Partial<State>} changes */
export function update(changes) {
  const due = watchers.filter(({ parts }) => parts.some((part) => part in changes && changes[part] !== state[part]));
  Object.assign(state, changes);
  for (const { listener } of due) listener();
}
