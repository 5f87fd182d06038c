import assert from "node:assert/strict";
import { browserTest } from "./browser.js";
import {
  choose, clickCell, dragCells, finding, gridOn, headline, hint, mazeOn, notice, pathOn, pick, pixelAt, pointAt, press,
  setNumber, showsColour, textOf, visit, visitLevel, visitWith,
} from "./playground.js";

const KEYS = { k: { gives: "key" }, D: { spends: "key" }, g: { gives: "gem" } };

browserTest("terrain and ledges are drawn along a drag, and diagonals can be allowed", async (page) => {
  await visitLevel(page, { grid: ["S...E", "....."] });
  await choose(page, "Terrain");
  await setNumber(page, "Cost", 7);
  await dragCells(page, [0, 1], [0, 3]);
  assert.deepEqual(await gridOn(page), ["S777E", "....."]);
  assert.equal(await headline(page), "Distance 6");
  await page.getByLabel("Diagonal moves").selectOption("always");
  assert.equal(await headline(page), "Distance 4.83");

  await choose(page, "Ledge");
  await page.getByLabel("Direction").selectOption("L");
  await dragCells(page, [0, 2], [1, 2]);
  assert.equal(await textOf(page, "caption"), "Row 1, column 2: ledge, left only");
  assert.equal(await headline(page), "No route");
});

browserTest("pickups and doors share an item, and the player shows what is held", async (page) => {
  await visitLevel(page, { grid: ["S....E"] });
  await choose(page, "Door");
  await page.getByLabel("Item", { exact: true }).fill("bomb");
  await clickCell(page, [0, 3]);
  await clickCell(page, [0, 4]);
  await choose(page, "Pickup");
  await clickCell(page, [0, 1]);
  assert.equal(await headline(page), "No route");
  assert.ok(await showsColour(page, [0, 5], "danger"));

  await setNumber(page, "bomb", 1);
  assert.equal(await headline(page), "Distance 5");
  for (const [step, held] of [[0, /bomb × 1/], [1, /bomb × 2/], [3, /bomb × 1/], [4, /none/]]) {
    await page.getByRole("slider").fill(String(step));
    assert.match(await textOf(page, "tally"), held);
  }

  await choose(page, "Door");
  await page.getByLabel("Used up").uncheck();
  await clickCell(page, [0, 3]);
  await clickCell(page, [0, 4]);
  assert.equal(await headline(page), "Distance 5");
  assert.deepEqual(Object.values((await mazeOn(page)).legend), [{ gives: "bomb" }, { needs: "bomb" }]);
  assert.match(await textOf(page, "tally"), /bomb × 2/);
});

browserTest(
  "a portal needs both its ends, and a target must be visited",
  async (page) => {
    await visitLevel(page, { grid: [".S.#.E"] });
    await choose(page, "Portal");
    await clickCell(page, [0, 2]);
    assert.equal(await headline(page), "Half a portal");
    assert.match(await textOf(page, "detail"), /Place the other with the Portal tool/);
    await press(page, "Share link");
    await notice(page, "only one end");
    await clickCell(page, [0, 4]);
    assert.equal(await headline(page), "Distance 3");
    await choose(page, "Target");
    await clickCell(page, [0, 0]);
    assert.equal(await headline(page), "Distance 5");
  },
  { failedLoads: /422/ },
);

browserTest("the audit follows the edits, and plays the losing route", async (page) => {
  await visitLevel(page, { grid: [".#.....kSDE"], legend: KEYS });
  assert.equal(await finding(page), "No player can get stuck.");
  await choose(page, "Door");
  const isPlaying = page.getByRole("button", { name: "Pause" }).waitFor();
  await clickCell(page, [0, 1]);
  await isPlaying;
  assert.match(await finding(page), /^A player can get stuck\. Move 7 spends 'key' on the door at \[0, 1\]/);
  await page.getByText("Move 7 of 7").waitFor();
  assert.ok(await showsColour(page, [0, 4], "danger"));

  await press(page, "Show the best route");
  assert.deepEqual((await pathOn(page)).at(-1), [0, 10]);
  assert.ok(!(await showsColour(page, [0, 4], "danger")));
});

browserTest("pointless and unreachable pickups are marked", async (page) => {
  await visitLevel(page, { grid: ["g#g.kSDE"], legend: KEYS });
  assert.equal(await hint(page), "Any one dashed pickup could go. Struck tiles are out of reach. Never needed: gem.");
  assert.ok(await showsColour(page, [0, 0], "danger"));
  assert.ok(await showsColour(page, [0, 2], "warning"));
  assert.ok(!(await showsColour(page, [0, 4], "warning")));
});

browserTest(
  "a level that is too large to audit is not called safe",
  async (page) => {
    const problem = { title: "Too complex", status: 422, code: "too_complex", detail: "It needs more memory." };
    const refusal = { status: 422, contentType: "application/problem+json", body: JSON.stringify(problem) };
    await page.route("**/audit/level", (route) => route.fulfill(refusal));
    assert.equal(await visitLevel(page, { grid: ["S.E"] }), "Distance 2");
    assert.match(await finding(page), /too large to audit/);
  },
  { failedLoads: /422/ },
);

