// What the page shows. Controls call `update`, and views `watch` the parts that they draw.

/** @import {Cell, Maze} from "../model/maze.js" */
/** @import {Route} from "../model/routes.js" */
/** @import {TileKind} from "../model/tile-kinds.js" */
/** @import {Walk} from "../model/walks.js" */
/** @import {Answer, Audit, Grade, HeatMap} from "../service/client.js" */
/** @import {ServiceError} from "../service/retry.js" */
/** @import {Spares} from "../service/spares.js" */
import { MazeDocument } from "../model/document.js";
import { blankOf } from "../model/templates.js";
import { Library } from "./library.js";

/**
 * What the service said to one question. While `waiting`, the rest is about an earlier maze.
 * @template T
 * @typedef {{value: T | null, error: ServiceError | null, waiting: boolean}} Reply
 */
/** @typedef {TileKind | "pan" | "walk"} Tool */
/** @typedef {"pen" | "line" | "rectangle" | "block" | "fill"} Shape */
/**
 * @typedef {object} State
 * @property {MazeDocument} shown
 * @property {Maze} maze That of `shown`.
 * @property {string} name That of `shown`.
 * @property {MazeDocument[]} drafts The user's own mazes, the newest first.
 * @property {{error: ServiceError | null} | null} opening Set while the link in the address is yet to be read.
 * @property {Reply<Answer>} solution
 * @property {Reply<Audit>} audit
 * @property {Reply<Spares>} spares What a level can do without.
 * @property {Reply<Cell[]>} breach Walls that would open a break-wall maze with no route.
 * @property {Reply<HeatMap>} heatMap
 * @property {Reply<Grade>} grade Of `walk`.
 * @property {string} heatDirection The API's `direction`, or "" for no heat map.
 * @property {boolean} prefersLosingPlay Whether to show that, if there is one, rather than the best route.
 * @property {Route | null} route What the player plays.
 * @property {number} step How many moves of `route` are played.
 * @property {Walk | null} walk The user's own route, while the Walk tool or Pan after it is chosen.
 * @property {Partial<Maze>} chosenOptions What the user last set each of a maze's options to.
 * @property {Tool} tool
 * @property {typeof FIRST_TOOL_OPTIONS} toolOptions
 * @property {Cell | null} cursor The cell under the mouse or the keyboard.
 */

/** @type {Reply<never>} */
export const NO_REPLY = { value: null, error: null, waiting: false };

export const library = new Library(() => localStorage);

const FIRST_TOOL_OPTIONS = {
  shape: /** @type {Shape} */ ("pen"),
  letter: "a",
  item: "key",
  count: 1,
  usedUp: true,
  joined: false,
  cost: 3,
  way: "R",
  switch: "red",
  startsOpen: false,
  warp: "1",
};

const placeholder = MazeDocument.from(blankOf("keys"));

/** @type {Readonly<State>} */
export const state = {
  shown: placeholder,
  maze: placeholder.maze,
  name: placeholder.name,
  drafts: [],
  // Nothing is asked or saved until address.js has chosen the first maze.
  opening: { error: null },
  solution: NO_REPLY,
  audit: NO_REPLY,
  spares: NO_REPLY,
  breach: NO_REPLY,
  heatMap: NO_REPLY,
  grade: NO_REPLY,
  heatDirection: "",
  prefersLosingPlay: true,
  route: null,
  step: 0,
  walk: null,
  chosenOptions: {},
  tool: "wall",
  toolOptions: FIRST_TOOL_OPTIONS,
  cursor: null,
};

/** @type {{parts: (keyof State)[], listener: () => void}[]} */
const watchers = [];

/**
 * Calls `listener` now, and whenever one of `parts` changes.
 * @param {(keyof State)[]} parts @param {() => void} listener
 */
export function watch(parts, listener) {
  watchers.push({ parts, listener });
  listener();
}

/** @param {Partial<State>} changes */
export function update(changes) {
  const due = watchers.filter(({ parts }) => parts.some((part) => part in changes && changes[part] !== state[part]));
  Object.assign(state, changes);
  for (const { listener } of due) listener();
}
