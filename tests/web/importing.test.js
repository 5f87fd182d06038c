import assert from "node:assert/strict";
import { browserTest } from "./browser.js";
import {
  canLoad, choose, dropFile, gridOn, headline, mazeOn, meaningsOn, middleOf, notice, paste, pasteAndLoad, pick,
  pickFiles, press, reviewed, setNumber, stored, submitText, textOf, visit, visitWith,
} from "./playground.js";

browserTest("a judge's input, pasted on the page, brings its own break limit", async (page) => {
  await visit(page);
  await choose(page, "Break walls");
  await pasteAndLoad(page, "Sample Input 1\r\n3 4 2\r\n0110\r\n1110\r\n1100\r\n");
  await notice(page, "3 × 4");
  assert.equal(await headline(page), "Distance 6");
  assert.equal(await page.getByLabel("Breaks allowed").inputValue(), "2");
});

browserTest("a pasted JSON request keeps its options and has its legend applied", async (page) => {
  const request = { grid: ["S-X", "--E"], legend: { S: "0", E: "1", X: "#", "-": "." }, goal: [1, 0] };
  assert.equal(await visitWith(page, JSON.stringify(request)), "Distance 1");
  assert.deepEqual(await mazeOn(page), { puzzle: "keys", grid: ["0.#", "..1"], goal: [1, 0] });
});

browserTest("a dropped file goes to the service byte for byte", async (page) => {
  await visit(page);
  await dropFile(page, Buffer.from("\ufeff@.a\r\n#A1\r\n", "utf16le"));
  await notice(page, "2 × 3");
  assert.equal(await headline(page), "Distance 3");
});

browserTest("a file can be chosen in the dialog", async (page) => {
  await visit(page);
  await press(page, "Paste or open…");
  await page.getByLabel("Read as").selectOption("break-wall");
  await pickFiles(page, "Open files…", { "yard.csv": "0,1\n0,0\n" });
  await notice(page, "2 × 2");
  assert.equal(await page.locator("#name").inputValue(), "yard");
  assert.equal(await headline(page), "Distance 3");
});

browserTest(
  "refused text leaves the maze alone, and markup in the message stays text",
  async (page) => {
    await visit(page);
    const before = await mazeOn(page);
    await submitText(page, JSON.stringify({ grid: ["01"], "<img src=x>": 1 }), "keys");
    assert.match(await page.locator("#import-error:not(:empty)").textContent(), /<img src=x>/);
    assert.equal(await page.locator("#import-error *").count(), 0);
    assert.deepEqual(await mazeOn(page), before);
  },
  { failedLoads: /422/ },
);

browserTest("a file of one row needs no line break", async (page) => {
  await visit(page);
  await dropFile(page, "0..1");
  await notice(page, "1 × 4");
  assert.equal(await headline(page), "Distance 3");
  await dropFile(page, Buffer.from("\ufeff0...1", "utf16le"));
  await notice(page, "1 × 5");
  await dropFile(page, Buffer.from("\ufeff0....1", "utf16le").swap16());
  await notice(page, "1 × 6");
});

browserTest("a bare grid keeps the objective, the breaks and the diagonals that were chosen", async (page) => {
  await visit(page);
  await page.getByLabel("Objective").selectOption("all_keys");
  await pasteAndLoad(page, "a..01");
  await notice(page, "still to collect every key");
  assert.equal(await headline(page), "Distance 3");

  await choose(page, "Break walls");
  await setNumber(page, "Breaks allowed", 3);
  await pasteAndLoad(page, "01110");
  await notice(page, "still allows 3 breaks");
  assert.equal(await headline(page), "Distance 5");
  await pasteAndLoad(page, "1 5 1\n01110");
  await page.getByText("No route", { exact: true }).waitFor();

  await choose(page, "Level");
  await page.getByLabel("Diagonal moves").selectOption("always");
  await pasteAndLoad(page, "S#\n#E");
  await notice(page, "still allowed");
  assert.equal(await headline(page), "Distance 1.41");
});

browserTest("a judge's input keeps no option, and a bare grid none that came with an example", async (page) => {
  const rows = "0100\n1110\n1000\n0000\n0111\n0000";
  await visit(page);
  await page.getByLabel("Objective").selectOption("all_keys");
  assert.equal(await pasteAndLoad(page, "1 5\na..01"), "Distance 1");

  await choose(page, "Break walls");
  await pick(page, "Into the keep");
  assert.equal(await pasteAndLoad(page, `6 4\n${rows}`), "Distance 15");
  await pick(page, "Into the keep");
  assert.equal(await pasteAndLoad(page, rows), "Distance 15");
  await setNumber(page, "Breaks allowed", 2);
  assert.equal(await pasteAndLoad(page, `6 4\n${rows}`), "Distance 15");
});

