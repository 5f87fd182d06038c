// Finds out, by asking the service, what a paste or a file holds and which puzzle it is meant for.

/** @import {Maze, Puzzle} from "../model/maze.js" */
/** @import {Source} from "../service/client.js" */
/** @import {FoundSymbol} from "../service/retry.js" */
/**
 * @typedef {object} Reading
 * @property {Source} source
 * @property {Maze | null} maze
 * @property {ServiceError | null} refusal Why there is no maze.
 * @property {boolean} isPlausible Whether the maze looks like one of its puzzle.
 * @property {FoundSymbol[]} symbols What a legend could name, if the maze may need one.
 * @property {string} remark Names the user's choice that the maze has taken over, if any.
 */
import { contains, PUZZLES } from "../model/maze.js";
import { startsOf, tileAt } from "../model/tiles.js";
import { read, solveAsItIs } from "../service/client.js";
import { choicesFor } from "../service/reading-options.js";
import { asRefusal, ServiceError } from "../service/retry.js";
import { latestOf } from "../state/editing.js";
import { counted } from "../ui/text.js";

/** @param {Maze} maze */
function isPlausible(maze) {
  const starts = startsOf(maze);
  if (starts.length !== 1 || !contains(maze, starts[0]) || tileAt(maze, starts[0]).kind === "wall") return false;
  // On keys, 0 and 1 alone are a board of starts and exits.
  return maze.puzzle !== "keys" || maze.grid.some((row) => /[^01]/.test(row));
}

/** A bare grid says nothing of the options, so those that the user chose stay. @param {Maze} maze */
function withChoicesKept(maze) {
  const { objective, max_breaks = 1, diagonal = "never", diagonal_cost } = latestOf(maze.puzzle).maze;
  if (objective === "all_keys" && !maze.objective && !maze.goal) {
    return { maze: { ...maze, objective }, remark: "The objective is still to collect every key." };
  }
  if (max_breaks !== 1 && maze.max_breaks === undefined) {
    return { maze: { ...maze, max_breaks }, remark: `It still allows ${counted(max_breaks, "break")}.` };
  }
  if (diagonal !== "never" && !maze.diagonal) {
    return { maze: { ...maze, diagonal, diagonal_cost }, remark: "Diagonal moves are still allowed." };
  }
  return { maze, remark: "" };
}

/** The service lists no symbols of a table that has empty cells. @param {ServiceError} refusal */
const symbolsIn = ({ problem }) =>
  problem.symbols ?? (/^Row \d+, column \d+ is empty/.test(problem.detail) ? [{ key: "", kind: "character" }] : []);

/** @param {Source} source @param {AbortSignal} signal @returns {Promise<Reading>} */
export async function tryReading(source, signal) {
  const result = await read(source, signal).catch(asRefusal);
  if (result instanceof ServiceError) {
    return { source, maze: null, refusal: result, isPlausible: false, symbols: symbolsIn(result), remark: "" };
  }
  const isRequest = /^\s*\{\s*"/.test(await source.body.slice(0, 256).text());
  const { maze, remark } = isRequest ? { maze: result, remark: "" } : withChoicesKept(result);
  const reading = { source, maze, refusal: null, isPlausible: isPlausible(maze), symbols: [], remark };
  if (reading.isPlausible || source.legend) return reading;
  const solved = await solveAsItIs(source, signal).catch(asRefusal);
  return { ...reading, symbols: (solved instanceof ServiceError && solved.problem.symbols) || [] };
}

/**
 * Reads as `puzzle`, unless the body clearly belongs to another.
 * @param {Puzzle} puzzle @param {Blob} body @param {AbortSignal} signal
 */
export async function bestReading(puzzle, body, signal) {
  const asAsked = await tryReading({ puzzle, body }, signal);
  // A picture or a Tiled map suits any puzzle, once its colours or names are explained.
  const isText = asAsked.symbols.every(({ kind }) => kind === "character" || kind === "number");
  if (asAsked.isPlausible || !isText || choicesFor(asAsked.refusal).length > 0) return asAsked;
  for (const other of PUZZLES.filter((other) => other !== puzzle)) {
    const reading = await tryReading({ puzzle: other, body }, signal);
    if (reading.isPlausible) return reading;
  }
  return asAsked;
}
