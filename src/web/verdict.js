// Says in words what the service answered, or that it has not yet.

/** @import {Blocked} from "./service.js" */
import { camera } from "./board.js";
import { byId, counted, onClick, setText } from "./dom.js";
import { edit } from "./history.js";
import { contains } from "./maze.js";
import { state, watch } from "./state.js";

/** @typedef {{kind: string, headline: string, detail: string, hint?: string}} Verdict */

/** How to read the marks on a shut maze. @param {Blocked} blocked */
function explainMarks({ walls, locked_doors, keys_unreachable }) {
  const marks = [
    walls?.length && "Crosses mark walls that would have to go.",
    locked_doors?.length && "Ringed doors stay shut.",
    keys_unreachable?.length && `Struck keys are out of reach: ${keys_unreachable.join(", ")}.`,
  ];
  return marks.filter(Boolean).join(" ");
}

/** @returns {Verdict} */
function judge() {
  const { maze, answer, error } = state;
  if (error?.temporary) return { kind: "away", headline: error.title, detail: error.message, hint: "Trying again…" };
  if (error) {
    const hint = error.cell && contains(maze, error.cell) ? "A ring marks the cell." : "";
    return { kind: "error", headline: error.title, detail: error.message, hint };
  }
  if (!answer) return { kind: "unknown", headline: "Waiting for the service", detail: "" };
  if (answer.blocked) {
    return { kind: "shut", headline: "No route", detail: answer.blocked.summary, hint: explainMarks(answer.blocked) };
  }
  const moves = counted(answer.moves, "move");
  const goal = maze.objective === "all_keys" ? "collect every key" : "the nearest exit";
  const detail =
    maze.puzzle === "keys"
      ? `${moves} to ${goal}.`
      : `${moves}, breaking ${counted(answer.breaks_used ?? 0, "wall")}. The distance counts cells, both ends included.`;
  return { kind: "solved", headline: `Distance ${answer.distance}`, detail };
}

export function setUpVerdict() {
  const panel = byId("verdict", HTMLElement);
  const allowButton = onClick("allow-breaks", () =>
    edit({ ...state.maze, max_breaks: state.answer?.blocked?.breaks_needed }),
  );
  watch(["answer", "error", "waiting"], () => {
    const { kind, headline, detail, hint = "" } = judge();
    panel.dataset.kind = kind;
    panel.ariaBusy = String(state.waiting);
    setText("headline", headline);
    setText("detail", detail);
    setText("hint", hint);

    const needed = state.answer?.blocked?.breaks_needed;
    allowButton.hidden = needed === undefined;
    allowButton.textContent = `Allow ${counted(needed ?? 0, "break")}`;
  });
  watch(["error"], () => {
    const cell = state.error?.cell;
    if (cell && contains(state.maze, cell) && !camera.sees(cell)) camera.reveal(cell);
  });
}
