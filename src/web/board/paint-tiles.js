// Paints the glyphs of the tiles in view, and marks on cells.

/** @import {Cell, Maze} from "../model/maze.js" */
/** @import {Camera} from "./camera.js" */
/** @import {Glyph, Label} from "./glyphs.js" */
/** @import {Look} from "./looks.js" */
/** @import {Brush} from "./palette.js" */
/** The switches that are on, and the cells that a walk has used up. @typedef {{switchesOn: Set<string>, used: Set<string>}} Progress */
import { contains, endsOf, sameCell } from "../model/maze.js";
import { paintGlyph } from "./glyphs.js";
import { looksOf } from "./looks.js";

/** What must be found at any zoom is never drawn smaller than this. */
const LANDMARK_SIZE = 14;
/** Zoomed out, more landmarks than this would hide the maze. */
const MAX_LANDMARKS = 300;
/** The opacity of an exit that ends nothing, and of what a walk has used up. */
const IDLE = 0.35;
const USED_UP_KINDS = ["key", "pickup", "door", "target"];

/** @type {Progress} */
const NO_PROGRESS = { switchesOn: new Set(), used: new Set() };

/** @param {Camera} camera */
const glyphSize = (camera) => (camera.isClose ? camera.scale : LANDMARK_SIZE);

/** @param {Brush} brush @param {Camera} camera @param {Glyph} glyph @param {Cell[]} cells @param {Label} [label] */
export function paintMarks(brush, camera, glyph, cells, label) {
  const visible = cells.filter((cell) => camera.sees(cell));
  for (const cell of camera.isClose ? visible : visible.slice(0, MAX_LANDMARKS)) {
    paintGlyph(brush, glyph, camera.centreOf(cell), glyphSize(camera), label);
  }
}

/**
 * The cells in view that hold one of `symbols`, or none if they are too many to draw.
 * @param {Camera} camera @param {Maze} maze @param {string[]} symbols @returns {Cell[]}
 */
export function findVisible(camera, maze, symbols) {
  if (symbols.length === 0) return [];
  const escaped = symbols.map((symbol) => `\\u${symbol.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const pattern = new RegExp(`[${escaped.join("")}]`, "g");
  const { top, left, bottom, right } = camera.visibleCells();
  /** @type {Cell[]} */
  const cells = [];
  for (let row = top; row < bottom; row++) {
    for (const { index } of maze.grid[row].slice(left, right).matchAll(pattern)) cells.push([row, left + index]);
    if (cells.length > MAX_LANDMARKS && !camera.isClose) return [];
  }
  return cells;
}

/**
 * Where one of a cell's glyphs goes and how large it is, in cells. Two lie along a diagonal, and more in rows.
 * @param {number} at @param {number} count
 */
function slotOf(at, count) {
  if (count === 2) return { x: 0.36 * at - 0.18, y: 0.36 * at - 0.18, size: 0.68 };
  const side = Math.ceil(Math.sqrt(count));
  return { x: ((at % side) + 0.5) / side - 0.5, y: (Math.floor(at / side) + 0.5) / side - 0.5, size: 1 / side };
}

/** @param {Brush} brush @param {Camera} camera @param {Maze} maze @param {Progress} [progress] */
export function paintTiles(brush, camera, maze, { switchesOn, used } = NO_PROGRESS) {
  const looks = new Map(looksOf(maze).map((look) => [look.symbol, look]));
  const { start, goal } = endsOf(maze);

  /** @param {Cell} cell */
  function paintCell(cell) {
    const glyphs = [...(looks.get(maze.grid[cell[0]][cell[1]])?.glyphs ?? [])];
    if (sameCell(cell, goal)) glyphs.unshift({ kind: "exit", text: "" });
    if (sameCell(cell, start)) glyphs.unshift({ kind: "start", text: "" });
    const [centre, full] = [camera.centreOf(cell), glyphSize(camera)];
    for (const [at, { kind, name = "", ...label }] of glyphs.entries()) {
      const { x, y, size } = slotOf(at, glyphs.length);
      const place = { x: centre.x + x * full, y: centre.y + y * full };
      const isIdle = kind === "exit" ? maze.objective === "all_keys" : USED_UP_KINDS.includes(kind) && used.has(String(cell));
      brush.pen.globalAlpha = isIdle ? IDLE : 1;
      paintGlyph(brush, kind, place, size * full, { ...label, isOn: switchesOn.has(name) });
      if (kind === "start" && maze.facing) paintGlyph(brush, "facing", place, size * full, { text: maze.facing });
    }
    brush.pen.globalAlpha = 1;
  }

  /** @param {(look: Look) => unknown} passes */
  function paintWhere(passes) {
    const symbols = [...looks.values()].filter(passes).map(({ symbol }) => symbol);
    for (const cell of findVisible(camera, maze, symbols)) if (!sameCell(cell, start) && !sameCell(cell, goal)) paintCell(cell);
  }

  // Exits and starts are counted by themselves, so that they show even where the rest is too much to draw.
  paintWhere(({ tile, glyphs }) => glyphs.length > 0 && !tile.exit && !tile.start);
  paintWhere(({ tile }) => tile.exit && !tile.start);
  paintWhere(({ tile }) => tile.start);
  for (const cell of [goal, start]) if (cell && contains(maze, cell) && camera.sees(cell)) paintCell(cell);
}
