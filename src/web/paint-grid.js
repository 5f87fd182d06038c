// Paints the maze itself. The work grows with the view, not with the maze.

/** @import {Camera} from "./camera.js" */
/** @import {Brush} from "./glyphs.js" */
/** @import {Cell, Maze} from "./maze.js" */
import { keyColour, paintGlyph } from "./glyphs.js";
import { endsOf, SYMBOLS, tileAt } from "./maze.js";

/** With fewer pixels a cell than this, letters and arrows cannot be read. */
export const DETAIL_SCALE = 10;
/** What must be found at any zoom is never drawn smaller than this. */
export const LANDMARK_SIZE = 14;
/** Zoomed out, more landmarks than this would hide the maze. */
export const MAX_LANDMARKS = 300;
const MAX_BITMAP_SIDE = 1400;

const scratch = /** @type {OffscreenCanvasRenderingContext2D} */ (
  new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })
);

/** A CSS colour as the 32 bits of an `ImageData` pixel. @param {string} colour */
function pixelOf(colour) {
  scratch.fillStyle = colour;
  scratch.fillRect(0, 0, 1, 1);
  return new Uint32Array(scratch.getImageData(0, 0, 1, 1).data.buffer)[0];
}

const LETTER_PIXELS = [..."abcdefghijklmnopqrstuvwxyz"].map((letter) => pixelOf(keyColour(letter)));

/** Walls and floor, as a bitmap of one pixel a cell. @param {Brush} brush @param {Camera} camera @param {Maze} maze */
export function paintTerrain({ pen, palette }, camera, maze) {
  const { top, left, bottom, right } = camera.visibleCells();
  const pixelBySymbol = new Uint32Array(128).fill(pixelOf(palette.floor));
  pixelBySymbol[SYMBOLS[maze.puzzle].wall.charCodeAt(0)] = pixelOf(palette.wall);
  if (camera.scale < DETAIL_SCALE) {
    for (const first of "aA") pixelBySymbol.set(LETTER_PIXELS, first.charCodeAt(0));
  }

  // An even stride would see only the walls, or only the rooms, of a maze built on a lattice.
  const stride = Math.ceil(Math.max(bottom - top, right - left) / MAX_BITMAP_SIDE) | 1;
  const image = new ImageData(Math.ceil((right - left) / stride), Math.ceil((bottom - top) / stride));
  const pixels = new Uint32Array(image.data.buffer);
  for (let row = top, at = 0; row < bottom; row += stride) {
    const line = maze.grid[row];
    for (let col = left; col < right; col += stride) pixels[at++] = pixelBySymbol[line.charCodeAt(col)];
  }
  scratch.canvas.width = image.width;
  scratch.canvas.height = image.height;
  scratch.putImageData(image, 0, 0);

  const { scale } = camera;
  const [x, y] = [camera.x + left * scale, camera.y + top * scale];
  const [width, height] = [Math.max((right - left) * scale, 1), Math.max((bottom - top) * scale, 1)];
  pen.imageSmoothingEnabled = scale < 2;
  pen.imageSmoothingQuality = "medium";
  // Walls of a pixel or less are mere texture, and at full strength they drown the route.
  pen.globalAlpha = scale < 2 ? 0.6 : 1;
  pen.drawImage(scratch.canvas, x, y, width, height);
  pen.globalAlpha = 1;

  pen.strokeStyle = palette.wall;
  pen.lineWidth = 1;
  pen.strokeRect(x, y, width, height);
  if (scale < DETAIL_SCALE) return;
  pen.fillStyle = palette.rule;
  for (let row = 1; row < bottom - top; row++) pen.fillRect(x, y + row * scale - 0.5, width, 1);
  for (let col = 1; col < right - left; col++) pen.fillRect(x + col * scale - 0.5, y, 1, height);
}

/**
 * The cells in view that match `pattern`.
 * @param {Camera} camera @param {Maze} maze @param {RegExp} pattern @returns {Generator<Cell>}
 */
function* findVisible(camera, maze, pattern) {
  const { top, left, bottom, right } = camera.visibleCells();
  for (let row = top; row < bottom; row++) {
    for (const { index } of maze.grid[row].slice(left, right).matchAll(pattern)) yield [row, left + index];
  }
}

/**
 * Keys, doors, the start and the exits.
 * @param {Brush} brush @param {Camera} camera @param {Maze} maze @param {string[]} struckKeys Letters to cross out.
 */
export function paintTiles(brush, camera, maze, struckKeys) {
  const detailed = camera.scale >= DETAIL_SCALE;
  const size = detailed ? camera.scale : LANDMARK_SIZE;
  const patterns = maze.puzzle === "break-wall" ? [] : [/[a-zA-Z]/g, /1/g, /0/g];
  for (const pattern of patterns) {
    const cells = [];
    for (const cell of findVisible(camera, maze, pattern)) {
      if (cells.push(cell) > MAX_LANDMARKS && !detailed) break;
    }
    if (cells.length > MAX_LANDMARKS && !detailed) continue;
    for (const cell of cells) {
      const { kind, letter = "" } = tileAt(maze, cell);
      if (kind !== "floor") paintGlyph(brush, kind, camera.centreOf(cell), size, letter);
      if (kind === "key" && struckKeys.includes(letter)) paintGlyph(brush, "struck", camera.centreOf(cell), size);
    }
  }
  const { start, goal } = endsOf(maze);
  if (goal) paintGlyph(brush, "exit", camera.centreOf(goal), size);
  if (start) paintGlyph(brush, "start", camera.centreOf(start), size);
}
