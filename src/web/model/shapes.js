// The cells of a line, a rectangle and a flood fill.

/** @import {Cell, Maze} from "./maze.js" */
import { sizeOf } from "./maze.js";

/**
 * Each cell is beside the last, so that no diagonal move slips through.
 * @param {Cell} from @param {Cell} to @returns {Generator<Cell>}
 */
export function* lineOf([row, col], to) {
  const [down, across] = [to[0] - row, to[1] - col];
  yield [row, col];
  while (row !== to[0] || col !== to[1]) {
    const rowsLag = Math.abs((to[0] - row) * across) > Math.abs((to[1] - col) * down);
    if (rowsLag || col === to[1]) row += Math.sign(down);
    else col += Math.sign(across);
    yield [row, col];
  }
}

/**
 * The outline of the rectangle with these opposite corners.
 * @param {Cell} from @param {Cell} to @returns {Generator<Cell>}
 */
export function* rectangleOf(from, to) {
  for (const corner of /** @type {Cell[]} */ ([[from[0], to[1]], [to[0], from[1]]])) {
    yield* lineOf(from, corner);
    yield* lineOf(corner, to);
  }
}

/** All of the rectangle with these opposite corners. @param {Cell} from @param {Cell} to @returns {Generator<Cell>} */
export function* blockOf(from, to) {
  for (const [row] of lineOf(from, [to[0], from[1]])) yield* lineOf([row, from[1]], [row, to[1]]);
}

/**
 * The cells that are joined to `first`, side by side.
 * @param {Maze} maze @param {Cell} first
 * @param {(from: string, to: string, move: string) => boolean} joins Whether a move between two symbols stays in the region.
 * @returns {Generator<Cell>}
 */
export function* regionOf(maze, first, joins = (from, to) => from === to) {
  const { rows, cols } = sizeOf(maze);
  const frontier = [first[0] * cols + first[1]];
  const isSeen = new Uint8Array(rows * cols);
  isSeen[frontier[0]] = 1;
  /** @param {string} from @param {string} move @param {number} row @param {number} col */
  function visit(from, move, row, col) {
    const to = maze.grid[row]?.[col];
    if (to === undefined || isSeen[row * cols + col] || !joins(from, to, move)) return;
    isSeen[row * cols + col] = 1;
    frontier.push(row * cols + col);
  }

  for (let at = frontier.pop(); at !== undefined; at = frontier.pop()) {
    const [row, col] = [Math.floor(at / cols), at % cols];
    yield [row, col];
    const symbol = maze.grid[row][col];
    visit(symbol, "U", row - 1, col);
    visit(symbol, "D", row + 1, col);
    visit(symbol, "L", row, col - 1);
    visit(symbol, "R", row, col + 1);
  }
}
