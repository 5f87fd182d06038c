// The maze being edited. A maze is never changed in place: an edit returns a new one that
// shares its untouched rows, which makes undo cheap at any size.

/** @import {TileSpec} from "./tiles.js" */
/** @typedef {"keys" | "break-wall" | "level"} Puzzle */
/** @typedef {[row: number, col: number]} Cell */
/**
 * A puzzle and the fields of its request, under the API's names.
 * @typedef {object} Maze
 * @property {Puzzle} puzzle
 * @property {string[]} grid A cell is one UTF-16 code unit, so that a column is an index.
 * @property {Cell} [start]
 * @property {Cell} [goal]
 * @property {"exit" | "all_keys"} [objective]
 * @property {number} [max_breaks]
 * @property {Record<string, TileSpec>} [legend] Only the symbols that the grid holds.
 * @property {Record<string, number>} [inventory] It remembers an item whose last tile was erased.
 * @property {string} [diagonal]
 * @property {number} [diagonal_cost]
 * @property {number} [turn_cost]
 * @property {string} [facing]
 */

/** @type {Record<Puzzle, string>} */
export const PUZZLE_NAMES = { keys: "Keys and doors", "break-wall": "Break walls", level: "Level" };
export const PUZZLES = /** @type {Puzzle[]} */ (Object.keys(PUZZLE_NAMES));

/** @param {string} name @returns {name is Puzzle} */
export const isPuzzle = (name) => Object.hasOwn(PUZZLE_NAMES, name);

/** @param {Maze} maze */
export const sizeOf = ({ grid }) => ({ rows: grid.length, cols: grid[0].length });

/** @param {Cell} a @param {Cell | null | undefined} b */
export const sameCell = (a, b) => a[0] === b?.[0] && a[1] === b[1];

/** @param {Maze} maze @param {Cell} cell */
export const contains = ({ grid }, [row, col]) => grid[row]?.[col] !== undefined;

/**
 * The cells that hold a symbol, in reading order.
 * @param {Maze} maze @param {string} symbol @returns {Generator<Cell>}
 */
export function* cellsWith({ grid }, symbol) {
  for (const [row, line] of grid.entries()) {
    for (let col = line.indexOf(symbol); col >= 0; col = line.indexOf(symbol, col + 1)) yield [row, col];
  }
}

/**
 * The start and goal that lie on top of the grid rather than in it.
 * @param {Maze} maze @returns {{start?: Cell, goal?: Cell}}
 */
export function endsOf(maze) {
  if (maze.puzzle !== "break-wall") return { start: maze.start, goal: maze.goal };
  const { rows, cols } = sizeOf(maze);
  return { start: maze.start ?? [0, 0], goal: maze.goal ?? [rows - 1, cols - 1] };
}
