// Judges a walk. `/check` says whether it is still a best route, but not whether it can still be finished.

/** @import {Maze} from "../model/maze.js" */
/** @import {Route} from "../model/routes.js" */
/** @import {Grade} from "./client.js" */
import { firstMovesOf, remainderOf } from "../model/routes.js";
import { check, solve } from "./client.js";
import { asRefusal, ServiceError } from "./retry.js";

/** @param {Maze} maze @param {Route} walk @param {AbortSignal} signal @returns {Promise<Grade>} */
export async function gradeWalk(maze, walk, signal) {
  const grade = await check(maze, walk.directions, signal);
  // On keys, every move can be walked back.
  if (maze.puzzle === "keys" || !grade.first_detour || grade.finished) return grade;
  const remainder = remainderOf(maze, firstMovesOf(walk, grade.moves));
  const rest = remainder && (await solve(remainder, signal).catch(asRefusal));
  return { ...grade, isStuck: !(rest instanceof ServiceError) && rest?.blocked !== undefined };
}
