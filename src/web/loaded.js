// Loads a maze from outside, and says what was loaded and what the service found odd about it.

/** @import {Reading} from "./reading.js" */
/** @import {Source} from "./service.js" */
import { canvas, fitMaze } from "./board.js";
import { sentences } from "./dom.js";
import { newDraft } from "./drafts.js";
import { load } from "./history.js";
import { PUZZLE_NAMES, sizeOf } from "./maze.js";
import { announce, announceWarning } from "./notice.js";
import { warningsOf } from "./service.js";
import { state } from "./state.js";

const WARNINGS_TIMEOUT_MS = 30_000;

/** @param {Source} source Of the maze that is shown. @param {string} [remark] */
export async function announceLoaded(source, remark) {
  const { maze, origin } = state;
  const { rows, cols } = sizeOf(maze);
  // That the maze could not be saved is the more urgent news.
  if (state.drafts.some((draft) => draft.origin === origin && !draft.isSaved)) return;
  announce(sentences(`Read a ${rows} × ${cols} maze as “${PUZZLE_NAMES[maze.puzzle]}”.`, remark));
  const warnings = await warningsOf(source, AbortSignal.timeout(WARNINGS_TIMEOUT_MS));
  if (warnings && maze === state.maze) announceWarning(warnings);
}

/** @param {Reading} reading */
export function loadReading({ maze, source, remark }) {
  if (!maze) return;
  load(newDraft(maze));
  fitMaze();
  // On a phone, the button that opens the dialog lies a screen below the maze.
  canvas.scrollIntoView({ block: "center" });
  announceLoaded(source, remark);
}
