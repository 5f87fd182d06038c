// A route: its cells and events, and the maze that it leaves behind.

/** @import {Cell, Maze} from "./maze.js" */
/** @import {Tile} from "./tiles.js" */
/**
 * @typedef {object} RouteEvent
 * @property {number} step
 * @property {string} kind
 * @property {Cell} cell
 * @property {string} [key]
 * @property {string} [item]
 * @property {number} [count]
 * @property {string} [switch]
 * @property {boolean} [on]
 */
/** @typedef {{path: Cell[], directions: string, events: RouteEvent[]}} Route */
import { cellsUsedWith } from "./doors.js";
import { withChange } from "./edits.js";
import { cellsWhere, inventoryOf } from "./level.js";
import { without } from "./tiles.js";

/** The item of a door that has been paid for. The page trims every name that is typed, so none equals it. */
const PAID = " paid";

/** @param {Route} route */
export const endOf = ({ path }) => path[path.length - 1];

/** @param {Route} route @param {number} moves @returns {Route} */
export const firstMovesOf = ({ path, directions, events }, moves) => ({
  path: path.slice(0, moves + 1),
  directions: directions.slice(0, moves),
  events: events.filter(({ step }) => step <= moves),
});

/** The events of a route's first moves. @param {Route | null} route @param {number} moves */
export const eventsUpTo = (route, moves) => route?.events.filter(({ step }) => step <= moves) ?? [];

/** Adds to `counts` what these events give, and takes what they spend. @param {Map<string, number>} counts @param {RouteEvent[]} events */
export function countItems(counts, events) {
  for (const { kind, item, count = 1 } of events) {
    if (item !== undefined) counts.set(item, (counts.get(item) ?? 0) + (kind === "pickup" ? count : -count));
  }
  return counts;
}

/** How many of each item are held after these events of a level. @param {Maze} maze @param {RouteEvent[]} events */
export const itemsAfter = (maze, events) => countItems(inventoryOf(maze), events);

/** The switches that are on after these events. @param {RouteEvent[]} events */
export function switchesAfter(events) {
  /** @type {Set<string>} */
  const switchesOn = new Set();
  for (const { switch: name, on } of events) if (name !== undefined) switchesOn[on ? "add" : "delete"](name);
  return switchesOn;
}

/** The cells whose pickups, doors, targets or walls these events use up. @param {Maze} maze @param {RouteEvent[]} events */
export const cellsUsedBy = (maze, events) =>
  events
    .filter(({ kind }) => kind !== "toggle" && kind !== "jump")
    .flatMap(({ cell }) => cellsUsedWith(maze, cell));

/** An open door still stops a diagonal move past it, as one that needs an item does and floor does not. @param {Tile} tile */
const usedUp = (tile) =>
  without({ ...tile, needs: tile.needs ?? (tile.spends && PAID) }, "wall", "gives", "spends", "joined", "part_of", "target");

/** Switches always begin off, so the gates of those that are on change sides. @param {Maze} maze @param {Set<string>} switchesOn */
function withSwitchesOn(maze, switchesOn) {
  /** @param {string | undefined} name */
  const isOn = (name) => name !== undefined && switchesOn.has(name);
  const gates = cellsWhere(maze, ({ open_when, shut_when }) => isOn(open_when) || isOn(shut_when));
  return withChange(maze, gates, ({ open_when: opener, shut_when: shutter, ...rest }) => ({
    ...rest,
    open_when: isOn(shutter) ? shutter : isOn(opener) ? undefined : opener,
    shut_when: isOn(opener) ? opener : isOn(shutter) ? undefined : shutter,
  }));
}

/**
 * The maze that is left after a legal route through a level or a break-wall maze. It is for asking
 * whether that can be finished, so turning is free in it.
 * @param {Maze} maze @param {Route} route @returns {Maze | null} Null if no request can describe it.
 */
export function remainderOf(maze, route) {
  const { events } = route;
  const left = { ...withChange(maze, cellsUsedBy(maze, events), usedUp), start: endOf(route), turn_cost: undefined };
  if (maze.puzzle === "break-wall") return { ...left, max_breaks: (maze.max_breaks ?? 1) - events.length };
  const switchesOn = switchesAfter(events);
  // A gate with two switches, of which one is on, would need the same field twice.
  const halfOn = cellsWhere(maze, ({ open_when: a, shut_when: b }) => a && b && switchesOn.has(a) !== switchesOn.has(b));
  if (halfOn.length > 0) return null;
  return { ...withSwitchesOn(left, switchesOn), inventory: { ...Object.fromEntries(itemsAfter(maze, events)), [PAID]: 1 } };
}
