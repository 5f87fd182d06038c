// The one table of what a tile can hold. Symbols, legends, tools, captions and the choices for a
// file's symbols are all made from it. A new kind also needs a picture in board/glyphs.js.

/** @import {Puzzle} from "./maze.js" */
/** @import {Tile} from "./tiles.js" */
/**
 * @typedef {"wall" | "thinWall" | "floor" | "start" | "exit" | "terrain" | "ice" | "ledge" | "key" | "keyDoor" | "pickup"
 *   | "door" | "lock" | "switch" | "gate" | "openGate" | "portal" | "warp" | "landing" | "target"} TileKind
 */
/** @typedef {"cost" | "letter" | "item" | "way" | "side" | "portal" | "warp" | "switch"} Detail */
/**
 * @typedef {object} Traits
 * @property {string} title
 * @property {Puzzle[]} puzzles Those that have a tool for it.
 * @property {string} [shortcut] The key that chooses its tool. A kind without one has no tool of its own.
 * @property {TileKind} [under] The tool in the toolbar that offers it, if it has no place there itself.
 * @property {Partial<Record<Puzzle, string>>} [symbols] Its symbol, where that needs no legend.
 * @property {keyof Tile} [field] Its field in a tile. That holds the `detail` if there is one, and is true otherwise.
 * @property {Detail} [detail] What tells one tile of this kind from another.
 * @property {boolean} [isThing] A thing is placed singly and can be moved. Other kinds are the ground that it stands on.
 * @property {(name: string, count: number) => string} [describe] The words for it, if its title is not enough.
 */
import { PUZZLES } from "./maze.js";

/** @type {Record<string, string>} */
export const WAY_NAMES = { U: "up", D: "down", L: "left", R: "right" };
/** @type {Record<string, string>} */
export const SIDE_NAMES = { U: "top", D: "bottom", L: "left", R: "right" };

export const MAX_COST = 65_535;

/** What may be typed for each detail, and for an item's count. */
export const RULES = {
  cost: `A cost is a whole number from 0 to ${MAX_COST.toLocaleString("en")}.`,
  letter: "A key or a door has one letter, from a to z.",
  item: "An item needs a name.",
  count: "A count is a whole number from 1 to 65,535.",
  portal: "A portal needs a name.",
  warp: "A warp and its landing need a name.",
  switch: "A switch needs a name.",
};

/** @param {string} item @param {number} count */
const amount = (item, count) => (count > 1 ? `${count} × “${item}”` : `“${item}”`);

/** @type {Puzzle[]} */
const LEVEL = ["level"];

/** In the order of the tools. @type {Record<TileKind, Traits>} */
export const TILE_KINDS = {
  wall: { title: "Wall", puzzles: PUZZLES, shortcut: "w", symbols: { keys: "#", "break-wall": "1", level: "#" }, field: "wall" },
  thinWall: {
    title: "Thin wall", puzzles: LEVEL, shortcut: "v", under: "wall", field: "walls", detail: "side",
    describe: (side) => `thin wall at the ${SIDE_NAMES[side]}`,
  },
  floor: { title: "Floor", puzzles: PUZZLES, shortcut: "f", symbols: { keys: ".", "break-wall": "0", level: "." } },
  start: { title: "Start", puzzles: PUZZLES, shortcut: "s", symbols: { keys: "0", level: "S" }, field: "start", isThing: true },
  exit: { title: "Exit", puzzles: PUZZLES, shortcut: "e", symbols: { keys: "1", level: "E" }, field: "exit", isThing: true },
  terrain: { title: "Terrain", puzzles: LEVEL, shortcut: "t", field: "cost", detail: "cost", describe: (cost) => `cost ${cost}` },
  ice: { title: "Ice", puzzles: LEVEL, shortcut: "c", under: "terrain", field: "ice" },
  ledge: {
    title: "Ledge", puzzles: LEVEL, shortcut: "l", under: "terrain", field: "one_way", detail: "way",
    describe: (way) => `ledge, ${WAY_NAMES[way]} only`,
  },
  key: { title: "Key", puzzles: ["keys"], shortcut: "k", field: "key", detail: "letter", isThing: true },
  keyDoor: {
    title: "Door", puzzles: ["keys"], shortcut: "d", field: "door", detail: "letter", isThing: true,
    describe: (letter) => `door ${letter.toUpperCase()}`,
  },
  pickup: {
    title: "Pickup", puzzles: LEVEL, shortcut: "k", field: "gives", detail: "item", isThing: true,
    describe: (item, count) => `pickup that gives ${amount(item, count)}`,
  },
  door: {
    title: "Door", puzzles: LEVEL, shortcut: "d", field: "spends", detail: "item", isThing: true,
    describe: (item, count) => `door that uses up ${amount(item, count)}`,
  },
  lock: {
    title: "Door that only needs", puzzles: LEVEL, field: "needs", detail: "item", isThing: true,
    describe: (item, count) => `door that needs ${amount(item, count)}`,
  },
  switch: {
    title: "Switch", puzzles: LEVEL, shortcut: "x", field: "toggles", detail: "switch", isThing: true,
    describe: (name) => `switch “${name}”`,
  },
  gate: {
    title: "Gate", puzzles: LEVEL, shortcut: "y", under: "switch", field: "open_when", detail: "switch", isThing: true,
    describe: (name) => `gate that is open while “${name}” is on`,
  },
  openGate: {
    title: "Gate that starts open", puzzles: LEVEL, field: "shut_when", detail: "switch", isThing: true,
    describe: (name) => `gate that is shut while “${name}” is on`,
  },
  portal: { title: "Portal", puzzles: LEVEL, shortcut: "p", field: "portal", detail: "portal", isThing: true },
  warp: {
    title: "Warp", puzzles: LEVEL, shortcut: "m", under: "portal", field: "warps_to", detail: "warp", isThing: true,
    describe: (name) => `warp to “${name}”`,
  },
  landing: {
    title: "Landing", puzzles: LEVEL, shortcut: "q", under: "portal", field: "landing", detail: "warp", isThing: true,
    describe: (name) => `landing “${name}”`,
  },
  target: { title: "Target", puzzles: LEVEL, shortcut: "g", field: "target", isThing: true },
};

export const KINDS = /** @type {TileKind[]} */ (Object.keys(TILE_KINDS));
