// Paints the glyphs of the tiles in view, and marks on cells.

/** @import {Cell, Maze} from "../model/maze.js" */
/** @import {Camera} from "./camera.js" */
/** @import {Glyph} from "./glyphs.js" */
/** @import {Brush} from "./palette.js" */
import { endsOf } from "../model/maze.js";
import { symbolsOf } from "../model/tiles.js";
import { paintGlyph } from "./glyphs.js";
import { looksOf } from "./looks.js";

/** What must be found at any zoom is never drawn smaller than this. */
const LANDMARK_SIZE = 14;
/** Zoomed out, more landmarks than this would hide the maze. */
const MAX_LANDMARKS = 300;
/** The opacity of an exit that ends nothing. */
const IDLE = 0.35;

/** @param {Camera} camera */
const glyphSize = (camera) => (camera.isClose ? camera.scale : LANDMARK_SIZE);

/** @param {Brush} brush @param {Camera} camera @param {Glyph} glyph @param {Cell[]} cells @param {string} [label] */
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

/** @param {Brush} brush @param {Camera} camera @param {Maze} maze */
export function paintTiles(brush, camera, maze) {
  const glyphs = looksOf(maze).filter(({ kind }) => !["terrain", "start", "exit"].includes(kind));
  const looks = new Map(glyphs.map((look) => [look.symbol, look]));
  for (const [row, col] of findVisible(camera, maze, [...looks.keys()])) {
    const look = looks.get(maze.grid[row][col]);
    if (look) paintMarks(brush, camera, look.kind, [[row, col]], look.label);
  }

  const ends = endsOf(maze);
  brush.pen.globalAlpha = maze.objective === "all_keys" ? IDLE : 1;
  paintMarks(brush, camera, "exit", ends.goal ? [ends.goal] : findVisible(camera, maze, symbolsOf(maze, "exit")));
  brush.pen.globalAlpha = 1;
  paintMarks(brush, camera, "start", ends.start ? [ends.start] : findVisible(camera, maze, symbolsOf(maze, "start")));
}
