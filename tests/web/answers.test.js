import assert from "node:assert/strict";
import { browserTest } from "./browser.js";
import {
  choose, clickCell, headline, hint, namesIn, pick, press, showsColour, textOf, visit, visitWith,
} from "./playground.js";

browserTest("the page opens solved, under a Content-Security-Policy", async (page) => {
  const response = await page.goto("/");
  assert.match(response.headers()["content-security-policy"], /default-src 'none'; script-src 'self';/);
  assert.match(await headline(page), /^Distance \d+$/);
  assert.ok(await showsColour(page, [1, 2], "route"));
});

browserTest("each puzzle has solved examples and one that is shut", async (page) => {
  await visit(page);
  for (const puzzle of ["Keys and doors", "Break walls", "Level"]) {
    await choose(page, puzzle);
    const names = await namesIn(page, "examples");
    assert.equal(names.filter((name) => name.startsWith("Shut")).length, 1);
    assert.ok(names.length >= 3);
    for (const name of names) {
      await pick(page, name);
      assert.match(await headline(page), name.startsWith("Shut") ? /^No route$/ : /^Distance [\d.]+$/, name);
    }
  }
});

browserTest("stepping and playing show the keys held", async (page) => {
  await visitWith(page, "b0.B1");
  await page.getByRole("slider").fill("0");
  assert.equal(await textOf(page, "tally"), "Keys held: none");
  await press(page, "Step forward");
  assert.equal(await textOf(page, "progress"), "Move 1 of 5");
  assert.equal(await textOf(page, "tally"), "Keys held: b");
  await press(page, "Play");
  await page.getByText("Move 5 of 5").waitFor();
  assert.equal(await textOf(page, "play"), "Play");
});

browserTest("stepping shows the walls broken", async (page) => {
  await visitWith(page, "0010", "break-wall");
  assert.equal(await textOf(page, "tally"), "Walls broken: 1 of 1 allowed");
  assert.ok(await showsColour(page, [0, 2], "danger"));
  await press(page, "Step back");
  await press(page, "Step back");
  assert.equal(await textOf(page, "tally"), "Walls broken: 0 of 1 allowed");
  assert.ok(!(await showsColour(page, [0, 2], "danger")));
});

browserTest("a shut keys maze shows the door that stays shut and the key out of reach", async (page) => {
  assert.equal(await visitWith(page, "0..A..a1"), "No route");
  assert.notEqual(await textOf(page, "detail"), "");
  assert.equal(await textOf(page, "hint"), "Ringed doors stay shut. Struck keys are out of reach: a.");
  assert.ok(await showsColour(page, [0, 3], "danger"));
  assert.ok(await showsColour(page, [0, 6], "danger"));
  assert.ok(!(await showsColour(page, [0, 0], "danger")));
});

browserTest("a shut break-wall maze shows the walls to go, and offers the breaks", async (page) => {
  assert.equal(await visitWith(page, "01010", "break-wall"), "No route");
  assert.match(await hint(page), /one possible set/);
  assert.ok((await showsColour(page, [0, 1], "danger")) && (await showsColour(page, [0, 3], "danger")));
  assert.equal(await textOf(page, "detail"), "Every route breaks at least 2 walls, and “Breaks allowed” is 1.");
  await press(page, "Allow 2 breaks");
  assert.equal(await headline(page), "Distance 5");
  assert.equal(await page.evaluate(() => document.activeElement.id), "verdict");
});

browserTest(
  "an error names the tool that mends it, and marks its cell",
  async (page) => {
    await visitWith(page, "000\n000", "break-wall");
    await clickCell(page, [0, 0]);
    assert.match(await headline(page), /^Start/);
    assert.match(await textOf(page, "detail"), /move the start with the Start tool/);
    assert.ok(await showsColour(page, [0, 0], "danger"));
    assert.ok(!(await showsColour(page, [1, 2], "danger")));
  },
  { failedLoads: /422/ },
);

browserTest(
  "with no exit or no start, the page names its own tools",
  async (page) => {
    for (const [puzzle, text] of [["keys", "0.1"], ["level", "S.E"]]) {
      await visitWith(page, text, puzzle);
      await choose(page, "Floor");
      await clickCell(page, [0, 2]);
      await headline(page);
      assert.match(await textOf(page, "detail"), /^[^"]* the Exit tool[^"]*$/);
      await clickCell(page, [0, 0]);
      await headline(page);
      assert.match(await textOf(page, "detail"), /the Start tool/);
    }
  },
  { failedLoads: /422/ },
);

browserTest("the page says that it waits, and a newer edit aborts the request before it", async (page) => {
  await visitWith(page, "0.1\n...");
  // The first request is never let through, so only an abort can end it.
  let requests = 0;
  await page.route("**/solve/keys", (route) => requests++ > 0 && route.continue());
  const slow = page.waitForRequest("**/solve/keys");
  await clickCell(page, [0, 1]);
  await slow;
  await page.getByText("Solving…").waitFor();

  const aborted = page.waitForEvent("requestfailed");
  await clickCell(page, [1, 1]);
  assert.equal(await aborted, await slow);
  assert.equal(await headline(page), "No route");
});

browserTest("the walls that are marked in a shut maze are those that are then broken", async (page) => {
  const rows = Array(9).fill("00100100");
  await visitWith(page, JSON.stringify({ grid: rows, start: [5, 0], goal: [5, 7] }), "break-wall");
  await hint(page);
  assert.ok((await showsColour(page, [5, 2], "danger")) && (await showsColour(page, [5, 5], "danger")));
  await press(page, "Allow 2 breaks");
  assert.equal(await headline(page), "Distance 8");
});
