// Small pictures of mazes that are not on the board.

/** @import {Maze} from "../model/maze.js" */
import { sizeOf } from "../model/maze.js";
import { create } from "../ui/dom.js";
import { Camera } from "./camera.js";
import { clear, paintGround } from "./paint-ground.js";
import { paintTiles } from "./paint-tiles.js";
import { brushOf } from "./palette.js";

/** A thumbnail is painted at this size and shown smaller, so that its glyphs shrink with it. */
const THUMBNAIL = { width: 300, height: 200 };

/** @param {HTMLCanvasElement} canvas @param {Maze | null} maze @param {{width: number, height: number}} size */
export function paintPreview(canvas, maze, { width, height }) {
  const brush = brushOf(canvas);
  const camera = new Camera(() => {});
  Object.assign(camera, { width, height }, maze && sizeOf(maze));
  camera.fit();
  clear(brush, camera);
  if (!maze) return;
  paintGround(brush, camera, maze, null);
  paintTiles(brush, camera, maze);
}

/** A canvas that is painted once it is scrolled into view, since a list may be long. @param {Maze} maze */
export function thumbnailOf(maze) {
  const canvas = create("canvas", { className: "thumbnail", width: 0, height: 0, ariaHidden: "true" });
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    paintPreview(canvas, maze, THUMBNAIL);
  });
  observer.observe(canvas);
  return canvas;
}
