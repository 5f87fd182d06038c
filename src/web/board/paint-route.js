// Paints a route. Where it may double back it keeps to the right, as traffic does, so that the way
// there and the way back lie side by side.

/** @import {Route} from "../model/routes.js" */
/** @import {Camera, Point} from "./camera.js" */
/** @import {Brush} from "./palette.js" */
import { JUMP, OFFSETS } from "../model/moves.js";
import { clamp } from "./camera.js";

/** In cells, from the middle of the corridor. */
const LANE_OFFSET = 0.17;
const MOVES_BETWEEN_ARROWS = 3;
/** From afar, points closer than this many pixels add time but no detail. */
const MIN_SEGMENT = 3;

/** @typedef {{route: Route, from: number, to: number, twoWay: boolean}} Stretch */

/**
 * A unit vector along a move, or null for a jump and past the route's ends.
 * @param {Route} route @param {number} step
 */
function headingAt({ directions }, step) {
  if (!(directions[step] in OFFSETS)) return null;
  const [down, across] = OFFSETS[directions[step]];
  const length = Math.hypot(down, across);
  return { x: across / length, y: down / length, length };
}

/** @param {Point} a @param {Point} b */
const isReversal = (a, b) => a.x === -b.x && a.y === -b.y;

/** The tangent of half the turn from `a` to `b`, which is positive to the right. @param {Point} a @param {Point} b */
const halfTurn = (a, b) => (isReversal(a, b) ? 0 : (a.x * b.y - a.y * b.x) / (1 + a.x * b.x + a.y * b.y));

/** @param {Camera} camera @param {Stretch} stretch */
function traceLanes(camera, { route, from, to, twoWay }) {
  const line = new Path2D();
  const lane = twoWay ? LANE_OFFSET * camera.scale : 0;
  const wing = 0.13 * camera.scale;
  for (let step = from; step < to; step++) {
    if (!camera.sees(route.path[step]) && !camera.sees(route.path[step + 1])) continue;
    const ahead = headingAt(route, step);
    if (!ahead) continue;
    const length = ahead.length * camera.scale;
    const centre = camera.centreOf(route.path[step]);
    /** A point so far along this move, and so far to its right. @param {number} along @param {number} right */
    const at = (along, right) =>
      /** @type {const} */ ([centre.x + ahead.x * along - ahead.y * right, centre.y + ahead.y * along + ahead.x * right]);

    // At a corner, the move begins and ends where its lane meets its neighbour's.
    const before = headingAt(route, step - 1) ?? ahead;
    const after = headingAt(route, step + 1) ?? ahead;
    line.moveTo(...at(halfTurn(before, ahead) * lane, lane));
    line.lineTo(...at(length - halfTurn(ahead, after) * lane, lane));
    if (isReversal(ahead, after)) line.lineTo(...at(length, -lane));

    if (step % MOVES_BETWEEN_ARROWS !== 1) continue;
    line.moveTo(...at(length / 2 - wing / 2, lane - wing));
    line.lineTo(...at(length / 2 + wing / 2, lane));
    line.lineTo(...at(length / 2 - wing / 2, lane + wing));
  }
  return line;
}

/** @param {Camera} camera @param {Stretch} stretch */
function traceOutline(camera, { route: { path, directions }, from, to }) {
  const line = new Path2D();
  const minCells = camera.isFar ? MIN_SEGMENT / camera.scale : 0;
  let last = path[from];
  let penDown = false;
  for (let step = from + 1; step <= to; step++) {
    const cell = path[step];
    const hasJumped = directions[step - 1] === JUMP;
    const mayBeSkipped = step < to && !hasJumped && directions[step] !== JUMP;
    if (mayBeSkipped && Math.abs(cell[0] - last[0]) + Math.abs(cell[1] - last[1]) < minCells) continue;
    const isDrawn = !hasJumped && (camera.sees(last) || camera.sees(cell));
    if (isDrawn) {
      const [a, b] = [camera.centreOf(last), camera.centreOf(cell)];
      if (!penDown) line.moveTo(a.x, a.y);
      line.lineTo(b.x, b.y);
    }
    penDown = isDrawn;
    last = cell;
  }
  return line;
}

/** @param {Camera} camera @param {Stretch} stretch */
function traceJumps(camera, { route: { path, directions }, from, to }) {
  const line = new Path2D();
  for (let step = directions.indexOf(JUMP, from); step >= 0 && step < to; step = directions.indexOf(JUMP, step + 1)) {
    const [a, b] = [camera.centreOf(path[step]), camera.centreOf(path[step + 1])];
    line.moveTo(a.x, a.y);
    line.lineTo(b.x, b.y);
  }
  return line;
}

/** While the walls can be told apart, the line keeps within its own cells. @param {Camera} camera */
function widthOf({ isClose, isFar, scale }) {
  if (isClose) return Math.max(0.09 * scale, 1.5);
  return isFar ? 3 : clamp(0.8 * scale, 1, 3);
}

/** @param {Brush} brush @param {Camera} camera @param {Stretch} stretch @param {string} colour @param {number} opacity */
export function paintRoute({ pen, palette }, camera, stretch, colour, opacity) {
  const line = camera.isClose ? traceLanes(camera, stretch) : traceOutline(camera, stretch);
  const width = widthOf(camera);
  pen.save();
  pen.globalAlpha = opacity;
  pen.lineCap = "round";
  pen.lineJoin = camera.isClose ? "round" : "bevel";
  if (camera.isFar) {
    // A casing lifts the line off the noise of walls that are smaller than it.
    pen.strokeStyle = palette.floor;
    pen.lineWidth = 2 * width;
    pen.stroke(line);
  }
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(line);
  pen.setLineDash([0, 2.5 * width]);
  pen.stroke(traceJumps(camera, stretch));
  pen.restore();
}
