// The row of options under the tools, and the tile that a tool draws with them.

/** @import {TileKind} from "../model/tile-kinds.js" */
/** @import {Tile} from "../model/tiles.js" */
/** @import {Shape, State} from "../state/store.js" */
import { namesOf, nextPortalOf } from "../model/level.js";
import { KEY_LETTERS } from "../model/symbols.js";
import { RULES, TILE_KINDS } from "../model/tile-kinds.js";
import { tileOfPart } from "../model/tiles.js";
import { state, update, watch } from "../state/store.js";
import { byId, ignoreWheel, onShortcut } from "../ui/dom.js";
import { announce } from "../ui/notice.js";

/** @type {{shape: Shape, title: string, shortcut: string}[]} */
const SHAPES = [
  { shape: "pen", title: "Pen", shortcut: "b" },
  { shape: "line", title: "Line", shortcut: "n" },
  { shape: "rectangle", title: "Rectangle", shortcut: "r" },
  { shape: "block", title: "Block", shortcut: "o" },
  { shape: "fill", title: "Fill", shortcut: "i" },
];

const TYPED_OPTIONS = /** @type {const} */ (["item", "count", "cost", "switch", "warp"]);
/** The id of each option's check box. */
const CHECK_BOXES = { usedUp: "used-up", joined: "joined", startsOpen: "starts-open" };

/** @param {TileKind} tool @returns {Tile} */
export function tileOfTool(tool) {
  const { maze, toolOptions } = state;
  const { usedUp, joined, startsOpen, count } = toolOptions;
  const { detail } = TILE_KINDS[tool];
  if (detail === "portal") return { portal: nextPortalOf(maze) };
  // The place of a click says which side a thin wall is on, so this one is only for the tool's icon.
  if (detail === "side") return { walls: "R" };
  const kind = (tool === "door" && !usedUp && "lock") || (tool === "gate" && startsOpen && "openGate") || tool;
  const tile = tileOfPart({ kind, name: detail && String(toolOptions[detail]), count });
  return kind === "door" && joined ? { ...tile, joined } : tile;
}

/** @param {Partial<State["toolOptions"]>} changes */
const choose = (changes) => update({ toolOptions: { ...state.toolOptions, ...changes } });

/** Whether all that was typed for the chosen tool is valid. If not, a notice says why. */
export function checkOptions() {
  const invalid = TYPED_OPTIONS.find((option) => byId(option, HTMLInputElement).matches("label:not([hidden]) :invalid"));
  if (invalid) announce(`Nothing was drawn. ${RULES[invalid]}`);
  return !invalid;
}

/**
 * An invalid entry stays in its field, so that no tool draws with a value that the user did not type.
 * @param {typeof TYPED_OPTIONS[number]} option
 */
function setUpTypedOption(option) {
  const field = byId(option, HTMLInputElement);
  const isNumber = option === "cost" || option === "count";
  field.value = String(state.toolOptions[option]);
  field.addEventListener("input", () => field.validity.valid && choose({ [option]: isNumber ? field.valueAsNumber : field.value.trim() }));
  field.addEventListener("change", () => field.validity.valid || announce(RULES[option]));
  if (isNumber) ignoreWheel(field);
  else watch(["maze"], () => field.list?.replaceChildren(...namesOf(state.maze, option).map((name) => new Option(name))));
}

function setUpShapes() {
  const field = byId("shape", HTMLSelectElement);
  for (const { shape, title, shortcut } of SHAPES) {
    field.append(new Option(`${title} (${shortcut.toUpperCase()})`, shape));
    onShortcut(shortcut, () => {
      choose({ shape });
      if (field.hidden) update({ tool: "wall" });
    });
  }
  field.addEventListener("change", () => choose({ shape: SHAPES[field.selectedIndex].shape }));
  watch(["toolOptions"], () => (field.value = state.toolOptions.shape));
}

export function setUpToolOptions() {
  setUpShapes();
  byId("letter", HTMLSelectElement).append(...[...KEY_LETTERS].map((letter) => new Option(letter)));
  for (const option of /** @type {const} */ (["letter", "way"])) {
    const field = byId(option, HTMLSelectElement);
    field.value = state.toolOptions[option];
    field.addEventListener("change", () => choose({ [option]: field.value }));
  }
  TYPED_OPTIONS.forEach(setUpTypedOption);
  for (const [option, id] of Object.entries(CHECK_BOXES)) {
    const box = byId(id, HTMLInputElement);
    box.addEventListener("change", () => choose({ [option]: box.checked }));
  }
  // Only a door that is paid for can be joined.
  watch(["toolOptions"], () => (byId("joined", HTMLInputElement).disabled = !state.toolOptions.usedUp));

  watch(["tool"], () => {
    for (const option of document.querySelectorAll("[data-tools]")) {
      option.toggleAttribute("hidden", !option.matches(`[data-tools~="${state.tool}"]`));
    }
  });
}
