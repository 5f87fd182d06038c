import assert from "node:assert/strict";
import { test } from "node:test";
import { withArea, withMoved, withoutItem, withTile } from "../../../src/web/model/edits.js";
import { fieldsOf } from "../../../src/web/model/request.js";
import { remainderOf } from "../../../src/web/model/routes.js";
import { blockOf, lineOf, regionOf } from "../../../src/web/model/shapes.js";
import { tileAt } from "../../../src/web/model/symbols.js";
import { roomOf, withThinWall } from "../../../src/web/model/thin-walls.js";
import { KINDS, TILE_KINDS } from "../../../src/web/model/tile-kinds.js";
import { partsOf, specOfTile, stacked, tileOfPart, tileOfSpec } from "../../../src/web/model/tiles.js";
import { walkOf } from "../../../src/web/model/walks.js";

const WALL = { wall: true };
const always = () => true;

/** The tiles of the first row. */
const rowOf = (maze) => [...maze.grid[0]].map((_, col) => tileAt(maze, [0, col]));

test("every kind is read back as it was written", () => {
  for (const kind of KINDS) {
    const { detail } = TILE_KINDS[kind];
    const part = { kind, ...(detail && { name: detail === "cost" ? "3" : "L" }), ...(detail === "item" && { count: 2 }) };
    assert.deepEqual(partsOf(tileOfSpec(specOfTile(tileOfPart(part)))), [part]);
  }
});

test("a tile that is drawn keeps all that can hold together with it", () => {
  for (const [old, added, both] of [
    [{ needs: "fins", cost: 2 }, { gives: "gem" }, { needs: "fins", cost: 2, gives: "gem" }],
    [{ gives: { gem: 2 } }, { gives: "key" }, { gives: { gem: 2, key: 1 } }],
    [{ gives: { gem: 2 } }, { gives: "gem" }, { gives: "gem" }],
    [{ spends: { gem: 2, key: 1 } }, { needs: "gem" }, { spends: "key", needs: "gem" }],
    [{ spends: "key", joined: true }, { gives: "gem" }, { spends: "key", gives: "gem" }],
    [{ spends: "key", joined: true }, { needs: "key" }, { needs: "key" }],
    [{ spends: "key", joined: true }, { ice: true }, { spends: "key", joined: true, ice: true }],
    [{ spends: "key", joined: true, part_of: "a" }, { ice: true }, { spends: "key", joined: true, part_of: "a", ice: true }],
    [{ spends: "key", joined: true, part_of: "a" }, { gives: "gem" }, { spends: "key", gives: "gem" }],
    [{ one_way: "L", walls: "U" }, { warps_to: "1" }, { walls: "U", warps_to: "1" }],
    [{ spends: "key", landing: "1" }, { start: true }, { landing: "1", start: true }],
    [{ ice: true, target: true }, { cost: 1 }, { target: true }],
    [WALL, { exit: true }, { exit: true }],
  ]) {
    assert.deepEqual(stacked(old, added), both);
  }
});

test("a line has no diagonal gap", () => {
  const cells = [...lineOf([5, 1], [0, 3])];
  const steps = cells.slice(1).map(([row, col], at) => Math.abs(row - cells[at][0]) + Math.abs(col - cells[at][1]));
  assert.deepEqual([cells[0], cells.at(-1), steps], [[5, 1], [0, 3], Array(7).fill(1)]);
});

test("a fill leaks through no corner", () => {
  const maze = { puzzle: "keys", grid: ["..#.", ".#..", "#..."] };
  assert.deepEqual(withArea(maze, regionOf(maze, [0, 0]), WALL, always).grid, ["###.", "##..", "#..."]);
});

test("a fill covers cells with thin walls, and does not cross those", () => {
  const maze = { puzzle: "level", grid: [".ub."], legend: { u: { walls: "U" }, b: { walls: "R" } } };
  const filled = withArea(maze, roomOf(maze, [0, 0]), { ice: true }, always);
  assert.deepEqual(rowOf(filled), [{ ice: true }, { ice: true, walls: "U" }, { ice: true, walls: "R" }, {}]);
});

test("a block is cut at the maze's edge, and walls in no end of a break-wall maze", () => {
  const maze = { puzzle: "break-wall", grid: ["000", "000"] };
  assert.deepEqual(withArea(maze, blockOf([-2, -2], [9, 9]), WALL, always).grid, ["011", "110"]);
});

