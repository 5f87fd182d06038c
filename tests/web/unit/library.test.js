import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { MazeDocument } from "../../../src/web/model/document.js";
import { withTile } from "../../../src/web/model/edits.js";
import { blankOf, examplesOf } from "../../../src/web/model/templates.js";
import { Library } from "../../../src/web/state/library.js";
import { pickerOf } from "../random.js";

// A clock may be coarse, or be set back. One that stands still is the worst case, and makes every run the same.
mock.method(Date, "now", () => 1e12);

/** Like `localStorage`, it has its entries as its own properties. */
class FakeStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

function openTab(storage) {
  const library = new Library(() => storage);
  library.refresh();
  return library;
}

const mazeOf = (row) => ({ puzzle: "keys", grid: [row] });
const rowsIn = (storage) => Object.values(storage).map((text) => JSON.parse(text).maze.grid[0]).sort();

/** Two tabs that both list one draft. */
function twoTabs() {
  const storage = new FakeStorage();
  const first = openTab(storage);
  first.save(new MazeDocument("Shared", mazeOf("0..1")));
  return { storage, first, second: openTab(storage) };
}

function editFirstDraft(library, row) {
  const [draft] = library.drafts;
  draft.edit(mazeOf(row));
  library.save(draft);
}

test("two tabs that edit one draft at once both keep their work", () => {
  const { storage, first, second } = twoTabs();
  editFirstDraft(first, "0#.1");
  editFirstDraft(second, "0.#1");
  assert.deepEqual(rowsIn(storage), ["0#.1", "0.#1"]);
  assert.equal(second.drafts.length, 2);
});

test("deleting a draft spares what another tab has saved over it", () => {
  const { storage, first, second } = twoTabs();
  editFirstDraft(first, "0#.1");
  second.remove(second.drafts[0]);
  assert.deepEqual(rowsIn(storage), ["0#.1"]);
});

test("a draft that another tab has deleted comes back only if it is edited", () => {
  const { storage, first, second } = twoTabs();
  const [shown] = second.drafts;
  first.remove(first.drafts[0]);
  second.refresh();
  second.save(shown);
  assert.deepEqual(rowsIn(storage), []);
  shown.edit(mazeOf("0#.1"));
  second.save(shown);
  assert.deepEqual(rowsIn(storage), ["0#.1"]);
});

test("bringing back a deleted draft spares what another tab has saved since", () => {
  const { storage, first, second } = twoTabs();
  const [deleted] = first.drafts;
  editFirstDraft(first, "0#.1");
  first.remove(deleted);
  editFirstDraft(second, "0.#1");
  first.save(deleted);
  assert.deepEqual(rowsIn(storage), ["0#.1", "0.#1"]);
});

test("a tab takes over what another has saved", () => {
  const { first, second } = twoTabs();
  editFirstDraft(first, "0#.1");
  second.refresh();
  assert.deepEqual(second.drafts.map(({ maze }) => maze), [mazeOf("0#.1")]);
});

test("an entry that a later release has rewritten is never overwritten", () => {
  const { storage, first } = twoTabs();
  const [key] = Object.keys(storage);
  storage[key] = '{"version": 3}';
  editFirstDraft(first, "0#.1");
  assert.deepEqual([storage[key], Object.keys(storage).length], ['{"version": 3}', 2]);
});

test("whatever two tabs do, no stored maze changes unless it is the one shown", () => {
  const templates = [blankOf("keys"), blankOf("level"), ...examplesOf("level").slice(0, 2)];
  for (let seed = 1; seed <= 100; seed++) {
    const pick = pickerOf(seed);
    const storage = new FakeStorage();
    const load = (tab = {}) => {
      tab.library = openTab(storage);
      return Object.assign(tab, { shown: tab.library.open(pick(templates)), deleted: [] });
    };
    const tabs = [load(), load()];
    const draw = ({ shown }) => shown.edit(withTile(shown.maze, [pick([1, 2, 3]), pick([1, 2, 3])], { kind: pick(["wall", "floor"]) }));
    const undo = ({ shown }) => shown.undo();
    const actions = [
      draw, draw, draw, undo, undo, undo, load,
      ({ shown }) => shown.redo(),
      ({ library }) => library.refresh(),
      (tab) => (tab.shown = tab.library.open(pick(templates))),
      (tab) => (tab.shown = pick(tab.library.drafts) ?? tab.shown),
      ({ library, deleted }) => deleted.length > 0 && library.save(deleted.pop()),
      (tab) => {
        if (tab.library.drafts.includes(tab.shown)) tab.deleted.push(tab.shown);
        tab.library.remove(tab.shown);
        tab.shown = tab.library.open(pick(templates));
      },
    ];

    for (let step = 0; step < 200; step++) {
      const tab = pick(tabs);
      const [before, { id, saved }] = [{ ...storage }, tab.shown];
      pick(actions)(tab);
      tab.library.save(tab.shown);
      for (const [key, text] of Object.entries(before)) {
        // A tab may change only the entry that it shows, and only if it has seen all that is in it.
        const mayChange = key.endsWith(`/${id}`) && text === saved?.text;
        assert.ok(mayChange || storage[key] === text, `seed ${seed}, step ${step}`);
      }
      assert.ok(tab.shown.isUntouched || tab.shown.isSaved, `seed ${seed}, step ${step}`);
    }
  }
});
