// Remembers the meanings that were chosen for each tileset, for the next map that uses it.

/** @import {Puzzle} from "../model/maze.js" */
/** @import {Meanings, Tileset} from "./tiled-map.js" */
import { recall, remember } from "../state/memory.js";
import { toMapIds, toOwnIds } from "./tiled-map.js";

const VERSION = 1;

/** @param {Puzzle} puzzle @param {Tileset} tileset */
const keyOf = (puzzle, { name }) => `tileset/${puzzle}/${name}`;

/** @param {Puzzle} puzzle @param {Tileset} tileset @returns {Meanings} */
function recallOwn(puzzle, tileset) {
  const { version, meanings } = Object(recall(keyOf(puzzle, tileset)));
  return new Map(version === VERSION ? Object.entries(Object(meanings)) : []);
}

/** @param {Puzzle} puzzle @param {Tileset[]} tilesets @returns {Meanings} */
export const recallMeanings = (puzzle, tilesets) =>
  new Map(tilesets.flatMap((tileset) => [...toMapIds(recallOwn(puzzle, tileset), tilesets, tileset)]));

/** @param {Puzzle} puzzle @param {Tileset[]} tilesets @param {Meanings} meanings */
export function rememberMeanings(puzzle, tilesets, meanings) {
  for (const tileset of tilesets) {
    const all = [...recallOwn(puzzle, tileset), ...toOwnIds(meanings, tilesets, tileset)];
    remember(keyOf(puzzle, tileset), { version: VERSION, meanings: Object.fromEntries(all) });
  }
}
