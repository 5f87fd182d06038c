import assert from "node:assert/strict";
import { browserTest, PHONE } from "./browser.js";
import {
  choose, clickCell, dropFile, finding, headline, loadText, pathOn, pixelAt, reviewed, setNumber, visit, visitWith,
} from "./playground.js";

/** Where the controls lie in the document, however it is scrolled. */
const places = (page) =>
  page.evaluate(() =>
    ["board", "rows", "cols", "undo", "play", "step", "zoom-fit"].map((id) => {
      const { x, y, width, height } = document.getElementById(id).getBoundingClientRect();
      return [id, x, y + scrollY, width, height];
    }),
  );

for (const width of [390, 960, 1280]) {
  browserTest(
    `at ${width} px, no answer and no tool moves a control`,
    async (page) => {
      await visitWith(page, "0111111111110", "break-wall");
      const onWalls = await places(page);
      await setNumber(page, "Breaks allowed", 11);
      assert.equal(await headline(page), "Distance 13");
      assert.deepEqual(await places(page), onWalls);

      await visitWith(page, "0abcdefghijklmnopqrstuvwxyz.1");
      const onKeys = await places(page);
      await clickCell(page, [0, 27]);
      assert.equal(await headline(page), "No route");
      assert.deepEqual(await places(page), onKeys);

      await choose(page, "Level");
      await finding(page);
      const onLevel = await places(page);
      await page.getByLabel("Heat map").selectOption("to_exit");
      for (const tool of ["Terrain", "Door", "Switch", "Gate", "Walk", "Floor"]) {
        await choose(page, tool);
        assert.deepEqual(await places(page), onLevel, tool);
      }
      await clickCell(page, [1, 1]);
      await headline(page);
      assert.deepEqual(await places(page), onLevel);
    },
    { device: { viewport: { width, height: 800 } }, failedLoads: /422/ },
  );
}

/** The editor's controls that stick out of it, or that something covers when they are scrolled to. */
const hiddenControls = (page) =>
  page.evaluate(() => {
    const stage = document.getElementById("stage");
    const controls = [...stage.querySelectorAll("button, select, input")].filter((control) => control.checkVisibility());
    const isHidden = (control) => {
      control.scrollIntoView({ block: "end" });
      const [box, bounds] = [control.getBoundingClientRect(), stage.getBoundingClientRect()];
      const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
      return box.left < bounds.left || box.right > bounds.right || bounds.right > innerWidth || onTop !== control;
    };
    return controls.filter(isHidden).map((control) => control.id || control.parentElement.textContent);
  });

browserTest("every control of the editor is in sight, on a phone and in a narrow window", async (page) => {
  await visit(page);
  for (const width of [360, 390, 859, 860, 895, 930, 1000, 1100]) {
    await page.setViewportSize({ width, height: 720 });
    const onLevel = ["Door", "Terrain", "Ledge", "Switch", "Gate", "Portal", "Warp", "Walk"].map((tool) => ["Level", tool]);
    for (const [puzzle, tool] of [["Keys and doors", "Door"], ...onLevel]) {
      await choose(page, puzzle);
      await choose(page, tool);
      assert.deepEqual(await hiddenControls(page), [], `${puzzle}, ${tool}, ${width} px`);
    }
  }
});

browserTest("at Fit, the route through 300 × 300 cells leaves the walls beside it in sight", async (page) => {
  const wall = "#".repeat(300);
  await visitWith(page, [...Array(150).fill(wall), "0".padEnd(299, ".") + "1", ...Array(149).fill(wall)].join("\n"));
  assert.equal((await pathOn(page)).length, 300);
  const blueIn = async (row) => (await pixelAt(page, [row, 150]))[2];
  const [above, on, below] = [await blueIn(149), await blueIn(150), await blueIn(151)];
  // In the light theme a wall has little blue, and both the route and the floor have much.
  assert.ok(above < 130 && below < 130 && on > 200, `${above}, ${on}, ${below}`);
});

/** Whether all of each element is on the screen, and within the element that may scroll it. */
const areInSight = (locator, frame) =>
  locator.evaluateAll((elements, frame) => {
    const bounds = document.querySelector(frame).getBoundingClientRect();
    const boxes = elements.map((element) => element.getBoundingClientRect());
    return boxes.map(({ left, right, bottom }) => left >= bounds.left && right <= bounds.right && bottom <= Math.min(bounds.bottom + 1, innerHeight));
  }, frame);

browserTest(
  "on a phone, the verdict and the board are on the first screen, and all held keys show",
  async (page) => {
    await visit(page);
    await choose(page, "Level");
    await finding(page);
    assert.deepEqual(await areInSight(page.locator("#headline, #finding, #action"), "#verdict"), [true, true, true]);
    assert.deepEqual(await areInSight(page.locator("#board"), "#stage"), [true]);

    await loadText(page, "0abcdefghijklmnopqrstuvwxyz1");
    await page.locator("#readout").scrollIntoViewIfNeeded();
    assert.deepEqual(await areInSight(page.locator(".key-chip"), "#readout"), Array(26).fill(true));
  },
  { device: PHONE },
);

browserTest(
  "on a phone, Load stays in sight below a long table of symbols",
  async (page) => {
    await visit(page);
    await dropFile(page, "?!$%&*+=\n~^_-/:()\n");
    await reviewed(page);
    assert.deepEqual(await areInSight(page.locator("#review-load, #preview"), "#review-dialog"), [true, true]);
  },
  { device: PHONE, failedLoads: /422/ },
);
