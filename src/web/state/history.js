// Every change to the maze goes through here, so that it can be undone. Each puzzle has its own
// history, since none can hold another's maze.

/** @import {Maze, Puzzle} from "../model/maze.js" */
/** @import {Version} from "./store.js" */
import { examplesOf, versionOf } from "../model/examples.js";
import { forgetDraft, newDraft } from "./drafts.js";
import { NO_REPLY, state, update } from "./store.js";

const MAX_UNDO_STEPS = 200;

/** @type {Record<Puzzle, {past: Version[], present?: Version, future: Version[]}>} */
const timelines = {
  keys: { past: [], future: [] },
  "break-wall": { past: [], future: [] },
  level: { past: [], future: [] },
};

const timeline = () => timelines[state.maze.puzzle];
const current = () => ({ maze: state.maze, origin: state.origin });

export const canUndo = () => timeline().past.length > 0;
export const canRedo = () => timeline().future.length > 0;

/** The old answers stay in sight, faintly, until the new ones come. @param {Version} version */
function showEdited({ maze, origin }) {
  timelines[maze.puzzle].present = { maze, origin };
  update({ maze, origin });
}

/** For a maze on which the old answers would mean nothing. @param {Version} version */
function showUnrelated({ maze, origin }) {
  timelines[maze.puzzle].present = { maze, origin };
  const forgotten = maze === state.maze ? {} : { solution: NO_REPLY, audit: NO_REPLY, heatMap: NO_REPLY };
  update({ ...forgotten, maze, origin, opening: null });
}

/** @param {Puzzle} puzzle */
function addStep(puzzle) {
  const { past, present } = timelines[puzzle];
  if (present) past.push(present);
  if (past.length > MAX_UNDO_STEPS) past.shift();
  timelines[puzzle].future = [];
}

/** Makes one step that can be undone. An example or a link becomes a draft. @param {Maze} maze */
export function edit(maze) {
  if (maze === state.maze) return;
  addStep(maze.puzzle);
  showEdited(state.origin.kind === "draft" ? { maze, origin: state.origin } : newDraft(maze));
}

/** Like `edit`, for another maze altogether. @param {Version} version */
export function load(version) {
  const { puzzle } = version.maze;
  if (version.maze !== timelines[puzzle].present?.maze) addStep(puzzle);
  showUnrelated(version);
}

/**
 * What a puzzle showed last, else its newest draft, else its first example.
 * @param {Puzzle} puzzle @returns {Version}
 */
export const latestOf = (puzzle) =>
  timelines[puzzle].present ?? state.drafts.find(({ maze }) => maze.puzzle === puzzle) ?? versionOf(examplesOf(puzzle)[0]);

/** @param {Puzzle} puzzle */
export const switchTo = (puzzle) => showUnrelated(latestOf(puzzle));

/** @param {Version[]} from @param {Version[]} to */
function travel(from, to) {
  const version = from.pop();
  if (!version) return;
  to.push(current());
  showUnrelated(version);
}

export const undo = () => travel(timeline().past, timeline().future);
export const redo = () => travel(timeline().future, timeline().past);

/** @typedef {ReturnType<typeof beginGesture>} Gesture */

/** Joins the edits of one drag, or of one turn at a number field, into one step. */
export function beginGesture() {
  const before = { ...current(), future: timeline().future };
  let latest = before.maze;
  const isLive = () => state.maze === latest;

  /** Takes the gesture back and leaves no trace of it. */
  function cancel() {
    if (!isLive() || latest === before.maze) return;
    const { origin } = state;
    latest = before.maze;
    timeline().past.pop();
    timeline().future = before.future;
    showEdited(before);
    if (origin !== before.origin) forgetDraft(origin);
  }

  /** @param {Maze} maze */
  function extend(maze) {
    if (!isLive()) return;
    if (maze === before.maze) return cancel();
    const isFirst = latest === before.maze;
    latest = maze;
    if (isFirst) edit(maze);
    else showEdited({ maze, origin: state.origin });
  }

  // A gesture is live until anything else changes the maze.
  return { base: before.maze, isLive, extend, cancel };
}