browserTest("the dialog is empty when it is opened again", async (page) => {
  await visitWith(page, "0.1\n");
  await page.evaluate(() => navigator.clipboard.writeText("0#1"));
  await press(page, "Paste or open…");
  await page.keyboard.press("Control+V");
  await press(page, "Load");
  await page.getByText("No route", { exact: true }).waitFor();
  assert.deepEqual(await gridOn(page), ["0#1"]);
});

browserTest("text that is pasted on the page replaces nothing until the user agrees", async (page) => {
  await visitWith(page, "0.1");
  await paste(page, "bob@example.org");
  await reviewed(page);
  await page.keyboard.press("Escape");
  assert.deepEqual([await gridOn(page), Object.keys(await stored(page)).length], [["0.1"], 1]);
  await paste(page, "0..1");
  await reviewed(page);
  await page.keyboard.press("Enter");
  assert.equal(await headline(page), "Distance 3");
}, { failedLoads: /422/ });

browserTest(
  "a slip in a large grid of 0 and 1 is named with its place, whatever puzzle is shown",
  async (page) => {
    const rows = Array(60).fill("01".repeat(30)).with(41, `${"01".repeat(8)}0l${"01".repeat(21)}`);
    await visit(page);
    for (const puzzle of ["keys", "break-wall", "level"]) {
      await submitText(page, `60 60\n${rows.join("\n")}`, puzzle);
      await reviewed(page);
      assert.match(await textOf(page, "review-question"), /Row 41, column 17 holds 'l'\./);
      assert.deepEqual([await meaningsOn(page), await canLoad(page)], [{ 0: "Floor", 1: "Wall", l: "" }, false]);
      await press(page, "Cancel");
    }
  },
  { failedLoads: /422/ },
);

browserTest(
  "a ragged grid under the wrong puzzle is called ragged",
  async (page) => {
    await visit(page);
    for (const text of ['["@.a", "#"]', '["?.a", "#"]', "@.a\n#\n"]) {
      await submitText(page, text, "break-wall");
      assert.match(await page.locator("#import-error:not(:empty)").textContent(), /^Row 1 has 1 cell/);
      await press(page, "Cancel");
    }
  },
  { failedLoads: /422/ },
);

for (const [text, puzzle, answer] of [
  ["0100\n0010", "Break walls", "Distance 5"],
  ["01\n11", "Break walls", "No route"],
  ["S.#\n..E", "Level", "Distance 3"],
]) {
  browserTest(
    `${JSON.stringify(text)}, pasted while Keys is shown, is offered as ${puzzle}`,
    async (page) => {
      await visit(page);
      await paste(page, text);
      assert.match(await reviewed(page), new RegExp(answer));
      assert.match(await textOf(page, "review-question"), new RegExp(`looks like a maze for “${puzzle}”`));
      await press(page, "Load");
      assert.equal(await headline(page), answer);
      assert.ok(await page.getByRole("radio", { name: puzzle }).isChecked());
    },
    { failedLoads: /422/ },
  );
}

browserTest(
  "the offer of another puzzle can be turned down",
  async (page) => {
    await visit(page);
    await paste(page, "01\n11");
    await reviewed(page);
    await page.getByLabel("Show as").selectOption("keys");
    assert.match(await reviewed(page), /Distance 1/);
    await press(page, "Load");
    assert.deepEqual(await mazeOn(page), { puzzle: "keys", grid: ["01", "11"] });
  },
  { failedLoads: /422/ },
);

for (const button of ["Load", "Cancel"]) {
  browserTest(`the second click of a double-click on ${button} draws nothing`, async (page) => {
    const open = ["0".padEnd(30, "."), ...Array(18).fill(".".repeat(30)), "1".padStart(30, ".")];
    await visitWith(page, open.join("\n"));
    await press(page, "Paste or open…");
    await page.locator("#import-text").fill(open.join("\n"));
    const { x, y } = await middleOf(page.getByRole("button", { name: button, exact: true }));
    // Stated times keep a busy machine from stretching the double-click.
    const session = await page.context().newCDPSession(page);
    const began = Date.now() / 1000;
    const click = async (clickCount, seconds) => {
      for (const type of ["mousePressed", "mouseReleased"]) {
        await session.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount, timestamp: began + seconds });
      }
    };
    await click(1, 0);
    await page.locator("#import-dialog").waitFor({ state: "hidden" });
    await click(2, 0.2);
    assert.deepEqual(await gridOn(page), open);
    await click(1, 2);
    assert.notDeepEqual(await gridOn(page), open);
  });
}
