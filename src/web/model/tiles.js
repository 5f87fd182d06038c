// What a tile holds, and how two of them go together in one cell.

/** @import {TileKind} from "./tile-kinds.js" */
/** One item's name, or names with their counts. @typedef {string | Record<string, number>} Items */
/**
 * The fields of a level's legend, which hold together. Floor has none.
 * @typedef {object} Tile
 * @property {boolean} [wall] It goes with no other field.
 * @property {string} [key] On keys, a letter in lower case.
 * @property {string} [door] On keys, the letter of its key.
 * @property {number} [cost]
 * @property {boolean} [ice]
 * @property {string} [walls]
 * @property {string} [one_way]
 * @property {boolean} [start]
 * @property {boolean} [exit]
 * @property {boolean} [target]
 * @property {Items} [gives]
 * @property {Items} [needs]
 * @property {Items} [spends]
 * @property {boolean} [joined]
 * @property {string} [part_of] Joined tiles with the same name here are one door where they touch.
 * @property {string} [portal]
 * @property {string} [warps_to]
 * @property {string} [landing]
 * @property {string} [toggles]
 * @property {string} [open_when]
 * @property {string} [shut_when]
 */
/** What a level's legend says about a symbol. @typedef {"target" | "ice" | Tile} TileSpec */
/**
 * One thing that a tile holds, with a glyph and words of its own. Each item and each thin wall is a part.
 * @typedef {{kind: TileKind, name?: string, count?: number}} Part
 */
import { KINDS, TILE_KINDS } from "./tile-kinds.js";

/** The words that a legend may have in place of a tile with that one field. */
export const WORDS = /** @type {const} */ (["target", "ice"]);

/** Within each group, a field that is drawn takes the place of the others. @type {(keyof Tile)[][]} */
const RIVALS = [
  ["cost", "ice"],
  ["one_way", "portal", "warps_to", "landing"],
  ["open_when", "shut_when"],
  ["start", "exit"],
  ["start", "needs"],
  ["start", "spends"],
  ["start", "open_when"],
];

const GROUND_FIELDS = KINDS.flatMap((kind) => (TILE_KINDS[kind].isThing ? [] : (TILE_KINDS[kind].field ?? [])));

/** @param {Items | undefined} items @returns {[item: string, count: number][]} In the order of their names. */
export const countsOf = (items = {}) =>
  typeof items === "string" ? [[items, 1]] : Object.entries(items).sort(([a], [b]) => (a < b ? -1 : 1));

/** The shortest way to write items. @param {[string, number][]} counts @returns {Items | undefined} */
export function itemsFrom(counts) {
  if (counts.length === 0) return undefined;
  return counts.length === 1 && counts[0][1] === 1 ? counts[0][0] : Object.fromEntries(counts);
}

/** @param {Tile} tile @returns {Part[]} Floor has one part, so that every tile has a first. */
export function partsOf(tile) {
  const parts = KINDS.flatMap(/** @returns {Part[]} */ (kind) => {
    const { field, detail } = TILE_KINDS[kind];
    const value = field && tile[field];
    if (value === undefined || value === false) return [];
    if (detail === "item") return countsOf(/** @type {Items} */ (value)).map(([name, count]) => ({ kind, name, count }));
    if (detail === "side") return [..."UDLR"].filter((side) => tile.walls?.includes(side)).map((name) => ({ kind, name }));
    return [detail ? { kind, name: String(value) } : { kind }];
  });
  return parts.length > 0 ? parts : [{ kind: "floor" }];
}

/** The tile that holds nothing but this. @param {Part} part @returns {Tile} */
export function tileOfPart({ kind, name = "", count = 1 }) {
  const { field, detail } = TILE_KINDS[kind];
  if (!field) return {};
  if (detail === "item") return { [field]: itemsFrom([[name, count]]) };
  if (detail === "cost") return { cost: Number(name) };
  return { [field]: detail ? name : true };
}

/** A text that is the same for tiles that hold the same. @param {Tile} tile */
export const keyOf = (tile) => JSON.stringify([partsOf(tile), !!tile.joined, tile.part_of]);

/** @param {TileSpec} spec @returns {Tile} */
export const tileOfSpec = (spec) => (typeof spec === "string" ? { [spec]: true } : spec);

/** @param {Tile} tile One that only a level's legend can describe. @returns {TileSpec} */
export const specOfTile = (tile) => WORDS.find((word) => keyOf(tile) === keyOf({ [word]: true })) ?? without(tile);

/** A copy that lacks these fields, and any that is undefined. @param {Tile} tile @param {string[]} fields @returns {Tile} */
export const without = (tile, ...fields) =>
  Object.fromEntries(Object.entries(tile).filter(([field, value]) => value !== undefined && !fields.includes(field)));

/** What stands on a tile's ground. @param {Tile} tile */
export const thingsOf = (tile) => without(tile, ...GROUND_FIELDS);

/** What is left of a tile without the things that stand on it. @param {Tile} tile */
export const groundOf = (tile) => without(tile, ...Object.keys(thingsOf(tile)));

/** @param {Tile} tile */
export const hasThings = (tile) => Object.keys(thingsOf(tile)).length > 0;

/** Whether an item or a switch decides if it may be entered. @param {Tile} tile */
export const hasLock = ({ needs, spends, open_when, shut_when }) => !!(needs || spends || open_when || shut_when);

/**
 * The items of `old` that `replaced` does not name, and those of `added`.
 * @param {Items | undefined} old @param {(Items | undefined)[]} replaced @param {Items | undefined} added
 */
function mergedItems(old, replaced, added) {
  const names = new Set(replaced.flatMap((items) => countsOf(items).map(([item]) => item)));
  return itemsFrom([...countsOf(old).filter(([item]) => !names.has(item)), ...countsOf(added)]);
}

/**
 * A level's cell once `added` is drawn on it. It keeps all that can hold together with that.
 * @param {Tile} old @param {Tile} added @returns {Tile}
 */
export function stacked(old, added) {
  const fields = /** @type {(keyof Tile)[]} */ (Object.keys(without(added)));
  if (old.wall || added.wall || fields.length === 0) return added;
  const rivals = RIVALS.filter((group) => fields.some((field) => group.includes(field))).flat();
  const kept = without(old, ...rivals);
  // Items add up, but a door that is drawn again for an item decides anew whether that is used up.
  const price = [added.needs, added.spends];
  const tile = {
    ...kept,
    ...without(added),
    gives: mergedItems(old.gives, [added.gives], added.gives),
    needs: added.start ? added.needs : mergedItems(old.needs, price, added.needs),
    spends: added.start ? added.spends : mergedItems(old.spends, price, added.spends),
  };
  const isJoined = (added.spends ? added : old).joined && tile.spends && !tile.gives && !tile.target;
  // All parts of one door spend the same.
  const isStillPart = isJoined && String(countsOf(tile.spends)) === String(countsOf(old.spends));
  const door = { joined: isJoined ? true : undefined, part_of: isStillPart ? old.part_of : undefined };
  return without({ ...tile, ...door, cost: tile.cost === 1 ? undefined : tile.cost });
}
