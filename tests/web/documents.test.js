import assert from "node:assert/strict";
import { browserTest } from "./browser.js";
import {
  choose, clickCell, gridOn, headline, loadText, pick, press, reload, rename, stored, typeOnBoard, visit, visitWith,
} from "./playground.js";
import { pickerOf } from "./random.js";

const storedCount = async (page) => Object.keys(await stored(page)).length;

browserTest("Undo never leaves its maze, and each maze keeps its Redo", async (page) => {
  await visitWith(page, "0..1\n....");
  await rename(page, "First");
  await clickCell(page, [0, 1]);
  await loadText(page, "0.1\n...");
  await clickCell(page, [1, 1]);
  for (let times = 0; times < 6; times++) await page.keyboard.press("Control+Z");
  assert.deepEqual(await gridOn(page), ["0.1", "..."]);

  await pick(page, "First", "drafts");
  assert.deepEqual(await gridOn(page), ["0#.1", "...."]);
  await press(page, "Undo");
  assert.deepEqual(await gridOn(page), ["0..1", "...."]);
  await pick(page, "Pasted maze", "drafts");
  await press(page, "Redo");
  assert.deepEqual(await gridOn(page), ["0.1", ".#."]);
});

browserTest("undoing back to an example or a blank maze leaves no entry, and Redo outlasts a visit elsewhere", async (page) => {
  await visit(page);
  for (const open of [() => pick(page, "Three locks"), () => press(page, "New")]) {
    const before = await storedCount(page);
    await open();
    await clickCell(page, [1, 3]);
    const edited = await gridOn(page);
    assert.equal(await storedCount(page), before + 1);
    await press(page, "Undo");
    assert.equal(await storedCount(page), before);
    await pick(page, "Collect every key");
    await open();
    await press(page, "Redo");
    assert.deepEqual([await gridOn(page), await storedCount(page)], [edited, before + 1]);
  }
});

browserTest("the list shows pictures, duplicates, deletes, and undoes a deletion", async (page) => {
  await visitWith(page, "0#1\n...");
  await rename(page, "Cave");
  await press(page, "Mazes…");
  await page.waitForFunction(() => {
    const canvas = document.querySelector("#drafts canvas");
    return canvas.width > 0 && canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  });
  await press(page, "Duplicate Cave");
  await page.getByRole("button", { name: "Delete Cave", exact: true }).dblclick();
  assert.deepEqual(Object.values(await stored(page)).map((text) => JSON.parse(text).name), ["Cave (copy)"]);
  await press(page, "Undo deleting Cave");
  await press(page, "Cave (copy)");
  await clickCell(page, [1, 1]);
  await reload(page);
  await pick(page, "Cave", "drafts");
  assert.deepEqual(await gridOn(page), ["0#1", "..."]);
});

browserTest("tabs see each other's mazes, edits and deletions", async (page) => {
  const other = await page.context().newPage();
  await visit(other);
  await visitWith(page, "0..1\n....");
  await pick(other, "Pasted maze", "drafts");
  await clickCell(page, [0, 1]);
  await other.getByText("Distance 5").waitFor();

  await press(other, "Mazes…");
  await press(page, "Mazes…");
  await press(page, "Delete Pasted maze");
  await other.locator("#no-drafts").waitFor();
  assert.equal(await storedCount(page), 0);
});

browserTest("a return visit opens the maze that was shown last", async (page) => {
  await visitWith(page, "0.1");
  await rename(page, "Older");
  await loadText(page, "0..1");
  for (const [name, list] of [["Older", "drafts"], ["Shut: swapped keys", "examples"]]) {
    await pick(page, name, list);
    const later = await page.context().newPage();
    assert.equal(await visit(later), await headline(page));
    assert.equal(await later.locator("#name").inputValue(), name);
  }
});

browserTest("through random edits, undos, opens, deletes and reloads, no maze changes unless it is shown", async (page) => {
  const choice = pickerOf(Number(process.env.SEED ?? 21));
  await visit(page);
  /** Each maze's grid as it was last seen on the board, by its name. */
  const expected = new Map();
  const deleted = new Map();
  const nameShown = () => page.locator("#name").inputValue();
  // The list's own test clicks with the mouse. Here that would only take time.
  const inList = (name) =>
    page.evaluate((name) => {
      document.getElementById("list").click();
      document.querySelector(`#drafts [aria-label="${name}"]`).click();
      document.getElementById("list-dialog").close();
    }, name);

  let made = 0;
  async function create() {
    await choose(page, choice(["Keys and doors", "Break walls", "Level"]));
    await press(page, "New");
    await rename(page, `Maze ${++made}`);
    expected.set(`Maze ${made}`, await gridOn(page));
  }
  const change = (...keys) => async () => {
    await typeOnBoard(page, ...keys.map(choice));
    const name = await nameShown();
    if (expected.has(name)) expected.set(name, await gridOn(page));
  };
  const draw = change(["ArrowDown", "ArrowRight"], ["ArrowDown", "ArrowLeft", "ArrowUp"], ["Space"]);
  const undo = change(["Control+Z"], ["Control+Z", "Shift"], ["Control+Z", "Control+Y"]);
  const open = () => inList(choice([...expected.keys()]));
  async function move(from, to, action) {
    const name = choice([...from.keys()]);
    await inList(`${action} ${name}`);
    to.set(name, from.get(name));
    from.delete(name);
  }
  const remove = () => (expected.size > 2 ? move(expected, deleted, "Delete") : create());
  const restore = () => deleted.size > 0 && move(deleted, expected, "Undo deleting");
  const leave = () => reload(page).then(() => deleted.clear());

  for (let times = 0; times < 3; times++) await create();
  for (let step = 0; step < 80; step++) {
    await choice([draw, draw, draw, draw, undo, undo, undo, open, open, open, remove, restore, leave])();
    const name = await nameShown();
    if (expected.has(name)) assert.deepEqual(await gridOn(page), expected.get(name), `step ${step}`);
    for (const { name: other, maze } of Object.values(await stored(page)).map(JSON.parse)) {
      if (other !== name && expected.has(other)) assert.deepEqual(maze.grid, expected.get(other), `step ${step}`);
    }
  }
  await reload(page);
  const kept = Object.values(await stored(page)).map(JSON.parse).filter(({ name }) => name.startsWith("Maze"));
  assert.deepEqual(new Map(kept.map(({ name, maze }) => [name, maze.grid])), expected);
});
