// What a level's legend holds: its items, and its portals.

/** @import {Cell, Maze} from "./maze.js" */
import { cellsWith, sameCell } from "./maze.js";
import { hasItem, isLock } from "./tile-kinds.js";
import { tileAt, tileOfSpec } from "./tiles.js";

/** Enough for the 64 items that a level may have. Each has a capital, for its doors. */
const LETTERS = "abcdefghijklmnopqrstuvwxyzàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþāăąćčďđē";

/** @param {Maze} maze */
export const legendTilesOf = ({ legend = {} }) =>
  Object.entries(legend).map(([symbol, spec]) => ({ symbol, ...tileOfSpec(spec) }));

/** @param {Maze} maze @returns {string[]} */
export function itemsOf(maze) {
  const withItems = legendTilesOf(maze).filter(hasItem);
  return [...new Set(withItems.map(({ name = "" }) => name))];
}

/** A different letter for each item, from its name if one is free. @param {string[]} items */
export function lettersOf(items) {
  /** @type {Map<string, string>} */
  const letters = new Map();
  for (const item of new Set(items)) {
    const taken = new Set(letters.values());
    const wanted = [...item.toLowerCase().replace(/[^a-z]/g, ""), ...LETTERS];
    letters.set(item, wanted.find((letter) => !taken.has(letter)) ?? "?");
  }
  return letters;
}

/** How many of each of the level's items the player starts with. @param {Maze} maze */
export function inventoryOf(maze) {
  const counts = new Map(Object.entries(maze.inventory ?? {}));
  return new Map(itemsOf(maze).map((item) => [item, counts.get(item) ?? 0]));
}

/** An item opens doors or gates, never both. @param {Maze} maze @param {string} item */
export const doorKindOf = (maze, item) =>
  legendTilesOf(maze).find((tile) => tile.name === item && isLock(tile))?.kind;

/** The cells of each portal, by its name. @param {Maze} maze */
export function portalsOf(maze) {
  /** @type {Map<string, Cell[]>} */
  const portals = new Map();
  for (const { kind, name = "", symbol } of legendTilesOf(maze)) {
    if (kind === "portal") portals.set(name, [...(portals.get(name) ?? []), ...cellsWith(maze, symbol)]);
  }
  return portals;
}

/** The name of a portal that lacks its second end. @param {Maze} maze */
export const openPortalOf = (maze) => [...portalsOf(maze)].find(([, ends]) => ends.length === 1)?.[0];

/** The portal that the next click draws an end of. @param {Maze} maze */
export function nextPortalOf(maze) {
  const portals = portalsOf(maze);
  let number = 1;
  while (portals.has(String(number))) number++;
  return openPortalOf(maze) ?? String(number);
}

/** Where a jump from `cell` arrives, if that is a portal. @param {Maze} maze @param {Cell} cell */
export function farEndOf(maze, cell) {
  const { kind, name = "" } = tileAt(maze, cell);
  const ends = kind === "portal" ? portalsOf(maze).get(name) : [];
  return ends?.find((end) => !sameCell(end, cell));
}
