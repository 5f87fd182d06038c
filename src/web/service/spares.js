// Finds the pickups and items that a level can lose without harm. The audit's optional ones leave
// the level finishable, but one of them may be all that keeps a player from getting stuck.

/** @import {Cell, Maze} from "../model/maze.js" */
/** @import {Audit} from "./client.js" */
/** @typedef {{pickups: Cell[], items: string[]}} Spares */
import { withoutField, withoutItem } from "../model/edits.js";
import { doorItemsOf } from "../model/level.js";
import { sizeOf } from "../model/maze.js";
import { tileAt } from "../model/symbols.js";
import { countsOf } from "../model/tiles.js";
import { auditEach } from "./client.js";

/** Each trial is an audit of its own. What lies past these limits is not called spare. */
const MAX_TRIALS = 24;
const MAX_CELLS_OF_TRIALS = 250_000;

/** @param {Maze} maze @param {Audit} audit Of that maze. @param {AbortSignal} signal @returns {Promise<Spares>} */
export async function findSpares(maze, { can_get_stuck, optional_pickups: cells = [], optional_items: items = [] }, signal) {
  /** @param {Cell} cell */
  function ofPickup(cell) {
    const given = countsOf(tileAt(maze, cell).gives).map(([item]) => item);
    return { given, without: () => withoutField(maze, [cell], "gives") };
  }
  /** @param {string} item */
  const ofItem = (item) => ({ given: [item], without: () => withoutItem(maze, item) });
  const candidates = [...items.map(ofItem), ...cells.map(ofPickup)];

  // An item that opens nothing makes no difference. In a level with a trap, any other may be needed to mend it.
  const doorItems = doorItemsOf(maze);
  const doubtful = candidates.filter(({ given }) => given.some((item) => doorItems.has(item)));
  const { rows, cols } = sizeOf(maze);
  const tried = doubtful.slice(0, can_get_stuck ? 0 : Math.min(MAX_TRIALS, MAX_CELLS_OF_TRIALS / (rows * cols)));
  const audits = tried.length > 0 ? await auditEach(tried.map(({ without }) => without()), signal) : [];
  const needed = new Set(doubtful.filter((_, at) => audits[at]?.can_get_stuck !== false));
  return {
    items: items.filter((_, at) => !needed.has(candidates[at])),
    pickups: cells.filter((_, at) => !needed.has(candidates[items.length + at])),
  };
}
