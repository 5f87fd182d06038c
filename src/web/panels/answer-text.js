// Puts the service's answers into words.

/** @import {Maze} from "../model/maze.js" */
/** @import {Answer, Audit, Blocked, Grade} from "../service/client.js" */
/** @import {ServiceError} from "../service/retry.js" */
/** @import {Spares} from "../service/spares.js" */
/** @import {Reply} from "../state/store.js" */
/**
 * @typedef {object} Judgement
 * @property {"unknown" | "solved" | "shut" | "away" | "error"} kind
 * @property {string} headline
 * @property {string} detail
 * @property {string} [hint]
 */
import { contains } from "../model/maze.js";
import { adviceOnSolving, looseEndOf } from "../service/error-text.js";
import { counted, rounded, sentences } from "../ui/text.js";

const STUCK = "The maze cannot be finished from here. Take moves back, or restart.";
const HOW_TO_WALK = "Use the arrow keys, or tap a cell in line with the walker.";

/** @param {ServiceError} error @param {Maze} maze @returns {Judgement} */
export function judgeError(error, maze) {
  const { title: headline, cell } = error.problem;
  if (error.temporary) return { kind: "away", headline, detail: error.message, hint: "Trying again…" };
  const looseEnd = looseEndOf(maze);
  if (looseEnd) return { kind: "unknown", ...looseEnd };
  const hint = cell && contains(maze, cell) ? "A ring marks the cell." : "";
  return { kind: "error", headline, detail: adviceOnSolving(error, maze), hint };
}

/** @param {Blocked} blocked @param {Maze} maze @returns {Judgement} */
function judgeShut({ summary, breaks_needed, walls, locked_doors, keys_unreachable, unreachable }, { max_breaks = 1 }) {
  const detail =
    breaks_needed === undefined
      ? summary
      : `Every route breaks at least ${counted(breaks_needed, "wall")}, and “Breaks allowed” is ${max_breaks}.`;
  const hint = sentences(
    walls?.length && "Crosses mark one possible set of walls.",
    locked_doors?.length && "Ringed doors stay shut.",
    keys_unreachable?.length && `Struck keys are out of reach: ${keys_unreachable.join(", ")}.`,
    unreachable?.length && "Struck tiles are out of reach.",
  );
  return { kind: "shut", headline: "No route", detail, hint };
}

/** @param {Answer} answer @param {Maze} maze */
function describeRoute({ moves, breaks_used = 0 }, { puzzle, objective }) {
  const length = counted(moves, "move");
  if (puzzle === "level") return `The cheapest route takes ${length}.`;
  if (puzzle === "keys") return `${length} to ${objective === "all_keys" ? "collect every key" : "the nearest exit"}.`;
  return `${length}, breaking ${counted(breaks_used, "wall")}. The distance counts cells, both ends included.`;
}

/** @param {Answer} answer @param {Maze} maze @returns {Judgement} */
export function judgeAnswer(answer, maze) {
  if (answer.blocked) return judgeShut(answer.blocked, maze);
  // A turn that only breaks ties costs as little as 0.001.
  const distance = rounded(answer.distance, maze.turn_cost ? 3 : 2);
  return { kind: "solved", headline: `Distance ${distance}`, detail: describeRoute(answer, maze) };
}

/** @param {Grade | null} grade It is null before the first move. @returns {Judgement} */
export function judgeWalk(grade) {
  if (!grade) return { kind: "unknown", headline: "Your move", detail: HOW_TO_WALK };
  const { optimal, finished, first_detour, first_illegal, best_cost, moves, summary: detail } = grade;
  const hint = first_detour ? "A ring marks the detour, and points the better way." : "";
  if (grade.isStuck) return { kind: "error", headline: "Stuck", detail: sentences(STUCK, first_illegal && detail), hint };
  if (first_illegal) return { kind: "error", headline: "Illegal move", detail };
  if (optimal) return { kind: "solved", headline: "A best route", detail };
  if (first_detour) return { kind: "shut", headline: finished ? "Finished, by a detour" : "Detour", detail, hint };
  if (best_cost < 0) return { kind: "shut", headline: "No route", detail };
  return { kind: "solved", headline: "On track", detail: `After ${counted(moves, "move")}, you are still on a best route.` };
}

/** @param {Reply<Audit>} audit @param {Spares | null} spares @returns {{kind: string, finding: string, hint?: string}} */
export function judgeAudit({ value, error }, spares) {
  if (error?.temporary) return { kind: "", finding: "The audit is waiting for the service." };
  if (["solve_timeout", "too_complex"].includes(error?.problem.code ?? "")) {
    return { kind: "trap", finding: "This level is too large to audit, so it may have traps." };
  }
  if (error) return { kind: "trap", finding: `The audit failed, so this level may have traps. ${error.message}` };
  if (value?.can_get_stuck === undefined) return { kind: "", finding: "Looking for traps…" };
  const hint = sentences(
    spares?.pickups.length && "Any one dashed pickup could go.",
    value.unreachable?.length && "Struck tiles are out of reach.",
    spares?.items.length && `Never needed: ${spares.items.join(", ")}.`,
  );
  if (value.stuck) return { kind: "trap", finding: `A player can get stuck. ${value.stuck.summary}`, hint };
  return { kind: "safe", finding: "No player can get stuck.", hint };
}
