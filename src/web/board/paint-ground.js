// Paints walls, floor, terrain, ice and the heat map. The work grows with the view, not with the maze.

/** @import {Maze} from "../model/maze.js" */
/** @import {HeatMap} from "../service/client.js" */
/** @import {Camera} from "./camera.js" */
/** @import {Brush, Palette} from "./palette.js" */
import { isOneDoor } from "../model/doors.js";
import { groundSymbolOf } from "../model/symbols.js";
import { rounded } from "../ui/text.js";
import { looksOf } from "./looks.js";
import { findVisible, paintMarks } from "./paint-tiles.js";
import { heatColour, mix, pixelOf } from "./palette.js";

const MAX_BITMAP_SIDE = 1400;
/** With fewer pixels a cell than this, a number in its corner cannot be read. */
const NUMBER_SCALE = 22;
/** With fewer pixels a cell than this, thin walls only darken their cells. */
const THIN_WALL_SCALE = 3;
/** A cost of at least this is needed for the full colour of terrain. */
const DEAR_COST = 9;
const HEAT_PIXELS = Array.from({ length: 64 }, (_, step) => pixelOf(heatColour(step / 63)));

const scratch = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d"));

/** The pixel of each symbol, by its code unit. @param {Palette} palette @param {Camera} camera @param {Maze} maze */
function pixelsBySymbol(palette, camera, maze) {
  const [floor, wall, terrain, ice, portal] = [palette.floor, palette.wall, palette.terrain, palette.ice, palette.portal].map(pixelOf);
  const pixels = new Uint32Array(1 << 16).fill(floor);
  pixels[groundSymbolOf(maze.puzzle, "wall").charCodeAt(0)] = wall;
  const looks = looksOf(maze);
  const dearest = looks.reduce((most, { tile }) => Math.max(most, tile.cost ?? 1), DEAR_COST);
  for (const { symbol, tile, glyphs } of looks) {
    const { cost = 1, walls } = tile;
    const at = symbol.charCodeAt(0);
    if (tile.ice) pixels[at] = ice;
    if (cost > 1) pixels[at] = mix(pixels[at], terrain, (0.75 * Math.log(cost)) / Math.log(dearest));
    if (walls && camera.scale < THIN_WALL_SCALE) pixels[at] = mix(pixels[at], wall, walls.length / 5);
    // From afar there may be too many tiles for glyphs, so each is a dot of colour too.
    if (!camera.isClose && glyphs.length > 0) pixels[at] = glyphs[0].colour ? pixelOf(glyphs[0].colour) : portal;
  }
  return pixels;
}

/**
 * The cells in view, a pixel for each.
 * @param {Palette} palette @param {Camera} camera @param {Maze} maze @param {HeatMap | null} heatMap
 */
function bitmapOf(palette, camera, maze, heatMap) {
  const { top, left, bottom, right } = camera.visibleCells();
  const bySymbol = pixelsBySymbol(palette, camera, maze);
  const floor = pixelOf(palette.floor);
  const byHeat = HEAT_PIXELS.map((pixel) => mix(floor, pixel, 0.6));
  const stepsPerCost = (byHeat.length - 1) / (heatMap?.max || 1);

  // An even stride would see only the walls, or only the rooms, of a maze built on a lattice.
  const stride = Math.ceil(Math.max(bottom - top, right - left) / MAX_BITMAP_SIDE) | 1;
  const image = new ImageData(Math.ceil((right - left) / stride), Math.ceil((bottom - top) / stride));
  const pixels = new Uint32Array(image.data.buffer);
  for (let row = top, at = 0; row < bottom; row += stride) {
    const [line, distances] = [maze.grid[row], heatMap?.distances[row]];
    for (let col = left; col < right; col += stride) {
      const distance = distances?.[col] ?? -1;
      pixels[at++] = distance < 0 ? bySymbol[line.charCodeAt(col)] : byHeat[Math.round(distance * stepsPerCost)];
    }
  }
  Object.assign(scratch.canvas, { width: image.width, height: image.height });
  scratch.putImageData(image, 0, 0);
  return scratch.canvas;
}

/**
 * Each cell's distance if there is a heat map, and else its cost. A halo keeps a number legible on
 * any colour, and over the route.
 * @param {Brush} brush @param {Camera} camera @param {Maze} maze @param {HeatMap | null} heatMap
 */
