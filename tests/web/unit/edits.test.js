import assert from "node:assert/strict";
import { test } from "node:test";
import { withArea, withMoved } from "../../../src/web/model/edits.js";
import { remainderOf, routeOf } from "../../../src/web/model/routes.js";
import { blockOf, lineOf, regionOf } from "../../../src/web/model/shapes.js";
import { KINDS, TILE_KINDS } from "../../../src/web/model/tile-kinds.js";
import { specOfTile, tileAt, tileOfSpec } from "../../../src/web/model/tiles.js";

const WALL = { kind: "wall" };
const always = () => true;

/** Each cell of the first row as its kind and its cost. */
const rowOf = (maze) => [...maze.grid[0]].map((_, col) => tileAt(maze, [0, col])).map(({ kind, cost = 1 }) => `${kind} ${cost}`);

test("every kind that a legend describes is read back as it was written", () => {
  for (const kind of KINDS.filter((kind) => TILE_KINDS[kind].field)) {
    const tile = { kind, name: TILE_KINDS[kind].detail && "L", cost: 3 };
    assert.deepEqual(tileOfSpec(specOfTile(tile)), tile);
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

test("a block is cut at the maze's edge, and walls in no end of a break-wall maze", () => {
  const maze = { puzzle: "break-wall", grid: ["000", "000"] };
  assert.deepEqual(withArea(maze, blockOf([-2, -2], [9, 9]), WALL, always).grid, ["011", "110"]);
});

test("an area drops the legend's entries that it covers, and one that changes nothing is no edit", () => {
  const maze = { puzzle: "level", grid: ["S3E"], legend: { 3: { cost: 3 } } };
  assert.deepEqual(withArea(maze, [[0, 1]], WALL, always).legend, {});
  assert.equal(withArea(maze, [[0, 1]], { kind: "terrain", cost: 3 }, always), maze);
});

test("a start that is moved leaves its terrain behind, and a door takes its cost along", () => {
  const maze = { puzzle: "level", grid: ["S5.W"], legend: { 5: { cost: 5 }, W: { needs: "fins", cost: 2 } } };
  const onTerrain = withMoved(maze, [0, 0], [0, 1]);
  assert.deepEqual(rowOf(onTerrain), ["floor 1", "start 5", "floor 1", "gate 2"]);
  assert.deepEqual(rowOf(withMoved(onTerrain, [0, 1], [0, 2])), ["floor 1", "terrain 5", "start 1", "gate 2"]);
  assert.deepEqual(rowOf(withMoved(maze, [0, 3], [0, 2])), ["start 1", "terrain 5", "gate 2", "floor 1"]);
});

test("what is left after a walk lacks its pickups and targets, and counts each once", () => {
  const legend = { k: { gives: "key" }, D: { spends: "key" }, "*": "target" };
  const maze = { puzzle: "level", grid: ["Skk*DDE"], legend };
  const left = remainderOf(maze, routeOf(maze, [0, 0], "RRLRRR"));
  assert.deepEqual([left.start, left.inventory.key], [[0, 4], 1]);
  assert.deepEqual(rowOf(left).slice(1), ["floor 1", "floor 1", "floor 1", "gate 1", "door 1", "exit 1"]);
});
