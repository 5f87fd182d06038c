// The mazes on offer. The page opens on the first.

/** @import {Maze} from "./maze.js" */

/** @param {string} picture Rows set apart by white space, with `#` for walls. */
const keysGrid = (picture) => picture.trim().split(/\s+/);

/** @param {string} picture */
const wallsGrid = (picture) => keysGrid(picture.replaceAll("#", "1").replaceAll(".", "0"));

/** Scattered walls, the same on every visit. @param {number} side */
function rubble(side) {
  let seed = 7;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  return Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, col) => (row + col > 0 && random() < 0.4 ? "1" : "0")).join(""),
  );
}

/** @type {(Maze & {name: string})[]} */
export const EXAMPLES = [
  {
    name: "Three locks",
    puzzle: "keys",
    grid: keysGrid(`
      #####################
      #0....#.......#....b#
      #.###.#.#####.#.#####
      #...#...#...#.A.....#
      ###.#####.#.#.#####.#
      #a..#.....#...#.....#
      #####.#########.#####
      #.....B...#...#.....#
      #.#######.#.#.#####.#
      #...#c..#...#...#...#
      ###.###.#.#####C#####
      #...#.........#....1#
      #####################`),
  },
  {
    name: "Two exits, one locked",
    puzzle: "keys",
    grid: keysGrid(`
      #################
      #.....#1#.......#
      #.###.#D#.#####.#
      #.#.....0.#...#.#
      #.#.#####.#.#.#.#
      #.#.#...#...#.#1#
      #.###.#.#####.###
      #.....#......d..#
      #################`),
  },
  {
    name: "Collect every key",
    puzzle: "keys",
    objective: "all_keys",
    grid: keysGrid(`
      #################
      #e..B...#...A..b#
      #######.#.#######
      #a..............#
      #####...0...#####
      #...#.......C..d#
      #.#.###.#.#######
      #c#.E...#......f#
      #################`),
  },
  {
    name: "Shut: swapped keys",
    puzzle: "keys",
    grid: keysGrid(`
      ###############
      #..b#.....#c..#
      #...C..0..B...#
      #...#a....#...#
      #######A#######
      #.....#.#.....#
      #.###...#.###.#
      #...#.#.B...#1#
      ###############`),
  },
  {
    name: "One good shortcut",
    puzzle: "break-wall",
    max_breaks: 1,
    grid: wallsGrid(`
      ...#.......#.....#.
      ##.#.#####.#.###.#.
      ...#.#...#...#.#...
      .###.#.#.#####.###.
      .....#.#.....#.....
      ######.#####.#.####
      .......#...#...#...
      .#######.#.#####.#.
      .....#...#.......#.
      ####.#.###########.
      .......#...........`),
  },
  {
    name: "Into the keep",
    puzzle: "break-wall",
    max_breaks: 2,
    goal: [6, 9],
    grid: wallsGrid(`
      ...................
      .#################.
      .#...............#.
      .#.#############.#.
      .#.#...........#.#.
      .#.#.#########.#.#.
      .#.#.##.....##...#.
      .#.#.#########.#.#.
      .#.#...........#.#.
      .#.#############.#.
      .#...............#.
      .#################.
      ...................`),
  },
  {
    name: "Shut: too few breaks",
    puzzle: "break-wall",
    max_breaks: 1,
    grid: wallsGrid(`
      ...##...#...##...
      .#.##.#.##..##.#.
      .#.##.#.##...#.#.
      .#.##...##..##...
      ...##.#.##.###.#.
      .#.#..#.##..##.#.
      ...##...##..##...`),
  },
  {
    name: "A million cells",
    puzzle: "break-wall",
    max_breaks: 10,
    // A getter, so that opening the page does not pay for it.
    get grid() {
      return rubble(1000);
    },
  },
];

/** @type {WeakMap<string[], string>} */
const namesByGrid = new WeakMap();

/** @param {Maze & {name: string}} example @returns {Maze} */
export function mazeOf({ name, ...maze }) {
  namesByGrid.set(maze.grid, name);
  return maze;
}

/** The example that a grid came from, until it is drawn on. @param {string[]} grid */
export const exampleNameOf = (grid) => namesByGrid.get(grid);
