// A route that the user walks: its cells and events, and the maze that it leaves behind.

/** @import {Cell, Maze} from "./maze.js" */
/** @typedef {{step: number, kind: string, cell: Cell, key?: string, item?: string}} RouteEvent */
/** @typedef {{path: Cell[], directions: string, events: RouteEvent[]}} Route */
import { withTile } from "./edits.js";
import { farEndOf, inventoryOf } from "./level.js";
import { contains } from "./maze.js";
import { JUMP, neighbourOf } from "./moves.js";
import { groundOf, tileAt } from "./tiles.js";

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

/**
 * What a first visit to a cell does if it is legal.
 * @param {Maze} maze @param {Cell} cell @param {number} step @returns {RouteEvent[]}
 */
function eventsAt(maze, cell, step) {
  if (!contains(maze, cell)) return [];
  const { kind, name } = tileAt(maze, cell);
  if (kind === "key") return [{ step, cell, kind, key: name }];
  if (kind === "pickup") return [{ step, cell, kind, item: name }];
  if (kind === "target") return [{ step, cell, kind }];
  if (kind === "door" && maze.puzzle === "level") return [{ step, cell, kind: "open", item: name }];
  if (kind === "wall" && maze.puzzle === "break-wall") return [{ step, cell, kind: "break" }];
  return [];
}

/**
 * Follows moves without judging them, which the service does.
 * @param {Maze} maze @param {Cell} start @param {string} directions @returns {Route}
 */
export function routeOf(maze, start, directions) {
  const route = { path: [start], directions, events: eventsAt(maze, start, 0) };
  const visited = new Set([String(start)]);
  for (const move of directions) {
    const here = endOf(route);
    const cell = move === JUMP ? (contains(maze, here) && farEndOf(maze, here)) || here : neighbourOf(here, move);
    if (!visited.has(String(cell))) route.events.push(...eventsAt(maze, cell, route.path.length));
    visited.add(String(cell));
    route.path.push(cell);
  }
  return route;
}

/** How many of each item are held after these events of a level. @param {Maze} maze @param {RouteEvent[]} events */
export function itemsAfter(maze, events) {
  const counts = inventoryOf(maze);
  for (const { kind, item } of events) {
    if (item !== undefined) counts.set(item, (counts.get(item) ?? 0) + (kind === "pickup" ? 1 : -1));
  }
  return counts;
}

/**
 * The maze that is left to solve after a legal route through a level or a break-wall maze.
 * @param {Maze} maze @param {Route} route @returns {Maze}
 */
export function remainderOf(maze, route) {
  let left = maze;
  for (const { kind, cell } of route.events) {
    const tile = tileAt(maze, cell);
    // An open door still stops a diagonal move past it, as a gate does and floor does not.
    left = withTile(left, cell, kind === "open" ? { ...tile, kind: "gate", name: PAID } : groundOf(tile));
  }
  const start = endOf(route);
  if (maze.puzzle === "break-wall") return { ...left, start, max_breaks: (maze.max_breaks ?? 1) - route.events.length };
  return { ...left, start, inventory: { ...Object.fromEntries(itemsAfter(maze, route.events)), [PAID]: 1 } };
}
