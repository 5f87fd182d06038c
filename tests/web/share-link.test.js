import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { browserTest } from "./browser.js";
import {
  choose, clickCell, copied, dropFile, gridOn, headline, linkTo, mazeOn, notice, paste, pick, press, visit, visitWith,
} from "./playground.js";

// People have saved links like these. Never change them: every release must open them.
const VERSION_1_KEYS = "#v1/keys/eJyrVkovykxRsopWSjLQc0pU0lFSVtZTNlSK1VHKT8pKTS7JLEtVslJKzMmJz06tLAbKZ-Yl55SmpMYXJJZkKFmVFJWm1gIAxMsWCw";
const VERSION_1_BREAK_WALL =
  "#v1/break-wall/eJyrVkovykxRsopWMjA0NFDSgVCxOkq5iRXxSUWpidnFSlZGOkrFJYlFJUBlhjoGQMn0_MQcIMdAxxjIycxLzilNSY0vSCzJULIqKSpNrQUAI7UaEQ";

browserTest("version 1 links open", async (page) => {
  assert.equal(await visit(page, `/${VERSION_1_KEYS}`), "Distance 5");
  const keys = await mazeOn(page);
  assert.deepEqual([keys.puzzle, keys.grid, keys.objective], ["keys", ["b0.Ba", "##.#1"], "all_keys"]);

  // Only the fragment changes now, so this one opens with no reload.
  await page.goto(`/${VERSION_1_BREAK_WALL}`);
  await notice(page, "Break walls");
  assert.equal(await headline(page), "Distance 5");
  const { grid, max_breaks, start, goal } = await mazeOn(page);
  assert.deepEqual([grid, max_breaks, start, goal], [["0110", "0110"], 2, [1, 0], [0, 3]]);
});

browserTest("a shared link opens the same maze, and leaves the address bar on an edit", async (page) => {
  await visitWith(page, '{"grid": ["0110", "0110"], "max_breaks": 2, "goal": [0, 3]}', "break-wall");
  const link = await copied(page, "Share link");
  assert.equal(page.url(), link);

  const other = await page.context().newPage();
  assert.equal(await visit(other, link), "Distance 4");
  assert.deepEqual(await mazeOn(other), await mazeOn(page));
  assert.equal(other.url(), link);
  await clickCell(other, [1, 1]);
  assert.equal(await other.evaluate(() => location.hash), "");
});

browserTest("a million cells fit in a link", async (page) => {
  await visit(page);
  await choose(page, "Break walls");
  await pick(page, "A million cells");
  const link = await copied(page, "Share link");
  assert.ok(link.length < 250_000, `${link.length} characters`);
  const other = await page.context().newPage();
  assert.equal(await visit(other, link), await headline(page));
  assert.deepEqual((await mazeOn(other)).grid, (await mazeOn(page)).grid);
});

browserTest("a level's link holds its legend, its inventory and its diagonals", async (page) => {
  const level = { grid: ["S~K", "#.E"], legend: { "~": { cost: 4 }, K: { spends: "key" } }, inventory: { key: 2 }, diagonal: "always" };
  const shown = await visitWith(page, JSON.stringify(level), "level");
  const other = await page.context().newPage();
  assert.equal(await visit(other, await copied(page, "Share link")), shown);
  assert.deepEqual(await mazeOn(other), await mazeOn(page));
  assert.deepEqual((await mazeOn(other)).inventory, { key: 2 });
});

browserTest("no link is made that is too long for Firefox", async (page) => {
  const symbols = randomBytes(1_300_000).map((byte) => 97 + (byte % 26) - (byte & 128) / 4).toString("latin1");
  await visit(page);
  await page.route("**/solve/*", () => {});
  await dropFile(page, `0${symbols.slice(1)}`.replace(/.{1000}/g, "$&\n"));
  await notice(page, "1300 × 1000");
  await press(page, "Share link");
  await notice(page, "too large for a link");
});

browserTest("each address in the history shows its own maze", async (page) => {
  const [a, b] = [linkTo('{"grid": ["0.1"]}'), linkTo('{"grid": ["0..1", "...."]}')];
  await visit(page, `/${a}`);
  await page.goto(`/${b}`);
  await page.getByText("Distance 3").waitFor();
  await clickCell(page, [0, 1]);
  await page.goBack();
  await page.getByText("Distance 3").waitFor();
  assert.equal(new URL(page.url()).hash, b);
  await page.goBack();
  await page.getByText("Distance 2").waitFor();
  assert.equal(new URL(page.url()).hash, a);
  await page.goForward();
  await page.getByText("Distance 3").waitFor();
  await page.goForward();
  await page.getByText("Distance 5").waitFor();
  assert.deepEqual(await gridOn(page), ["0#.1", "...."]);
});

browserTest("a link stays in the history when another maze is picked, and a return visit opens it", async (page) => {
  const link = linkTo('{"grid": ["0.1"]}');
  await visit(page, `/${link}`);
  await pick(page, "Three locks");
  await page.goBack();
  await page.getByText("Distance 2", { exact: true }).waitFor();
  assert.equal(new URL(page.url()).hash, link);
  assert.equal(await visit(await page.context().newPage()), "Distance 2");
});

browserTest("a pasted link is opened", async (page) => {
  await visit(page);
  await paste(page, ` https://example.org/maze/${VERSION_1_BREAK_WALL}\n`);
  await notice(page, "Break walls");
  assert.equal(await headline(page), "Distance 5");
  assert.equal(new URL(page.url()).hash, VERSION_1_BREAK_WALL);
});

const REFUSED = [
  ["of an unknown version", "#v2/keys/abc", /format version 2/],
  ["that was cut short", VERSION_1_KEYS.slice(0, -4), /damaged/],
  ["with a changed character", VERSION_1_KEYS.replace(/(.{30})./, "$1A"), /damaged/],
  ["to an unknown puzzle", VERSION_1_KEYS.replace("keys", "constructor"), /damaged/],
  ["that unpacks past the limit", linkTo(Buffer.alloc(40 << 20, "0")), /more than 32 MiB/],
  ["that holds markup", linkTo('{"grid": ["01"], "<img src=x>": 1}'), /<img src=x>/],
];

for (const [flaw, fragment, message] of REFUSED) {
  browserTest(
    `a link ${flaw} is refused with a message, and the page still works`,
    async (page) => {
      assert.match(await visit(page, `/${fragment}`), /^Distance/);
      assert.match(await page.locator('#notice[data-kind="failure"] p').textContent(), message);
      assert.equal(await page.locator("#notice img").count(), 0);
    },
    { failedLoads: /422/ },
  );
}
