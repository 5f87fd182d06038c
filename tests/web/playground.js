// What a person does on the playground, for tests to reuse.

import { readFile } from "node:fs/promises";
import { deflateSync } from "node:zlib";

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
/** A tool that has related tools is in the row of those too, and there it stands for itself alone. */
export const choose = (page, name) => page.getByRole("radio", { name, exact: true }).last().check();

/** Waits until the page shows the answer to the maze as it is now, and returns its headline. */
export async function headline(page) {
  // On a busy machine the page may give up on a request, and ask again.
  return page.locator('#verdict[aria-busy="false"] #headline', { hasNotText: "The service is silent" }).textContent();
}

export async function visit(page, url = "/") {
  await page.goto(url);
  return headline(page);
}

export async function submitText(page, text, puzzle) {
  await press(page, "Paste or open…");
  await page.locator("#import-text").fill(text);
  await page.getByLabel("Read as").selectOption(puzzle);
  await press(page, "Load");
}

/** Loads a maze through the dialog. */
export async function loadText(page, text, puzzle = "keys") {
  await submitText(page, text, puzzle);
  await page.locator("#import-dialog").waitFor({ state: "hidden" });
  return headline(page);
}

export async function visitWith(page, text, puzzle) {
  await visit(page);
  return loadText(page, text, puzzle);
}

export const visitLevel = (page, level) => visitWith(page, JSON.stringify(level), "level");

/** Pastes text on the page, outside any field. */
export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.locator("#verdict").focus();
  await page.keyboard.press("Control+V");
}

/** Pastes text on the page, and agrees to load it. */
export async function pasteAndLoad(page, text) {
  await paste(page, text);
  await reviewed(page);
  await press(page, "Load");
  return headline(page);
}

/** Drops files, given as their contents by their names. */
export async function dropFiles(page, files) {
  const encoded = Object.entries(files).map(([name, content]) => [name, Buffer.from(content).toString("base64")]);
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, base64] of files) {
      transfer.items.add(new File([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], name));
    }
    return transfer;
  }, encoded);
  await page.dispatchEvent("#board", "drop", { dataTransfer });
}

export const dropFile = (page, content) => dropFiles(page, { maze: content });

/** Presses a button that opens the file picker, and picks files, given as for `dropFiles`. */
export async function pickFiles(page, button, files) {
  const chooser = page.waitForEvent("filechooser");
  await press(page, button);
  const picked = Object.entries(files).map(([name, content]) => ({ name, mimeType: "", buffer: Buffer.from(content) }));
  await (await chooser).setFiles(picked);
}

/** Presses a button that downloads, and returns the file. */
export async function downloaded(page, button) {
  const started = page.waitForEvent("download");
  await press(page, button);
  const download = await started;
  const path = await download.path();
  return { name: download.suggestedFilename(), path, text: await readFile(path, "utf8") };
}

/** Says in the table what a symbol means, and returns the result. */
export async function say(page, symbol, tile) {
  await page.getByLabel(`Tile for ${symbol}`, { exact: true }).selectOption(tile);
  return reviewed(page);
}

/** What the table says of each symbol. It is "" for one that is yet to be chosen. */
export const meaningsOn = (page) =>
  page.locator("#symbols tr").evaluateAll((rows) =>
    Object.fromEntries(rows.map((row) => [row.querySelector("code").textContent, row.querySelector("select").value])),
  );

export const canLoad = (page) => page.getByRole("button", { name: "Load", exact: true }).isEnabled();

/** Waits until the review dialog shows the result of its choices, and returns that. */
export const reviewed = (page) => page.locator('#review-dialog[open][aria-busy="false"] #review-result').textContent();

/** Waits for the audit of the level as it is now, and returns what it found. */
export async function finding(page) {
  await headline(page);
  return page.locator('#finding[aria-busy="false"]').textContent();
}

/** Waits for all that the page asks about the maze as it is now, and returns the hint under the answer. */
export async function hint(page) {
  await headline(page);
  return page.locator('#hint[aria-busy="false"]').textContent();
}

export const textOf = (page, id) => page.locator(`#${id}`).textContent();

export async function typeOnBoard(page, ...keys) {
  await page.getByRole("application", { name: "Maze" }).focus();
  for (const key of keys) await page.keyboard.press(key);
}

