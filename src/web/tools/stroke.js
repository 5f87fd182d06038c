// What a tool does along a drag: it draws a shape, places a thing, or moves one. The mouse and
// Shift with the arrow keys both come here.

/** @import {Cell, Maze} from "../model/maze.js" */
/** @import {Tile} from "../model/tiles.js" */
/** @import {Shape} from "../state/store.js" */
/** @typedef {{extendTo: (cell: Cell) => void, end?: () => void, cancel: () => void}} Stroke */
/** The maze as it is once a drag has reached a cell. @typedef {(cell: Cell) => Maze} Sketch */
import { holdsThing, withArea, withMoved, withoutThings, withTile } from "../model/edits.js";
import { contains, sameCell } from "../model/maze.js";
import { blockOf, lineOf, rectangleOf } from "../model/shapes.js";
import { tileAt } from "../model/symbols.js";
import { roomOf } from "../model/thin-walls.js";
import { TILE_KINDS } from "../model/tile-kinds.js";
import { hasThings, partsOf } from "../model/tiles.js";
import { beginGesture } from "../state/editing.js";
import { state } from "../state/store.js";
import { checkOptions, tileOfTool } from "./tool-options.js";

const FIGURES = { line: lineOf, rectangle: rectangleOf, block: blockOf };

/** Floor erases anything. Terrain and ice go under things, and walls and ledges around them. @param {Tile} tile */
function coveredBy(tile) {
  const { kind } = partsOf(tile)[0];
  if (kind === "floor") return () => true;
  if (kind === "terrain" || kind === "ice") return (/** @type {Tile} */ old) => !old.wall;
  return (/** @type {Tile} */ old) => !old.wall && !old.one_way && !hasThings(old);
}

/** @param {Maze} base @param {Cell} first @param {Tile} tile @param {Shape} shape @returns {Sketch} */
function sketchArea(base, first, tile, shape) {
  if (shape === "fill") {
    const filled = withArea(base, roomOf(base, first), tile, () => true);
    return () => filled;
  }
  // One click with Floor takes a thing off its ground, and the next clears that too.
  const liftsThings = state.tool === "floor" && hasThings(tileAt(base, first));
  const clicked = liftsThings ? withoutThings(base, first) : withTile(base, first, tile);
  if (shape !== "pen") {
    return (cell) => (sameCell(cell, first) ? clicked : withArea(clicked, FIGURES[shape](first, cell), tile, coveredBy(tile)));
  }
  let [drawn, last] = [clicked, first];
  return (cell) => {
    if (!sameCell(cell, last)) drawn = withArea(drawn, lineOf(last, cell), tile, coveredBy(tile));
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
  if (tool === "pan" || tool === "walk" || tool === "thinWall" || !checkOptions()) return null;
  const isThere = partsOf(tileAt(base, first)).some(({ kind }) => kind === tool);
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
  if (tool === "pan" || tool === "walk" || tool === "floor" || tool === "thinWall" || !contains(maze, cell)) return false;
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
