import assert from "node:assert/strict";
import { browserTest, PHONE } from "./browser.js";
import {
  choose, clickCell, dragCells, gridOn, headline, mazeOn, pathOn, pick, pointAt, press, scaleOn, setNumber, showsColour,
  textOf, typeOnBoard, visit, visitWith,
} from "./playground.js";

browserTest("the mouse draws walls, a door and its key, and each edit is solved", async (page) => {
  assert.equal(await visitWith(page, "0...1\n.....\n....."), "Distance 4");
  await dragCells(page, [0, 2], [2, 2]);
  assert.equal(await headline(page), "No route");

  await choose(page, "Key");
  await page.getByLabel("Letter").selectOption("c");
  await clickCell(page, [2, 0]);
  await choose(page, "Door");
  await clickCell(page, [0, 2]);
  assert.deepEqual(await gridOn(page), ["0.C.1", "..#..", "c.#.."]);
  assert.equal(await headline(page), "Distance 8");

  await choose(page, "Start");
  await clickCell(page, [2, 1]);
  await choose(page, "Exit");
  await clickCell(page, [0, 3]);
  assert.deepEqual(await gridOn(page), ["..C11", "..#..", "c0#.."]);
  assert.equal(await headline(page), "Distance 6");
});

browserTest("a drag is one step to undo and redo", async (page) => {
  await visitWith(page, "0.1\n...\n...");
  await dragCells(page, [0, 1], [2, 1]);
  await press(page, "Undo");
  assert.deepEqual(await gridOn(page), ["0.1", "...", "..."]);
  assert.equal(await headline(page), "Distance 2");
  await page.keyboard.press("Control+Shift+Z");
  assert.deepEqual(await gridOn(page), ["0#1", ".#.", ".#."]);
});

browserTest("the keyboard alone draws, and hears what is under the cursor", async (page) => {
  await visitWith(page, "0..1\n....\n....");
  await typeOnBoard(page, "PageUp", "Home", "ArrowRight", "Space", "ArrowDown", "#", "ArrowDown", "d", "Space", "ArrowLeft", "k", "Space");
  assert.deepEqual(await gridOn(page), ["0#.1", ".#..", "aA.."]);
  assert.equal(await textOf(page, "caption"), "Row 2, column 0: key a");
  assert.equal(await headline(page), "Distance 7");
});

browserTest("Shift with the arrows draws what a drag draws, as one step", async (page) => {
  await visitWith(page, "0...1\n..a..");
  await dragCells(page, [1, 0], [1, 4]);
  assert.deepEqual(await gridOn(page), ["0...1", "##a##"]);
  await press(page, "Undo");

  await typeOnBoard(page, "PageDown", "Home");
  await page.keyboard.down("Shift");
  await typeOnBoard(page, "ArrowRight", "ArrowRight", "End");
  await page.keyboard.up("Shift");
  assert.deepEqual(await gridOn(page), ["0...1", "##a##"]);
  await press(page, "Undo");
  assert.deepEqual(await gridOn(page), ["0...1", "..a.."]);
});

browserTest("an exit stays in sight while every key is to be collected", async (page) => {
  await visitWith(page, "0a#1");
  await page.getByLabel("Objective").selectOption("all_keys");
  await choose(page, "Exit");
  await clickCell(page, [0, 2]);
  assert.equal(await textOf(page, "caption"), "Row 0, column 2: exit, unused while collecting every key");
  await page.mouse.move(0, 0);
  const shadesIn = async (cell) => {
    await pointAt(page, cell);
    return page.evaluate(async (cell) => {
      const { camera, canvas } = await import("./assets/board/board.js");
      const { x, y } = camera.centreOf(cell);
      return new Set(new Uint32Array(canvas.getContext("2d").getImageData(x - 15, y - 15, 30, 30).data.buffer)).size;
    }, cell);
  };
  assert.ok((await shadesIn([0, 2])) > 1);
  await press(page, "Undo");
  assert.equal(await shadesIn([0, 2]), 1);
});

