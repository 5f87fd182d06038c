// The service's errors in the page's words. Its own advice names fields and curl's flags, where
// here there are tools to use.

/** @import {Maze} from "../model/maze.js" */
import { openPortalOf, openWarpOf } from "../model/level.js";
import { messageOf } from "../ui/text.js";
import { namesAChoice } from "./reading-options.js";
import { ServiceError } from "./retry.js";

const NO_EXIT = {
  keys: "There is no exit. Place one with the Exit tool, or choose “Collect every key”.",
  "break-wall": "There is no exit. Place one with the Exit tool.",
  level: "There is nowhere to go. Use the Exit tool or the Target tool.",
};
const TOO_HARD = "Try a smaller maze, or fewer keys, items, switches, targets or breaks.";

/** A portal or a warp that is half drawn, which makes the service refuse the level. @param {Maze} maze */
export function looseEndOf(maze) {
  if (openPortalOf(maze) !== undefined) {
    return { headline: "Half a portal", detail: "A portal has only one end. Place the other with the Portal tool." };
  }
  const warp = openWarpOf(maze);
  if (warp === undefined) return null;
  return { headline: "Half a warp", detail: `The warp to “${warp}” has no landing. Place it with the Landing tool, under Portal.` };
}

/** Why the maze on the board has no answer. @param {ServiceError} error @param {Maze} maze */
export function adviceOnSolving({ problem }, maze) {
  switch (problem.code) {
    case "missing_start":
      return "There is no start. Place one with the Start tool.";
    case "multiple_starts":
      return "There are several starts. Click the one to keep with the Start tool.";
    case "missing_exit":
      return NO_EXIT[maze.puzzle];
    case "start_on_wall":
      return "The start is on a wall, a door or a gate. Clear that cell, or move the start with the Start tool.";
    case "out_of_bounds":
      return "The start or the exit lies outside the maze. Place it with the Start tool or the Exit tool.";
    case "solve_timeout":
      return `The search took longer than the service allows. ${TOO_HARD}`;
    case "too_complex":
      return `The search needs more memory than the service has. ${TOO_HARD}`;
    default:
      return looseEndOf(maze)?.detail ?? problem.detail;
  }
}

/** Why a file, a paste or a link cannot be read, less the advice on how to send it. @param {unknown} error */
export function adviceOnReading(error) {
  if (!(error instanceof ServiceError)) return messageOf(error);
  const [cause, ...advice] = error.message.split(/(?<=\.) (?=[A-Z])/);
  const fitting = advice.filter((sentence) => !/curl|--data-binary|the query/.test(sentence) && !namesAChoice(sentence));
  return [cause, ...fitting].join(" ");
}

/** Whether a picture or a drawing was refused for its thin walls. @param {ServiceError | null} refusal */
export const isForLevelOnly = (refusal) => refusal?.message.includes("Solve it as a level.") ?? false;

/** The tileset or template that a map was refused for lack of. @param {ServiceError | null} refusal */
export function missingFileOf(refusal) {
  const found = refusal?.problem.field === "legend" && /(tileset|template) '(.+?)' is missing/.exec(refusal.message);
  return found ? { kind: found[1], path: found[2] } : null;
}
