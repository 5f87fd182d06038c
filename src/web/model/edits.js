// The changes that can be made to a maze. Each returns a new maze.

/** @import {Cell, Maze} from "./maze.js" */
/** @import {Tile} from "./tiles.js" */
import { withEntry, withoutUnused } from "./legend.js";
import { legendTilesOf } from "./level.js";
import { contains, endsOf, sameCell } from "./maze.js";
import { fixedSymbolOf, groundOf, specOfTile, SYMBOLS, symbolsOf, tileAt, tileOfSymbol } from "./tiles.js";

/** @param {Maze} maze @param {Cell} cell @param {string} symbol @returns {Maze} */
function withSymbol(maze, [row, col], symbol) {
  const line = maze.grid[row];
  if (line[col] === symbol) return maze;
  const grid = maze.grid.with(row, line.slice(0, col) + symbol + line.slice(col + 1));
  return withoutUnused({ ...maze, grid }, [line[col]]);
}

/** Takes away every start or every exit, and leaves the ground beneath. @param {Maze} maze @param {"start" | "exit"} kind */
function without(maze, kind) {
  for (const symbol of symbolsOf(maze, kind)) {
    const ground = groundOf(tileOfSymbol(maze, symbol));
    if (ground.kind === "terrain") maze = { ...maze, legend: { ...maze.legend, [symbol]: specOfTile(ground) } };
    else maze = withoutUnused({ ...maze, grid: maze.grid.map((row) => row.replaceAll(symbol, ".")) }, [symbol]);
  }
  return maze;
}

/**
 * Returns the very same maze if the tile is there already.
 * @param {Maze} maze @param {Cell} cell @param {Tile} tile @returns {Maze}
 */
export function withTile(maze, cell, tile) {
  if (!contains(maze, cell)) return maze;
  const fixed = fixedSymbolOf(maze.puzzle, tile);
  if (fixed === undefined && maze.puzzle === "break-wall") {
    const end = tile.kind === "start" ? "start" : "goal";
    return sameCell(cell, endsOf(maze)[end]) ? maze : { ...maze, [end]: cell };
  }
  if (fixed === undefined) {
    const { symbol, legend } = withEntry(maze, tile);
    return withSymbol(legend === maze.legend ? maze : { ...maze, legend }, cell, symbol);
  }
  // A `start` or `goal` option would hide what is drawn now, so it gives way.
  if (tile.kind === "start") return withSymbol({ ...without(maze, "start"), start: undefined }, cell, fixed);
  if (tile.kind === "exit" && maze.goal) return withSymbol({ ...without(maze, "exit"), goal: undefined }, cell, fixed);
  return withSymbol(maze, cell, fixed);
}

/**
 * Crops, or pads with floor, at the bottom and the right.
 * @param {Maze} maze @param {number} rows @param {number} cols @returns {Maze}
 */
export function resized(maze, rows, cols) {
  const { floor } = SYMBOLS[maze.puzzle];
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
