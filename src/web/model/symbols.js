// Which symbol is which tile, in each puzzle.

/** @import {Cell, Maze, Puzzle} from "./maze.js" */
/** @import {Tile} from "./tiles.js" */
import { cellsWith, endsOf } from "./maze.js";
import { KINDS, TILE_KINDS } from "./tile-kinds.js";
import { partsOf, tileOfPart, tileOfSpec, without } from "./tiles.js";

export const KEY_LETTERS = "abcdefghijklmnopqrstuvwxyz";

/**
 * The symbol that every maze of a puzzle has for walls or for floor.
 * @param {Puzzle} puzzle @param {"wall" | "floor"} kind
 */
export const groundSymbolOf = (puzzle, kind) => /** @type {string} */ (TILE_KINDS[kind].symbols?.[puzzle]);

/** @param {Pick<Maze, "puzzle" | "legend">} maze @param {string} symbol @returns {Tile | null} */
export function tileOfSymbol({ puzzle, legend }, symbol) {
  if (legend && Object.hasOwn(legend, symbol)) return tileOfSpec(legend[symbol]);
  const kind = KINDS.find((kind) => TILE_KINDS[kind].symbols?.[puzzle] === symbol);
  if (kind) return tileOfPart({ kind });
  if (symbol === "#" || symbol === ".") return symbol === "#" ? { wall: true } : {};
  if (puzzle !== "keys") return null;
  if (symbol === "@") return { start: true };
  if (/^[a-z]$/.test(symbol)) return { key: symbol };
  if (/^[A-Z]$/.test(symbol)) return { door: symbol.toLowerCase() };
  return null;
}

/** A tile's symbol, if the puzzle has one for it without a legend. @param {Puzzle} puzzle @param {Tile} tile */
export function fixedSymbolOf(puzzle, tile) {
  const [{ kind }, another] = partsOf(tile);
  return another ? undefined : (tile.key ?? tile.door?.toUpperCase() ?? TILE_KINDS[kind].symbols?.[puzzle]);
}

/**
 * What a symbol's cells hold, less the starts and exits that `start` and `goal` override.
 * @param {Maze} maze @param {string} symbol @returns {Tile}
 */
export function tileInPlay(maze, symbol) {
  const overridden = [maze.start ? "start" : [], maze.goal ? "exit" : []].flat();
  return without(tileOfSymbol(maze, symbol) ?? {}, ...overridden);
}

/** All that lies outside the maze is wall. @param {Maze} maze @param {Cell} cell @returns {Tile} */
export const tileAt = (maze, [row, col]) => tileInPlay(maze, maze.grid[row]?.[col] ?? "#");

/**
 * The symbols of a maze's starts or exits. One that shares its cell has a symbol of its own.
 * @param {Maze} maze @param {"start" | "exit"} end
 */
export function symbolsOf(maze, end) {
  const symbols = [fixedSymbolOf(maze.puzzle, { [end]: true }) ?? [], Object.keys(maze.legend ?? {})].flat();
  return symbols.filter((symbol) => tileOfSymbol(maze, symbol)?.[end]);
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
