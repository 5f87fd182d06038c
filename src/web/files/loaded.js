// Loads a maze from outside, and says what was loaded.

/** @import {Reading} from "./reading.js" */
import { canvas } from "../board/board.js";
import { MazeDocument } from "../model/document.js";
import { PUZZLE_NAMES, sizeOf } from "../model/maze.js";
import { show } from "../state/editing.js";
import { state } from "../state/store.js";
import { announce } from "../ui/notice.js";
import { sentences } from "../ui/text.js";

/** @param {string} [remark] */
export function announceLoaded(remark) {
  const { maze, shown } = state;
  const { rows, cols } = sizeOf(maze);
  // That the maze could not be saved is the more urgent news.
  if (!shown.isUntouched && !shown.isSaved) return;
  announce(sentences(`Read a ${rows} × ${cols} maze as “${PUZZLE_NAMES[maze.puzzle]}”.`, remark));
}

/** @param {Reading} reading */
export function loadReading({ source, maze, remark }) {
  if (!maze) return;
  show(new MazeDocument(source.name, maze));
  // A paste or a drop may come while the page is scrolled past the maze.
  canvas.scrollIntoView({ block: "nearest" });
  announceLoaded(remark);
}
