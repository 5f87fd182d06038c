// The changes that can be made to a maze. Each returns a new maze.

/** @import {Cell, Maze} from "./maze.js" */
/** @import {Tile} from "./tiles.js" */
import { withEntry, withoutUnused } from "./legend.js";
import { legendTilesOf } from "./level.js";
import { contains, endsOf, sameCell } from "./maze.js";
import { isLock, TILE_KINDS } from "./tile-kinds.js";
import { fixedSymbolOf, groundOf, groundSymbolOf, specOfTile, symbolsOf, tileAt, tileOfSymbol } from "./tiles.js";

/** @param {Maze} maze @param {Cell} cell @param {string} symbol @returns {Maze} */
function withSymbol(maze, [row, col], symbol) {
  const line = maze.grid[row];
  if (line[col] === symbol) return maze;
  const grid = maze.grid.with(row, line.slice(0, col) + symbol + line.slice(col + 1));
  return withoutUnused({ ...maze, grid }, [line[col]]);
}

/**
 * Takes away every thing with one of these symbols, and leaves the ground beneath.
 * @param {Maze} maze @param {string[]} symbols
 */
function without(maze, symbols) {
  for (const symbol of symbols) {
    const ground = groundOf(tileOfSymbol(maze, symbol));
    if (ground.kind === "terrain") maze = { ...maze, legend: { ...maze.legend, [symbol]: specOfTile(ground) } };
    else maze = withoutUnused({ ...maze, grid: maze.grid.map((row) => row.replaceAll(symbol, ".")) }, [symbol]);
  }
  return maze;
}

/** A level in which an item can be neither held nor found. @param {Maze} maze @param {string} item @returns {Maze} */
export function withoutItem(maze, item) {
  const pickups = legendTilesOf(maze).filter(({ kind, name }) => kind === "pickup" && name === item);
  return { ...without(maze, pickups.map(({ symbol }) => symbol)), inventory: { ...maze.inventory, [item]: 0 } };
}

/** The symbol for a tile, and a maze whose legend has it. @param {Maze} maze @param {Tile} tile */
function prepared(maze, tile) {
  const fixed = fixedSymbolOf(maze.puzzle, tile);
  if (fixed !== undefined) return { maze, symbol: fixed };
  const { symbol, legend } = withEntry(maze, tile);
  return { maze: legend === maze.legend ? maze : { ...maze, legend }, symbol };
}

/** Which of the options `start` and `goal` lies on a cell, if any. @param {Maze} maze @param {Cell} cell */
const endAt = (maze, cell) => /** @type {const} */ (["start", "goal"]).find((end) => sameCell(cell, endsOf(maze)[end]));

/**
 * Returns the very same maze if the tile is there already.
 * @param {Maze} maze @param {Cell} cell @param {Tile} tile @returns {Maze}
 */
export function withTile(maze, cell, tile) {
  if (!contains(maze, cell)) return maze;
  if (maze.puzzle === "break-wall" && TILE_KINDS[tile.kind].isThing) {
    const end = tile.kind === "start" ? "start" : "goal";
    return sameCell(cell, endsOf(maze)[end]) ? maze : { ...maze, [end]: cell };
  }
  // A `start` or `goal` option would hide what is drawn now, so it gives way.
  if (tile.kind === "start") maze = { ...without(maze, symbolsOf(maze, "start")), start: undefined };
  if (tile.kind === "exit" && maze.goal) maze = { ...without(maze, symbolsOf(maze, "exit")), goal: undefined };
  const ready = prepared(maze, tile);
  return withSymbol(ready.maze, cell, ready.symbol);
}

/**
 * Lays a tile that is no thing on many cells at once. A wall spares the options `start` and `goal`.
 * @param {Maze} maze @param {Iterable<Cell>} cells They may lie outside the maze. @param {Tile} tile
 * @param {(old: Tile) => boolean} mayOverwrite @returns {Maze}
 */
export function withArea(maze, cells, tile, mayOverwrite) {
  const { maze: ready, symbol } = prepared(maze, tile);
  const spared = tile.kind === "wall" ? Object.values(endsOf(maze)) : [];
  /** Whether each symbol that was met gives way. @type {Map<string | undefined, boolean>} */
  const givesWay = new Map([[undefined, false], [symbol, false]]);
  /** @type {Map<number, string[]>} */
  const changedRows = new Map();
  for (const cell of cells) {
    const [row, col] = cell;
    const old = maze.grid[row]?.[col];
    if (!givesWay.has(old)) givesWay.set(old, mayOverwrite(tileAt(maze, cell)));
    if (!givesWay.get(old) || spared.some((end) => sameCell(cell, end))) continue;
    const symbols = changedRows.get(row) ?? maze.grid[row].split("");
    changedRows.set(row, symbols);
    symbols[col] = symbol;
  }
  if (changedRows.size === 0) return maze;
  const grid = maze.grid.map((line, row) => changedRows.get(row)?.join("") ?? line);
  return withoutUnused({ ...ready, grid }, Object.keys(maze.legend ?? {}).filter((old) => givesWay.get(old)));
}

/** @param {Maze} maze @param {Cell} cell */
export const holdsThing = (maze, cell) => endAt(maze, cell) !== undefined || !!TILE_KINDS[tileAt(maze, cell).kind].isThing;

/**
 * Moves a thing. A door's cost is its own, as that of deep water is. Any other thing leaves its
 * terrain behind, and takes the cost of the cell that it comes to.
 * @param {Maze} maze @param {Cell} from @param {Cell} to @returns {Maze}
 */
export function withMoved(maze, from, to) {
  if (sameCell(from, to)) return maze;
  const end = endAt(maze, from);
  if (end) return { ...maze, [end]: to };
  const thing = tileAt(maze, from);
  if (isLock(thing)) return withTile(withTile(maze, to, thing), from, { kind: "floor" });
  return withTile(withTile(maze, to, { ...thing, cost: tileAt(maze, to).cost }), from, groundOf(thing));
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
  const isFree = goal && contains(maze, goal) && tileAt(maze, goal).kind === "floor";
  return { ...(isFree ? withTile(maze, goal, { kind: "exit" }) : maze), objective, goal: undefined };
}

/**
 * Makes all that an item opens doors, or all gates.
 * @param {Maze} maze @param {string} item @param {"door" | "gate"} kind
 */
export function withDoorKind(maze, item, kind) {
  const other = kind === "door" ? "gate" : "door";
  const changed = legendTilesOf(maze).filter((tile) => tile.kind === other && tile.name === item);
  if (changed.length === 0) return maze;
  const entries = changed.map((tile) => [tile.symbol, specOfTile({ ...tile, kind })]);
  return { ...maze, legend: { ...maze.legend, ...Object.fromEntries(entries) } };
}
