// The canvas: paints the state through the camera, at most once a frame.

/** @import {Cell} from "../model/maze.js" */
/** @import {Glyph, Label} from "./glyphs.js" */
import { sizeOf } from "../model/maze.js";
import { cellsUsedBy, eventsUpTo, switchesAfter } from "../model/routes.js";
import { isRouteStale, showsLosingPlay } from "../state/shown-route.js";
import { state, watch } from "../state/store.js";
import { byId, onClick, onColourScheme } from "../ui/dom.js";
import { Camera } from "./camera.js";
import { clear, paintGround, paintNumbers } from "./paint-ground.js";
import { paintRoute } from "./paint-route.js";
import { findVisible, paintMarks, paintTiles } from "./paint-tiles.js";
import { brushOf } from "./palette.js";

export const ZOOM_STEP = 1.6;
const FAINT = 0.28;

export const canvas = byId("board", HTMLCanvasElement);
export const camera = new Camera(repaint);

let brush = brushOf(canvas);
let frame = 0;

function repaint() {
  frame ||= requestAnimationFrame(paint);
}

/** @param {Glyph} glyph @param {Cell[]} [cells] @param {Label} [label] */
const mark = (glyph, cells = [], label) => paintMarks(brush, camera, glyph, cells, label);

/** The part that is yet to be played is faint. */
function paintShownRoute() {
  const { maze, route, step, walk } = state;
  if (!route) return;
  const last = route.path.length - 1;
  const stretch = { route, twoWay: maze.puzzle !== "break-wall" || walk !== null };
  const colour = showsLosingPlay() ? brush.palette.danger : brush.palette.route;
  paintRoute(brush, camera, { ...stretch, from: step, to: last }, colour, FAINT);
  paintRoute(brush, camera, { ...stretch, from: 0, to: step }, colour, isRouteStale() ? FAINT : 1);
}

/** What was used up fades only in a walk, since the drawing must stay clear while it is edited. */
function progressShown() {
  const { maze, route, step, walk } = state;
  const events = eventsUpTo(route, step);
  return { switchesOn: switchesAfter(events), used: new Set(walk ? cellsUsedBy(maze, events).map(String) : []) };
}

function markBrokenWalls() {
  const { route, breach, step } = state;
  const breaks = route?.events.filter((event) => event.kind === "break" && event.step <= step);
  mark("broken", breaks?.map(({ cell }) => cell) ?? breach.value ?? []);
}

/** What the service found wrong with the maze. */
function markFindings() {
  const { maze, solution, audit, spares } = state;
  const blocked = solution.value?.blocked;
  mark("struck", findVisible(camera, maze, blocked?.keys_unreachable ?? []));
  mark("struck", blocked?.unreachable ?? audit.value?.unreachable);
  mark("optional", spares.value?.pickups);
  mark("fault", blocked?.locked_doors?.map(({ cell }) => cell));
  const cell = solution.error?.problem.cell;
  if (cell) mark("fault", [cell]);
}

/** Where the walker stands, and where the route went wrong. */
function markProgress() {
  const { route, step, walk, grade } = state;
  if (!route) return;
  const { first_detour: detour, first_illegal: illegal } = grade.value ?? {};
  if (detour) mark("detour", [detour.cell], { text: detour.better });
  if (walk || step < route.path.length - 1) mark("walker", [route.path[step]]);
  else if (showsLosingPlay()) mark("cross", [route.path[step]]);
  if (walk && illegal && !grade.waiting) mark("cross", [walk.path[illegal.step + 1]]);
}

function paint() {
  frame = 0;
  const { maze, heatMap, cursor, opening } = state;
  clear(brush, camera);
  // No other maze may stand under the address of a link.
  if (opening) return;
  paintGround(brush, camera, maze, heatMap.value);
  // Up close the route runs through a broken wall. From afar it would cover it.
  if (camera.isClose) markBrokenWalls();
  paintShownRoute();
  if (!camera.isClose) markBrokenWalls();
  paintTiles(brush, camera, maze, progressShown());
  paintNumbers(brush, camera, maze, heatMap.value);
  if (cursor) mark("cursor", [cursor]);
  markFindings();
  markProgress();
}

export const fitMaze = () => camera.fit();

export function setUpBoard() {
  watch(["maze"], () => {
    const { rows, cols } = sizeOf(state.maze);
    if (rows === camera.rows && cols === camera.cols) return;
    Object.assign(camera, { rows, cols });
    fitMaze();
  });
  watch(["shown"], fitMaze);
  watch(["maze", "opening", "solution", "audit", "spares", "breach", "heatMap", "grade", "route", "step", "cursor"], repaint);
  new ResizeObserver(([{ contentRect }]) => camera.resize(contentRect.width, contentRect.height)).observe(canvas);
  onColourScheme(() => {
    brush = brushOf(canvas);
    repaint();
  });
  onClick("zoom-in", () => camera.zoom(ZOOM_STEP));
  onClick("zoom-out", () => camera.zoom(1 / ZOOM_STEP));
  onClick("zoom-fit", fitMaze);
}
