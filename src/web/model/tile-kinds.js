// The one table of tile kinds. Symbols, legends, tools, captions and the choices for a file's
// symbols are all made from it. A new kind also needs a picture in board/glyphs.js.

/** @import {Puzzle} from "./maze.js" */
/**
 * @typedef {"wall" | "floor" | "start" | "exit" | "terrain" | "key" | "pickup" | "door" | "gate" | "ledge" | "portal"
 *   | "target"} TileKind
 */
/**
 * @typedef {object} Traits
 * @property {string} title
 * @property {Puzzle[]} puzzles Those that have a tool for it.
 * @property {string} [shortcut] The key that chooses its tool. A kind without one has no tool of its own.
 * @property {Partial<Record<Puzzle, string>>} [symbols] Its symbol, where that needs no legend.
 * @property {"start" | "exit" | "target" | "gives" | "spends" | "needs" | "one_way" | "portal"} [field] Its field in a
 *   level's legend. That holds the tile's name if the kind has a `detail`, and is true otherwise.
 * @property {"cost" | "item" | "way" | "portal"} [detail] What tells one tile of this kind from another. On keys, an
 *   item is a letter.
 * @property {boolean} [isThing] A thing is placed singly and can be moved. Other kinds cover areas.
 * @property {(name: string) => string} [describe] The words for it on a level, if its title is not enough.
 */
import { PUZZLES } from "./maze.js";

/** @type {Record<string, string>} */
export const WAY_NAMES = { U: "up", D: "down", L: "left", R: "right" };

export const MAX_COST = 65_535;
export const COST_RULE = `A cost is a whole number from 0 to ${MAX_COST.toLocaleString("en")}.`;
export const ITEM_RULE = "An item needs a name.";

/** In the order of the tools. @type {Record<TileKind, Traits>} */
export const TILE_KINDS = {
  wall: { title: "Wall", puzzles: PUZZLES, shortcut: "w", symbols: { keys: "#", "break-wall": "1", level: "#" } },
  floor: { title: "Floor", puzzles: PUZZLES, shortcut: "f", symbols: { keys: ".", "break-wall": "0", level: "." } },
  start: { title: "Start", puzzles: PUZZLES, shortcut: "s", symbols: { keys: "0", level: "S" }, field: "start", isThing: true },
  exit: { title: "Exit", puzzles: PUZZLES, shortcut: "e", symbols: { keys: "1", level: "E" }, field: "exit", isThing: true },
  terrain: { title: "Terrain", puzzles: ["level"], shortcut: "t", detail: "cost" },
  key: { title: "Key", puzzles: ["keys"], shortcut: "k", detail: "item", isThing: true },
  pickup: {
    title: "Pickup", puzzles: ["level"], shortcut: "k", field: "gives", detail: "item", isThing: true,
    describe: (item) => `pickup that gives “${item}”`,
  },
  door: {
    title: "Door", puzzles: ["keys", "level"], shortcut: "d", field: "spends", detail: "item", isThing: true,
    describe: (item) => `door that uses up “${item}”`,
  },
  gate: {
    title: "Door that only needs", puzzles: ["level"], field: "needs", detail: "item", isThing: true,
    describe: (item) => `door that needs “${item}”`,
  },
  ledge: {
    title: "Ledge", puzzles: ["level"], shortcut: "l", field: "one_way", detail: "way",
    describe: (way) => `ledge, ${WAY_NAMES[way]} only`,
  },
  portal: { title: "Portal", puzzles: ["level"], shortcut: "p", field: "portal", detail: "portal", isThing: true },
  target: { title: "Target", puzzles: ["level"], shortcut: "g", field: "target", isThing: true },
};

export const KINDS = /** @type {TileKind[]} */ (Object.keys(TILE_KINDS));

/** @param {{kind: TileKind}} tile */
export const hasItem = ({ kind }) => TILE_KINDS[kind].detail === "item";

/** A `door` spends its item on a level, and a `gate` only needs it. @param {{kind: TileKind}} tile */
export const isLock = ({ kind }) => kind === "door" || kind === "gate";
