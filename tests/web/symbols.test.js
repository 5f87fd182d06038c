import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { browserTest } from "./browser.js";
import {
  canLoad, choose, dropFile, dropFiles, finding, gridOn, headline, mazeOn, meaningsOn, paste, press, reviewed, say,
  visit,
} from "./playground.js";
import { picture, tiledMap } from "./samples.js";

const REFUSALS = { failedLoads: /422/ };

const listed = (page) => page.locator("#symbols code").allTextContents();

browserTest(
  "a file in its own symbols asks what they mean, and shows the result before it is loaded",
  async (page) => {
    await visit(page);
    const before = await mazeOn(page);
    await paste(page, "🐭🌲🧀\n🔑🌲🚪\n---\n");
    await reviewed(page);
    assert.deepEqual(await listed(page), ["🐭", "🌲", "🧀", "🔑", "🚪", "-"]);
    for (const [symbol, tile] of [["🐭", "Start"], ["🔑", "Key"]]) await say(page, symbol, tile);
    await press(page, "The rest mean nothing");
    assert.match(await reviewed(page), /^3 × 3 cells.* no exit/);
    assert.match(await say(page, "🧀", "Exit"), /Distance 2/);
    const preview = () => page.locator("#preview").evaluate((canvas) => canvas.toDataURL());
    const withoutWalls = await preview();
    assert.match(await say(page, "🌲", "Wall"), /Distance 6/);
    assert.notEqual(await preview(), withoutWalls);
    await say(page, "🚪", "Door");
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
    for (const cost of ["lots", "1.5", "70000", ""]) {
      await page.getByLabel("Cost for 40").fill(cost);
      assert.match(await reviewed(page), /A cost is a whole number/);
      assert.ok(!(await canLoad(page)));
    }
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
    const read = (name) => readFile(new URL(`../../docs/maps/${name}`, import.meta.url), "utf8");
    await dropFiles(page, { "cellar.tmx": await read("cellar.tmx"), "dungeon.tsx": await read("dungeon.tsx") });
    await reviewed(page);
    assert.equal(await page.getByLabel("Tile for solid").inputValue(), "Wall");
    assert.equal(await page.getByLabel("Tile for Spawn").inputValue(), "Start");
    for (const [name, tile] of [["Stairs", "Exit"], ["key", "Pickup"], ["door", "Door"]]) await say(page, name, tile);
    await press(page, "The rest mean nothing");
    await reviewed(page);
    await press(page, "Load");
    assert.match(await finding(page), /^A player can get stuck/);
  },
  REFUSALS,
);

browserTest(
  "a Tiled map with a fence, and a door over mixed ground, opens as the same maze",
  async (page) => {
    const cell = (name, col, width = 1) => ({ name, x: col * 16, y: 0, width: width * 16, height: 16 });
    const fence = { name: "fence", polyline: [{ x: 16, y: 16 }, { x: 80, y: 16 }] };
    const wall = { name: "fence", x: 48, y: 16, width: 2, height: 16 };
    const objects = [cell("in", 0), cell("key", 1), cell("mud", 3), cell("door", 2, 2), cell("out", 4), fence, wall];
    const map = { width: 5, height: 2, tilewidth: 16, tileheight: 16, layers: [{ type: "objectgroup", name: "Things", objects }] };
    const legend = { in: "start", out: "exit", fence: "wall", mud: { cost: 5 }, key: { gives: "key" }, door: { spends: "key" } };
    await visit(page);
    await dropFiles(page, { "hall.tmj": JSON.stringify(map), "legend.json": JSON.stringify(legend) });
    assert.match(await reviewed(page), /Distance 8/);
    await press(page, "Load");
    const tiles = Object.values((await mazeOn(page)).legend);
    assert.equal(tiles.filter((tile) => tile.part_of === "door 1").length, 2);
    assert.ok(tiles.some((tile) => tile.walls));
  },
  REFUSALS,
);

browserTest(
  "a picture lists its colours",
  async (page) => {
    await visit(page);
    await dropFile(page, await picture(page, [["#0f0", "#000", "#f00"], ["#fff", "#fff", "#fff"]]));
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
    await dropFile(page, tiledMap({ "<img src=x>": ["11"] }));
    await reviewed(page);
    assert.ok((await listed(page)).includes("<img src=x>"));
    assert.equal(await page.locator("dialog img").count(), 0);
    await press(page, "Cancel");
    assert.deepEqual(await mazeOn(page), before);
  },
  REFUSALS,
);

browserTest(
  "a picture of small squares asks what a cell is",
  async (page) => {
    await visit(page);
    await choose(page, "Break walls");
    await dropFile(page, await picture(page, [["#fff", "#000", "#fff"], ["#fff", "#fff", "#fff"]], 2));
    assert.doesNotMatch(await reviewed(page), /read_as/);
    await press(page, "A pixel is a cell");
    assert.match(await reviewed(page), /^4 × 6 cells/);
    await press(page, "A square is a cell");
    assert.match(await reviewed(page), /^2 × 3 cells/);
    await press(page, "Load");
    assert.deepEqual(await gridOn(page), ["010", "000"]);
  },
  REFUSALS,
);

browserTest(
  "an exit on a wall of a Tiled map asks whether the wall stays",
  async (page) => {
    await visit(page);
    await choose(page, "Level");
    await dropFile(page, tiledMap({ Walls: ["001"], Start: ["100"], Exit: ["001"] }));
    assert.match(await reviewed(page), /x=2, y=0 is a wall, and holds an exit\.$/);
    await press(page, "Keep such walls");
    assert.match(await reviewed(page), /No route/);
    await press(page, "Clear such walls");
    assert.match(await reviewed(page), /Distance 2/);
    await press(page, "Load");
    assert.deepEqual(await gridOn(page), ["S.E"]);
  },
  REFUSALS,
);

browserTest(
  "the empty cells of a spreadsheet can be given a meaning",
  async (page) => {
    await visit(page);
    await choose(page, "Level");
    await dropFile(page, "S,#,E\n,,\n#,,#\n");
    await reviewed(page);
    assert.match(await say(page, "empty", "Floor"), /^3 × 3 cells. Distance 4/);
  },
  REFUSALS,
);

browserTest(
  "only safe guesses are filled in, and Load waits for the rest",
  async (page) => {
    await visit(page);
    await dropFile(page, "S-X\n--E\n");
    assert.equal(await reviewed(page), "Choose a meaning for “-”, “X”.");
    assert.deepEqual(await meaningsOn(page), { S: "Start", "-": "", X: "", E: "Exit" });
    await say(page, "X", "Wall");
    assert.ok(!(await canLoad(page)));
    await say(page, "-", "Nothing");
    await press(page, "Load");
    assert.deepEqual(await gridOn(page), ["0.#", "..1"]);
  },
  REFUSALS,
);

browserTest(
  "a Tiled name is guessed only as a whole, and a guess can be taken back",
  async (page) => {
    await visit(page);
    await dropFile(page, tiledMap({ Walls: ["0001"], Collision: ["0100"], Start: ["1000"], Exit: ["0010"], "Above Player": ["0100"] }));
    await reviewed(page);
    assert.deepEqual([(await meaningsOn(page))["Above Player"], await canLoad(page)], ["", false]);
    assert.match(await say(page, "Above Player", "Nothing"), /No route/);
    assert.match(await say(page, "Collision", "Nothing"), /Distance 2/);
  },
  REFUSALS,
);
