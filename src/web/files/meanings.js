// The tiles that a file's symbol can be said to mean, and how a legend writes each.

/** @import {Puzzle} from "../model/maze.js" */
/** @import {TileKind} from "../model/tile-kinds.js" */
/**
 * A tile on offer. `asks` is the name of a second field and its first value, if the tile needs one.
 * @typedef {{title: string, kind: TileKind, name?: string, asks?: [subject: string, firstValue: string]}} Choice
 */
import { COST_RULE, ITEM_RULE, KINDS, MAX_COST, TILE_KINDS, WAY_NAMES } from "../model/tile-kinds.js";
import { fixedSymbolOf, specOfTile } from "../model/tiles.js";

/** @type {Record<string, Choice["asks"]>} */
const QUESTIONS = { cost: ["Cost", "3"], item: ["Item", "key"], portal: ["Name", "1"] };

/** What each second field takes, by its name. @type {Record<string, string>} */
export const RULES = {
  Cost: COST_RULE,
  Item: ITEM_RULE,
  Name: "A portal needs a name.",
  Letter: "A key or a door has one letter, from a to z.",
};

/** @param {Puzzle} puzzle @returns {Choice[]} */
export function choicesOf(puzzle) {
  return KINDS.flatMap(/** @returns {Choice[]} */ (kind) => {
    const { title, puzzles, detail, isThing } = TILE_KINDS[kind];
    // The ends of a break-wall maze are options, and no symbols.
    if (!puzzles.includes(puzzle) || (puzzle === "break-wall" && isThing)) return [];
    if (detail === "way") return Object.entries(WAY_NAMES).map(([name, way]) => ({ title: `${title}, ${way}`, kind, name }));
    return [{ title, kind, asks: detail && (puzzle === "keys" ? ["Letter", "a"] : QUESTIONS[detail]) }];
  });
}

/**
 * A tile as a legend's value, or undefined if `detail` does not suit it.
 * @param {Puzzle} puzzle @param {{kind: TileKind, name?: string}} choice @param {string} [detail] What was typed for it.
 */
export function legendValueOf(puzzle, { kind, name }, detail = "") {
  const text = name ?? detail;
  if (TILE_KINDS[kind].detail === undefined) return puzzle === "level" ? kind : fixedSymbolOf(puzzle, { kind });
  if (puzzle !== "level") return /^[a-z]$/i.test(text) ? fixedSymbolOf(puzzle, { kind, name: text.toLowerCase() }) : undefined;
  if (kind !== "terrain") return text === "" ? undefined : specOfTile({ kind, name: text });
  return /^\d+$/.test(text) && Number(text) <= MAX_COST ? specOfTile({ kind, cost: Number(text) }) : undefined;
}

/** The choice and the detail that make a legend's value, if any do. @param {Puzzle} puzzle @param {unknown} value */
export function findChoice(puzzle, value) {
  const detail = typeof value === "string" ? value.toLowerCase() : String(Object.values(Object(value))[0]);
  const wanted = JSON.stringify(value);
  const choice = choicesOf(puzzle).find((choice) => JSON.stringify(legendValueOf(puzzle, choice, detail)) === wanted);
  return choice && { choice, detail };
}
