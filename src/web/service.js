// The calls to the service. URLs are relative, so the page also works behind a path prefix.

/** @import {Cell, Maze, Puzzle} from "./maze.js" */
import { requestOf } from "./maze.js";

/** @typedef {{step: number, kind: string, cell: Cell, key?: string}} RouteEvent */
/**
 * @typedef {object} Blocked
 * @property {string} summary
 * @property {string[]} [keys_found]
 * @property {string[]} [keys_unreachable]
 * @property {{key: string, cell: Cell}[]} [locked_doors]
 * @property {number} [breaks_needed]
 * @property {Cell[]} [walls]
 */
/**
 * @typedef {object} Answer
 * @property {number} distance
 * @property {number} moves
 * @property {boolean} reachable
 * @property {number} [breaks_used]
 * @property {Cell[]} [path]
 * @property {RouteEvent[]} [events]
 * @property {Blocked} [blocked]
 * @property {{code: string, detail: string}[]} [warnings]
 */

/** A refusal by the service, or its absence. */
export class ServiceError extends Error {
  /** @param {{title: string, detail: string, code?: string, cell?: Cell}} problem */
  constructor({ title, detail, code, cell }) {
    super(detail);
    this.title = title;
    this.cell = cell;
    /** Whether the same request may succeed later. */
    this.temporary = code === undefined || code === "overloaded";
  }
}

/**
 * Anything but the service's own refusal means that it, or a proxy on the way, is down.
 * @param {unknown} error
 */
export const asServiceError = (error) =>
  error instanceof ServiceError
    ? error
    : new ServiceError({ title: "The service is away", detail: "The service does not answer. Is it still running?" });

/** @param {Puzzle} puzzle */
export const solveUrl = (puzzle) => new URL(`solve/${puzzle}`, document.baseURI).href;

/**
 * @template T
 * @param {string} url @param {RequestInit} request @param {(response: Response) => Promise<T>} readBody
 * @returns {Promise<T>} Rejects only with a `ServiceError`.
 */
async function post(url, request, readBody) {
  try {
    const response = await fetch(url, { method: "POST", ...request });
    if (!response.ok) throw new ServiceError(await problemOf(response));
    return await readBody(response);
  } catch (error) {
    throw asServiceError(error);
  }
}

/** @param {Response} response */
async function problemOf(response) {
  if (response.headers.get("Content-Type")?.startsWith("application/problem+json")) return response.json();
  return { title: "The service is away", detail: `Something in its place answered with status ${response.status}.` };
}

/** @param {Maze} maze @param {AbortSignal} signal @returns {Promise<Answer>} */
export const solve = (maze, signal) =>
  post(solveUrl(maze.puzzle), { body: requestOf(maze), signal }, (response) => response.json());

/** @param {Maze} maze */
export const drawSvg = (maze) =>
  post(`${solveUrl(maze.puzzle)}?format=svg`, { body: requestOf(maze) }, (response) => response.blob());

/**
 * Has the service read any input form, so that the page needs no parser of its own.
 * @param {Puzzle} puzzle @param {string | Blob} body @param {AbortSignal} signal @returns {Promise<Maze>}
 */
export async function read(puzzle, body, signal) {
  const request = await post(`read/${puzzle}`, { body, signal }, (response) => response.json());
  delete request.include_path;
  return { ...request, puzzle };
}

/**
 * The warnings about a body. `/read` gives none, so this solves it, and a maze that cannot be solved has none.
 * @param {Puzzle} puzzle @param {string | Blob} body @returns {Promise<string[]>}
 */
export async function warningsOf(puzzle, body) {
  /** @type {Answer | null} */
  const answer = await post(solveUrl(puzzle), { body }, (response) => response.json()).catch(() => null);
  return answer?.warnings?.map(({ detail }) => detail) ?? [];
}
