// The tiles that a file's symbol can be said to mean, and how a legend writes each.

/** @import {Puzzle} from "../model/maze.js" */
/** @import {TileKind} from "../model/tile-kinds.js" */
/** A second field: what it is called, its first value, and what it takes. @typedef {[subject: string, firstValue: string, rule: string]} Question */
/** A tile on offer. @typedef {{title: string, kind: TileKind, name?: string, asks?: Question}} Choice */
import { fixedSymbolOf } from "../model/symbols.js";
import { KINDS, MAX_COST, RULES, SIDE_NAMES, TILE_KINDS, WAY_NAMES } from "../model/tile-kinds.js";
import { tileOfPart } from "../model/tiles.js";

/** @type {Record<string, Question>} */
const QUESTIONS = {
  cost: ["Cost", "3", RULES.cost],
  letter: ["Letter", "a", RULES.letter],
  item: ["Item", "key", RULES.item],
  portal: ["Name", "1", RULES.portal],
  warp: ["Name", "1", RULES.warp],
  switch: ["Name", "red", RULES.switch],
};

/** @param {Puzzle} puzzle @returns {Choice[]} */
export function choicesOf(puzzle) {
  return KINDS.flatMap(/** @returns {Choice[]} */ (kind) => {
    const { title, puzzles, detail, isThing } = TILE_KINDS[kind];
    // The ends of a break-wall maze are options, and no symbols.
    if (!puzzles.includes(puzzle) || (puzzle === "break-wall" && isThing)) return [];
    if (detail !== "way" && detail !== "side") return [{ title, kind, asks: detail && QUESTIONS[detail] }];
    return Object.entries(detail === "way" ? WAY_NAMES : SIDE_NAMES).map(([name, way]) => ({ title: `${title}, ${way}`, kind, name }));
  });
}

/**
 * A tile as a legend's value, or undefined if `detail` does not suit it.
 * @param {Puzzle} puzzle @param {{kind: TileKind, name?: string}} choice @param {string} [detail] What was typed for it.
 */
export function legendValueOf(puzzle, { kind, name }, detail = "") {
  const text = name ?? detail;
  if (TILE_KINDS[kind].detail === undefined) return puzzle === "level" ? kind : fixedSymbolOf(puzzle, tileOfPart({ kind }));
  if (puzzle !== "level") return /^[a-z]$/i.test(text) ? fixedSymbolOf(puzzle, tileOfPart({ kind, name: text.toLowerCase() })) : undefined;
  const isValid = kind === "terrain" ? /^\d+$/.test(text) && Number(text) <= MAX_COST : text !== "";
  return isValid ? tileOfPart({ kind, name: text }) : undefined;
}

/** The choice and the detail that make a legend's value, if any do. @param {Puzzle} puzzle @param {unknown} value */
export function findChoice(puzzle, value) {
  const detail = typeof value === "string" ? value.toLowerCase() : String(Object.values(Object(value))[0]);
  const wanted = JSON.stringify(value);
  const choice = choicesOf(puzzle).find((choice) => JSON.stringify(legendValueOf(puzzle, choice, detail)) === wanted);
  return choice && { choice, detail };
}
