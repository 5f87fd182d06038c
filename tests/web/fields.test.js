import assert from "node:assert/strict";
import { browserTest } from "./browser.js";
import { choose, clickCell, gridOn, headline, mazeOn, notice, press, reload, textOf, visitWith } from "./playground.js";

const GRID = ["0010", "0100", "0011", "1000"];

const fieldOf = (page, name) => page.getByRole("spinbutton", { name, exact: true });

browserTest("a typed number applies though the next click is on the board", async (page) => {
  await visitWith(page, GRID.join("\n"), "break-wall");
  await fieldOf(page, "Breaks allowed").selectText();
  await page.keyboard.type("25");
  await clickCell(page, [0, 1]);
  await fieldOf(page, "Rows").selectText();
  await page.keyboard.type("12");
  await clickCell(page, [0, 3]);
  const { grid, max_breaks } = await mazeOn(page);
  // On the way to 12 the field held 1, which must not have cropped anything.
  assert.deepEqual([grid.length, grid.slice(0, 4), max_breaks], [12, ["0111", ...GRID.slice(1)], 25]);
});

browserTest("stepping a size down and up again loses nothing, and is one step to undo", async (page) => {
  await visitWith(page, GRID.join("\n"), "break-wall");
  const rows = fieldOf(page, "Rows");
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown"]) await rows.press(key);
  assert.deepEqual(await gridOn(page), ["0010"]);
  // A held key repeats, with no release between.
  for (let times = 0; times < 20; times++) await page.keyboard.down("ArrowUp");
  await page.keyboard.up("ArrowUp");
  await headline(page);
  const grid = await gridOn(page);
  assert.deepEqual([grid.slice(0, 4), String(grid.length)], [GRID, await rows.inputValue()]);

  await rows.press("Control+z");
  assert.deepEqual([await gridOn(page), await rows.inputValue()], [GRID, "4"]);
  await press(page, "Redo");
  assert.deepEqual(await gridOn(page), grid);
});

browserTest("an invalid size changes nothing, and does not stay in its field", async (page) => {
  await visitWith(page, GRID.join("\n"), "break-wall");
  const columns = fieldOf(page, "Columns");
  for (const text of ["0", "99999", "2.5", "-"]) {
    await columns.selectText();
    await page.keyboard.type(text);
    await columns.blur();
    await notice(page, "from 1 to 4,096");
    assert.deepEqual([await gridOn(page), await columns.inputValue()], [GRID, "4"]);
  }
  await columns.fill("0");
  await columns.press("Control+z");
  assert.deepEqual([await gridOn(page), await columns.inputValue()], [GRID, "4"]);
});

browserTest("neither the wheel nor a half-typed size crops the maze", async (page) => {
  await visitWith(page, GRID.join("\n"), "break-wall");
  const rows = fieldOf(page, "Rows");
  await rows.click();
  const turned = page.evaluate(() => new Promise((resolve) => addEventListener("wheel", (event) => resolve(event.defaultPrevented))));
  await rows.hover();
  await page.mouse.wheel(0, 120);
  assert.deepEqual([await turned, await rows.inputValue()], [true, "4"]);

  await rows.selectText();
  await page.keyboard.type("1");
  assert.deepEqual(await gridOn(page), GRID);
  await reload(page);
  assert.deepEqual(await gridOn(page), GRID);
});

browserTest("a cost that is none gets a message, and draws nothing", async (page) => {
  await visitWith(page, "S.E", "level");
  await choose(page, "Terrain");
  for (const keys of [[..."1.5"], [..."70000"], ["Backspace"]]) {
    await fieldOf(page, "Cost").selectText();
    for (const key of keys) await page.keyboard.press(key);
    await clickCell(page, [0, 1]);
    assert.equal(await textOf(page, "notice-text"), "Nothing was drawn. A cost is a whole number from 0 to 65,535.");
    assert.deepEqual(await gridOn(page), ["S.E"]);
  }
});
