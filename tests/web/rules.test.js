// Each kind of tile is drawn with its tool, audited and walked.

import assert from "node:assert/strict";
import { browserTest, service } from "./browser.js";
import {
  choose, clickCell, copied, downloaded, dragCells, finding, headline, linkTo, mazeOn, notice, pathOn, pick, pointAt, press,
  reload, setNumber, showsColour, textOf, typeOnBoard, visit, visitLevel, walk,
} from "./playground.js";

const [UP, DOWN, LEFT, RIGHT] = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
const SAFE = "No player can get stuck.";
const TRAP = /^A player can get stuck/;

async function captionAt(page, cell) {
  const { x, y } = await pointAt(page, cell);
  await page.mouse.move(x, y);
  return (await textOf(page, "caption")).replace(/^.*?: /, "");
}

async function drawItem(page, tool, item, count, ...cells) {
  await choose(page, tool);
  await page.getByLabel("Item", { exact: true }).fill(item);
  await setNumber(page, "Count", count);
  for (const cell of cells) await clickCell(page, cell);
}

const walkerOn = async (page) => (await pathOn(page)).at(-1);

/** Each cell's tile in a request or a maze, whatever its symbol is. */
const tilesOf = ({ grid, legend }) => grid.map((row) => [...row].map((symbol) => legend[symbol] ?? symbol));

browserTest("a thing stands on terrain, and Floor takes first the one and then the other", async (page) => {
  await visitLevel(page, { grid: ["S~.E"], legend: { "~": { cost: 3 } } });
  await drawItem(page, "Pickup", "gem", 1, [0, 1], [0, 2]);
  assert.equal(await headline(page), "Distance 5");
  await choose(page, "Terrain");
  await clickCell(page, [0, 2]);
  assert.equal(await captionAt(page, [0, 2]), "cost 3, pickup that gives “gem”");
  await choose(page, "Floor");
  for (const left of ["cost 3", "floor"]) {
    await clickCell(page, [0, 1]);
    assert.equal(await captionAt(page, [0, 1]), left);
  }
});

browserTest("a shop sells the crown that a locked exit needs", async (page) => {
  await visitLevel(page, { grid: ["..S..E"] });
  await drawItem(page, "Pickup", "coin", 5, [0, 1]);
  await drawItem(page, "Pickup", "gem", 1, [0, 1]);
  await drawItem(page, "Pickup", "crown", 1, [0, 4]);
  await drawItem(page, "Door", "coin", 3, [0, 4], [0, 0]);
  await page.getByLabel("Used up").uncheck();
  await drawItem(page, "Door", "crown", 1, [0, 5]);
  await drawItem(page, "Door", "coin", 2, [0, 5]);
  assert.equal(await captionAt(page, [0, 4]), "pickup that gives “crown”, door that uses up 3 × “coin”");
  assert.equal(await captionAt(page, [0, 5]), "exit, door that needs 2 × “coin”, door that needs “crown”");
  assert.match(await finding(page), TRAP);

  await choose(page, "Walk");
  assert.equal(await walk(page, LEFT, LEFT), "Stuck");
  assert.equal(await walk(page, "Backspace", RIGHT, RIGHT, RIGHT, RIGHT), "A best route");
  assert.match(await textOf(page, "tally"), /coin × 2/);
});

browserTest("an exit on terrain and a plain one go together, also in a link", async (page) => {
  await visitLevel(page, { grid: ["ES..E"] });
  await choose(page, "Terrain");
  await setNumber(page, "Cost", 9);
  await clickCell(page, [0, 0]);
  assert.equal(await headline(page), "Distance 3");
  const link = await copied(page, "Share link");
  await page.goto("about:blank");
  assert.equal(await visit(page, link), "Distance 3");
});

browserTest("joined doors are paid for once", async (page) => {
  await visitLevel(page, { grid: ["S..E", "#..#"], legend: { k: { gives: "key" } }, inventory: { key: 1 } });
  await choose(page, "Door");
  await page.getByLabel("Joined").check();
  for (const cell of [[0, 1], [0, 2], [1, 1]]) await clickCell(page, cell);
  await setNumber(page, "key", 1);
  assert.deepEqual([await headline(page), await finding(page)], ["Distance 3", SAFE]);
  await choose(page, "Walk");
  assert.equal(await walk(page, RIGHT, DOWN), "Detour");
  assert.equal(await walk(page, UP, RIGHT, RIGHT), "Finished, by a detour");
  assert.equal(await textOf(page, "tally"), "Items held: none");
});

