// Keeps the service's answers in step with the maze.

/** @import {Reply, State} from "./store.js" */
import { hasIce } from "../model/level.js";
import { sizeOf } from "../model/maze.js";
import { findBreach } from "../service/breach.js";
import { audit, mapDistances, solve } from "../service/client.js";
import { gradeWalk } from "../service/grading.js";
import { persist, ServiceError, sleep } from "../service/retry.js";
import { findSpares } from "../service/spares.js";
import { NO_REPLY, state, update, watch } from "./store.js";

/** A drag over a large maze would otherwise send megabytes for each cell that it crosses. */
const LARGE_MAZE = { cells: 100_000, delayMs: 150 };

/**
 * Fills `part` anew whenever the maze or one of `triggers` changes, and aborts the request before.
 * @template {"solution" | "audit" | "spares" | "breach" | "heatMap" | "grade"} Part
 * @param {Part} part
 * @param {(keyof State)[]} triggers
 * @param {() => boolean} isWanted
 * @param {(signal: AbortSignal) => Promise<State[Part]["value"]>} ask
 */
function keepAsking(part, triggers, isWanted, ask) {
  let inFlight = new AbortController();
  /** @param {Partial<Reply<unknown>>} reply */
  const show = (reply) => update({ [part]: { ...NO_REPLY, ...reply } });

  watch(["maze", "opening", ...triggers], async () => {
    inFlight.abort();
    const { signal } = (inFlight = new AbortController());
    if (state.opening || !isWanted()) return update({ [part]: NO_REPLY });
    show({ ...state[part], waiting: true });
    const { rows, cols } = sizeOf(state.maze);
    try {
      await sleep(rows * cols > LARGE_MAZE.cells ? LARGE_MAZE.delayMs : 0, signal);
      show({ value: await persist(ask, signal, (error) => show({ error })) });
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof ServiceError)) throw error;
      show({ error });
    }
  });
}

/** @template T @param {Reply<T>} reply @returns {T | null} Its value, if that is about the maze as it is now. */
const current = ({ value, waiting }) => (waiting ? null : value);

export function askOnEachEdit() {
  const isLevel = () => state.maze.puzzle === "level";
  const wantsHeatMap = () => isLevel() && state.heatDirection !== "" && !hasIce(state.maze);
  const hasWalked = () => !!state.walk?.directions;

  keepAsking("solution", [], () => true, (signal) => solve(state.maze, signal));
  // An audit can take far longer than the route, which should not wait for it.
  keepAsking("audit", [], isLevel, (signal) => audit(state.maze, signal));
  keepAsking("spares", ["audit"], () => current(state.audit) !== null, async (signal) => {
    return state.audit.value && findSpares(state.maze, state.audit.value, signal);
  });
  keepAsking("breach", ["solution"], () => current(state.solution)?.blocked?.breaks_needed !== undefined, async (signal) => {
    const blocked = state.solution.value?.blocked;
    return blocked ? findBreach(state.maze, blocked, signal) : null;
  });
  keepAsking("heatMap", ["heatDirection"], wantsHeatMap, (signal) => mapDistances(state.maze, state.heatDirection, signal));
  keepAsking("grade", ["walk"], hasWalked, async (signal) => state.walk && gradeWalk(state.maze, state.walk, signal));
}
