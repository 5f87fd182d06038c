// Paints the route. Where it may double back it keeps to the right, as traffic does, so that
// the way there and the way back lie side by side.

/** @import {Camera} from "./camera.js" */
/** @import {Brush} from "./glyphs.js" */
/** @import {Cell} from "./maze.js" */
import { DETAIL_SCALE } from "./paint-grid.js";

/** In cells, from the middle of the corridor. */
const LANE_OFFSET = 0.17;
const MOVES_BETWEEN_ARROWS = 3;
/** Zoomed out, points closer than this many pixels add time but no detail. */
const MIN_SEGMENT = 3;

/** @typedef {{path: Cell[], from: number, to: number, twoWay: boolean}} Stretch */

/** The move that leaves `path[step]`. @param {Cell[]} path @param {number} step */
const headingAt = (path, step) => ({ x: path[step + 1][1] - path[step][1], y: path[step + 1][0] - path[step][0] });

/** @param {Camera} camera @param {Stretch} stretch */
function traceLanes(camera, { path, from, to, twoWay }) {
  const line = new Path2D();
  const { scale } = camera;
  const lane = twoWay ? LANE_OFFSET * scale : 0;
  const wing = 0.13 * scale;
  for (let step = from; step < to; step++) {
    if (!camera.sees(path[step]) && !camera.sees(path[step + 1])) continue;
    const ahead = headingAt(path, step);
    const centre = camera.centreOf(path[step]);
    /** A point so far along this move, and so far to its right. @param {number} along @param {number} right */
    const at = (along, right) =>
      /** @type {const} */ ([centre.x + ahead.x * along - ahead.y * right, centre.y + ahead.y * along + ahead.x * right]);
    /** 1 if `other` heads to this move's right, -1 to its left, else 0. @param {{x: number, y: number}} other */
    const sideOf = (other) => ahead.x * other.y - ahead.y * other.x;

    // At a corner, the move begins and ends where its lane meets its neighbour's.
    const before = step > 0 ? headingAt(path, step - 1) : ahead;
    const after = step + 2 < path.length ? headingAt(path, step + 1) : ahead;
    line.moveTo(...at(-sideOf(before) * lane, lane));
    line.lineTo(...at(scale - sideOf(after) * lane, lane));
    if (after.x === -ahead.x && after.y === -ahead.y) line.lineTo(...at(scale, -lane));

    if (step % MOVES_BETWEEN_ARROWS !== 1) continue;
    line.moveTo(...at(scale / 2 - wing / 2, lane - wing));
    line.lineTo(...at(scale / 2 + wing / 2, lane));
    line.lineTo(...at(scale / 2 - wing / 2, lane + wing));
  }
  return line;
}

/** @param {Camera} camera @param {Stretch} stretch */
function traceOutline(camera, { path, from, to }) {
  const line = new Path2D();
  const minCells = MIN_SEGMENT / camera.scale;
  let last = path[from];
  let penDown = false;
  for (let step = from + 1; step <= to; step++) {
    const cell = path[step];
    if (step < to && Math.abs(cell[0] - last[0]) + Math.abs(cell[1] - last[1]) < minCells) continue;
    const visible = camera.sees(last) || camera.sees(cell);
    if (visible) {
      const [a, b] = [camera.centreOf(last), camera.centreOf(cell)];
      if (!penDown) line.moveTo(a.x, a.y);
      line.lineTo(b.x, b.y);
    }
    penDown = visible;
    last = cell;
  }
  return line;
}

/** @param {Brush} brush @param {Camera} camera @param {Stretch} stretch @param {number} opacity */
export function paintRoute({ pen, palette }, camera, stretch, opacity) {
  const detailed = camera.scale >= DETAIL_SCALE;
  const line = detailed ? traceLanes(camera, stretch) : traceOutline(camera, stretch);
  pen.save();
  pen.globalAlpha = opacity;
  pen.lineCap = "round";
  pen.lineJoin = detailed ? "round" : "bevel";
  if (!detailed) {
    // A casing lifts the line off the noise of walls that are smaller than it.
    pen.strokeStyle = palette.floor;
    pen.lineWidth = 6;
    pen.stroke(line);
  }
  pen.strokeStyle = palette.route;
  pen.lineWidth = detailed ? Math.max(camera.scale * 0.09, 1.5) : 3;
  pen.stroke(line);
  pen.restore();
}
