// The tools, undo and redo. A tool's icon is the board's own glyph, so the tools are the board's
// legend too.

/** @import {Puzzle} from "../model/maze.js" */
/** @import {Tool} from "../state/store.js" */
import { paintGlyph } from "../board/glyphs.js";
import { isLettered } from "../board/looks.js";
import { brushOf } from "../board/palette.js";
import { itemsOf, lettersOf } from "../model/level.js";
import { PUZZLES } from "../model/maze.js";
import { redo, undo } from "../state/editing.js";
import { state, update, watch } from "../state/store.js";
import { byId, create, isTyping, onClick, onColourScheme, setEnabled } from "../ui/dom.js";
import { tileOfTool } from "./tool-options.js";
import { focusBoardAfter } from "./walk.js";

const ICON_PIXELS = 60;

/** @type {[tool: Tool, name: string, puzzles: Puzzle[]][]} */
const TOOLS = [
  ["wall", "Wall", PUZZLES],
  ["floor", "Floor", PUZZLES],
  ["start", "Start", PUZZLES],
  ["exit", "Exit", PUZZLES],
  ["terrain", "Terrain", ["level"]],
  ["key", "Key", ["keys"]],
  ["pickup", "Pickup", ["level"]],
  ["door", "Door", ["keys", "level"]],
  ["ledge", "Ledge", ["level"]],
  ["portal", "Portal", ["level"]],
  ["target", "Target", ["level"]],
  ["walk", "Walk", PUZZLES],
  ["pan", "Pan", PUZZLES],
];

/** @param {HTMLCanvasElement} icon @param {Tool} tool */
function paintIcon(icon, tool) {
  const brush = brushOf(icon);
  const centre = { x: ICON_PIXELS / 2, y: ICON_PIXELS / 2 };
  brush.pen.clearRect(0, 0, ICON_PIXELS, ICON_PIXELS);
  if (tool === "walk" || tool === "pan") return paintGlyph(brush, tool, centre, ICON_PIXELS);
  const tile = tileOfTool(tool);
  const label = tile.name ?? String(tile.cost);
  const letter = isLettered(tile) ? lettersOf([...itemsOf(state.maze), label]).get(label) : undefined;
  paintGlyph(brush, tile.kind, centre, ICON_PIXELS, letter ?? label);
}

/** @param {Tool} tool @param {string} name @param {Puzzle[]} puzzles */
function addTool(tool, name, puzzles) {
  const radio = create("input", { type: "radio", name: "tool" });
  const icon = create("canvas", { width: ICON_PIXELS, height: ICON_PIXELS, ariaHidden: "true" });
  const label = create("label", {}, radio, icon, name);
  byId("tools", HTMLElement).append(label);

  radio.addEventListener("change", () => update({ tool }));
  if (tool === "walk") radio.addEventListener("click", focusBoardAfter);
  watch(["tool"], () => (radio.checked = state.tool === tool));
  watch(["maze", "toolOptions"], () => {
    label.hidden = !puzzles.includes(state.maze.puzzle);
    if (!label.hidden) paintIcon(icon, tool);
    else if (state.tool === tool) update({ tool: "wall" });
  });
  onColourScheme(() => paintIcon(icon, tool));
}

function setUpUndo() {
  onClick("undo", undo);
  onClick("redo", redo);
  watch(["shown", "maze"], () => {
    setEnabled("undo", state.shown.past.length > 0);
    setEnabled("redo", state.shown.future.length > 0);
  });
  document.addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || isTyping(event)) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) redo();
    else undo();
  });
}

export function setUpTools() {
  for (const tool of TOOLS) addTool(...tool);
  watch(["tool"], () => (document.body.dataset.tool = state.tool));
  setUpUndo();
}
