// The drawing tools, undo and redo. A tool's icon is the board's own glyph, so the tools are
// the board's legend too.

/** @import {Cell, Tile, TileKind} from "./maze.js" */
import { byId, isTyping, onClick } from "./dom.js";
import { paintGlyph, readPalette } from "./glyphs.js";
import { canRedo, canUndo, redo, undo } from "./history.js";
import { contains, tileAt } from "./maze.js";
import { state, update, watch } from "./state.js";

/** @type {TileKind[]} */
const TILE_TOOLS = ["wall", "floor", "start", "exit", "key", "door"];

/**
 * What the chosen tool draws in a stroke that begins at `cell`: the wall tool, on a wall, clears.
 * @param {Cell} cell @returns {Tile | null}
 */
export function tileToDraw(cell) {
  const { tool, letter, maze } = state;
  if (tool === "pan") return null;
  const clears = tool === "wall" && contains(maze, cell) && tileAt(maze, cell).kind === "wall";
  return { kind: clears ? "floor" : tool, letter };
}

function paintIcons() {
  const palette = readPalette();
  for (const tool of TILE_TOOLS) {
    const icon = byId(`icon-${tool}`, HTMLCanvasElement);
    const size = (icon.width = icon.height = 60);
    const pen = /** @type {CanvasRenderingContext2D} */ (icon.getContext("2d"));
    paintGlyph({ pen, palette }, tool, { x: size / 2, y: size / 2 }, size, state.letter);
  }
}

function setUpUndo() {
  const undoButton = onClick("undo", undo);
  const redoButton = onClick("redo", redo);
  watch(["maze"], () => {
    undoButton.disabled = !canUndo();
    redoButton.disabled = !canRedo();
  });
  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || isTyping(event)) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) redo();
    else undo();
  });
}

export function setUpTools() {
  for (const tool of [...TILE_TOOLS, /** @type {const} */ ("pan")]) {
    const radio = byId(`tool-${tool}`, HTMLInputElement);
    radio.addEventListener("change", () => update({ tool }));
    watch(["tool"], () => (radio.checked = state.tool === tool));
  }
  watch(["tool"], () => (document.body.dataset.tool = state.tool));
  watch(["maze"], () => {
    if (state.maze.puzzle === "break-wall" && ["key", "door"].includes(state.tool)) update({ tool: "wall" });
  });

  const letterField = byId("letter", HTMLSelectElement);
  letterField.append(...[..."abcdefghijklmnopqrstuvwxyz"].map((letter) => new Option(letter)));
  letterField.addEventListener("change", () =>
    update({ letter: letterField.value, tool: state.tool === "door" ? "door" : "key" }),
  );
  watch(["letter"], paintIcons);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", paintIcons);
  setUpUndo();
}
