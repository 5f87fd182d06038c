// Mouse, pen and touch on the board: one pointer draws or pans, two pinch, the wheel zooms.

/** @import {Point} from "./camera.js" */
/** @import {Cell, Tile} from "./maze.js" */
/** @typedef {{move: (from: Point, to: Point) => void, cancel?: () => void}} Drag */
import { camera, canvas } from "./board.js";
import { beginStroke } from "./history.js";
import { contains, tileAt, withTile } from "./maze.js";
import { state, update } from "./state.js";
import { tileToDraw } from "./tools.js";

/** Where each pressed pointer was last seen. @type {Map<number, Point>} */
const pressed = new Map();
/** @type {Drag | null} */
let drag = null;

/** @type {Drag} */
const PAN = { move: (from, to) => camera.pan(to.x - from.x, to.y - from.y) };

/** @param {MouseEvent} event @returns {Point} */
const pointOf = (event) => ({ x: event.offsetX, y: event.offsetY });

/**
 * The cells after `from` up to `to`, each beside the last, so that a fast drag leaves no gap.
 * @param {Cell} from @param {Cell} to @returns {Generator<Cell>}
 */
function* cellsBetween([row, col], to) {
  const [down, across] = [to[0] - row, to[1] - col];
  while (row !== to[0] || col !== to[1]) {
    const rowsLag = Math.abs((to[0] - row) * across) > Math.abs((to[1] - col) * down);
    if (rowsLag || col === to[1]) row += Math.sign(down);
    else col += Math.sign(across);
    yield [row, col];
  }
}

/**
 * Past its first cell, a drag erases anything, lays walls around what is there, and carries the
 * ends of a break-wall maze along. It scatters no keys, doors or exits.
 * @param {Tile} tile @param {Cell} cell
 */
function dragDraws({ kind }, cell) {
  if (kind === "floor" || state.maze.puzzle === "break-wall") return true;
  return kind === "wall" && tileAt(state.maze, cell).kind === "floor";
}

/** @param {PointerEvent} event @returns {Drag} */
function beginDrag(event) {
  const first = camera.cellAt(pointOf(event));
  const tile = event.button === 0 && contains(state.maze, first) ? tileToDraw(first) : null;
  if (!tile) return PAN;
  const stroke = beginStroke();
  stroke.extend(withTile(state.maze, first, tile));
  return {
    cancel: stroke.cancel,
    move(from, to) {
      let { maze } = state;
      for (const cell of cellsBetween(camera.cellAt(from), camera.cellAt(to))) {
        if (contains(maze, cell) && dragDraws(tile, cell)) maze = withTile(maze, cell, tile);
      }
      stroke.extend(maze);
    },
  };
}

/** One finger of two has moved. @param {Point} from @param {Point} to @param {Point} other */
function pinch(from, to, other) {
  /** @param {Point} point */
  const spread = (point) => Math.max(Math.hypot(point.x - other.x, point.y - other.y), 1);
  camera.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
  camera.zoom(spread(to) / spread(from), { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
}

/** @param {PointerEvent} event */
function press(event) {
  canvas.setPointerCapture(event.pointerId);
  pressed.set(event.pointerId, pointOf(event));
  // A second finger shows that the first never meant to draw.
  drag?.cancel?.();
  drag = pressed.size === 1 ? beginDrag(event) : PAN;
}

/** @param {PointerEvent} event */
function move(event) {
  const [from, to] = [pressed.get(event.pointerId), pointOf(event)];
  if (event.pointerType !== "touch") {
    const cell = camera.cellAt(to);
    update({ cursor: contains(state.maze, cell) ? cell : null });
  }
  if (!from) return;
  pressed.set(event.pointerId, to);
  const other = [...pressed.values()].find((point) => point !== to);
  if (other) pinch(from, to, other);
  else drag?.move(from, to);
}

/** @param {PointerEvent} event */
function release(event) {
  pressed.delete(event.pointerId);
  if (pressed.size === 0) drag = null;
}

/** @param {WheelEvent} event */
function zoomByWheel(event) {
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
  // A pinch on a trackpad arrives as tiny wheel turns with Ctrl held.
  camera.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)), pointOf(event));
}

export function setUpPointer() {
  canvas.addEventListener("pointerdown", press);
  canvas.addEventListener("pointermove", move);
  canvas.addEventListener("pointerup", release);
  canvas.addEventListener("pointercancel", release);
  canvas.addEventListener("pointerleave", () => update({ cursor: null }));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", zoomByWheel, { passive: false });
}
