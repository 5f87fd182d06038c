// The Walk tool: the user makes the moves, and `/check` judges them. An illegal move is shown, and
// the walk goes on from the cell before it.

/** @import {Cell, Maze} from "../model/maze.js" */
/** @import {Walk} from "../model/walks.js" */
/** @import {Stroke} from "./stroke.js" */
import { camera, canvas } from "../board/board.js";
import { farEndOf } from "../model/level.js";
import { contains, sameCell } from "../model/maze.js";
import { JUMP } from "../model/moves.js";
import { endOf } from "../model/routes.js";
import { startsOf } from "../model/symbols.js";
import { chosenMovesOf, movesToward, walkOf } from "../model/walks.js";
import { legalWalk } from "../state/shown-route.js";
import { state, update, watch } from "../state/store.js";
import { onClick } from "../ui/dom.js";

/** @type {Record<string, string | undefined>} */
const MOVES_BY_KEY = {
  ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R",
  8: "U", 2: "D", 4: "L", 6: "R", 7: "7", 9: "9", 1: "1", 3: "3",
  j: JUMP, J: JUMP, " ": JUMP,
};

/** The walk so far. It outlasts a change of tool, but not of the maze. @type {{maze: Maze, walk: Walk} | null} */
let kept = null;

/** @param {string} moves All that the user chose, from the start. */
function setWalk(moves) {
  const { maze } = state;
  const starts = startsOf(maze);
  kept = starts.length === 1 ? { maze, walk: walkOf(maze, starts[0], moves) } : null;
  update({ walk: kept?.walk ?? null });
}

/** The moves that the user chose, up to the first illegal one. */
const legalMoves = () => (state.walk ? chosenMovesOf(state.walk, 0, legalWalk()?.directions.length) : "");

/** @param {string} moves */
function walkOn(moves) {
  if (state.walk && moves) setWalk(legalMoves() + moves);
}

/** Takes back the illegal move if there is one, and else the last move with all that it forced. */
export function takeBack() {
  if (state.walk) setWalk(legalWalk() === state.walk ? legalMoves().slice(0, -1) : legalMoves());
}

/** Moves may have followed an illegal one before the service judged it. They go on from the cell before it. */
function keepMovesAfterBump() {
  const { walk, grade } = state;
  const step = grade.waiting ? undefined : grade.value?.first_illegal?.step;
  if (!walk || step === undefined) return;
  // The same move again would be just as illegal.
  walkOn(chosenMovesOf(walk, step).replace(/^(.)\1*/, ""));
}

function followTool() {
  const { maze, tool, walk } = state;
  if (tool !== "walk" && !(tool === "pan" && walk)) update({ walk: null });
  else if (kept?.maze === maze) update({ walk: kept.walk });
  else setWalk("");
}

/** Walks to a cell that is in line with the walker, or jumps to the far end of its portal. @param {Cell} cell */
function walkTo(cell) {
  const { maze } = state;
  const walk = legalWalk();
  if (!walk || !contains(maze, cell)) return;
  const here = endOf(walk);
  walkOn(sameCell(cell, farEndOf(maze, here)) ? JUMP : movesToward(maze, here, cell));
}

const countForcedMoves = () => (state.walk ? state.walk.directions.length - state.walk.chosen.length : 0);

/** @param {Cell} first @returns {Stroke} */
export function beginWalkingStroke(first) {
  const { walk } = state;
  const forced = countForcedMoves();
  let last = first;
  walkTo(first);
  return {
    cancel: () => walk && setWalk(chosenMovesOf(walk)),
    extendTo(cell) {
      // A slide or a warp leaves the pointer behind, and the walker must not turn back to it.
      if (!sameCell(cell, last) && countForcedMoves() === forced) walkTo(cell);
      last = cell;
    },
  };
}

/** @param {string} key @returns {boolean} Whether it means anything to a walk. */
export function walkByKey(key) {
  const move = MOVES_BY_KEY[key];
  if (move) walkOn(move);
  else if (key === "Backspace") takeBack();
  else return false;
  if (state.route) camera.reveal(endOf(state.route));
  return true;
}

/**
 * After a click, the arrow keys should walk. A keyboard user moves the focus for themselves.
 * @param {MouseEvent} event
 */
export function focusBoardAfter(event) {
  if (event.detail > 0) canvas.focus({ preventScroll: true });
}

export function setUpWalk() {
  watch(["maze", "tool"], followTool);
  watch(["grade"], keepMovesAfterBump);
  for (const [id, action] of Object.entries({ "take-back": takeBack, restart: () => setWalk("") })) {
    onClick(id, (event) => {
      action();
      focusBoardAfter(event);
    });
  }
}
