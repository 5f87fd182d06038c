// The tools, and the keys that choose them. A tool's icon is the board's own glyph, so the tools
// are the board's legend too.

/** @import {Traits} from "../model/tile-kinds.js" */
/** @import {Tool} from "../state/store.js" */
import { canvas } from "../board/board.js";
import { paintGlyph } from "../board/glyphs.js";
import { brushOf } from "../board/palette.js";
import { itemsOf, lettersOf } from "../model/level.js";
import { PUZZLES } from "../model/maze.js";
import { hasItem, TILE_KINDS } from "../model/tile-kinds.js";
import { state, update, watch } from "../state/store.js";
import { byId, create, onColourScheme, onShortcut } from "../ui/dom.js";
import { tileOfTool } from "./tool-options.js";
import { focusBoardAfter } from "./walk.js";

const ICON_PIXELS = 60;

/** @type {Record<Tool, Traits>} */
const TOOLS = {
  ...TILE_KINDS,
  walk: { title: "Walk", puzzles: PUZZLES, shortcut: "a" },
  pan: { title: "Pan", puzzles: PUZZLES, shortcut: "h" },
};

/** @param {HTMLCanvasElement} icon @param {Tool} tool */
function paintIcon(icon, tool) {
  const brush = brushOf(icon);
  const centre = { x: ICON_PIXELS / 2, y: ICON_PIXELS / 2 };
  brush.pen.clearRect(0, 0, ICON_PIXELS, ICON_PIXELS);
  if (tool === "walk" || tool === "pan") return paintGlyph(brush, tool, centre, ICON_PIXELS);
  const tile = tileOfTool(tool);
  const label = tile.name ?? String(tile.cost);
  const letter = hasItem(tile) ? lettersOf([...itemsOf(state.maze), label]).get(label) : undefined;
  paintGlyph(brush, tile.kind, centre, ICON_PIXELS, letter ?? label);
}

/** @param {Tool} tool */
function addTool(tool) {
  const { title, puzzles, shortcut } = TOOLS[tool];
  if (!shortcut) return;
  const key = shortcut.toUpperCase();
  const radio = create("input", { type: "radio", name: "tool", ariaLabel: title, ariaKeyShortcuts: key });
  const icon = create("canvas", { width: ICON_PIXELS, height: ICON_PIXELS, ariaHidden: "true" });
  const label = create("label", {}, radio, icon, title, create("kbd", { ariaHidden: "true" }, key));
  byId("tools", HTMLElement).append(label);

  radio.addEventListener("change", () => update({ tool }));
  if (tool === "walk") radio.addEventListener("click", focusBoardAfter);
  onShortcut(shortcut, () => {
    if (label.hidden) return;
    update({ tool });
    if (tool === "walk") canvas.focus({ preventScroll: true });
  });
  watch(["tool"], () => (radio.checked = state.tool === tool));
  watch(["maze", "toolOptions"], () => {
    label.hidden = !puzzles.includes(state.maze.puzzle);
    if (!label.hidden) paintIcon(icon, tool);
    else if (state.tool === tool) update({ tool: "wall" });
  });
  onColourScheme(() => paintIcon(icon, tool));
}

export function setUpToolbar() {
  /** @type {Tool[]} */ (Object.keys(TOOLS)).forEach(addTool);
  watch(["tool"], () => (document.body.dataset.tool = state.tool));
}
