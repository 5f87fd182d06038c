// The row of options under the tools, and the tile that a tool draws with them.

/** @import {TileKind} from "../model/tile-kinds.js" */
/** @import {Tile} from "../model/tiles.js" */
/** @import {Shape, State} from "../state/store.js" */
import { withDoorKind } from "../model/edits.js";
import { doorKindOf, itemsOf, nextPortalOf } from "../model/level.js";
import { COST_RULE, ITEM_RULE, KINDS, TILE_KINDS } from "../model/tile-kinds.js";
import { KEY_LETTERS } from "../model/tiles.js";
import { edit } from "../state/editing.js";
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

const RULES = { cost: COST_RULE, item: ITEM_RULE };

/** The doors that an item has already decide whether it is used up. */
const doorKind = () => doorKindOf(state.maze, state.toolOptions.item) ?? (state.toolOptions.usedUp ? "door" : "gate");

/** @param {TileKind} tool @returns {Tile} */
export function tileOfTool(tool) {
  const { maze, toolOptions } = state;
  switch (tool) {
    case "key":
      return { kind: tool, name: toolOptions.letter };
    case "door":
      if (maze.puzzle === "keys") return { kind: tool, name: toolOptions.letter };
      return { kind: doorKind(), name: toolOptions.item };
    case "pickup":
      return { kind: tool, name: toolOptions.item };
    case "terrain":
      return { kind: tool, cost: toolOptions.cost };
    case "ledge":
      return { kind: tool, name: toolOptions.way };
    case "portal":
      return { kind: tool, name: nextPortalOf(maze) };
    default:
      return { kind: tool };
  }
}

/** @param {Partial<State["toolOptions"]>} changes */
const choose = (changes) => update({ toolOptions: { ...state.toolOptions, ...changes } });

/** Whether the tool's typed option is valid. If not, a notice says why. @param {TileKind} tool */
export function checkOptionsOf(tool) {
  const { detail } = TILE_KINDS[tool];
  const option = state.maze.puzzle === "level" && (detail === "item" || detail === "cost") && detail;
  if (!option || byId(option, HTMLInputElement).validity.valid) return true;
  announce(`Nothing was drawn. ${RULES[option]}`);
  return false;
}

/**
 * An invalid entry stays in its field, so that no tool draws with a value that the user did not type.
 * @param {"item" | "cost"} option @param {(field: HTMLInputElement) => string | number} valueOf
 */
function setUpTypedOption(option, valueOf) {
  const field = byId(option, HTMLInputElement);
  field.value = String(state.toolOptions[option]);
  field.addEventListener("input", () => field.validity.valid && choose({ [option]: valueOf(field) }));
  field.addEventListener("change", () => field.validity.valid || announce(RULES[option]));
  if (option === "cost") ignoreWheel(field);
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
  field.dataset.tools = KINDS.filter((kind) => !TILE_KINDS[kind].isThing).join(" ");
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
  setUpTypedOption("item", (field) => field.value.trim());
  setUpTypedOption("cost", (field) => field.valueAsNumber);
  const suggestions = byId("items", HTMLDataListElement);
  watch(["maze"], () => suggestions.replaceChildren(...itemsOf(state.maze).map((item) => new Option(item))));

  const usedUp = byId("used-up", HTMLInputElement);
  usedUp.addEventListener("change", () => {
    const { checked } = usedUp;
    choose({ usedUp: checked });
    edit(withDoorKind(state.maze, state.toolOptions.item, checked ? "door" : "gate"));
  });
  watch(["maze", "toolOptions"], () => (usedUp.checked = doorKind() === "door"));

  watch(["tool"], () => {
    for (const option of document.querySelectorAll("[data-tools]")) {
      option.toggleAttribute("hidden", !option.matches(`[data-tools~="${state.tool}"]`));
    }
  });
}
