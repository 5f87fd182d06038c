// The row of options under the tools, and the tile that a tool draws with them.

/** @import {Tile, TileKind} from "../model/tiles.js" */
/** @import {State} from "../state/store.js" */
import { withDoorKind } from "../model/edits.js";
import { doorKindOf, itemsOf, nextPortalOf } from "../model/level.js";
import { KEY_LETTERS } from "../model/tiles.js";
import { edit } from "../state/editing.js";
import { state, update, watch } from "../state/store.js";
import { byId } from "../ui/dom.js";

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

/**
 * What is typed applies at once if it is valid. If not, the field goes back to the value in force.
 * @param {"item" | "cost"} option @param {(field: HTMLInputElement) => string | number} valueOf
 */
function setUpTypedOption(option, valueOf) {
  const field = byId(option, HTMLInputElement);
  const show = () => (field.value = String(state.toolOptions[option]));
  field.addEventListener("input", () => field.validity.valid && choose({ [option]: valueOf(field) }));
  field.addEventListener("blur", show);
  show();
}

export function setUpToolOptions() {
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
