// Turns the moves that a user chooses into a route, with the slides and warps that they force.
// The service judges that route. The rules here only say how far the player is carried.

/** @import {Cell, Maze} from "./maze.js" */
/** @import {Route, RouteEvent} from "./routes.js" */
/** @import {Items} from "./tiles.js" */
/** `chosen` has the steps at which the user chose the move. @typedef {Route & {chosen: number[]}} Walk */
import { cellsUsedWith } from "./doors.js";
import { farEndOf, inventoryOf } from "./level.js";
import { contains } from "./maze.js";
import { JUMP, lineBetween, neighbourOf } from "./moves.js";
import { countItems, endOf } from "./routes.js";
import { tileAt } from "./symbols.js";
import { hasThinWall } from "./thin-walls.js";
import { countsOf, hasLock } from "./tiles.js";

/** The two straight moves that make up each diagonal one. @type {Record<string, string | undefined>} */
const HALVES = { 7: "UL", 9: "UR", 1: "DL", 3: "DR" };
/** @type {Record<string, number>} */
const OPEN_SIDES_NEEDED = { never: Infinity, always: 0, one_side_open: 1, both_sides_open: 2 };

/** Whether the side cells let a diagonal move pass. @param {Maze} maze @param {Cell} here @param {string} halves */
function mayCutCorner(maze, here, [down, across]) {
  const clear = [[down, across], [across, down]].flatMap(([first, second]) => {
    const cell = neighbourOf(here, first);
    const isParted = hasThinWall(maze, { cell: here, side: first }) || hasThinWall(maze, { cell, side: second });
    return isParted ? [] : [tileAt(maze, cell)];
  });
  const open = clear.filter((tile) => !tile.wall && !tile.one_way && !hasLock(tile));
  return clear.length > 0 && open.length >= OPEN_SIDES_NEEDED[maze.diagonal ?? "never"];
}

/** A walk in the making, and what its player has done so far. */
class Walker {
  /** @type {Walk} */
  walk = { path: [], directions: "", events: [], chosen: [] };
  /** The cells that were entered, and the rest of each joined door among them. @type {Set<string>} */
  #used = new Set();
  /** @type {Set<string>} */
  #switchesOn = new Set();

  /** @param {Maze} maze @param {Cell} start */
  constructor(maze, start) {
    this.maze = maze;
    this.held = inventoryOf(maze);
    this.#enter(start);
    this.#beCarried(JUMP);
  }

  /** Makes a move even if it is illegal, so that the service can say why. @param {string} move */
  choose(move) {
    const isLegal = this.#mayMove(move);
    this.walk.chosen.push(this.walk.directions.length);
    this.#move(move);
    if (isLegal) this.#beCarried(move);
  }

  /** @param {string} move The one that brought the player here. */
  #beCarried(move) {
    for (;;) {
      const { ice, warps_to } = tileAt(this.maze, endOf(this.walk));
      if (warps_to) move = JUMP;
      else if (!ice || move === JUMP) return;
      if (!this.#mayMove(move)) return;
      this.#move(move);
    }
  }

  /** @param {string} move */
  #cellAfter(move) {
    const here = endOf(this.walk);
    return move === JUMP ? farEndOf(this.maze, here) : neighbourOf(here, move);
  }

  /** @param {string} move */
  #mayMove(move) {
    const { maze } = this;
    const [here, onto] = [endOf(this.walk), this.#cellAfter(move)];
    if (!onto || tileAt(maze, onto).wall || this.#isLocked(onto)) return false;
    if ([here, onto].some((cell) => (tileAt(maze, cell).one_way ?? move) !== move)) return false;
    const halves = HALVES[move];
    return move === JUMP || (halves ? mayCutCorner(maze, here, halves) : !hasThinWall(maze, { cell: here, side: move }));
  }

  /** @param {Cell} cell */
  #isLocked(cell) {
    const { needs, spends, open_when, shut_when } = tileAt(this.maze, cell);
    if ((open_when && !this.#switchesOn.has(open_when)) || (shut_when && this.#switchesOn.has(shut_when))) return true;
    const price = this.#used.has(String(cell)) ? [] : countsOf(spends);
    return [...countsOf(needs), ...price].some(([item, count]) => (this.held.get(item) ?? 0) < count);
  }

  /** @param {string} move */
  #move(move) {
    this.walk.directions += move;
    this.#enter(this.#cellAfter(move) ?? endOf(this.walk));
  }

  /** @param {Cell} cell */
  #enter(cell) {
    const { path, events } = this.walk;
    const step = path.push(cell) - 1;
    if (!contains(this.maze, cell)) return;
    if (!this.#used.has(String(cell))) this.#use(cell, step);
    const { toggles } = tileAt(this.maze, cell);
    if (!toggles || step === 0) return;
    const on = !this.#switchesOn.has(toggles);
    this.#switchesOn[on ? "add" : "delete"](toggles);
    events.push({ step, cell, kind: "toggle", switch: toggles, on });
  }

  /** Does what only the first visit to a cell does. @param {Cell} cell @param {number} step */
  #use(cell, step) {
    const { wall, key, spends, gives, target } = tileAt(this.maze, cell);
    /** @param {string} kind @param {Items | undefined} items */
    const eventsOf = (kind, items) => countsOf(items).map(([item, count]) => ({ step, cell, kind, item, count }));
    /** @type {RouteEvent[]} */
    const events = [...eventsOf("open", spends), ...eventsOf("pickup", gives)];
    if (target) events.push({ step, cell, kind: "target" });
    if (key) events.push({ step, cell, kind: "key", key });
    if (wall && this.maze.puzzle === "break-wall") events.push({ step, cell, kind: "break" });
    this.walk.events.push(...events);
    countItems(this.held, events);
    for (const used of cellsUsedWith(this.maze, cell)) this.#used.add(String(used));
  }
}

/** @param {Maze} maze @param {Cell} start @param {string} moves Those that the user chose. */
export function walkOf(maze, start, moves) {
  const walker = new Walker(maze, start);
  for (const move of moves) walker.choose(move);
  return walker.walk;
}

/** The moves that the user chose at the steps from `from` up to `to`. @param {Walk} walk */
export const chosenMovesOf = ({ directions, chosen }, from = 0, to = Infinity) =>
  chosen.flatMap((step) => (step >= from && step < to ? directions[step] : [])).join("");

/**
 * The moves to choose on the straight way to a cell. Ice needs none, and a warp ends the way.
 * @param {Maze} maze @param {Cell} from @param {Cell} to
 */
export function movesToward(maze, from, to) {
  let [moves, here] = ["", from];
  for (const move of lineBetween(from, to, (maze.diagonal ?? "never") !== "never")) {
    if (here === from || !tileAt(maze, here).ice) moves += move;
    here = neighbourOf(here, move);
    if (tileAt(maze, here).warps_to) break;
  }
  return moves;
}
