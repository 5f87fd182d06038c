// The tools, and the keys that choose them. A tool's icon is the board's own glyph, so the tools
// are the board's legend too. Related tools share a place in the toolbar, and show in a row below it.

/** @import {Traits} from "../model/tile-kinds.js" */
/** @import {Tool} from "../state/store.js" */
import { canvas } from "../board/board.js";
import { paintGlyph } from "../board/glyphs.js";
import { labellerOf } from "../board/looks.js";
import { brushOf } from "../board/palette.js";
import { PUZZLES } from "../model/maze.js";
import { TILE_KINDS } from "../model/tile-kinds.js";
import { partsOf } from "../model/tiles.js";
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
const ALL_TOOLS = /** @type {Tool[]} */ (Object.keys(TOOLS));

/** @param {HTMLCanvasElement} icon @param {Tool} tool */
function paintIcon(icon, tool) {
  const brush = brushOf(icon);
  const centre = { x: ICON_PIXELS / 2, y: ICON_PIXELS / 2 };
  brush.pen.clearRect(0, 0, ICON_PIXELS, ICON_PIXELS);
  if (tool === "walk" || tool === "pan") return paintGlyph(brush, tool, centre, ICON_PIXELS);
  const [part] = partsOf(tileOfTool(tool));
  paintGlyph(brush, part.kind, centre, ICON_PIXELS, labellerOf(state.maze, part)(part));
}

/** The tool whose place in the toolbar this one shares, or itself. @param {Tool} tool */
const headOf = (tool) => TOOLS[tool].under ?? tool;

/** @param {Tool} tool */
const suitsPuzzle = (tool) => TOOLS[tool].puzzles.includes(state.maze.puzzle);

/**
 * @param {string} row The id of the element that it goes in. @param {Tool} tool
 * @param {() => boolean} isShown @param {() => boolean} isChosen @returns {HTMLElement}
 */
function addButton(row, tool, isShown, isChosen) {
  const { title, shortcut = "" } = TOOLS[tool];
  const key = shortcut.toUpperCase();
  const radio = create("input", { type: "radio", name: row, ariaLabel: title, ariaKeyShortcuts: key });
  const icon = create("canvas", { width: ICON_PIXELS, height: ICON_PIXELS, ariaHidden: "true" });
  const label = create("label", {}, radio, icon, title, create("kbd", { ariaHidden: "true" }, key));
  byId(row, HTMLElement).append(label);

  radio.addEventListener("change", () => update({ tool }));
  if (tool === "walk") radio.addEventListener("click", focusBoardAfter);
  watch(["maze", "tool", "toolOptions"], () => {
    radio.checked = isChosen();
    label.hidden = !isShown();
    if (!label.hidden) paintIcon(icon, tool);
  });
  onColourScheme(() => paintIcon(icon, tool));
  return label;
}

/** @param {Tool} tool */
function addTool(tool) {
  const { shortcut, under } = TOOLS[tool];
  if (!shortcut) return;
  const isHeadChosen = () => headOf(state.tool) === headOf(tool);
  const followers = ALL_TOOLS.filter((other) => TOOLS[other].under === headOf(tool));
  const hasRow = () => followers.some(suitsPuzzle);
  if (!under) {
    const button = addButton("tools", tool, () => suitsPuzzle(tool), isHeadChosen);
    const titles = [tool, ...followers].map((other) => TOOLS[other].title).join(", ");
    watch(["maze"], () => (button.title = hasRow() ? titles : ""));
  }
  if (followers.length > 0) addButton("related-tools", tool, () => isHeadChosen() && hasRow(), () => state.tool === tool);
  onShortcut(shortcut, () => {
    if (!suitsPuzzle(tool)) return;
    update({ tool });
    if (tool === "walk") canvas.focus({ preventScroll: true });
  });
}

export function setUpToolbar() {
  watch(["maze"], () => suitsPuzzle(state.tool) || update({ tool: "wall" }));
  ALL_TOOLS.forEach(addTool);
  watch(["tool"], () => (document.body.dataset.tool = state.tool));
}
