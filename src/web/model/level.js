// What a level's legend holds: its items, its switches, its portals and its warps.

/** @import {Cell, Maze} from "./maze.js" */
/** @import {Detail} from "./tile-kinds.js" */
/** @import {Tile} from "./tiles.js" */
import { cellsWith, sameCell } from "./maze.js";
import { tileAt } from "./symbols.js";
import { KINDS, TILE_KINDS } from "./tile-kinds.js";
import { countsOf, tileOfSpec } from "./tiles.js";

/** Enough for the 64 items that a level may have. Each has a capital, for its doors. */
const LETTERS = "abcdefghijklmnopqrstuvwxyzàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþāăąćčďđē";

/** @param {Maze} maze */
export const legendTilesOf = ({ legend = {} }) => Object.values(legend).map(tileOfSpec);

/** The cells of those tiles of the legend that pass a test. @param {Maze} maze @param {(tile: Tile) => unknown} passes */
export const cellsWhere = (maze, passes) =>
  Object.entries(maze.legend ?? {}).flatMap(([symbol, spec]) => (passes(tileOfSpec(spec)) ? [...cellsWith(maze, symbol)] : []));

/** The names of a level's items, switches, portals or warps. @param {Maze} maze @param {Detail} detail */
export function namesOf(maze, detail) {
  const fields = KINDS.flatMap((kind) => (TILE_KINDS[kind].detail === detail && TILE_KINDS[kind].field) || []);
  const values = legendTilesOf(maze).flatMap((tile) => fields.map((field) => tile[field] ?? {}));
  return [...new Set(values.flatMap((value) => (typeof value === "string" ? value : Object.keys(value))))];
}

/** A different letter for each name, from the name itself if one is free. @param {string[]} names */
export function lettersOf(names) {
  /** @type {Map<string, string>} */
  const letters = new Map();
  for (const name of new Set(names)) {
    const taken = new Set(letters.values());
    const wanted = [...name.toLowerCase().replace(/[^a-z]/g, ""), ...LETTERS];
    letters.set(name, wanted.find((letter) => !taken.has(letter)) ?? "?");
  }
  return letters;
}

/** How many of each of the level's items the player starts with. @param {Maze} maze */
export function inventoryOf(maze) {
  const counts = new Map(Object.entries(maze.inventory ?? {}));
  return new Map(namesOf(maze, "item").map((item) => [item, counts.get(item) ?? 0]));
}

/** The items that some door needs or uses up. @param {Maze} maze */
export const doorItemsOf = (maze) =>
  new Set(legendTilesOf(maze).flatMap(({ needs, spends }) => [...countsOf(needs), ...countsOf(spends)].map(([item]) => item)));

/** @param {Maze} maze */
export const hasIce = (maze) => legendTilesOf(maze).some(({ ice }) => ice);

/** @param {Maze} maze @param {string} name */
const endsOfPortal = (maze, name) => cellsWhere(maze, ({ portal }) => portal === name);

/** The name of a portal that lacks its second end. @param {Maze} maze */
export const openPortalOf = (maze) => namesOf(maze, "portal").find((name) => endsOfPortal(maze, name).length === 1);

/** The portal that the next click draws an end of. @param {Maze} maze */
export function nextPortalOf(maze) {
  const portals = new Set(namesOf(maze, "portal"));
  let number = 1;
  while (portals.has(String(number))) number++;
  return openPortalOf(maze) ?? String(number);
}

/** The name of a warp that lacks its landing. @param {Maze} maze */
export function openWarpOf(maze) {
  const tiles = legendTilesOf(maze);
  const landings = new Set(tiles.map(({ landing }) => landing));
  return tiles.find(({ warps_to }) => warps_to && !landings.has(warps_to))?.warps_to;
}

/** Where a jump from `cell` arrives, if that is a portal or a warp. @param {Maze} maze @param {Cell} cell @returns {Cell | undefined} */
export function farEndOf(maze, cell) {
  const { portal, warps_to } = tileAt(maze, cell);
  if (warps_to) return cellsWhere(maze, ({ landing }) => landing === warps_to)[0];
  return portal ? endsOfPortal(maze, portal).find((end) => !sameCell(end, cell)) : undefined;
}
