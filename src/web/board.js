// The canvas: paints the state through the camera, at most once a frame.

/** @import {Glyph} from "./glyphs.js" */
/** @import {Cell} from "./maze.js" */
import { Camera } from "./camera.js";
import { byId, onClick } from "./dom.js";
import { paintGlyph, readPalette } from "./glyphs.js";
import { sizeOf } from "./maze.js";
import { DETAIL_SCALE, LANDMARK_SIZE, MAX_LANDMARKS, paintTerrain, paintTiles } from "./paint-grid.js";
import { paintRoute } from "./paint-route.js";
import { state, watch } from "./state.js";

export const ZOOM_STEP = 1.6;
const FAINT = 0.28;

export const canvas = byId("board", HTMLCanvasElement);
export const camera = new Camera(repaint);

const brush = { pen: /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")), palette: readPalette() };
let frame = 0;

function repaint() {
  frame ||= requestAnimationFrame(paint);
}

/** @param {Glyph} glyph @param {Cell[]} cells */
function mark(glyph, cells) {
  const detailed = camera.scale >= DETAIL_SCALE;
  const visible = cells.filter((cell) => camera.sees(cell));
  for (const cell of detailed ? visible : visible.slice(0, MAX_LANDMARKS)) {
    paintGlyph(brush, glyph, camera.centreOf(cell), detailed ? camera.scale : LANDMARK_SIZE);
  }
}

function clear() {
  const [width, height] = [camera.width, camera.height].map((pixels) => Math.round(pixels * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  brush.pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  brush.pen.clearRect(0, 0, camera.width + 1, camera.height + 1);
}

function paint() {
  frame = 0;
  const { maze, answer, error, step, waiting, cursor } = state;
  const { path = [], events = [], blocked } = answer ?? {};
  const last = path.length - 1;
  const twoWay = maze.puzzle === "keys";
  const breaks = events.filter((event) => event.kind === "break" && event.step <= step);
  const broken = blocked?.walls ?? breaks.map(({ cell }) => cell);

  clear();
  paintTerrain(brush, camera, maze);
  // Up close the route runs through a broken wall. From afar it would cover it.
  if (camera.scale >= DETAIL_SCALE) mark("broken", broken);
  if (step < last) paintRoute(brush, camera, { path, from: step, to: last, twoWay }, FAINT);
  if (last > 0) paintRoute(brush, camera, { path, from: 0, to: Math.min(step, last), twoWay }, waiting ? FAINT : 1);
  if (camera.scale < DETAIL_SCALE) mark("broken", broken);
  paintTiles(brush, camera, maze, blocked?.keys_unreachable ?? []);
  if (cursor) mark("cursor", [cursor]);
  mark("fault", blocked?.locked_doors?.map(({ cell }) => cell) ?? []);
  if (error?.cell) mark("fault", [error.cell]);
  if (step < last) mark("walker", [path[step]]);
}

export const fitMaze = () => camera.fit();

export function setUpBoard() {
  watch(["maze"], () => {
    const { rows, cols } = sizeOf(state.maze);
    if (rows === camera.rows && cols === camera.cols) return;
    Object.assign(camera, { rows, cols });
    fitMaze();
  });
  watch(["maze", "answer", "error", "step", "waiting", "cursor"], repaint);
  new ResizeObserver(([{ contentRect }]) => camera.resize(contentRect.width, contentRect.height)).observe(canvas);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
    brush.palette = readPalette();
    repaint();
  });
  onClick("zoom-in", () => camera.zoom(ZOOM_STEP));
  onClick("zoom-out", () => camera.zoom(1 / ZOOM_STEP));
  onClick("zoom-fit", fitMaze);
}
