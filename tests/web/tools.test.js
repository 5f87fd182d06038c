import assert from "node:assert/strict";
import { browserTest } from "./browser.js";
import {
  choose, clickCell, dragCells, gridOn, headline, loadText, pointAt, press, stored, typeOnBoard, visit, visitWith,
} from "./playground.js";

browserTest("a drag moves a key, a door, the start and the exit, and a click draws over them", async (page) => {
  await visitWith(page, "0aA1\n....\n.#..");
  for (const [from, to] of [0, 2, 1, 3].entries()) await dragCells(page, [0, from], [2, to]);
  assert.deepEqual(await gridOn(page), ["....", "....", "0Aa1"]);
  await dragCells(page, [2, 0], [2, 3]);
  assert.deepEqual(await gridOn(page), ["....", "....", "0Aa1"]);
  await clickCell(page, [2, 2]);
  assert.equal((await gridOn(page))[2], "0A#1");

  await loadText(page, "000\n000", "break-wall");
  await dragCells(page, [1, 2], [0, 1]);
  assert.equal(await headline(page), "Distance 2");
});

browserTest("line, rectangle, block and fill each draw in one step", async (page) => {
  const blank = ["S....", ".....", ".....", ".....", "....E"];
  await visitWith(page, blank.join("\n"), "level");
  await page.getByLabel("Shape").selectOption("line");
  const points = [];
  for (const cell of [[1, 0], [3, 3], [1, 3]]) points.push(await pointAt(page, cell));
  await page.mouse.move(points[0].x, points[0].y);
  await page.mouse.down();
  for (const { x, y } of points) await page.mouse.move(x, y);
  await page.mouse.up();
  assert.deepEqual(await gridOn(page), blank.with(1, "####."));
  await press(page, "Undo");

  await page.keyboard.press("r");
  await dragCells(page, [3, 4], [0, 1]);
  assert.deepEqual(await gridOn(page), ["S####", ".#..#", ".#..#", ".####", "....E"]);
  for (const key of "ti") await page.keyboard.press(key);
  await clickCell(page, [1, 2]);
  assert.deepEqual(await gridOn(page), ["S####", ".#33#", ".#33#", ".####", "....E"]);
  for (const key of "fo") await page.keyboard.press(key);
  await dragCells(page, [0, 1], [3, 4]);
  assert.deepEqual(await gridOn(page), blank);
  for (let times = 0; times < 3; times++) await press(page, "Undo");
  assert.deepEqual(await gridOn(page), blank);
});

browserTest("each tool has a key, which does nothing in a field", async (page) => {
  await visit(page);
  for (const puzzle of ["Keys and doors", "Level"]) {
    await choose(page, puzzle);
    for (const tool of (await page.locator("#tools").getByRole("radio").all()).reverse()) {
      await typeOnBoard(page, (await tool.getAttribute("aria-keyshortcuts")).toLowerCase());
      assert.ok(await tool.isChecked(), await tool.getAttribute("aria-label"));
    }
  }
  for (const [key, name] of Object.entries({ c: "Ice", l: "Ledge", y: "Gate", m: "Warp", q: "Landing", v: "Thin wall" })) {
    await typeOnBoard(page, key);
    assert.ok(await page.getByRole("radio", { name, exact: true }).isChecked(), name);
  }
  await page.locator("#name").press("f");
  assert.ok(await page.locator("#tools").getByRole("radio", { name: "Wall" }).isChecked());
  assert.deepEqual(await stored(page), {});
});
