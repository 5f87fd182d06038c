// A maze as a file that the page, the command line and the service all read.

/** @import {Maze, Puzzle} from "../model/maze.js" */
import { endsOf, sameCell, sizeOf } from "../model/maze.js";
import { fieldsOf } from "../model/request.js";

/**
 * A request names no puzzle. With its default written out, an option that only one puzzle has shows which is meant.
 * @type {Record<Puzzle, Partial<Maze>>}
 */
const TELLING_OPTIONS = { keys: { objective: "exit" }, "break-wall": { max_breaks: 1 }, level: { diagonal: "never" } };

/** The request, with a line for each row and each option, so that it can be read and compared. @param {Maze} maze */
export function asJson(maze) {
  const { grid, ...options } = fieldsOf({ ...TELLING_OPTIONS[maze.puzzle], ...maze });
  const rows = grid.map((row) => `    ${JSON.stringify(row)}`).join(",\n");
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const lines = given.map(([name, value]) => `  "${name}": ${JSON.stringify(value)}`);
  return `{\n${[`  "grid": [\n${rows}\n  ]`, ...lines].join(",\n")}\n}\n`;
}

/** What a classic maze has that text cannot hold, if anything. @param {Maze} maze */
function lostInText(maze) {
  const usual = endsOf({ ...maze, start: undefined, goal: undefined });
  if (maze.objective === "all_keys") return "“Collect every key”";
  if (maze.start && !sameCell(maze.start, usual.start)) return "this start";
  if (maze.goal && !sameCell(maze.goal, usual.goal)) return "this exit";
  return null;
}

/** A classic maze as a judge's input. It throws rather than write a maze with another answer. @param {Maze} maze */
export function asText(maze) {
  const lost = lostInText(maze);
  if (lost) throw new Error(`Text has no place for ${lost}. Download JSON instead.`);
  const { rows, cols } = sizeOf(maze);
  const { max_breaks = 1 } = maze;
  return [max_breaks === 1 ? `${rows} ${cols}` : `${rows} ${cols} ${max_breaks}`, ...maze.grid, ""].join("\n");
}
