// The moves of a route, by their characters in the API's `directions`.

/** @import {Cell} from "./maze.js" */

export const JUMP = "J";

/** The diagonals are named as on a numeric keypad. @type {Record<string, [down: number, across: number]>} */
export const OFFSETS = {
  U: [-1, 0],
  D: [1, 0],
  L: [0, -1],
  R: [0, 1],
  7: [-1, -1],
  9: [-1, 1],
  1: [1, -1],
  3: [1, 1],
};

/** @param {Cell} cell @param {string} move Not a jump. @returns {Cell} */
export const neighbourOf = ([row, col], move) => [row + OFFSETS[move][0], col + OFFSETS[move][1]];

/**
 * The moves from one cell to another, or none if no straight line joins them.
 * @param {Cell} from @param {Cell} to @param {boolean} hasDiagonals
 */
export function lineBetween(from, to, hasDiagonals) {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.max(Math.abs(down), Math.abs(across));
  const moves = [...(hasDiagonals ? "UDLR7913" : "UDLR")];
  const move = moves.find((move) => OFFSETS[move][0] * length === down && OFFSETS[move][1] * length === across);
  return move?.repeat(length) ?? "";
}
