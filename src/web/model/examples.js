// The mazes on offer. The page opens on the first.

/** @import {Maze} from "./maze.js" */
/** @typedef {Maze & {name: string}} Example */

/** @param {string} picture Rows set apart by white space, with `#` for walls. */
const rowsOf = (picture) => picture.trim().split(/\s+/);

/** @param {string} picture */
const wallsGrid = (picture) => rowsOf(picture.replaceAll("#", "1").replaceAll(".", "0"));

/** Scattered walls, the same on every visit. @param {number} side */
function rubble(side) {
  let seed = 7;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  return Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, col) => (row + col > 0 && random() < 0.4 ? "1" : "0")).join(""),
  );
}

/** @type {Example[]} */
export const EXAMPLES = [
  {
    name: "Three locks",
    puzzle: "keys",
    grid: rowsOf(`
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
    grid: rowsOf(`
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
    grid: rowsOf(`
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
    grid: rowsOf(`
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
  {
    name: "A key on the wrong door",
    puzzle: "level",
    legend: { k: { gives: "key" }, K: { spends: "key" }, g: { gives: "gem" } },
    grid: rowsOf(`
      ###################
      #S....#.....#....k#
      #.###.#.###.#.###.#
      #.#k..K...#...#...#
      #.#####.#.#####.###
      #.....#.#.........#
      ###K###.#########K#
      #.....#.....#..g#.#
      #..g..#.###.###.#E#
      ###################`),
  },
  {
    name: "No wrong door",
    puzzle: "level",
    legend: { k: { gives: "key" }, K: { spends: "key" }, b: { gives: "boss key" }, B: { needs: "boss key" } },
    grid: rowsOf(`
      #################
      #.k.#...S...#..k#
      #...K.......K...#
      #...#.k.....#..b#
      ######.###K######
      #....#.#.....#..#
      #.k..K.#.###.B.E#
      #....#.#k....#..#
      #################`),
  },
  {
    name: "Bombs and flippers",
    puzzle: "level",
    legend: { B: { spends: "bomb" }, f: { gives: "flippers" }, F: { needs: "flippers", cost: 2 }, 3: { cost: 3 } },
    inventory: { bomb: 2 },
    grid: rowsOf(`
      #################
      #S..#...33..FF..#
      #...B...33..FF..#
      #...#..333..FF.E#
      #.###.......FFF.#
      #.#.#.####...FFF#
      #...#.#f.B...FFF#
      #...#.####....FF#
      #################`),
  },
  {
    name: "Ledges, stairs and coins",
    puzzle: "level",
    legend: { v: { one_way: "D" }, ">": { one_way: "R" }, "&": { portal: "1" }, "*": "target" },
    grid: rowsOf(`
      #################
      #S......#*......#
      #..*..&.#####.#.#
      #.......>.....#E#
      ##vvv####.#####.#
      #.......#...*#..#
      #.###...######v##
      #*#.....&.......#
      #################`),
  },
  {
    name: "The key on the frozen lake",
    puzzle: "level",
    legend: { "~": "ice", k: { ice: true, gives: "key" }, X: { exit: true, needs: "key" } },
    grid: rowsOf(`
      ###############
      ##~~~#~~~~~~~##
      ##~#~~~~~~#~~##
      ##~~~~#~~~~~~X#
      ##~~~~~~k~~~~##
      ##~~~#~#~~~~~##
      ##~~~~~~~~~~~##
      #S~#~~~~~~~####
      ###############`),
  },
  {
    name: "Red gates, blue gates",
    puzzle: "level",
    legend: {
      r: { toggles: "red" }, R: { open_when: "red" }, Q: { shut_when: "red" },
      b: { toggles: "blue" }, B: { open_when: "blue" }, "*": "target",
    },
    grid: rowsOf(`
      #################
      #S....#.....#...#
      #...r.R..b..B..*#
      #.....#.....#...#
      ##Q######B####Q##
      #.....#.....#...#
      #...*.#..r..#...#
      #.....#.....#..E#
      #################`),
  },
  {
    name: "Across the marsh",
    puzzle: "level",
    diagonal: "both_sides_open",
    legend: { 2: { cost: 2 }, 5: { cost: 5 }, 9: { cost: 9 } },
    grid: rowsOf(`
      S...2255522....##..
      ...225999522...##..
      ..2259999952.......
      ...2559995522..222.
      ....225552222.2555.
      .##...222..#..25952
      .##........#...2552
      ....22.....#....22.
      ...2552..222###....
      ...2222.25552.....E`),
  },
  {
    name: "Shut: one key short",
    puzzle: "level",
    legend: { k: { gives: "key" }, K: { spends: "key" } },
    grid: rowsOf(`
      ###############
      #S..#...#..k#.#
      #...K...K...K.#
      #.k.#...#...#E#
      ###############`),
  },
];
