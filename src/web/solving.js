// Keeps the answer in step with the maze.

import { sizeOf } from "./maze.js";
import { asServiceError, solve } from "./service.js";
import { state, update, watch } from "./state.js";

const RETRY_MS = 2000;
/** A drag over a large maze would otherwise send megabytes for each cell that it crosses. */
const LARGE_MAZE = { cells: 100_000, delayMs: 150 };

export function solveOnEachEdit() {
  let inFlight = new AbortController();
  let timer = 0;

  /** @param {AbortSignal} signal */
  async function ask(signal) {
    const outcome = await solve(state.maze, signal).then(
      (answer) => ({ answer, error: null, step: Math.max(answer.moves, 0) }),
      (error) => ({ answer: null, error: asServiceError(error), step: 0 }),
    );
    if (signal.aborted) return;
    update({ ...outcome, waiting: false });
    if (outcome.error?.temporary) timer = setTimeout(ask, RETRY_MS, signal);
  }

  watch(["maze"], () => {
    inFlight.abort();
    inFlight = new AbortController();
    clearTimeout(timer);
    update({ waiting: true });
    const { rows, cols } = sizeOf(state.maze);
    timer = setTimeout(ask, rows * cols > LARGE_MAZE.cells ? LARGE_MAZE.delayMs : 0, inFlight.signal);
  });
}
