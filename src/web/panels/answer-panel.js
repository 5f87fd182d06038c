// The panel that says what the service answered, or that it has not yet.

/** @import {Judgement} from "./answer-text.js" */
import { camera } from "../board/board.js";
import { contains } from "../model/maze.js";
import { edit } from "../state/editing.js";
import { state, update, watch } from "../state/store.js";
import { byId, onClick, setText } from "../ui/dom.js";
import { counted } from "../ui/text.js";
import { judgeAnswer, judgeAudit, judgeError, judgeWalk } from "./answer-text.js";

const panel = byId("verdict", HTMLElement);
const actionButton = byId("action", HTMLButtonElement);

/** @returns {Judgement} */
function judge() {
  const { maze, opening, solution, grade, walk } = state;
  const error = opening?.error ?? solution.error ?? grade.error;
  if (error) return judgeError(error, maze);
  if (opening) return { kind: "unknown", headline: "Opening the link", detail: "" };
  if (walk) return judgeWalk(grade.value);
  if (solution.value) return judgeAnswer(solution.value, maze);
  return { kind: "unknown", headline: "Waiting for the service", detail: "" };
}

const showsAudit = () => state.maze.puzzle === "level" && !state.walk && state.solution.value?.path !== undefined;

/** What the panel's button offers. @returns {{name: string, run: () => void} | null} */
function actionOnOffer() {
  const { maze, solution, audit, prefersLosingPlay } = state;
  const needed = solution.value?.blocked?.breaks_needed;
  if (needed !== undefined) {
    return { name: `Allow ${counted(needed, "break")}`, run: () => edit({ ...maze, max_breaks: needed }) };
  }
  if (!showsAudit() || !audit.value?.stuck) return null;
  const name = prefersLosingPlay ? "Show the best route" : "Show the losing play";
  return { name, run: () => update({ prefersLosingPlay: !prefersLosingPlay }) };
}

function showAction() {
  const action = actionOnOffer();
  // A button that is hidden while it has the focus would drop it.
  if (!action && document.activeElement === actionButton) panel.focus({ preventScroll: true });
  actionButton.hidden = !action;
  setText("action", action?.name ?? "");
}

function showVerdict() {
  const { opening, solution, grade, audit, spares, breach } = state;
  const { kind, headline, detail, hint } = judge();
  const audited = showsAudit() ? judgeAudit(audit, spares.value) : null;
  panel.dataset.kind = kind;
  panel.dataset.audit = audited?.kind ?? "";
  panel.ariaBusy = String(opening ? !opening.error : solution.waiting || grade.waiting);
  byId("finding", HTMLElement).ariaBusy = String(audit.waiting);
  byId("hint", HTMLElement).ariaBusy = String(audit.waiting || spares.waiting || breach.waiting);
  setText("headline", headline);
  setText("detail", detail);
  setText("finding", audited?.finding ?? "");
  setText("hint", audited?.hint ?? hint ?? "");
  showAction();
}

export function setUpVerdict() {
  onClick("action", () => actionOnOffer()?.run());
  watch(["opening", "solution", "audit", "spares", "breach", "grade", "walk", "prefersLosingPlay"], showVerdict);
  watch(["solution"], () => {
    const { error, waiting } = state.solution;
    const cell = waiting ? undefined : error?.problem.cell;
    // Half a portal or a warp is an error too, and the user is on the way to draw the rest.
    if (cell && contains(state.maze, cell) && !camera.sees(cell) && !["portal", "warp"].includes(state.tool)) camera.reveal(cell);
  });
}