browserTest("thin walls are drawn by a click, a drag or the keyboard, and stop a walk", async (page) => {
  await visitLevel(page, { grid: ["S.E", "...", "..."] });
  await choose(page, "Thin wall");
  await dragCells(page, [-0.4, 0.45], [1.5, 0.55]);
  assert.deepEqual([await headline(page), await finding(page)], ["Distance 6", SAFE]);
  assert.equal(await captionAt(page, [1, 1]), "thin wall at the left");
  await clickCell(page, [1, 0.4]);
  assert.equal(await headline(page), "Distance 4");
  await page.mouse.move(0, 0);
  await typeOnBoard(page, "Home", "PageUp", `Shift+${DOWN}`);
  assert.equal(await headline(page), "No route");
  await press(page, "Undo");

  await choose(page, "Walk");
  assert.equal(await walk(page, RIGHT), "Illegal move");
  assert.equal(await walk(page, DOWN, RIGHT, RIGHT, UP), "A best route");
});

browserTest("ice carries the walker on, and one step back undoes the whole slide", async (page) => {
  await visitLevel(page, { grid: ["S....", "##.#.", "##E##"] });
  await choose(page, "Terrain");
  await choose(page, "Ice");
  await dragCells(page, [0, 1], [0, 4]);
  assert.equal(await headline(page), "No route");
  assert.ok(await showsColour(page, [0, 3], "ice"));
  await choose(page, "Floor");
  await clickCell(page, [0, 2]);
  assert.deepEqual([await headline(page), await finding(page)], ["Distance 4", SAFE]);

  await choose(page, "Walk");
  assert.equal(await walk(page, RIGHT, RIGHT), "Detour");
  await page.getByText("Move 4 of 4").waitFor();
  assert.equal(await walk(page, RIGHT), "Illegal move");
  assert.equal(await walk(page, "Backspace", "Backspace"), "On track");
  assert.deepEqual(await walkerOn(page), [0, 2]);
  await press(page, "Restart");
  await clickCell(page, [0, 4]);
  assert.equal(await headline(page), "Detour");
  assert.deepEqual(await walkerOn(page), [0, 4]);
});

browserTest("a level with ice has no heat map until the ice is gone, and a heat map ignores turns", async (page) => {
  await visitLevel(page, { grid: ["S~", ".E"], legend: { "~": "ice" }, turn_cost: 5, facing: "U" });
  await page.getByLabel("Heat map").selectOption("from_start");
  assert.match(await textOf(page, "caption"), /^A level with ice has no heat map/);
  await choose(page, "Floor");
  await clickCell(page, [0, 1]);
  await page.mouse.move(0, 0);
  await page.getByText("Turns are free here. Yellow is 0, violet 2.").waitFor();
});

browserTest(
  "a warp needs its landing, and throws the walker there",
  async (page) => {
    await visitLevel(page, { grid: [".#.S.E"] });
    await choose(page, "Portal");
    await choose(page, "Warp");
    await clickCell(page, [0, 2]);
    assert.equal(await headline(page), "Half a warp");
    await press(page, "Share link");
    await notice(page, "has no landing");
    await choose(page, "Landing");
    await clickCell(page, [0, 3]);
    assert.equal(await finding(page), SAFE);
    await clickCell(page, [0, 0]);
    assert.match(await finding(page), TRAP);

    await choose(page, "Walk");
    assert.equal(await walk(page, LEFT), "Stuck");
    assert.deepEqual(await pathOn(page), [[0, 3], [0, 2], [0, 0]]);
    assert.equal(await walk(page, "Backspace"), "Your move");
  },
  { failedLoads: /422/ },
);

/** The picture of one cell, as text. */
async function pictureOf(page, cell) {
  await pointAt(page, cell);
  return page.evaluate(async (cell) => {
    const { camera, canvas } = await import("./assets/board/board.js");
    const { x, y } = camera.centreOf(cell);
    return String(canvas.getContext("2d").getImageData(x - camera.scale / 2, y - camera.scale / 2, camera.scale, camera.scale).data);
  }, cell);
}

