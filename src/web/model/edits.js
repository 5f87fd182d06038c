// The changes that can be made to a maze. Each returns a new maze.

/** @import {Cell, Maze} from "./maze.js" */
/** @import {Tile} from "./tiles.js" */
import { withEntry, withoutUnused } from "./legend.js";
import { cellsWhere } from "./level.js";
import { cellsWith, contains, endsOf, sameCell } from "./maze.js";
import { fixedSymbolOf, groundSymbolOf, symbolsOf, tileAt, tileInPlay, tileOfSymbol } from "./symbols.js";
import { countsOf, groundOf, hasThings, itemsFrom, keyOf, partsOf, stacked, thingsOf, without } from "./tiles.js";

/**
 * Changes the tiles of many cells at once. Returns the very same maze if none comes out different.
 * @param {Maze} maze @param {Iterable<Cell>} cells They may lie outside the maze.
 * @param {(old: Tile) => Tile} change @returns {Maze}
 */
export function withChange(maze, cells, change) {
  let { legend } = maze;
  /** The symbol of each new tile, by its key. @type {Map<string, string>} */
  const symbols = new Map();
  /** What becomes of each symbol that was met. @type {Map<string, string>} */
  const successors = new Map();

  /** @param {string} old */
  function successorOf(old) {
    const before = tileInPlay(maze, old);
    const tile = change(before);
    const key = keyOf(tile);
    if (tile === before || key === keyOf(tileOfSymbol(maze, old) ?? {})) return old;
    let symbol = fixedSymbolOf(maze.puzzle, tile) ?? symbols.get(key);
    if (symbol === undefined) ({ symbol, legend } = withEntry(legend ?? {}, tile));
    symbols.set(key, symbol);
    return symbol;
  }

  /** @type {Map<number, string[]>} */
  const changedRows = new Map();
  for (const [row, col] of cells) {
    const old = maze.grid[row]?.[col];
    if (old === undefined) continue;
    const symbol = successors.get(old) ?? successorOf(old);
    successors.set(old, symbol);
    if (symbol === old) continue;
    const line = changedRows.get(row) ?? maze.grid[row].split("");
    changedRows.set(row, line);
    line[col] = symbol;
  }
  if (changedRows.size === 0) return maze;
  const grid = maze.grid.map((line, row) => changedRows.get(row)?.join("") ?? line);
  return withoutUnused({ ...maze, grid, ...(legend && { legend }) }, [...successors.keys()]);
}

/** Takes one field from these cells, and leaves the rest. @param {Maze} maze @param {Cell[]} cells @param {keyof Tile} field */
export const withoutField = (maze, cells, field) => withChange(maze, cells, (tile) => without(tile, field));

/** Takes away the grid's starts or its exits. @param {Maze} maze @param {"start" | "exit"} end */
const withoutEnds = (maze, end) => withoutField(maze, symbolsOf(maze, end).flatMap((symbol) => [...cellsWith(maze, symbol)]), end);

/** Takes away the things in a cell, and leaves the ground beneath. @param {Maze} maze @param {Cell} cell */
export const withoutThings = (maze, cell) => withChange(maze, [cell], groundOf);

/** A level in which an item can be neither held nor found. @param {Maze} maze @param {string} item @returns {Maze} */
export function withoutItem(maze, item) {
  /** @param {Tile} tile */
  const emptied = (tile) => ({ ...tile, gives: itemsFrom(countsOf(tile.gives).filter(([given]) => given !== item)) });
  return { ...withChange(maze, cellsWhere(maze, ({ gives }) => gives), emptied), inventory: { ...maze.inventory, [item]: 0 } };
}

/** Only a level's cells hold several things at once. @param {Maze} maze @param {Tile} old @param {Tile} tile */
const drawnOver = (maze, old, tile) => (maze.puzzle === "level" ? stacked(old, tile) : tile);

