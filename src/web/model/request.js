// A maze as the service takes it.

/** @import {Maze} from "./maze.js" */
import { wholeLegendOf } from "./legend.js";
import { inventoryOf } from "./level.js";

/** The fields that describe a maze in any request. @param {Maze} maze */
export function fieldsOf(maze) {
  const { grid, objective, max_breaks, start, goal, diagonal, diagonal_cost, turn_cost, facing } = maze;
  const legend = wholeLegendOf(maze);
  const held = [...inventoryOf(maze)].filter(([, count]) => count > 0);
  const inventory = held.length > 0 ? Object.fromEntries(held) : undefined;
  return { grid, objective, max_breaks, start, goal, legend, inventory, diagonal, diagonal_cost, turn_cost, facing };
}

/** The JSON request that solves a maze and asks for its route. @param {Maze} maze */
export const requestOf = (maze) => JSON.stringify({ ...fieldsOf(maze), include_path: true });
