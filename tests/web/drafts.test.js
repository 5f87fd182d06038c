import assert from "node:assert/strict";
import { browserTest } from "./browser.js";
import {
  choose, clickCell, gridOn, headline, linkTo, mazeOn, notice, pasteAndLoad, pick, press, reload, rename, setNumber,
  stored, textOf, visit, visitWith,
} from "./playground.js";

// People's browsers hold entries like these. Never change them: every release must open them.
const VERSION_1 = {
  "maze-solver/draft/11-22":
    '{"version":1,"saved_at":1798300000000,"maze":{"puzzle":"keys","grid":["b0.Ba","##.#1"],"objective":"all_keys"}}',
  "maze-solver/draft/33-44":
    '{"version":1,"saved_at":1798300001000,"maze":{"puzzle":"break-wall","grid":["0110","0110"],"max_breaks":2,"start":[1,0],"goal":[0,3]}}',
  "maze-solver/draft/55-66":
    '{"version":1,"saved_at":1798300002000,"maze":{"puzzle":"level","grid":["SfF3B&","#####*","E<.&##"],"legend":{"3":{"cost":3},' +
    '"f":{"gives":"fins"},"F":{"cost":2,"needs":"fins"},"B":{"spends":"bomb"},"&":{"portal":"1"},"*":"target","<":{"one_way":"L"}},' +
    '"inventory":{"bomb":1},"diagonal":"both_sides_open","diagonal_cost":1.5}}',
};
const VERSION_2 = {
  "maze-solver/draft/77-88":
    '{"version":2,"saved_at":1798300003000,"name":"<b>Ford</b>","maze":{"puzzle":"level","grid":["ste"],' +
    '"legend":{"s":{"cost":2,"start":true},"t":{"cost":3,"target":true},"e":{"cost":4,"exit":true}}}}',
};

async function visitWithStored(page, entries) {
  await page.goto("/assets/icon.svg");
  await page.evaluate((entries) => Object.assign(localStorage, entries), entries);
  return visit(page);
}

browserTest("version 1 drafts open whole, and are left as they are", async (page) => {
  await visitWithStored(page, VERSION_1);
  const entries = Object.values(VERSION_1);
  for (const [at, [puzzle, answer]] of [["Keys and doors", 5], ["Break walls", 5], ["Level", 14]].entries()) {
    await choose(page, puzzle);
    assert.equal(await headline(page), `Distance ${answer}`);
    assert.deepEqual(await mazeOn(page), JSON.parse(entries[at]).maze);
  }
  assert.deepEqual(await stored(page), VERSION_1);
});

browserTest("a version 1 draft that is renamed becomes version 2, under its old key", async (page) => {
  await visitWithStored(page, VERSION_1);
  await pick(page, "Level", "drafts");
  await rename(page, "Harbour");
  await reload(page);
  const key = "maze-solver/draft/55-66";
  const { version, name, maze } = JSON.parse((await stored(page))[key]);
  assert.deepEqual([version, name, maze], [2, "Harbour", JSON.parse(VERSION_1[key]).maze]);
});

browserTest("a version 2 draft opens whole", async (page) => {
  await visitWithStored(page, VERSION_2);
  await pick(page, "<b>Ford</b>", "drafts");
  assert.equal(await headline(page), "Distance 7");
  assert.deepEqual(await mazeOn(page), JSON.parse(Object.values(VERSION_2)[0]).maze);
});

browserTest("a draft is written in version 2", async (page) => {
  await page.clock.setFixedTime(1798300000000);
  await visitWith(page, "0.1");
  assert.deepEqual(Object.values(await stored(page)).map(JSON.parse), [
    { version: 2, saved_at: 1798300000000, name: "Pasted maze", maze: { puzzle: "keys", grid: ["0.1"] } },
  ]);
});

browserTest("a drawn, a pasted and an edited shared maze outlast a reload and a visit to the API reference", async (page) => {
  await visit(page, `/${linkTo('{"grid": ["S..E", "...."]}', "level")}`);
  await clickCell(page, [0, 1]);
  const level = await mazeOn(page);
  await choose(page, "Keys and doors");
  await pasteAndLoad(page, "a.0.1");
  await notice(page, "1 × 5");
  await page.getByLabel("Objective").selectOption("all_keys");
  await choose(page, "Break walls");
  await setNumber(page, "Breaks allowed", 4);
  await clickCell(page, [0, 1]);
  const walls = await mazeOn(page);

  const visitReference = async () => {
    await page.getByRole("link", { name: "API reference" }).click();
    await page.waitForURL("**/docs");
    await page.goBack();
    await headline(page);
  };
  for (const leave of [() => reload(page), visitReference]) {
    await leave();
    assert.deepEqual((await mazeOn(page)).grid, walls.grid);
    assert.ok(await page.getByRole("radio", { name: "Break walls" }).isChecked());
    assert.equal(await page.getByLabel("Breaks allowed").inputValue(), "4");
    await choose(page, "Level");
    assert.deepEqual(await gridOn(page), level.grid);
    await choose(page, "Keys and doors");
    assert.deepEqual(await gridOn(page), ["a.0.1"]);
    assert.equal(await page.getByLabel("Objective").inputValue(), "all_keys");
    await choose(page, "Break walls");
  }
});

browserTest("a damaged draft, or one of a later release, is said and kept", async (page) => {
  const entries = {
    "maze-solver/draft/a": '{"version":3,"saved_at":1,"name":"Later","maze":{"puzzle":"keys","grid":["0.1"]}}',
    "maze-solver/draft/b": '{"version":1,"saved_at":1,"maze":{"puzzle":"keys","grid":[]}}',
    "maze-solver/draft/c": '{"vers',
  };
  assert.match(await visitWithStored(page, entries), /^Distance/);
  await notice(page, "3 saved mazes could not be opened");
  assert.deepEqual(await stored(page), entries);
});

browserTest("a full storage is said, and the maze is saved once there is room", async (page) => {
  await visit(page);
  await page.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage[`filler ${size}`] = "x".repeat(size);
      } catch {
        // The next, smaller one may fit.
      }
    }
  });
  await pasteAndLoad(page, "0..1\n....");
  await notice(page, "storage is full");
  assert.equal(await headline(page), "Distance 3");
  await press(page, "Mazes…");
  assert.match(await textOf(page, "drafts"), /2 × 4, not saved/);
  await press(page, "Close");

  await page.evaluate(() => localStorage.clear());
  await clickCell(page, [0, 1]);
  await page.locator('#notice[data-kind=""]').waitFor({ state: "attached" });
  assert.equal(await reload(page), "Distance 5");
});

browserTest("a forbidden storage is said, and the page asks before it is left", async (page) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    });
  });
  assert.equal(await visitWith(page, "0.1\n..."), "Distance 2");
  await notice(page, "forbids this page to store");
  await clickCell(page, [0, 1]);
  assert.equal(await headline(page), "Distance 4");
  const question = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  assert.equal((await question).type(), "beforeunload");
  await (await question).accept();
});