export function paintNumbers({ pen, palette }, camera, maze, heatMap) {
  const { top, left, bottom, right } = camera.visibleCells();
  const { scale } = camera;
  if (scale < NUMBER_SCALE) return;
  const costs = new Map(looksOf(maze).map(({ symbol, tile }) => [symbol, tile.cost]));
  pen.save();
  Object.assign(pen, { fillStyle: palette.ink, strokeStyle: palette.floor, lineWidth: 3, lineJoin: "round", textAlign: "left" });
  pen.font = `${Math.max(scale * 0.27, 10)}px system-ui, sans-serif`;
  for (let row = top; row < bottom; row++) {
    for (let col = left; col < right; col++) {
      const number = (heatMap ? heatMap.distances[row]?.[col] : costs.get(maze.grid[row][col])) ?? -1;
      if (number < 0) continue;
      const { x, y } = camera.centreOf([row, col]);
      const text = rounded(number, number < 10 ? 2 : 1);
      const label = /** @type {const} */ ([text, x - 0.44 * scale, y + 0.42 * scale, 0.88 * scale]);
      pen.strokeText(...label);
      pen.fillText(...label);
    }
  }
  pen.restore();
}

/** @param {Brush} brush @param {Camera} camera @param {Maze} maze */
function paintThinWalls({ pen, palette }, camera, maze) {
  const walled = new Map(looksOf(maze).flatMap(({ symbol, tile }) => (tile.walls ? [[symbol, tile.walls]] : [])));
  const { top, left, bottom, right } = camera.visibleCells();
  const { scale } = camera;
  if (walled.size === 0 || scale < THIN_WALL_SCALE) return;
  const width = Math.max(Math.round(0.14 * scale), 1);
  pen.fillStyle = palette.thin;
  for (let row = top; row < bottom; row++) {
    for (let col = left; col < right; col++) {
      for (const side of walled.get(maze.grid[row][col]) ?? "") {
        const x = Math.round(camera.x + (side === "R" ? col + 1 : col) * scale - width / 2);
        const y = Math.round(camera.y + (side === "D" ? row + 1 : row) * scale - width / 2);
        if (side === "U" || side === "D") pen.fillRect(x, y, scale + width, width);
        else pen.fillRect(x, y, width, scale + width);
      }
    }
  }
}

/** A bar in the door's colour ties each cell of a joined door to the next. @param {Brush} brush @param {Camera} camera @param {Maze} maze */
function paintJoins({ pen, palette }, camera, maze) {
  const { scale } = camera;
  for (const { symbol, glyphs } of looksOf(maze).filter(({ tile }) => tile.joined)) {
    pen.fillStyle = glyphs.find(({ kind }) => kind === "door")?.colour ?? palette.wall;
    for (const [row, col] of findVisible(camera, maze, [symbol])) {
      const { x, y } = camera.centreOf([row, col]);
      if (isOneDoor(maze, symbol, maze.grid[row][col + 1])) pen.fillRect(x, y - 0.2 * scale, scale, 0.6 * scale);
      if (isOneDoor(maze, symbol, maze.grid[row + 1]?.[col])) pen.fillRect(x - 0.3 * scale, y, 0.6 * scale, scale);
    }
  }
}

/** @param {Brush} brush @param {Camera} camera @param {Maze} maze @param {HeatMap | null} heatMap */
export function paintGround(brush, camera, maze, heatMap) {
  const { pen, palette } = brush;
  const { top, left, bottom, right } = camera.visibleCells();
  const { scale } = camera;
  const [x, y] = [camera.x + left * scale, camera.y + top * scale];
  const [width, height] = [Math.max((right - left) * scale, 1), Math.max((bottom - top) * scale, 1)];
  pen.imageSmoothingEnabled = camera.isFar;
  pen.imageSmoothingQuality = "medium";
  // Walls that cannot be told apart are mere texture, and at full strength they drown the route.
  pen.globalAlpha = camera.isFar ? 0.6 : 1;
  pen.drawImage(bitmapOf(palette, camera, maze, heatMap), x, y, width, height);
  pen.globalAlpha = 1;

  pen.strokeStyle = palette.wall;
  pen.lineWidth = 1;
  pen.strokeRect(x, y, width, height);
  if (camera.isClose) {
    pen.fillStyle = palette.rule;
    for (let row = 1; row < bottom - top; row++) pen.fillRect(x, y + row * scale - 0.5, width, 1);
    for (let col = 1; col < right - left; col++) pen.fillRect(x + col * scale - 0.5, y, 1, height);
    const icy = looksOf(maze).flatMap(({ symbol, tile }) => (tile.ice ? symbol : []));
    paintMarks(brush, camera, "glint", findVisible(camera, maze, icy));
    paintJoins(brush, camera, maze);
  }
  paintThinWalls(brush, camera, maze);
}

/** Empties the canvas, and gives it a pixel for each of the screen's. @param {Brush} brush @param {Camera} camera */
export function clear({ pen }, camera) {
  const [width, height] = [camera.width, camera.height].map((pixels) => Math.round(pixels * devicePixelRatio));
  if (pen.canvas.width !== width || pen.canvas.height !== height) Object.assign(pen.canvas, { width, height });
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, camera.width + 1, camera.height + 1);
}
