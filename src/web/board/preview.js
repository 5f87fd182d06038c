// The small picture of a maze that is yet to be loaded.

/** @import {Maze} from "../model/maze.js" */
import { sizeOf } from "../model/maze.js";
import { byId } from "../ui/dom.js";
import { Camera } from "./camera.js";
import { clear, paintGround } from "./paint-ground.js";
import { paintTiles } from "./paint-tiles.js";
import { brushOf } from "./palette.js";

const canvas = byId("preview", HTMLCanvasElement);

/** Its dialog must be open, since the canvas has no size before. @param {Maze | null} maze */
export function showPreview(maze) {
  const brush = brushOf(canvas);
  const camera = new Camera(() => {});
  Object.assign(camera, { width: canvas.clientWidth, height: canvas.clientHeight }, maze && sizeOf(maze));
  camera.fit();
  clear(brush, camera);
  if (!maze) return;
  paintGround(brush, camera, maze, null);
  paintTiles(brush, camera, maze);
}
