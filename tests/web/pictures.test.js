import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { browserTest } from "./browser.js";
import { choose, clickCell, dropFiles, gridOn, headline, mazeOn, paste, pathOn, press, reviewed, visit } from "./playground.js";
import { runCommand } from "./service.js";

const REFUSALS = { failedLoads: /422/ };
const BOOK = new URL("../../docs/maze.jpg", import.meta.url);

browserTest(
  "a picture of rooms is shown solved as a level, and can then be edited",
  async (page) => {
    await visit(page);
    await dropFiles(page, { "maze.jpg": await readFile(BOOK) });
    const { distance } = runCommand("solve", "level", BOOK.pathname);
    await page.getByRole("radio", { name: "Level", exact: true, checked: true }).last().waitFor();
    assert.match(await headline(page), new RegExp(`\\b${distance}\\b`));
    assert.equal((await gridOn(page)).length, 10);

    // The maze has one way between any two rooms, so a wall on the route cuts it.
    const cell = (await pathOn(page))[5];
    await choose(page, "Wall");
    await clickCell(page, cell);
    assert.match(await headline(page), /^No route/);
  },
  REFUSALS,
);

browserTest(
  "a maze that is drawn in text is shown solved as a level",
  async (page) => {
    await visit(page);
    await paste(page, "+--+--+--+\n   |     |\n+  +  +  +\n|     |\n+--+--+--+\n");
    assert.match(await reviewed(page), /^2 × 3 cells\. .*\b5\b/);
    await press(page, "Load");
    assert.match(await headline(page), /\b5\b/);
    assert.equal((await mazeOn(page)).puzzle, "level");
  },
  REFUSALS,
);
