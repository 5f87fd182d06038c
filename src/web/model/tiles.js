// Which symbol is which tile, in each puzzle.

/** @import {Cell, Maze, Puzzle, TileSpec} from "./maze.js" */
/** @import {TileKind} from "./tile-kinds.js" */
/**
 * @typedef {object} Tile
 * @property {TileKind} kind
 * @property {string} [name] A key's letter in lower case, an item, a portal's name, or a ledge's way.
 * @property {number} [cost]
 */
import { cellsWith, endsOf } from "./maze.js";
import { KINDS, TILE_KINDS } from "./tile-kinds.js";

export const KEY_LETTERS = "abcdefghijklmnopqrstuvwxyz";

/**
 * The symbol that every maze of a puzzle has for walls or for floor.
 * @param {Puzzle} puzzle @param {"wall" | "floor"} kind
 */
export const groundSymbolOf = (puzzle, kind) => /** @type {string} */ (TILE_KINDS[kind].symbols?.[puzzle]);

/** @param {TileSpec} spec @returns {Tile} */
export function tileOfSpec(spec) {
  if (spec === "target") return { kind: "target" };
  for (const kind of KINDS) {
    const { field } = TILE_KINDS[kind];
    const value = field && spec[field];
    if (value) return { kind, name: value === true ? undefined : value, cost: spec.cost };
  }
  return { kind: "terrain", cost: spec.cost };
}

/** @param {Tile} tile One that only a level's legend can describe. @returns {TileSpec} */
export function specOfTile({ kind, name, cost }) {
  if (kind === "target" && cost === undefined) return "target";
  const { field } = TILE_KINDS[kind];
  return { ...(cost !== undefined && { cost }), ...(field && { [field]: name ?? true }) };
}

/** @param {Pick<Maze, "puzzle" | "legend">} maze @param {string} symbol @returns {Tile | null} */
export function tileOfSymbol({ puzzle, legend }, symbol) {
  if (legend && Object.hasOwn(legend, symbol)) return tileOfSpec(legend[symbol]);
  const kind = KINDS.find((kind) => TILE_KINDS[kind].symbols?.[puzzle] === symbol);
  if (kind) return { kind };
  if (symbol === "#" || symbol === ".") return { kind: symbol === "#" ? "wall" : "floor" };
  if (puzzle !== "keys") return null;
  if (symbol === "@") return { kind: "start" };
  if (/^[a-z]$/.test(symbol)) return { kind: "key", name: symbol };
  if (/^[A-Z]$/.test(symbol)) return { kind: "door", name: symbol.toLowerCase() };
  return null;
}

/** A tile's symbol, if the puzzle has one for it without a legend. @param {Puzzle} puzzle @param {Tile} tile */
export function fixedSymbolOf(puzzle, { kind, name, cost }) {
  if (cost !== undefined) return undefined;
  if (puzzle === "keys" && kind === "key") return name;
  if (puzzle === "keys" && kind === "door") return name?.toUpperCase();
  return TILE_KINDS[kind].symbols?.[puzzle];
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
  const symbols = [fixedSymbolOf(maze.puzzle, { kind }) ?? [], Object.keys(maze.legend ?? {})].flat();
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
