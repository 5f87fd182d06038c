// The Walk tool: the user makes the moves, and `/check` judges them. An illegal move is shown, and
// the walk goes on from the cell before it.

/** @import {Cell, Maze} from "../model/maze.js" */
/** @import {Route, RouteEvent} from "../service/client.js" */
/** @import {Stroke} from "./stroke.js" */
import { camera, canvas } from "../board/board.js";
import { farEndOf } from "../model/level.js";
import { contains, sameCell } from "../model/maze.js";
import { JUMP, lineBetween, neighbourOf } from "../model/moves.js";
import { startsOf, tileAt } from "../model/tiles.js";
import { firstMovesOf, legalWalk } from "../state/shown-route.js";
import { state, update, watch } from "../state/store.js";
import { onClick } from "../ui/dom.js";

/** @type {Record<string, string | undefined>} */
const MOVES_BY_KEY = {
  ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R",
  8: "U", 2: "D", 4: "L", 6: "R", 7: "7", 9: "9", 1: "1", 3: "3",
  j: JUMP, J: JUMP, " ": JUMP,
};

/**
 * What a first visit to a cell does if it is legal, for the player's tally.
 * @param {Maze} maze @param {Cell} cell @param {number} step @returns {RouteEvent[]}
 */
function eventsAt(maze, cell, step) {
  if (!contains(maze, cell)) return [];
  const { kind, name } = tileAt(maze, cell);
  if (kind === "key") return [{ step, cell, kind, key: name }];
  if (kind === "pickup") return [{ step, cell, kind, item: name }];
  if (kind === "door" && maze.puzzle === "level") return [{ step, cell, kind: "open", item: name }];
  if (kind === "wall" && maze.puzzle === "break-wall") return [{ step, cell, kind: "break" }];
  return [];
}

/** @param {Route} route */
const endOf = ({ path }) => path[path.length - 1];

/** @param {string} moves */
function walkOn(moves) {
  const walk = legalWalk();
  if (!walk || !moves) return;
  const longer = { path: [...walk.path], directions: walk.directions + moves, events: [...walk.events] };
  const visited = new Set(walk.path.map(String));
  for (const move of moves) {
    const here = endOf(longer);
    const farEnd = contains(state.maze, here) ? farEndOf(state.maze, here) : undefined;
    const cell = move === JUMP ? (farEnd ?? here) : neighbourOf(here, move);
    if (!visited.has(String(cell))) longer.events.push(...eventsAt(state.maze, cell, longer.path.length));
    longer.path.push(cell);
  }
  update({ walk: longer });
}

/** Takes back the illegal move if there is one, and else the last move. */
function takeBack() {
  const walk = legalWalk();
  if (!walk) return;
  update({ walk: walk === state.walk ? firstMovesOf(walk, Math.max(walk.directions.length - 1, 0)) : walk });
}

function restart() {
  const { maze, tool } = state;
  const starts = startsOf(maze);
  const canWalk = tool === "walk" && starts.length === 1;
  update({ walk: canWalk ? { path: starts, directions: "", events: eventsAt(maze, starts[0], 0) } : null });
}

/** Walks to a cell that is in line with the walker, or jumps to the far end of its portal. @param {Cell} cell */
function walkTo(cell) {
  const { maze } = state;
  const walk = legalWalk();
  if (!walk || !contains(maze, cell)) return;
  const here = endOf(walk);
  const isFarEnd = contains(maze, here) && sameCell(cell, farEndOf(maze, here));
  walkOn(isFarEnd ? JUMP : lineBetween(here, cell, (maze.diagonal ?? "never") !== "never"));
}

/** @param {Cell} first @returns {Stroke} */
export function beginWalkingStroke(first) {
  const { walk } = state;
  let last = first;
  walkTo(first);
  return {
    cancel: () => update({ walk }),
    extendTo(cell) {
      if (!sameCell(cell, last)) walkTo(cell);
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
  watch(["maze", "tool"], restart);
  for (const [id, action] of Object.entries({ "take-back": takeBack, restart })) {
    onClick(id, (event) => {
      action();
      focusBoardAfter(event);
    });
  }
}
