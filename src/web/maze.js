// The maze being edited, and the edits to it. A maze is never changed in place: an edit
// returns a new one that shares its untouched rows, which makes undo cheap at any size.

/** @typedef {"keys" | "break-wall"} Puzzle */
/** @typedef {[row: number, col: number]} Cell */
/** @typedef {"wall" | "floor" | "start" | "exit" | "key" | "door"} TileKind */
/** @typedef {{kind: TileKind, letter?: string}} Tile A key's or door's letter is lower case. */
/**
 * A puzzle and the fields of its request, under the API's names.
 * @typedef {object} Maze
 * @property {Puzzle} puzzle
 * @property {string[]} grid
 * @property {"exit" | "all_keys"} [objective]
 * @property {number} [max_breaks]
 * @property {Cell} [start]
 * @property {Cell} [goal]
 */

export const SYMBOLS = {
  keys: { wall: "#", floor: "." },
  "break-wall": { wall: "1", floor: "0" },
};

/** @param {string} name @returns {name is Puzzle} */
export const isPuzzle = (name) => Object.hasOwn(SYMBOLS, name);

/** @param {Maze} maze */
export const sizeOf = ({ grid }) => ({ rows: grid.length, cols: grid[0].length });

/** @param {Cell} a @param {Cell | null | undefined} b */
export const sameCell = (a, b) => a[0] === b?.[0] && a[1] === b[1];

/** @param {Maze} maze @param {Cell} cell */
export const contains = ({ grid }, [row, col]) => grid[row]?.[col] !== undefined;

/** @param {Puzzle} puzzle @param {string} symbol @returns {Tile | null} */
export function tileOfSymbol(puzzle, symbol) {
  if (symbol === "#" || symbol === SYMBOLS[puzzle].wall) return { kind: "wall" };
  if (symbol === "." || symbol === SYMBOLS[puzzle].floor) return { kind: "floor" };
  if (puzzle === "break-wall") return null;
  if (symbol === "0" || symbol === "@") return { kind: "start" };
  if (symbol === "1") return { kind: "exit" };
  if (/^[a-z]$/.test(symbol)) return { kind: "key", letter: symbol };
  if (/^[A-Z]$/.test(symbol)) return { kind: "door", letter: symbol.toLowerCase() };
  return null;
}

/**
 * What the grid holds at a cell, less the starts and exits that an option turns into floor.
 * @param {Maze} maze @param {Cell} cell @returns {Tile}
 */
export function tileAt(maze, [row, col]) {
  const tile = tileOfSymbol(maze.puzzle, maze.grid[row][col]);
  const overridden =
    (tile?.kind === "start" && maze.start) ||
    (tile?.kind === "exit" && (maze.goal || maze.objective === "all_keys"));
  return tile && !overridden ? tile : { kind: "floor" };
}

/**
 * The start and goal that lie on top of the grid rather than in it.
 * @param {Maze} maze @returns {{start?: Cell, goal?: Cell}}
 */
export function endsOf(maze) {
  if (maze.puzzle === "keys") return { start: maze.start, goal: maze.goal };
  const { rows, cols } = sizeOf(maze);
  return { start: maze.start ?? [0, 0], goal: maze.goal ?? [rows - 1, cols - 1] };
}

/** @param {Maze} maze @param {Cell} cell @param {string} symbol @returns {Maze} */
function withSymbol(maze, [row, col], symbol) {
  const line = maze.grid[row];
  if (line[col] === symbol) return maze;
  return { ...maze, grid: maze.grid.with(row, line.slice(0, col) + symbol + line.slice(col + 1)) };
}

/** @param {Maze} maze @param {string} symbol @returns {Maze} */
const without = (maze, symbol) => ({ ...maze, grid: maze.grid.map((row) => row.replaceAll(symbol, ".")) });

/**
 * Returns the very same maze if the tile is there already.
 * @param {Maze} maze @param {Cell} cell @param {Tile} tile @returns {Maze}
 */
export function withTile(maze, cell, { kind, letter = "a" }) {
  if (!contains(maze, cell)) return maze;
  if (kind === "wall" || kind === "floor") return withSymbol(maze, cell, SYMBOLS[maze.puzzle][kind]);
  if (maze.puzzle === "break-wall") {
    const end = kind === "start" ? "start" : "goal";
    return sameCell(cell, endsOf(maze)[end]) ? maze : { ...maze, [end]: cell };
  }
  if (kind === "key") return withSymbol(maze, cell, letter);
  if (kind === "door") return withSymbol(maze, cell, letter.toUpperCase());
  // A `start` or `goal` option would hide what is drawn now, so it gives way.
  if (kind === "start") return withSymbol({ ...without(maze, "0"), start: undefined }, cell, "0");
  return withSymbol(maze.goal ? { ...without(maze, "1"), goal: undefined } : maze, cell, "1");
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
  return { ...maze, grid, start: ifInside(maze.start), goal: ifInside(maze.goal) };
}

/**
 * Bare floor of the same size, from the top left to the bottom right.
 * @param {Maze} maze @returns {Maze}
 */
export function cleared(maze) {
  const { rows, cols } = sizeOf(maze);
  const bare = resized({ ...maze, grid: [], start: undefined, goal: undefined }, rows, cols);
  return withTile(withTile(bare, [rows - 1, cols - 1], { kind: "exit" }), [0, 0], { kind: "start" });
}

/** The JSON request that solves a maze and asks for its route. @param {Maze} maze */
export const requestOf = ({ grid, objective, max_breaks, start, goal }) =>
  JSON.stringify({ grid, objective, max_breaks, start, goal, include_path: true });
