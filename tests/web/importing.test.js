import assert from "node:assert/strict";
import { browserTest } from "./browser.js";
import { choose, headline, mazeOn, notice, press, submitText, visit, visitWith } from "./playground.js";

browserTest("a judge's input, pasted on the page, brings its own break limit", async (page) => {
  await visit(page);
  await choose(page, "Break walls");
  await page.evaluate(() => navigator.clipboard.writeText("Sample Input 1\r\n3 4 2\r\n0110\r\n1110\r\n1100\r\n"));
  await page.keyboard.press("Control+V");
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
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], "maze.txt"));
    return transfer;
  }, [...Buffer.from("\ufeff@.a\r\n#A1\r\n", "utf16le")]);
  await page.dispatchEvent("#board", "drop", { dataTransfer });
  await notice(page, "2 × 3");
  assert.equal(await headline(page), "Distance 3");
});

browserTest("a file can be chosen in the dialog", async (page) => {
  await visit(page);
  await press(page, "Paste or open…");
  await page.getByLabel("Read as").selectOption("break-wall");
  const chooser = page.waitForEvent("filechooser");
  await press(page, "Open a file…");
  await (await chooser).setFiles({ name: "maze.csv", mimeType: "text/csv", buffer: Buffer.from("0,1\n0,0\n") });
  await notice(page, "2 × 2");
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

browserTest("a warning about what was read is shown", async (page) => {
  await visitWith(page, JSON.stringify({ grid: "0 1\n#\n", legend: { " ": "." } }));
  assert.match(await notice(page, "Warning"), /filled with spaces/);
});