test("an area drops the legend's entries that it covers, and one that changes nothing is no edit", () => {
  const maze = { puzzle: "level", grid: ["S3E"], legend: { 3: { cost: 3 } } };
  assert.deepEqual(withArea(maze, [[0, 1]], WALL, always).legend, {});
  assert.equal(withArea(maze, [[0, 1]], { cost: 3 }, always), maze);
});

test("things that are moved stay together, and leave their ground behind", () => {
  const shop = { spends: { coin: 5 }, gives: "key" };
  const maze = { puzzle: "level", grid: ["S5~$"], legend: { 5: { cost: 5 }, "~": "ice", $: { ...shop, walls: "U" } } };
  const moved = withMoved(withMoved(maze, [0, 0], [0, 1]), [0, 3], [0, 2]);
  assert.deepEqual(rowOf(moved), [{}, { cost: 5, start: true }, { ice: true, ...shop }, { walls: "U" }]);
});

test("a second landing takes the place of the first", () => {
  const maze = { puzzle: "level", grid: ["l."], legend: { l: { landing: "1", ice: true } } };
  assert.deepEqual(rowOf(withTile(maze, [0, 1], { landing: "1" })), [{ ice: true }, { landing: "1" }]);
});

test("a thin wall is taken from both its cells, and splits no joined door", () => {
  const edge = { cell: [0, 0], side: "R" };
  const twice = { puzzle: "level", grid: ["ab"], legend: { a: { walls: "UR" }, b: { walls: "L" } } };
  assert.deepEqual(rowOf(withThinWall(twice, edge, false)), [{ walls: "U" }, {}]);
  const door = { spends: "key", joined: true };
  assert.deepEqual(rowOf(withThinWall({ puzzle: "level", grid: ["D."], legend: { D: door } }, edge, true)), [door, { walls: "L" }]);
});

test("a level without an item keeps the rest of each pickup", () => {
  const maze = { puzzle: "level", grid: ["c"], legend: { c: { gives: { gem: 2, key: 1 }, ice: true } } };
  assert.deepEqual(rowOf(withoutItem(maze, "gem")), [{ gives: "key", ice: true }]);
});

test("a request names the switch of a gate, even if the grid has none", () => {
  const maze = { puzzle: "level", grid: ["SRE"], legend: { R: { shut_when: "red" } } };
  assert.deepEqual(fieldsOf(maze).legend, { ...maze.legend, "~": { toggles: "red" } });
});

test("what is left after a walk lacks its pickups and targets, and counts each once", () => {
  const legend = { k: { gives: { key: 2 } }, D: { spends: "key" }, "*": "target" };
  const maze = { puzzle: "level", grid: ["Skk*DDE"], legend };
  const left = remainderOf(maze, walkOf(maze, [0, 0], "RRLRRR"));
  assert.deepEqual([left.start, left.inventory.key], [[0, 4], 3]);
  assert.deepEqual(rowOf(left).slice(1), [{}, {}, {}, { needs: " paid" }, legend.D, { exit: true }]);
});

test("what is left after a walk has every part of a door open, and not the door beside it", () => {
  const door = { spends: "key", joined: true };
  const legend = { A: { ...door, part_of: "gate" }, B: { ...door, part_of: "gate", cost: 3 }, C: door };
  const maze = { puzzle: "level", grid: ["SABC"], legend, inventory: { key: 1 } };
  const left = remainderOf(maze, walkOf(maze, [0, 0], "R"));
  assert.deepEqual(rowOf(left).slice(2), [{ needs: " paid", cost: 3 }, door]);
});

test("what is left after a walk has all of a joined door open, and its gates as they stand", () => {
  const legend = { r: { toggles: "red" }, R: { open_when: "red" }, Q: { shut_when: "red" }, D: { spends: "key", joined: true } };
  const maze = { puzzle: "level", grid: ["SrDDRQ"], legend, inventory: { key: 1 } };
  const left = remainderOf(maze, walkOf(maze, [0, 0], "RR"));
  assert.deepEqual(rowOf(left).slice(2), [{ needs: " paid" }, { needs: " paid" }, legend.Q, legend.R]);
});
