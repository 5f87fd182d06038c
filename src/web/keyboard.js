// The keyboard on the board: a cursor that moves and draws, and a line that says what is under it.

/** @import {Cell, Tile} from "./maze.js" */
import { camera, canvas, fitMaze, ZOOM_STEP } from "./board.js";
import { clamp } from "./camera.js";
import { setText } from "./dom.js";
import { edit } from "./history.js";
import { contains, endsOf, sameCell, tileAt, tileOfSymbol, withTile } from "./maze.js";
import { state, update, watch } from "./state.js";
import { tileToDraw } from "./tools.js";

/** @type {Record<string, [down: number, across: number] | undefined>} */
const MOVES = {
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

/** Moves the cursor to the nearest cell of the maze, and returns that. @param {Cell} cell */
function moveTo([row, col]) {
  /** @type {Cell} */
  const cursor = [clamp(row, 0, camera.rows - 1), clamp(col, 0, camera.cols - 1)];
  update({ cursor });
  camera.reveal(cursor);
  return cursor;
}

/** @param {Tile | null} tile */
function draw(tile) {
  if (tile) edit(withTile(state.maze, moveTo(lastCursor), tile));
}

/** @param {KeyboardEvent} event @returns {boolean} Whether the key means anything here. */
function handle({ key, shiftKey }) {
  const { tool, letter, maze } = state;
  const move = MOVES[key];
  const typed = tileOfSymbol(maze.puzzle, key);
  if (move) {
    moveTo([lastCursor[0] + move[0], lastCursor[1] + move[1]]);
    if (shiftKey && tool !== "pan") draw({ kind: tool, letter });
  } else if (typed) draw(typed);
  else if (key === " " || key === "Enter") draw(tileToDraw(moveTo(lastCursor)));
  else if (key === "Delete" || key === "Backspace") draw({ kind: "floor" });
  else if (key === "+" || key === "-") {
    camera.zoom(key === "+" ? ZOOM_STEP : 1 / ZOOM_STEP, camera.centreOf(moveTo(lastCursor)));
  } else if (key === "=") fitMaze();
  else return false;
  return true;
}

function describeCursor() {
  const { maze, cursor } = state;
  if (!cursor || !contains(maze, cursor)) return "";
  const { kind, letter = "" } = tileAt(maze, cursor);
  const { start, goal } = endsOf(maze);
  const tile = `${kind} ${kind === "door" ? letter.toUpperCase() : letter}`.trim();
  const things = [tile, sameCell(cursor, start) && "start", sameCell(cursor, goal) && "exit"];
  return `Row ${cursor[0]}, column ${cursor[1]}: ${things.filter(Boolean).join(", ")}`;
}

export function setUpKeyboard() {
  canvas.addEventListener("keydown", (event) => {
    // Some layouts need AltGr for `#`, and Windows reports it as Ctrl with Alt.
    const shortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    const browserMove = event.altKey && event.key in MOVES;
    if (!shortcut && !browserMove && handle(event)) event.preventDefault();
  });
  canvas.addEventListener("focus", () => {
    if (canvas.matches(":focus-visible")) moveTo(lastCursor);
  });
  canvas.addEventListener("blur", () => update({ cursor: null }));
  watch(["cursor", "maze"], () => {
    lastCursor = state.cursor ?? lastCursor;
    setText("cursor", describeCursor());
  });
}