/** Which of the options `start` and `goal` lies on a cell, if any. @param {Maze} maze @param {Cell} cell */
const endAt = (maze, cell) => /** @type {const} */ (["start", "goal"]).find((end) => sameCell(cell, endsOf(maze)[end]));

/**
 * Returns the very same maze if the tile is there already.
 * @param {Maze} maze @param {Cell} cell @param {Tile} tile @returns {Maze}
 */
export function withTile(maze, cell, tile) {
  if (!contains(maze, cell)) return maze;
  if (maze.puzzle === "break-wall" && hasThings(tile)) {
    const end = tile.start ? "start" : "goal";
    return sameCell(cell, endsOf(maze)[end]) ? maze : { ...maze, [end]: cell };
  }
  // A `start` or `goal` option would hide what is drawn now, so it gives way.
  if (tile.start) maze = { ...withoutEnds(maze, "start"), start: undefined };
  if (tile.exit && maze.goal) maze = { ...withoutEnds(maze, "exit"), goal: undefined };
  // A warp has one landing, so the old one gives way too.
  if (tile.landing) maze = withoutField(maze, cellsWhere(maze, ({ landing }) => landing === tile.landing), "landing");
  return withChange(maze, [cell], (old) => drawnOver(maze, old, tile));
}

/** @param {Iterable<Cell>} cells @param {(Cell | undefined)[]} spared */
function* besides(cells, spared) {
  for (const cell of cells) if (!spared.some((other) => sameCell(cell, other))) yield cell;
}

/**
 * Lays a tile that is no thing on many cells at once. A wall spares the options `start` and `goal`.
 * @param {Maze} maze @param {Iterable<Cell>} cells They may lie outside the maze. @param {Tile} tile
 * @param {(old: Tile) => boolean} mayCover @returns {Maze}
 */
export function withArea(maze, cells, tile, mayCover) {
  const covered = tile.wall ? besides(cells, Object.values(endsOf(maze))) : cells;
  return withChange(maze, covered, (old) => (mayCover(old) ? drawnOver(maze, old, tile) : old));
}

/** @param {Maze} maze @param {Cell} cell */
export const holdsThing = (maze, cell) => endAt(maze, cell) !== undefined || hasThings(tileAt(maze, cell));

/**
 * Moves all the things in a cell. They leave their ground behind, and stand on that of the new cell.
 * @param {Maze} maze @param {Cell} from @param {Cell} to @returns {Maze}
 */
export function withMoved(maze, from, to) {
  if (sameCell(from, to)) return maze;
  const end = endAt(maze, from);
  if (end) return { ...maze, [end]: to };
  return withoutThings(withTile(maze, to, thingsOf(tileAt(maze, from))), from);
}

/**
 * Crops, or pads with floor, at the bottom and the right.
 * @param {Maze} maze @param {number} rows @param {number} cols @returns {Maze}
 */
export function resized(maze, rows, cols) {
  const floor = groundSymbolOf(maze.puzzle, "floor");
  const grid = Array.from({ length: rows }, (_, row) => (maze.grid[row] ?? "").slice(0, cols).padEnd(cols, floor));
  /** @param {Cell | undefined} cell */
  const ifInside = (cell) => (cell && cell[0] < rows && cell[1] < cols ? cell : undefined);
  const fitted = { ...maze, grid, start: ifInside(maze.start), goal: ifInside(maze.goal) };
  return withoutUnused(fitted, Object.keys(maze.legend ?? {}));
}

/** @param {Maze} maze @param {"exit" | "all_keys"} objective @returns {Maze} */
export function withObjective(maze, objective) {
  // The service refuses a goal together with all_keys, so it becomes an exit if its cell is free.
  const { goal } = maze;
  const isFree = goal && contains(maze, goal) && partsOf(tileAt(maze, goal))[0].kind === "floor";
  return { ...(isFree ? withTile(maze, goal, { exit: true }) : maze), objective, goal: undefined };
}
