// The Thin wall tool. It works on the lines between cells, where the other tools work on cells.

/** @import {Point} from "../board/camera.js" */
/** @import {Edge} from "../model/thin-walls.js" */
/** @import {Drag} from "./pointer.js" */
import { camera } from "../board/board.js";
import { edgesBetween, hasThinWall, withThinWall } from "../model/thin-walls.js";
import { beginGesture, edit } from "../state/editing.js";
import { state } from "../state/store.js";

/** @param {Edge} edge */
export const toggleThinWall = (edge) => edit(withThinWall(state.maze, edge, !hasThinWall(state.maze, edge)));

/** The corner of a cell that is nearest to a point. @param {Point} point */
const cornerAt = ({ x, y }) => camera.cellAt({ x: x + camera.scale / 2, y: y + camera.scale / 2 });

/** The side of a cell that is nearest to a point. @param {Point} point @returns {Edge} */
function edgeAt(point) {
  const cell = camera.cellAt(point);
  const centre = camera.centreOf(cell);
  const [across, down] = [point.x - centre.x, point.y - centre.y];
  if (Math.abs(across) > Math.abs(down)) return { cell, side: across < 0 ? "L" : "R" };
  return { cell, side: down < 0 ? "U" : "D" };
}

/**
 * A click toggles the nearest side. A drag follows the grid lines, and clears if it begins along a thin wall.
 * @param {Point} first @returns {Drag}
 */
export function beginThinWall(first) {
  const { base, extend, cancel } = beginGesture();
  let drawn = base;
  /** The first edge of the drag decides it. @type {boolean | undefined} */
  let builds;
  return {
    cancel,
    move(from, to) {
      for (const edge of edgesBetween(cornerAt(from), cornerAt(to))) {
        builds ??= !hasThinWall(base, edge);
        drawn = withThinWall(drawn, edge, builds);
      }
      extend(drawn);
    },
    end() {
      if (builds === undefined) toggleThinWall(edgeAt(first));
    },
  };
}
