import assert from "node:assert/strict";
import { browserTest, PHONE } from "./browser.js";
import {
  choose, clickCell, dragCells, gridOn, headline, loadText, pathOn, pointAt, press, showsColour, textOf, typeOnBoard,
  visitWith, walk,
} from "./playground.js";

browserTest("a walk among keys is judged move by move, and hides the best route", async (page) => {
  await visitWith(page, "b0.B1");
  await choose(page, "Walk");
  assert.equal(await headline(page), "Your move");
  assert.ok(!(await showsColour(page, [0, 3], "route")));

  assert.equal(await walk(page, "ArrowRight"), "Detour");
  assert.match(await textOf(page, "detail"), /where left is better/);
  assert.ok(await showsColour(page, [0, 1], "warning"));
  assert.equal(await walk(page, "ArrowRight"), "Illegal move");
  assert.ok(await showsColour(page, [0, 3], "danger"));
  assert.deepEqual(await pathOn(page), [[0, 1], [0, 2]]);
  assert.equal(await walk(page, "Backspace", "Backspace"), "Your move");

  assert.equal(await walk(page, "ArrowLeft"), "On track");
  assert.equal(await textOf(page, "tally"), "Keys held: b");
  // The move off the grid is dropped, and the walk goes on.
  assert.equal(await walk(page, "ArrowUp", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight"), "A best route");
  await walk(page, "#");
  assert.deepEqual(await gridOn(page), ["b0.B1"]);
});

browserTest(
  "on a phone, taps walk through walls for as long as there are breaks",
  async (page) => {
    await visitWith(page, "0110\n0010", "break-wall");
    await choose(page, "Walk");
    const tap = async (cell) => {
      const { x, y } = await pointAt(page, cell);
      await page.touchscreen.tap(x, y);
      return headline(page);
    };
    assert.equal(await tap([0, 3]), "Stuck");
    assert.match(await textOf(page, "detail"), /no breaks left/);
    assert.equal(await textOf(page, "tally"), "Walls broken: 1 of 1 allowed");
    await press(page, "Restart");
    assert.equal(await tap([1, 0]), "On track");
    assert.equal(await tap([1, 3]), "A best route");
  },
  { device: PHONE },
);

browserTest("a walk on a level goes diagonally, jumps, and spends items", async (page) => {
  const legend = { "&": { portal: "stairs" }, D: { spends: "key" } };
  await visitWith(page, JSON.stringify({ grid: ["S.#&DE", ".&####"], legend, inventory: { key: 1 }, diagonal: "always" }), "level");
  await choose(page, "Walk");
  assert.equal(await walk(page, "3", "j", "ArrowRight"), "On track");
  assert.equal(await textOf(page, "tally"), "Items held: none");

  await press(page, "Restart");
  for (const cell of [[0, 1], [1, 1], [0, 3], [0, 5]]) await clickCell(page, cell);
  assert.equal(await headline(page), "Finished, by a detour");
  await choose(page, "Wall");
  assert.equal(await headline(page), "Distance 4.41");
});

browserTest("Ctrl+Z takes back a move and spares the drawing, and Pan keeps the walk", async (page) => {
  await visitWith(page, "0...1\n.....");
  await clickCell(page, [1, 0]);
  await choose(page, "Walk");
  await walk(page, "ArrowRight", "ArrowRight", "Control+Z");
  await choose(page, "Pan");
  await dragCells(page, [1, 2], [1, 3]);
  assert.deepEqual(await pathOn(page), [[0, 0], [0, 1]]);
  await choose(page, "Walk");
  assert.deepEqual([await pathOn(page), await gridOn(page)], [[[0, 0], [0, 1]], ["0...1", "#...."]]);
});

browserTest("moves that are made before a bump has been judged still count", async (page) => {
  await visitWith(page, "0..1");
  await choose(page, "Walk");
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/check/keys", (route) => held.then(() => route.continue()));
  for (const way of ["Up", "Right", "Down", "Down", "Right", "Right"]) await page.keyboard.press(`Arrow${way}`);
  release();
  assert.equal(await headline(page), "A best route");
});

browserTest("a walk that can no longer be finished is called stuck", async (page) => {
  await visitWith(page, JSON.stringify({ grid: [".D.kSDE"], legend: { k: { gives: "key" }, D: { spends: "key" } } }), "level");
  await choose(page, "Walk");
  assert.equal(await walk(page, "ArrowLeft", "ArrowLeft"), "Detour");
  assert.equal(await walk(page, "ArrowLeft"), "Stuck");
  assert.equal(await walk(page, "Backspace"), "Detour");

  await loadText(page, "010\n110", "break-wall");
  await typeOnBoard(page, "ArrowDown");
  assert.equal(await headline(page), "Stuck");
});
