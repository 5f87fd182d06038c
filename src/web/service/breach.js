// Finds walls whose loss would open a break-wall maze that has no route.

/** @import {Cell, Maze} from "../model/maze.js" */
/** @import {Blocked} from "./client.js" */
import { solve } from "./client.js";
import { asRefusal, ServiceError } from "./retry.js";

/**
 * The walls of the shortest route with enough breaks. The service's own set may lie anywhere, so it
 * serves only if that search is too hard.
 * @param {Maze} maze @param {Blocked} blocked @param {AbortSignal} signal @returns {Promise<Cell[]>}
 */
export async function findBreach(maze, { breaks_needed, walls = [] }, signal) {
  const answer = await solve({ ...maze, max_breaks: breaks_needed }, signal).catch(asRefusal);
  return answer instanceof ServiceError ? walls : (answer.events ?? []).map(({ cell }) => cell);
}
