// Which symbol is which tile, in each puzzle.

/** @import {Cell, Maze, Puzzle, TileSpec} from "./maze.js" */
import { cellsWith, endsOf } from "./maze.js";

/**
 * A `key` belongs to the keys puzzle, and a `pickup` to a level. On a level a `door` spends its
 * item, and a `gate` only needs it.
 * @typedef {"wall" | "floor" | "start" | "exit" | "key" | "door" | "gate" | "pickup" | "terrain" | "ledge" | "portal"
 *   | "target"} TileKind
 */
/**
 * @typedef {object} Tile
 * @property {TileKind} kind
 * @property {string} [name] A key's letter in lower case, an item, a portal's name, or a ledge's way.
 * @property {number} [cost]
 */

/** @type {Record<Puzzle, {wall: string, floor: string} & Partial<Record<TileKind, string>>>} */
export const SYMBOLS = {
  keys: { wall: "#", floor: ".", start: "0", exit: "1" },
  "break-wall": { wall: "1", floor: "0" },
  level: { wall: "#", floor: ".", start: "S", exit: "E" },
};

export const KEY_LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** The field of a `TileSpec` that holds the name of each kind of tile. */
const NAME_FIELDS = /** @type {const} */ ([
  ["pickup", "gives"],
  ["door", "spends"],
  ["gate", "needs"],
  ["ledge", "one_way"],
  ["portal", "portal"],
]);

/** The kinds that a `TileSpec` states with a field of the same name that is true. */
const FLAGS = /** @type {const} */ (["start", "exit", "target"]);

/** @type {Record<string, string>} */
export const WAY_NAMES = { U: "up", D: "down", L: "left", R: "right" };

/** @param {TileSpec} spec @returns {Tile} */
export function tileOfSpec(spec) {
  if (spec === "target") return { kind: "target" };
  for (const [kind, field] of NAME_FIELDS) {
    if (field in spec) return { kind, name: spec[field], cost: spec.cost };
  }
  return { kind: FLAGS.find((flag) => spec[flag]) ?? "terrain", cost: spec.cost };
}

/** @param {Tile} tile One that only a level's legend can describe. @returns {TileSpec} */
export function specOfTile({ kind, name, cost }) {
  if (kind === "target" && cost === undefined) return "target";
  if (FLAGS.some((flag) => flag === kind)) return { cost, [kind]: true };
  const field = NAME_FIELDS.find(([known]) => known === kind)?.[1];
  return { ...(cost !== undefined && { cost }), ...(field && { [field]: name }) };
}

/** @param {Pick<Maze, "puzzle" | "legend">} maze @param {string} symbol @returns {Tile | null} */
export function tileOfSymbol({ puzzle, legend }, symbol) {
  const { wall, floor, start, exit } = SYMBOLS[puzzle];
  if (legend && Object.hasOwn(legend, symbol)) return tileOfSpec(legend[symbol]);
  if (symbol === "#" || symbol === wall) return { kind: "wall" };
  if (symbol === "." || symbol === floor) return { kind: "floor" };
  if (symbol === start) return { kind: "start" };
  if (symbol === exit) return { kind: "exit" };
  if (puzzle !== "keys") return null;
  if (symbol === "@") return { kind: "start" };
  if (/^[a-z]$/.test(symbol)) return { kind: "key", name: symbol };
  if (/^[A-Z]$/.test(symbol)) return { kind: "door", name: symbol.toLowerCase() };
  return null;
}

/** A tile's symbol, if the puzzle has one for it without a legend. @param {Puzzle} puzzle @param {Tile} tile */
export function fixedSymbolOf(puzzle, { kind, name }) {
  if (puzzle === "keys" && kind === "key") return name;
  if (puzzle === "keys" && kind === "door") return name?.toUpperCase();
  return SYMBOLS[puzzle][kind];
}

/**
 * What the grid holds at a cell, less the starts and exits that `start` and `goal` turn into floor.
 * @param {Maze} maze @param {Cell} cell @returns {Tile}
 */
export function tileAt(maze, [row, col]) {
  const tile = tileOfSymbol(maze, maze.grid[row][col]);
  const overridden = (tile?.kind === "start" && maze.start) || (tile?.kind === "exit" && maze.goal);
  return tile && !overridden ? tile : groundOf(tile);
}

/** What is left of a tile without the thing that stands on it. @param {Tile | null} tile @returns {Tile} */
export const groundOf = (tile) => (tile?.cost === undefined ? { kind: "floor" } : { kind: "terrain", cost: tile.cost });

/**
 * The symbols of a maze's starts or exits. One that lies on costly terrain has a symbol of its own.
 * @param {Maze} maze @param {"start" | "exit"} kind
 */
export function symbolsOf(maze, kind) {
  const symbols = [SYMBOLS[maze.puzzle][kind] ?? [], Object.keys(maze.legend ?? {})].flat();
  return symbols.filter((symbol) => tileOfSymbol(maze, symbol)?.kind === kind);
}

/** The first two starts, which is enough to tell none, one and several apart. @param {Maze} maze @returns {Cell[]} */
export function startsOf(maze) {
  const { start } = endsOf(maze);
  if (start) return [start];
  const starts = symbolsOf(maze, "start").flatMap((symbol) => {
    const [first, second] = cellsWith(maze, symbol);
    return [first, second].filter(Boolean);
  });
  return starts.slice(0, 2);
}