browserTest("a switch flips its gates, on the board and in the player", async (page) => {
  await visitLevel(page, { grid: ["..S..E"] });
  await choose(page, "Switch");
  await choose(page, "Gate");
  await clickCell(page, [0, 4]);
  assert.equal(await headline(page), "No route");
  await page.getByLabel("Starts open").check();
  await clickCell(page, [0, 1]);
  await choose(page, "Switch");
  await clickCell(page, [0, 3]);
  assert.deepEqual([await headline(page), await finding(page)], ["Distance 3", SAFE]);
  assert.match(await textOf(page, "tally"), /^Switches: .*red on $/);
  await clickCell(page, [0, 0]);
  assert.match(await finding(page), TRAP);

  await choose(page, "Walk");
  assert.match(await textOf(page, "tally"), /red off/);
  const shut = await pictureOf(page, [0, 4]);
  assert.equal(await walk(page, LEFT, LEFT), "Stuck");
  assert.notEqual(await pictureOf(page, [0, 4]), shut);
  await press(page, "Step back");
  assert.match(await textOf(page, "tally"), /red off/);
  assert.equal(await pictureOf(page, [0, 4]), shut);
  await press(page, "Restart");
  assert.equal(await walk(page, RIGHT, LEFT), "Detour");
  assert.equal(await walk(page, "Backspace", RIGHT, RIGHT), "A best route");
});

browserTest("the cost of a turn and the first heading are kept, shared and exported", async (page) => {
  await visitLevel(page, { grid: ["S.", ".E"] });
  await setNumber(page, "Turn cost", 0.001);
  assert.equal(await headline(page), "Distance 2.001");
  await setNumber(page, "Turn cost", 10);
  await page.getByLabel("Start facing").selectOption("U");
  assert.deepEqual([await reload(page), await finding(page)], ["Distance 22", SAFE]);
  assert.match(await copied(page, "Copy as curl"), /"turn_cost":10,"facing":"U"/);
  const { turn_cost, facing } = JSON.parse((await downloaded(page, "Download JSON")).text);
  assert.deepEqual([turn_cost, facing], [10, "U"]);
  const link = await copied(page, "Share link");
  await page.goto("about:blank");
  assert.equal(await visit(page, link), "Distance 22");
  await choose(page, "Walk");
  assert.equal(await walk(page, DOWN), "Detour");
});

browserTest("a level that the tools cannot make loses nothing when it is opened, edited, kept and exported", async (page) => {
  const legend = {
    s: { start: true, gives: { coin: 3, gem: 2 }, landing: "home", toggles: "red" },
    a: { needs: { coin: 3 }, spends: { coin: 2 }, cost: 4, ice: true, walls: "UD" },
    A: { joined: true, spends: "gem" },
    B: { joined: true, spends: "gem" },
    g: { shut_when: "unseen" },
    G: { open_when: "red", shut_when: "unseen", warps_to: "home" },
    e: { exit: true, target: true, one_way: "R", cost: 0 },
    u: { toggles: "unseen" },
  };
  const level = { grid: ["saABge", "G####."], legend };
  assert.equal(await visit(page, `/${linkTo(JSON.stringify(level), "level")}`), "Distance 7");
  await clickCell(page, [1, 5]);
  assert.equal(await reload(page), "Distance 7");
  const { text } = await downloaded(page, "Download JSON");
  assert.deepEqual(tilesOf(JSON.parse(text)), tilesOf({ grid: ["saABge", "G#####"], legend }));
  const answer = await (await fetch(`${service.url}/solve/level`, { method: "POST", body: text })).json();
  assert.equal(answer.distance, 7);
  await choose(page, "Walk");
  assert.equal(await walk(page, RIGHT, RIGHT, RIGHT, RIGHT), "A best route");
  assert.match(await textOf(page, "tally"), /Items held: c coin × 1 $/);
});

browserTest("a request in x and y opens with its cells in the right place", async (page) => {
  assert.equal(await visitLevel(page, { grid: ["...", "..."], start: [2, 0], goal: [0, 1], coordinates: "xy" }), "Distance 3");
  const { start, goal, coordinates } = await mazeOn(page);
  assert.deepEqual([start, goal, coordinates], [[0, 2], [1, 0], undefined]);
});

browserTest("the examples of ice and of switches have no trap", async (page) => {
  await visit(page);
  await choose(page, "Level");
  for (const name of ["The key on the frozen lake", "Red gates, blue gates"]) {
    await pick(page, name);
    assert.equal(await finding(page), SAFE, name);
  }
});
