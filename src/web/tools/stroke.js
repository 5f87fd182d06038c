// What a tool draws along a drag. The mouse and Shift with the arrow keys both come here.

/** @import {Cell, Maze} from "../model/maze.js" */
/** @import {Tile} from "../model/tiles.js" */
/** @typedef {{extendTo: (cell: Cell) => void, cancel: () => void}} Stroke */
import { withTile } from "../model/edits.js";
import { contains } from "../model/maze.js";
import { tileAt } from "../model/tiles.js";
import { beginGesture } from "../state/editing.js";
import { state } from "../state/store.js";
import { tileOfTool } from "./tool-options.js";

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
 * What a stroke that begins at `cell` draws. The wall tool, on a wall, clears.
 * @param {Cell} cell @returns {Tile | null}
 */
function tileToDraw(cell) {
  const { maze, tool } = state;
  if (tool === "pan" || tool === "walk") return null;
  const isThere = tileAt(maze, cell).kind === tool;
  if (isThere && tool === "wall") return { kind: "floor" };
  // A new portal here would leave two with one end each.
  if (isThere && tool === "portal") return null;
  return tileOfTool(tool);
}

/**
 * Past its first cell, a stroke erases anything, lays walls, terrain and ledges around what is
 * there, and carries the ends of a break-wall maze along. It scatters no keys, doors or exits.
 * @param {Maze} maze @param {Tile} tile @param {Cell} cell
 */
function spreadsTo(maze, { kind }, cell) {
  if (kind === "floor" || maze.puzzle === "break-wall") return true;
  return ["wall", "terrain", "ledge"].includes(kind) && ["floor", "terrain"].includes(tileAt(maze, cell).kind);
}

/** Draws the first cell. The whole stroke is one step to undo. @param {Cell} first @returns {Stroke | null} */
export function beginStroke(first) {
  const tile = tileToDraw(first);
  if (!tile) return null;
  const gesture = beginGesture();
  gesture.extend(withTile(state.maze, first, tile));
  let last = first;
  return {
    cancel: gesture.cancel,
    extendTo(to) {
      let { maze } = state;
      for (const cell of cellsBetween(last, to)) {
        if (contains(maze, cell) && spreadsTo(maze, tile, cell)) maze = withTile(maze, cell, tile);
      }
      last = to;
      gesture.extend(maze);
    },
  };
}
