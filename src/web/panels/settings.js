// The controls for the maze as a whole: its size and its options.

/** @import {Maze} from "../model/maze.js" */
import { resized, withObjective } from "../model/edits.js";
import { inventoryOf, namesOf } from "../model/level.js";
import { sizeOf } from "../model/maze.js";
import { MAX_COST } from "../model/tile-kinds.js";
import { edit } from "../state/editing.js";
import { state, update, watch } from "../state/store.js";
import { byId, create } from "../ui/dom.js";
import { bindNumberField } from "./number-field.js";

/** The service's default limit is this many cells squared. */
const MAX_SIDE = 4096;
const MAX_COUNT = 2 ** 32 - 1;

/** A side that was loaded may be longer than any that can be typed. @param {number} side @param {number} other */
const maxSide = (side, other) => Math.max(Math.min(Math.floor(MAX_SIDE ** 2 / other), MAX_SIDE), side);

function setUpSize() {
  /** @param {Maze} maze */
  const rowsOf = (maze) => sizeOf(maze).rows;
  /** @param {Maze} maze */
  const colsOf = (maze) => sizeOf(maze).cols;
  bindNumberField(byId("rows", HTMLInputElement), {
    valueOf: rowsOf,
    withValue: (maze, rows) => resized(maze, rows, colsOf(maze)),
    maxOf: (maze) => maxSide(rowsOf(maze), colsOf(maze)),
  });
  bindNumberField(byId("cols", HTMLInputElement), {
    valueOf: colsOf,
    withValue: (maze, cols) => resized(maze, rowsOf(maze), cols),
    maxOf: (maze) => maxSide(colsOf(maze), rowsOf(maze)),
  });
}

/** @param {string} item */
function inventoryFieldOf(item) {
  const field = create("input", { type: "number", min: "0", required: true, autocomplete: "off" });
  bindNumberField(field, {
    valueOf: (maze) => inventoryOf(maze).get(item) ?? 0,
    withValue: (maze, count) => ({ ...maze, inventory: { ...maze.inventory, [item]: count } }),
    maxOf: () => MAX_COUNT,
  });
  return create("label", { className: "field" }, item, field);
}

/** A field for each of the level's items. */
function setUpInventory() {
  const list = byId("inventory", HTMLElement);
  /** @type {Map<string, HTMLElement>} */
  const fields = new Map();
  watch(["maze"], () => {
    const wanted = namesOf(state.maze, "item").map((item) => {
      const field = fields.get(item) ?? inventoryFieldOf(item);
      fields.set(item, field);
      return field;
    });
    // Putting the same fields back would drop the focus.
    const isShown = wanted.length === list.children.length && wanted.every((field, at) => field === list.children[at]);
    if (!isShown) list.replaceChildren(...wanted);
  });
}

function setUpTurning() {
  bindNumberField(byId("turn-cost", HTMLInputElement), {
    valueOf: (maze) => maze.turn_cost ?? 0,
    withValue: (maze, cost) => ({ ...maze, turn_cost: cost || undefined }),
    maxOf: () => MAX_COST,
  });
  const facing = byId("facing", HTMLSelectElement);
  facing.addEventListener("change", () => edit({ ...state.maze, facing: facing.value || undefined }));
  watch(["maze"], () => (facing.value = state.maze.facing ?? ""));
}

/** Notes the value of an option whenever the user changes it. @param {string} id @param {keyof Maze} option */
function noteChoices(id, option) {
  const note = () => update({ chosenOptions: { ...state.chosenOptions, [option]: state.maze[option] } });
  byId(id, HTMLElement).addEventListener("change", note);
}

export function setUpSettings() {
  setUpSize();
  setUpInventory();
  setUpTurning();
  bindNumberField(byId("max-breaks", HTMLInputElement), {
    valueOf: (maze) => maze.max_breaks ?? 1,
    withValue: (maze, breaks) => ({ ...maze, max_breaks: breaks }),
    maxOf: () => MAX_COUNT,
  });

  const objective = byId("objective", HTMLSelectElement);
  objective.addEventListener("change", () =>
    edit(withObjective(state.maze, objective.value === "all_keys" ? "all_keys" : "exit")),
  );
  watch(["maze"], () => (objective.value = state.maze.objective ?? "exit"));

  const diagonal = byId("diagonal", HTMLSelectElement);
  diagonal.addEventListener("change", () => edit({ ...state.maze, diagonal: diagonal.value }));
  watch(["maze"], () => (diagonal.value = state.maze.diagonal ?? "never"));

  noteChoices("max-breaks", "max_breaks");
  noteChoices("objective", "objective");
  noteChoices("diagonal", "diagonal");
}