browserTest(
  "on a phone the page fits, a tap draws, a pinch zooms without drawing, and a second finger spares a long stroke",
  async (page) => {
    await visitWith(page, `0.......1${"\n.........".repeat(8)}`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
    const wall = await pointAt(page, [0, 4]);
    await page.touchscreen.tap(wall.x, wall.y);
    assert.equal(await headline(page), "Distance 10");

    const before = { maze: await mazeOn(page), scale: await scaleOn(page) };
    const { x, y } = await pointAt(page, [4, 4]);
    const fingers = (gap) => [{ id: 0, x: x - gap, y }, { id: 1, x: x + gap, y }];
    const session = await page.context().newCDPSession(page);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(30) });
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(70) });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    assert.ok((await scaleOn(page)) > 1.5 * before.scale);
    assert.deepEqual(await mazeOn(page), before.maze);

    await press(page, "Fit");
    const [from, to] = [await pointAt(page, [2, 0]), await pointAt(page, [2, 6])];
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ id: 0, ...from }] });
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ id: 0, ...to }] });
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ id: 0, ...to }, { id: 1, x, y }] });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    assert.equal((await gridOn(page))[2], "#######..");
  },
  { device: PHONE },
);

browserTest("resizing, the break limit and the objective change the answer", async (page) => {
  assert.equal(await visitWith(page, "010\n110", "break-wall"), "Distance 4");
  await setNumber(page, "Columns", 5);
  await setNumber(page, "Rows", 1);
  assert.deepEqual(await gridOn(page), ["01000"]);
  assert.equal(await headline(page), "Distance 5");
  await setNumber(page, "Rows", 0);
  assert.deepEqual(await gridOn(page), ["01000"]);
  await setNumber(page, "Breaks allowed", 0);
  assert.equal(await headline(page), "No route");

  assert.equal(await visitWith(page, "a..01"), "Distance 1");
  await page.getByLabel("Objective").selectOption("all_keys");
  assert.equal(await headline(page), "Distance 3");
});

browserTest("each puzzle keeps its maze, its undo and its redo while another is shown", async (page) => {
  await visitWith(page, "0.1");
  await clickCell(page, [0, 1]);
  await press(page, "Undo");
  await choose(page, "Break walls");
  assert.equal((await mazeOn(page)).puzzle, "break-wall");
  await choose(page, "Keys and doors");
  assert.deepEqual(await gridOn(page), ["0.1"]);
  await press(page, "Redo");
  assert.deepEqual(await gridOn(page), ["0#1"]);
});

browserTest("a 1000 × 1000 maze can be zoomed, panned and drawn on", async (page) => {
  await visit(page);
  await choose(page, "Break walls");
  await pick(page, "A million cells");
  assert.match(await headline(page), /^Distance \d{4}$/);
  for (let times = 0; times < 9; times++) await press(page, "Zoom in");

  const before = await pointAt(page, [500, 500]);
  await choose(page, "Pan");
  await dragCells(page, [500, 500], [500, 503]);
  const moved = (await pointAt(page, [500, 500])).x - before.x;
  assert.equal(Math.round(moved / (await scaleOn(page))), 3);

  await choose(page, "Exit");
  await clickCell(page, [501, 502]);
  assert.match(await headline(page), /^Distance \d{4}$/);
  const path = await pathOn(page);
  assert.deepEqual(path.at(-1), [501, 502]);
  assert.ok(await showsColour(page, path.at(-2), "route"));
});

browserTest("the board follows the colour scheme", async (page) => {
  await visitWith(page, "0#\n1.");
  const wallColour = () => page.evaluate(() => getComputedStyle(document.body).getPropertyValue("--wall"));
  const light = await wallColour();
  await page.emulateMedia({ colorScheme: "dark" });
  assert.notEqual(await wallColour(), light);
  assert.ok(await showsColour(page, [0, 1], "wall"));
});

browserTest("every control has a name", async (page) => {
  await visit(page);
  await choose(page, "Level");
  await choose(page, "Door");
  const controls = (await page.locator("body").ariaSnapshot()).match(/- (button|checkbox|radio|combobox|spinbutton|slider)\b.*/g);
  assert.ok(controls.length > 20);
  assert.deepEqual(controls.filter((line) => !/^- \w+ "/.test(line)), []);
});
