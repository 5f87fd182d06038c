// The format of the drafts in `localStorage`. They outlive releases: give a new format a new
// version, and keep reading the old ones.
//
// Version 1: the key is maze-solver/draft/<id>, and the value is the JSON
// {"version": 1, "saved_at": <milliseconds since 1970>, "maze": <a Maze of maze.js>}.
//
// Each function throws if the browser forbids the storage.

/** @import {Maze} from "../model/maze.js" */
/** @typedef {{id: string, savedAt: number, maze: Maze}} Stored */
import { isPuzzle } from "../model/maze.js";

const PREFIX = "maze-solver/draft/";
const VERSION = 1;

/** @param {Maze} maze It throws on some values that are no maze at all. */
function isDrawable({ puzzle, grid, legend = {} }) {
  const isRectangle = grid[0].length > 0 && grid.every((row) => typeof row === "string" && row.length === grid[0].length);
  const hasTiles = Object.values(legend).every((spec) => spec === "target" || spec.constructor === Object);
  return isPuzzle(puzzle) && isRectangle && hasTiles;
}

/** @param {string} id @returns {Stored | null} Null if it is missing, damaged, or of a later version. */
export function readStored(id) {
  const text = localStorage.getItem(PREFIX + id);
  try {
    const { version, saved_at: savedAt, maze } = JSON.parse(text ?? "");
    return version === VERSION && Number.isFinite(savedAt) && isDrawable(maze) ? { id, savedAt, maze } : null;
  } catch {
    return null;
  }
}

export const storedIds = () =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));

/** It also throws if the storage is full. @param {Stored} stored */
export function writeStored({ id, savedAt, maze }) {
  localStorage.setItem(PREFIX + id, JSON.stringify({ version: VERSION, saved_at: savedAt, maze }));
}

/** @param {string} id */
export const removeStored = (id) => localStorage.removeItem(PREFIX + id);
