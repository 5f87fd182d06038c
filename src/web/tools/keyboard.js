// The keyboard on the board: a cursor that moves and draws, or the moves of a walk.

/** @import {Cell} from "../model/maze.js" */
/** @import {Tile} from "../model/tiles.js" */
/** @import {Stroke} from "./stroke.js" */
import { camera, canvas, fitMaze, ZOOM_STEP } from "../board/board.js";
import { clamp } from "../board/camera.js";
import { withTile } from "../model/edits.js";
import { tileOfSymbol } from "../model/symbols.js";
import { edit } from "../state/editing.js";
import { state, update, watch } from "../state/store.js";
import { beginStroke } from "./stroke.js";
import { toggleThinWall } from "./thin-wall.js";
import { walkByKey } from "./walk.js";

/** @type {Record<string, [down: number, across: number] | undefined>} */
const CURSOR_MOVES = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-25, 0],
  PageDown: [25, 0],
  Home: [0, -25],
  End: [0, 25],
};

/** Where the cursor comes back when the board has the focus again. @type {Cell} */
let lastCursor = [0, 0];
/** Shift is the mouse's button: a stroke lasts while it is held. @type {Stroke | null} */
let stroke = null;

/** Moves the cursor to the nearest cell of the maze, and returns that. @param {Cell} cell */
function moveTo([row, col]) {
  /** @type {Cell} */
  const cursor = [clamp(row, 0, camera.rows - 1), clamp(col, 0, camera.cols - 1)];
  update({ cursor });
  camera.reveal(cursor);
  return cursor;
}

/** @param {Tile} tile */
const put = (tile) => edit(withTile(state.maze, moveTo(lastCursor), tile));

/** @param {KeyboardEvent} event @returns {boolean} Whether the key means anything here. */
function drawByKey({ key, shiftKey }) {
  if (state.tool === "thinWall" && shiftKey && key.startsWith("Arrow")) {
    // The first letter of Up, Down, Left or Right names that side.
    toggleThinWall({ cell: moveTo(lastCursor), side: key["Arrow".length] });
    return true;
  }
  const move = CURSOR_MOVES[key];
  // Letters choose tools.
  const typed = /^[a-z]$/i.test(key) ? null : tileOfSymbol(state.maze, key);
  stroke = move && shiftKey ? (stroke ?? beginStroke(moveTo(lastCursor))) : null;
  if (move) {
    const cursor = moveTo([lastCursor[0] + move[0], lastCursor[1] + move[1]]);
    stroke?.extendTo(cursor);
  } else if (typed) put(typed);
  else if (key === " " || key === "Enter") beginStroke(moveTo(lastCursor))?.end?.();
  else if (key === "Delete" || key === "Backspace") put({});
  else return false;
  return true;
}

/** @param {string} key @returns {boolean} Whether it means anything here. */
function zoomByKey(key) {
  if (key === "=") fitMaze();
  else if (key === "+" || key === "-") {
    const cell = state.walk?.path.at(-1) ?? moveTo(lastCursor);
    camera.zoom(key === "+" ? ZOOM_STEP : 1 / ZOOM_STEP, camera.centreOf(cell));
  } else return false;
  return true;
}

export function setUpKeyboard() {
  canvas.addEventListener("keydown", (event) => {
    // Some layouts need AltGr for `#`, and Windows reports it as Ctrl with Alt.
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    const isBrowserMove = event.altKey && event.key in CURSOR_MOVES;
    if (isShortcut || isBrowserMove || event.key === "Shift") return;
    const isHandled = zoomByKey(event.key) || (state.walk || state.tool === "walk" ? walkByKey(event.key) : drawByKey(event));
    if (isHandled) event.preventDefault();
  });
  canvas.addEventListener("keyup", ({ shiftKey }) => {
    if (!shiftKey) stroke = null;
  });
  canvas.addEventListener("focus", () => {
    if (canvas.matches(":focus-visible") && state.tool !== "walk") moveTo(lastCursor);
  });
  canvas.addEventListener("blur", () => {
    stroke = null;
    update({ cursor: null });
  });
  watch(["cursor"], () => (lastCursor = state.cursor ?? lastCursor));
}