browserTest("a key that mends a trap is not called spare, but one more is", async (page) => {
  await visitLevel(page, { grid: ["D.k.SDE"], legend: KEYS });
  assert.match(await finding(page), /^A player can get stuck/);
  await choose(page, "Pickup");
  await clickCell(page, [0, 3]);
  assert.deepEqual([await finding(page), await hint(page)], ["No player can get stuck.", ""]);
  assert.ok(!(await showsColour(page, [0, 2], "warning")));
  await clickCell(page, [0, 1]);
  assert.equal(await hint(page), "Any one dashed pickup could go.");
  assert.ok(await showsColour(page, [0, 2], "warning"));
});

browserTest(
  "an audit that fails says so",
  async (page) => {
    const problem = { title: "Internal", status: 500, code: "internal", detail: "Something went wrong." };
    const refusal = { status: 500, contentType: "application/problem+json", body: JSON.stringify(problem) };
    await page.route("**/audit/level", (route) => route.fulfill(refusal));
    await visitLevel(page, { grid: ["S.E"] });
    assert.equal(await finding(page), "The audit failed, so this level may have traps. Something went wrong.");
  },
  { failedLoads: /500/ },
);

browserTest("the heat map says that shut doors count as walls, and writes diagonals with their decimals", async (page) => {
  await visitLevel(page, { grid: ["SkDE", "..##"], legend: KEYS, diagonal: "always" });
  await page.evaluate(() => {
    const pen = document.getElementById("board").getContext("2d");
    window.written = new Set();
    pen.fillText = (text) => window.written.add(text);
  });
  await page.getByLabel("Heat map").selectOption("from_start");
  await page.getByText("Shut doors count as walls").waitFor();
  const { x, y } = await pointAt(page, [0, 3]);
  assert.deepEqual(await page.evaluate(() => [...window.written].filter(Number).sort()), ["1", "1.41"]);
  await page.mouse.move(x, y);
  assert.match(await textOf(page, "caption"), /exit, not reached while shut doors count as walls/);
});

browserTest("the examples show both a trap and a level without one", async (page) => {
  await visit(page);
  await choose(page, "Level");
  assert.match(await finding(page), /^A player can get stuck/);
  await pick(page, "No wrong door");
  assert.equal(await finding(page), "No player can get stuck.");
});

browserTest("the heat map colours what can be reached, from the start or to the exit", async (page) => {
  await visitLevel(page, { grid: ["..S.E#."] });
  await page.getByLabel("Heat map").selectOption("from_start");
  await page.getByText("Yellow is 0, violet 2.").waitFor();
  await page.getByLabel("Heat map").selectOption("to_exit");
  await page.getByText("Yellow is 0, violet 4.").waitFor();
  const white = "255,255,255,255";
  assert.notEqual(String(await pixelAt(page, [0, 1])), white);
  assert.equal(String(await pixelAt(page, [0, 6])), white);
  const { x, y } = await pointAt(page, [0, 1]);
  await page.mouse.move(x, y);
  assert.equal(await textOf(page, "caption"), "Row 0, column 1: floor, distance 3");
});

browserTest("a level of emoji and costs can be edited, and its names stay text", async (page) => {
  const legend = { "🔑": { gives: "<b>key</b>" }, "🚪": { needs: "<b>key</b>" }, "2-99": "cost" };
  assert.equal(await visitLevel(page, { grid: [["S", "🔑", 25, "🚪", "E"], [".", ".", 4, "#", "."]], legend }), "Distance 28");
  assert.match(await textOf(page, "tally"), /<b>key<\/b> × 1/);
  assert.equal(await page.locator("main b").count(), 0);
  await choose(page, "Floor");
  await clickCell(page, [0, 2]);
  assert.equal(await headline(page), "Distance 4");
});

browserTest("a start, an exit and a target on costly terrain keep their cost", async (page) => {
  const legend = { s: { start: true, cost: 2 }, t: { target: true, cost: 3 }, e: { exit: true, cost: 5 }, k: { gives: "key", cost: 7 } };
  assert.equal(await visitLevel(page, { grid: [".stke"], legend }), "Distance 15");
  assert.ok(await showsColour(page, [0, 1], "ink"));
  await choose(page, "Walk");
  assert.deepEqual(await pathOn(page), [[0, 1]]);
  await choose(page, "Start");
  await clickCell(page, [0, 0]);
  assert.equal(await headline(page), "Distance 17");
});

browserTest("a Moving AI map opens with its diagonals", async (page) => {
  await visitWith(page, JSON.stringify({ grid: "type octile\nheight 2\nwidth 2\nmap\n..\n..\n", start: [0, 0], goal: [1, 1] }), "level");
  assert.equal(await headline(page), "Distance 1.41");
});
