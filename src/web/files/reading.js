// Finds out, by asking the service, what a paste or a file holds and which puzzle it is meant for.

/** @import {Maze} from "../model/maze.js" */
/** @import {Source} from "../service/client.js" */
/** @import {FoundSymbol} from "../service/retry.js" */
/** @import {Bundle} from "./bundle.js" */
/**
 * @typedef {object} Reading
 * @property {Source & Bundle} source
 * @property {Maze | null} maze
 * @property {ServiceError | null} refusal Why there is no maze.
 * @property {boolean} isPlausible Whether the maze looks like one of its puzzle.
 * @property {FoundSymbol[]} symbols What a legend could name, if the maze may need one.
 * @property {boolean} [hasNoChoice] Whether no other puzzle could hold the maze.
 * @property {string} remark Names the user's choice that the maze has taken over, if any.
 */
import { PUZZLES } from "../model/maze.js";
import { startsOf, tileAt } from "../model/symbols.js";
import { read, solveAsItIs } from "../service/client.js";
import { isForLevelOnly } from "../service/error-text.js";
import { asRefusal, ServiceError } from "../service/retry.js";
import { latestOf } from "../state/editing.js";
import { state } from "../state/store.js";
import { withChoicesKept } from "./kept-options.js";
import { isTiledMap } from "./tiled-map.js";

/** @param {Maze} maze */
function isPlausible(maze) {
  const starts = startsOf(maze);
  if (starts.length !== 1 || tileAt(maze, starts[0]).wall) return false;
  // On keys, 0 and 1 alone are a board of starts and exits.
  return maze.puzzle !== "keys" || maze.objective !== undefined || maze.grid.some((row) => /[^01]/.test(row));
}

/** @param {Reading["source"]} source @param {AbortSignal} signal @returns {Promise<Reading>} */
export async function tryReading(source, signal) {
  const result = await read(source, signal).catch(asRefusal);
  if (result instanceof ServiceError) {
    return { source, maze: null, refusal: result, isPlausible: false, symbols: result.problem.symbols ?? [], remark: "" };
  }
  const { maze, remark } = withChoicesKept(result, source.text, state.chosenOptions, latestOf(source.puzzle).maze);
  const reading = { source, maze, refusal: null, isPlausible: isPlausible(result), symbols: [], remark };
  if (reading.isPlausible || source.legend) return reading;
  const solved = await solveAsItIs(source, signal).catch(asRefusal);
  return { ...reading, symbols: (solved instanceof ServiceError && solved.problem.symbols) || [] };
}

/**
 * The symbol that a refusal is about. The service lists none for a table with empty cells.
 * @param {Reading} reading @returns {FoundSymbol[]}
 */
export function refusedSymbols({ source, refusal }) {
  // A JSON request may have a legend of its own, and takes no second one.
  if (refusal?.problem.code !== "unknown_symbol" || /^\s*\{/.test(source.text)) return [];
  const found = /^Row \d+, column \d+ (?:is empty\.|holds '(.+?)'\..*legend)/u.exec(refusal.message);
  return found ? [{ key: found[1] ?? "", kind: "character" }] : [];
}

/** Whether these are the symbols of a grid of 0 and 1 with a slip in it. @param {FoundSymbol[]} symbols */
function isBinaryWithTypos(symbols) {
  const others = symbols.filter(({ key }) => key !== "0" && key !== "1");
  return symbols.length - others.length === 2 && others.length <= 2 && others.every(({ key }) => !/[\d#.@SE]/.test(key));
}

/**
 * The service stops at the first symbol that it does not know, and the grid may have a worse fault.
 * @param {Reading[]} readings As each puzzle, the one that was asked for first. @param {AbortSignal} signal
 */
async function findRagged(readings, signal) {
  const [{ source, refusal }] = readings;
  if (refusal?.problem.code !== "unknown_symbol") return undefined;
  // With `other` every symbol is known. Only an array is sure to read the same with it.
  const anySymbol = /^\s*\[/.test(source.text) && { ...source, legend: { other: source.puzzle === "level" ? "floor" : "." } };
  const tried = anySymbol ? [await tryReading(anySymbol, signal)] : readings;
  return tried.find((reading) => reading.refusal?.problem.code === "ragged_grid");
}

/**
 * Reads as the source's puzzle, unless the body clearly belongs to another.
 * @param {Reading["source"]} source @param {AbortSignal} signal @returns {Promise<Reading>}
 */
export async function bestReading(source, signal) {
  const asAsked = await tryReading(source, signal);
  if (isForLevelOnly(asAsked.refusal)) return { ...(await tryReading({ ...source, puzzle: "level" }, signal)), hasNoChoice: true };
  // Any other picture or Tiled map suits any puzzle, once its colours or names are explained.
  const isText = source.text !== "" && !isTiledMap(source.text) && asAsked.symbols.every(({ kind }) => kind !== "colour");
  if (asAsked.isPlausible || !isText || source.legendFile) return asAsked;
  const readings = [asAsked];
  for (const puzzle of PUZZLES.filter((other) => other !== source.puzzle)) {
    const reading = await tryReading({ ...source, puzzle }, signal);
    if (reading.isPlausible) return reading;
    readings.push(reading);
  }
  const asWalls = readings.find((reading) => reading.source.puzzle === "break-wall");
  if (asWalls && isBinaryWithTypos(asWalls.symbols)) return asWalls;
  const readable = asAsked.symbols.length === 0 && readings.find(({ maze }) => maze);
  return readable || ((await findRagged(readings, signal)) ?? asAsked);
}
