import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { browserTest } from "./browser.js";
import { choose, dropFile, finding, gridOn, headline, mazeOn, paste, press, reviewed, visit } from "./playground.js";

const REFUSALS = { failedLoads: /422/ };

const listed = (page) => page.locator("#symbols code").allTextContents();

async function say(page, symbol, tile) {
  await page.getByLabel(`Tile for ${symbol}`, { exact: true }).selectOption(tile);
  return reviewed(page);
}

browserTest(
  "a file in its own symbols asks what they mean, and shows the result before it is loaded",
  async (page) => {
    await visit(page);
    const before = await mazeOn(page);
    await paste(page, "🐭🌲🧀\n🔑🌲🚪\n---\n");
    await reviewed(page);
    assert.deepEqual(await listed(page), ["🐭", "🌲", "🧀", "🔑", "🚪", "-"]);
    assert.match(await say(page, "🐭", "Start"), /^3 × 3 cells.* no exit/);
    assert.match(await say(page, "🧀", "Exit"), /Distance 2/);
    const picture = () => page.locator("#preview").evaluate((canvas) => canvas.toDataURL());
    const withoutWalls = await picture();
    assert.match(await say(page, "🌲", "Wall"), /Distance 6/);
    assert.notEqual(await picture(), withoutWalls);
    assert.match(await say(page, "🚪", "Door"), /No route/);
    await say(page, "🔑", "Key");
    assert.deepEqual(await mazeOn(page), before);

    await press(page, "Load");
    assert.deepEqual(await gridOn(page), ["0#1", "a#A", "..."]);
    assert.equal(await headline(page), "Distance 6");
  },
  REFUSALS,
);

browserTest(
  "tile numbers can become terrain, and a cost that is none cannot be loaded",
  async (page) => {
    await visit(page);
    await choose(page, "Level");
    await dropFile(page, "12,40,13\n17,17,17\n");
    await reviewed(page);
    assert.deepEqual(await listed(page), ["12", "40", "13", "17"]);
    for (const [symbol, tile] of [["12", "Start"], ["13", "Exit"], ["17", "Wall"], ["40", "Terrain"]]) await say(page, symbol, tile);
    assert.match(await reviewed(page), /Distance 41/);
    await page.getByLabel("Cost for 40").fill("lots");
    assert.match(await reviewed(page), /cost/);
    assert.ok(await page.getByRole("button", { name: "Load", exact: true }).isDisabled());
    await page.getByLabel("Cost for 40").fill("70");
    assert.match(await reviewed(page), /Distance 71/);
    await press(page, "Load");
    assert.equal(await headline(page), "Distance 71");
  },
  REFUSALS,
);

browserTest(
  "a Tiled map lists its names, with the obvious ones filled in",
  async (page) => {
    await visit(page);
    await choose(page, "Level");
    await dropFile(page, await readFile(new URL("../../docs/cellar.tmx", import.meta.url)));
    await reviewed(page);
    assert.equal(await page.getByLabel("Tile for solid").inputValue(), "Wall");
    assert.equal(await page.getByLabel("Tile for Spawn").inputValue(), "Start");
    for (const [name, tile] of [["Stairs", "Exit"], ["key", "Pickup"], ["door", "Door that uses up"]]) await say(page, name, tile);
    await press(page, "Load");
    assert.match(await finding(page), /^A player can get stuck/);
  },
  REFUSALS,
);

browserTest(
  "a picture lists its colours",
  async (page) => {
    await visit(page);
    const png = await page.evaluate(() => {
      const pen = Object.assign(document.createElement("canvas"), { width: 3, height: 2 }).getContext("2d");
      for (const [at, colour] of ["#0f0", "#000", "#f00", "#fff", "#fff", "#fff"].entries()) {
        pen.fillStyle = colour;
        pen.fillRect(at % 3, Math.floor(at / 3), 1, 1);
      }
      return pen.canvas.toDataURL().split(",")[1];
    });
    await dropFile(page, Buffer.from(png, "base64"));
    await reviewed(page);
    assert.deepEqual(await listed(page), ["#00ff00", "#000000", "#ff0000", "#ffffff"]);
    await say(page, "#00ff00", "Start");
    await say(page, "#ff0000", "Exit");
    await press(page, "Load");
    assert.deepEqual(await gridOn(page), ["0#1", "..."]);
  },
  REFUSALS,
);

browserTest(
  "a name that is markup stays text, and Cancel changes nothing",
  async (page) => {
    await visit(page);
    const before = await mazeOn(page);
    const layer = { type: "tilelayer", name: "<img src=x>", width: 2, height: 1, data: [1, 1] };
    const size = { width: 2, height: 1, tilewidth: 8, tileheight: 8 };
    await dropFile(page, JSON.stringify({ type: "map", orientation: "orthogonal", ...size, layers: [layer], tilesets: [] }));
    await reviewed(page);
    assert.ok((await listed(page)).includes("<img src=x>"));
    assert.equal(await page.locator("dialog img").count(), 0);
    await press(page, "Cancel");
    assert.deepEqual(await mazeOn(page), before);
  },
  REFUSALS,
);
