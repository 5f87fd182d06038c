// What a tool does along a drag: it draws a shape, places a thing, or moves one. The mouse and
// Shift with the arrow keys both come here.

/** @import {Cell, Maze} from "../model/maze.js" */
/** @import {Tile} from "../model/tiles.js" */
/** @import {Shape} from "../state/store.js" */
/** @typedef {{extendTo: (cell: Cell) => void, end?: () => void, cancel: () => void}} Stroke */
/** The maze as it is once a drag has reached a cell. @typedef {(cell: Cell) => Maze} Sketch */
import { holdsThing, withArea, withMoved, withTile } from "../model/edits.js";
import { contains, sameCell } from "../model/maze.js";
import { blockOf, lineOf, rectangleOf, regionOf } from "../model/shapes.js";
import { TILE_KINDS } from "../model/tile-kinds.js";
import { tileAt } from "../model/tiles.js";
import { beginGesture } from "../state/editing.js";
import { state } from "../state/store.js";
import { checkOptionsOf, tileOfTool } from "./tool-options.js";

const FIGURES = { line: lineOf, rectangle: rectangleOf, block: blockOf };

/** Floor erases anything. Walls, terrain and ledges are laid around all but floor and terrain. @param {Tile} tile */
const overwrittenBy = (tile) => (/** @type {Tile} */ { kind }) => tile.kind === "floor" || kind === "floor" || kind === "terrain";

/** @param {Maze} base @param {Cell} first @param {Tile} tile @param {Shape} shape @returns {Sketch} */
function sketchArea(base, first, tile, shape) {
  if (shape === "fill") {
    const filled = withArea(base, regionOf(base, first), tile, () => true);
    return () => filled;
  }
  let drawn = withTile(base, first, tile);
  if (shape !== "pen") return (cell) => withArea(drawn, FIGURES[shape](first, cell), tile, overwrittenBy(tile));
  let last = first;
  return (cell) => {
    drawn = withArea(drawn, lineOf(last, cell), tile, overwrittenBy(tile));
    last = cell;
    return drawn;
  };
}

/**
 * A thing follows the drag, but never onto another thing or off the maze.
 * @param {Maze} base @param {Cell} first @param {Sketch} withThingAt @returns {Sketch}
 */
function sketchThing(base, first, withThingAt) {
  let place = first;
  return (cell) => {
    if (sameCell(cell, first) || (contains(base, cell) && !holdsThing(base, cell))) place = cell;
    return withThingAt(place);
  };
}

/** What the tool draws from `first` on, if anything. @param {Maze} base @param {Cell} first @returns {Sketch | null} */
function sketchOfTool(base, first) {
  const { tool, toolOptions } = state;
  if (tool === "pan" || tool === "walk" || !checkOptionsOf(tool)) return null;
  const isThere = tileAt(base, first).kind === tool;
  // A new portal here would leave two with one end each.
  if (isThere && tool === "portal") return null;
  const clears = isThere && tool === "wall" && toolOptions.shape === "pen";
  const tile = tileOfTool(clears ? "floor" : tool);
  if (TILE_KINDS[tool].isThing) return sketchThing(base, first, (cell) => withTile(base, cell, tile));
  return sketchArea(base, first, tile, toolOptions.shape);
}

/** A press on a thing moves it if it becomes a drag, and draws over it if not. @param {Cell} first @returns {Stroke} */
function beginMove(first) {
  const { base, extend, cancel } = beginGesture();
  const sketch = sketchThing(base, first, (cell) => withMoved(base, first, cell));
  let hasLeft = false;
  return {
    cancel,
    extendTo(cell) {
      hasLeft ||= !sameCell(cell, first);
      extend(sketch(cell));
    },
    end() {
      if (!hasLeft) extend(sketchOfTool(base, first)?.(first) ?? base);
    },
  };
}

/** Whether a drag from this cell would move what is there. Erasing and shapes may begin on a thing. @param {Cell} cell */
export function wouldMove(cell) {
  const { maze, tool, toolOptions } = state;
  if (tool === "pan" || tool === "walk" || tool === "floor" || !contains(maze, cell)) return false;
  return (TILE_KINDS[tool].isThing || toolOptions.shape === "pen") && holdsThing(maze, cell);
}

/** The whole stroke is one step to undo. @param {Cell} first @returns {Stroke | null} */
export function beginStroke(first) {
  if (wouldMove(first)) return beginMove(first);
  const { base, extend, cancel } = beginGesture();
  const sketch = sketchOfTool(base, first);
  if (!sketch) return null;
  let last = first;
  extend(sketch(first));
  return {
    cancel,
    extendTo(cell) {
      if (!sameCell(cell, last)) extend(sketch(cell));
      last = cell;
    },
  };
}
