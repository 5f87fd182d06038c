// Loads a maze from outside, and says what was loaded.

/** @import {Reading} from "./reading.js" */
import { canvas, fitMaze } from "../board/board.js";
import { PUZZLE_NAMES, sizeOf } from "../model/maze.js";
import { newDraft } from "../state/drafts.js";
import { load } from "../state/history.js";
import { state } from "../state/store.js";
import { announce } from "../ui/notice.js";
import { sentences } from "../ui/text.js";

/** @param {string} [remark] */
export function announceLoaded(remark) {
  const { maze, origin } = state;
  const { rows, cols } = sizeOf(maze);
  // That the maze could not be saved is the more urgent news.
  if (state.drafts.some((draft) => draft.origin === origin && !draft.isSaved)) return;
  announce(sentences(`Read a ${rows} × ${cols} maze as “${PUZZLE_NAMES[maze.puzzle]}”.`, remark));
}

/** @param {Reading} reading */
export function loadReading({ maze, remark }) {
  if (!maze) return;
  load(newDraft(maze));
  fitMaze();
  // On a phone, the button that opens the dialog lies a screen below the maze.
  canvas.scrollIntoView({ block: "center" });
  announceLoaded(remark);
}
