// The format of the drafts in `localStorage`. They outlive releases: give a new format a new
// version, and keep reading the old ones.
//
// The key is maze-solver/draft/<id>, and the value is JSON.
// Version 2: {"version": 2, "saved_at": <milliseconds since 1970>, "name": <text>, "maze": <a Maze of maze.js>}.
// Version 1 had no name.
//
// Each function throws if the browser forbids the storage.

/** @import {Maze} from "../model/maze.js" */
/** @typedef {{id: string, savedAt: number, name: string, maze: Maze, text: string}} Stored `text` is the entry itself. */
import { isPuzzle, PUZZLE_NAMES } from "../model/maze.js";
import { WORDS } from "../model/tiles.js";

const PREFIX = "maze-solver/draft/";
const VERSION = 2;

/** @param {Maze} maze It throws on some values that are no maze at all. */
function isDrawable({ puzzle, grid, legend = {} }) {
  const isRectangle = grid[0].length > 0 && grid.every((row) => typeof row === "string" && row.length === grid[0].length);
  const hasTiles = Object.values(legend).every((spec) => WORDS.some((word) => word === spec) || spec.constructor === Object);
  return isPuzzle(puzzle) && isRectangle && hasTiles;
}

/** Brings an entry of version 1 up to date. The storage keeps the old one until the maze is edited. @param {any} entry */
function migrated(entry) {
  if (entry.version !== 1) return entry;
  /** @type {Maze} */
  const { puzzle } = entry.maze;
  return { ...entry, version: 2, name: PUZZLE_NAMES[puzzle] };
}

/** @param {Storage} storage @param {string} id */
export const storedText = (storage, id) => storage.getItem(PREFIX + id);

/** @param {Storage} storage @param {string} id @returns {Stored | null} Null if it is missing, damaged, or of a later version. */
export function readStored(storage, id) {
  const text = storedText(storage, id) ?? "";
  try {
    const { version, saved_at: savedAt, name, maze } = migrated(JSON.parse(text));
    const isWhole = version === VERSION && Number.isFinite(savedAt) && typeof name === "string" && isDrawable(maze);
    return isWhole ? { id, savedAt, name, maze, text } : null;
  } catch {
    return null;
  }
}

/** @param {Storage} storage */
export const storedIds = (storage) =>
  Object.keys(storage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));

/**
 * Returns the entry's text. It also throws if the storage is full.
 * @param {Storage} storage
 * @param {Omit<Stored, "text">} stored
 */
export function writeStored(storage, { id, savedAt, name, maze }) {
  const text = JSON.stringify({ version: VERSION, saved_at: savedAt, name, maze });
  storage.setItem(PREFIX + id, text);
  return text;
}

/** @param {Storage} storage @param {string} id */
export const removeStored = (storage, id) => storage.removeItem(PREFIX + id);
