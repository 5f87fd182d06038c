// Mouse, pen and touch on the board: one pointer draws, walks or pans, two pinch, the wheel zooms.

/** @import {Point} from "../board/camera.js" */
/** @typedef {{move: (from: Point, to: Point) => void, end?: () => void, cancel?: () => void}} Drag */
import { camera, canvas } from "../board/board.js";
import { contains } from "../model/maze.js";
import { state, update, watch } from "../state/store.js";
import { beginStroke, wouldMove } from "./stroke.js";
import { beginThinWall } from "./thin-wall.js";
import { beginWalkingStroke } from "./walk.js";

/** A finger that has come no further than this many pixels may be the first of a pinch. */
const PINCH_SLOP = 24;

/** Where each pressed pointer was last seen. @type {Map<number, Point>} */
const pressed = new Map();
/** @type {Drag | null} */
let drag = null;
/** How many pixels the pointer of `drag` has covered. */
let travelled = 0;

/** @type {Drag} */
const PAN = { move: (from, to) => camera.pan(to.x - from.x, to.y - from.y) };

/** @param {MouseEvent} event @returns {Point} */
const pointOf = (event) => ({ x: event.offsetX, y: event.offsetY });

/** @param {PointerEvent} event @returns {Drag} */
function beginDrag(event) {
  const first = camera.cellAt(pointOf(event));
  // A number that was typed applies now. It would otherwise come in the middle of the stroke.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  if (event.button !== 0 || !contains(state.maze, first)) return PAN;
  if (state.tool === "thinWall") return beginThinWall(pointOf(event));
  const stroke = state.tool === "walk" ? beginWalkingStroke(first) : beginStroke(first);
  return stroke ? { ...stroke, move: (_, to) => stroke.extendTo(camera.cellAt(to)) } : PAN;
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
  if (travelled <= PINCH_SLOP) drag?.cancel?.();
  travelled = 0;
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
  travelled += Math.hypot(to.x - from.x, to.y - from.y);
  const other = [...pressed.values()].find((point) => point !== to);
  if (other) pinch(from, to, other);
  else drag?.move(from, to);
}

/** @param {PointerEvent} event */
function release(event) {
  pressed.delete(event.pointerId);
  if (event.type === "pointerup") drag?.end?.();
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
  watch(["cursor", "maze", "tool"], () => canvas.classList.toggle("movable", state.cursor !== null && wouldMove(state.cursor)));
}