/** Presses keys wherever the focus is, and waits for each move to be judged. */
export async function walk(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await headline(page);
  }
  return headline(page);
}

export const linkTo = (request, puzzle = "keys") => `#v1/${puzzle}/${deflateSync(request).toString("base64url")}`;

export async function setNumber(page, label, value) {
  const field = page.getByRole("spinbutton", { name: label, exact: true });
  await field.fill(String(value));
  await field.blur();
}

/** Waits for a notice that holds `text`, and returns all of it. */
export const notice = (page, text) => page.locator("#notice-text", { hasText: text }).textContent();

/** Presses a button that copies, and returns what it copied. */
export async function copied(page, button) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await press(page, button);
  return page.evaluate(async () => {
    for (;;) {
      const text = await navigator.clipboard.readText();
      if (text) return text;
      await new Promise(requestAnimationFrame);
    }
  });
}

/** The maze that the page holds. */
export const mazeOn = (page) => page.evaluate(async () => (await import("./assets/state/store.js")).state.maze);

export const gridOn = async (page) => (await mazeOn(page)).grid;

export const pathOn = (page) => page.evaluate(async () => (await import("./assets/state/store.js")).state.route.path);

export const scaleOn = (page) => page.evaluate(async () => (await import("./assets/board/board.js")).camera.scale);

/** The middle of a cell in the viewport, once the board is laid out and painted. */
export function pointAt(page, cell) {
  return page.evaluate(async (cell) => {
    const { camera, canvas } = await import("./assets/board/board.js");
    canvas.scrollIntoView({ block: "center" });
    for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
    const [{ x, y }, box] = [camera.centreOf(cell), canvas.getBoundingClientRect()];
    return { x: box.x + x, y: box.y + canvas.clientTop + y };
  }, cell);
}

/** The middle of an element in the viewport. */
export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function clickCell(page, cell) {
  const { x, y } = await pointAt(page, cell);
  await page.mouse.click(x, y);
}

export async function dragCells(page, from, to) {
  const [a, b] = [await pointAt(page, from), await pointAt(page, to)];
  await page.mouse.move(a.x, a.y);
  await page.mouse.down();
  await page.mouse.move(b.x, b.y);
  await page.mouse.up();
}

/** Whether the board shows a colour of the theme, such as "route" or "danger", in a cell. */
export async function showsColour(page, cell, name) {
  await pointAt(page, cell);
  return page.evaluate(
    async ([cell, name]) => {
      const { camera, canvas } = await import("./assets/board/board.js");
      const { x, y } = camera.centreOf(cell);
      const box = [x - camera.scale / 2, y - camera.scale / 2, camera.scale, camera.scale];
      const { data } = canvas.getContext("2d").getImageData(...box.map((length) => length * devicePixelRatio));
      const wanted = parseInt(getComputedStyle(canvas).getPropertyValue(`--${name}`).slice(1), 16);
      return data.some((red, at) => at % 4 === 0 && ((red << 16) | (data[at + 1] << 8) | data[at + 2]) === wanted);
    },
    [cell, name],
  );
}

/** Opens an example or a draft from the list. */
export async function pick(page, name, list = "examples") {
  await press(page, "Mazes…");
  await page.locator(`#${list}`).getByRole("button", { name, exact: true }).click();
}

/** The names in the list of "examples" or of "drafts". */
export async function namesIn(page, list) {
  await press(page, "Mazes…");
  const names = await page.locator(`#${list} b`).allTextContents();
  await press(page, "Close");
  return names;
}

export async function rename(page, name) {
  const field = page.getByRole("textbox", { name: "Name", exact: true });
  await field.fill(name);
  await field.blur();
}

/** The drafts in the browser's storage, by their keys. */
export const stored = (page) =>
  page.evaluate(() => Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.includes("/draft/"))));

export async function reload(page) {
  await page.reload();
  return headline(page);
}

/** The red, green, blue and alpha in the middle of a cell. */
export async function pixelAt(page, cell) {
  await pointAt(page, cell);
  return page.evaluate(async (cell) => {
    const { camera, canvas } = await import("./assets/board/board.js");
    const { x, y } = camera.centreOf(cell);
    return [...canvas.getContext("2d").getImageData(Math.floor(x), Math.floor(y), 1, 1).data];
  }, cell);
}
