// The calls to the service. URLs are relative, so the page also works behind a path prefix.
// A request that fails rejects with a `ServiceError`.

/** @import {Cell, Maze, Puzzle} from "../model/maze.js" */
/** @import {Route} from "../model/routes.js" */
import { packLevel } from "../model/legend.js";
import { fieldsOf, requestOf } from "../model/request.js";
import { ServiceError } from "./retry.js";

/**
 * @typedef {object} Blocked
 * @property {string} summary
 * @property {string[]} [keys_unreachable]
 * @property {{key: string, cell: Cell}[]} [locked_doors]
 * @property {number} [breaks_needed]
 * @property {Cell[]} [walls]
 * @property {Cell[]} [unreachable]
 */
/**
 * @typedef {object} Outcome
 * @property {number} distance
 * @property {number} moves
 * @property {number} [breaks_used]
 * @property {Blocked} [blocked]
 */
/** @typedef {Outcome & Partial<Route>} Answer */
/**
 * A level that cannot be finished has none of these.
 * @typedef {object} Audit
 * @property {boolean} [can_get_stuck]
 * @property {Route & {summary: string}} [stuck]
 * @property {Cell[]} [unreachable]
 * @property {Cell[]} [optional_pickups]
 * @property {string[]} [optional_items]
 */
/**
 * @typedef {object} Grade
 * @property {boolean} optimal
 * @property {boolean} finished
 * @property {number} moves
 * @property {number} cost
 * @property {number} best_cost
 * @property {{step: number, cell: Cell, better: string}} [first_detour]
 * @property {{step: number, cell: Cell}} [first_illegal]
 * @property {string} summary
 * @property {boolean} [isStuck] Whether no route is left from the end of the legal moves. The page adds this.
 */
/** @typedef {{distances: number[][], max: number}} HeatMap */
/**
 * Text or a file, and how to read it.
 * @typedef {object} Source
 * @property {Puzzle} puzzle
 * @property {Blob} body
 * @property {File[]} [attachments] The tilesets and templates that it refers to.
 * @property {Record<string, unknown>} [legend]
 * @property {Record<string, string>} [options] Such as `read_as`.
 */

/** @param {Puzzle} puzzle */
export const solveUrl = (puzzle) => new URL(`solve/${puzzle}`, document.baseURI).href;

/** @param {string} detail */
const away = (detail) => new ServiceError({ title: "The service is away", detail });

/** @param {string} url @param {string | FormData} body @param {AbortSignal} signal @returns {Promise<Blob>} */
async function post(url, body, signal) {
  let response, content;
  try {
    response = await fetch(url, { method: "POST", body, signal });
    content = await response.blob();
  } catch {
    throw away("The service does not answer. Is it still running?");
  }
  if (response.ok) return content;
  if (content.type.startsWith("application/problem+json")) throw new ServiceError(JSON.parse(await content.text()));
  // Anything but the service's own refusal means that it, or a proxy on the way, is down.
  throw away(`Something in its place answered with status ${response.status}.`);
}

/** An answer of another type than the service sends is not its own. @param {Blob} content @param {string} type */
function textOf(content, type) {
  if (!content.type.startsWith(type)) throw away("Something in its place answered.");
  return content.text();
}

/** @param {string} url @param {string | FormData} body @param {AbortSignal} signal @returns {Promise<any>} */
async function ask(url, body, signal) {
  const content = await post(url, body, signal);
  return JSON.parse(await textOf(content, "application/json"));
}

/** @param {Maze} maze @param {AbortSignal} signal @returns {Promise<Answer>} */
export const solve = (maze, signal) => ask(solveUrl(maze.puzzle), requestOf(maze), signal);

/** @param {Maze} maze @param {AbortSignal} signal @returns {Promise<Audit>} */
export const audit = (maze, signal) => ask("audit/level", JSON.stringify(fieldsOf(maze)), signal);

/** An audit that fails has no findings. @param {Maze[]} mazes @param {AbortSignal} signal @returns {Promise<Audit[]>} */
export async function auditEach(mazes, signal) {
  const content = await post("batch/audit/level", mazes.map((maze) => `${JSON.stringify(fieldsOf(maze))}\n`).join(""), signal);
  const lines = await textOf(content, "application/x-ndjson");
  return lines.trim().split("\n").map((line) => JSON.parse(line));
}

/** @param {Maze} maze @param {string} directions @param {AbortSignal} signal @returns {Promise<Grade>} */
export const check = (maze, directions, signal) =>
  ask(`check/${maze.puzzle}`, JSON.stringify({ ...fieldsOf(maze), directions }), signal);

/** @param {Maze} maze @param {string} direction @param {AbortSignal} signal @returns {Promise<HeatMap>} */
export async function mapDistances(maze, direction, signal) {
  // A distance map knows no heading.
  const request = { ...fieldsOf(maze), turn_cost: undefined, facing: undefined, direction };
  /** @type {{distances: number[][]}} */
  const { distances } = await ask("distances/level", JSON.stringify(request), signal);
  let max = 0;
  for (const row of distances) for (const distance of row) max = Math.max(max, distance);
  return { distances, max };
}

/** @param {Maze} maze @param {AbortSignal} signal */
export const drawSvg = (maze, signal) => post(`${solveUrl(maze.puzzle)}?format=svg`, requestOf(maze), signal);

/**
 * Sends a form, in which a file of one row needs no line break and a legend may be of any length.
 * @param {string} operation @param {Source} source @param {AbortSignal} signal
 */
function askAbout(operation, { puzzle, body, attachments = [], legend, options = {} }, signal) {
  const form = new FormData();
  for (const file of [body, ...attachments]) form.append("file", file);
  if (legend) form.append("legend", JSON.stringify(legend));
  for (const [name, value] of Object.entries(options)) form.append(name, value);
  return ask(`${operation}/${puzzle}`, form, signal);
}

/**
 * Has the service read any input form, so that the page needs no parser of its own.
 * @param {Source} source @param {AbortSignal} signal @returns {Promise<Maze>}
 */
export async function read(source, signal) {
  const { coordinates, ...request } = await askAbout("read", source, signal);
  delete request.include_path;
  // The page keeps to row and column.
  if (coordinates === "xy") for (const cell of [request.start, request.goal]) cell?.reverse();
  const packed = source.puzzle === "level" ? packLevel(request.grid, request.legend ?? {}) : {};
  return { ...request, ...packed, puzzle: source.puzzle };
}

/**
 * Solving tells what reading does not: the symbols of a maze that lacks a start.
 * @param {Source} source @param {AbortSignal} signal @returns {Promise<Answer>}
 */
export const solveAsItIs = (source, signal) => askAbout("solve", source, signal);
