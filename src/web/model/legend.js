// Keeps a level's legend in step with its grid. The page chooses the symbols, and picks ones
// that read well in a copied request.

/** @import {Maze} from "./maze.js" */
/** @import {Tile, TileSpec} from "./tiles.js" */
/** @typedef {Record<string, TileSpec>} Legend */
import { legendTilesOf, namesOf } from "./level.js";
import { TILE_KINDS } from "./tile-kinds.js";
import { keyOf, partsOf, specOfTile, tileOfSpec } from "./tiles.js";

/** @type {Record<string, string>} */
const LEDGE_SYMBOLS = { U: "^", D: "v", L: "<", R: ">" };
const ASCII_SYMBOLS = "~%&*+=?!$abcdefghijklmnopqrstuvwxyzABCDFGHIJKLMNOPQRTUVWXYZ";
/** These ideographs are the longest run of characters that take one code unit and never combine. */
const IDEOGRAPHS = { first: 0x4e00, last: 0x9fff };

/** @param {object} taken Its keys are skipped. @returns {Generator<string, never>} */
function* spareSymbols(taken) {
  yield* [...ASCII_SYMBOLS].filter((symbol) => !(symbol in taken));
  for (let code = IDEOGRAPHS.first; code <= IDEOGRAPHS.last; code++) {
    const symbol = String.fromCharCode(code);
    if (!(symbol in taken)) yield symbol;
  }
  throw new Error("This level has over 20,000 different tiles, which is more than the page can edit.");
}

/** @param {Tile} tile @returns {string} Symbols that suit it, the best first. */
function fittingSymbols(tile) {
  const parts = partsOf(tile);
  const { kind, name = "" } = parts.find(({ kind }) => TILE_KINDS[kind].isThing) ?? parts[0];
  const letters = name.toLowerCase().replace(/[^a-z]/g, "");
  if (kind === "terrain") return parts.length === 1 && name.length === 1 ? name : "";
  if (kind === "ledge") return LEDGE_SYMBOLS[name];
  if (kind === "target") return "*";
  if (kind === "portal") return "&";
  if (kind === "pickup" || kind === "switch" || kind === "landing") return letters;
  return kind === "thinWall" ? "" : letters.toUpperCase().replace(/[SE]/g, "");
}

/** A symbol for `tile`, and a legend that has it. @param {Legend} legend @param {Tile} tile */
export function withEntry(legend, tile) {
  const key = keyOf(tile);
  const known = Object.keys(legend).find((symbol) => keyOf(tileOfSpec(legend[symbol])) === key);
  if (known) return { symbol: known, legend };
  const symbol = [...fittingSymbols(tile)].find((free) => !(free in legend)) ?? spareSymbols(legend).next().value;
  return { symbol, legend: { ...legend, [symbol]: specOfTile(tile) } };
}

/** The legend to send, with the entries that the service wants and the page does not keep. @param {Maze} maze */
export function wholeLegendOf(maze) {
  const tiles = legendTilesOf(maze);
  /** @type {Record<string, TileSpec | "start" | "exit"> | undefined} */
  let legend = maze.legend;
  // A gate's switch must be named, even if the grid has none.
  const toggled = new Set(tiles.map(({ toggles }) => toggles));
  for (const toggles of namesOf(maze, "switch").filter((name) => !toggled.has(name))) {
    legend = { ...legend, [spareSymbols(legend ?? {}).next().value]: { toggles } };
  }
  // Beside another start or exit, S and E no longer go without saying.
  for (const [symbol, end] of /** @type {const} */ ([["S", "start"], ["E", "exit"]])) {
    if (tiles.some((tile) => tile[end]) && maze.grid.some((row) => row.includes(symbol))) legend = { [symbol]: end, ...legend };
  }
  return legend;
}

/**
 * Drops those of `symbols` from the legend that the grid no longer holds.
 * @param {Maze} maze @param {string[]} symbols
 */
export function withoutUnused(maze, symbols) {
  const { legend = {}, grid } = maze;
  const unused = symbols.filter((symbol) => symbol in legend && !grid.some((row) => row.includes(symbol)));
  if (unused.length === 0) return maze;
  const kept = { ...legend };
  for (const symbol of unused) delete kept[symbol];
  return { ...maze, legend: kept };
}

/**
 * The grid and legend of `/read/level`, with one code unit for each cell. There a cell may also be
 * an emoji, or a number that is its own cost.
 * @param {(string | (string | number)[])[]} rows @param {Legend} described
 */
export function packLevel(rows, described) {
  const spare = spareSymbols(described);
  /** @type {Legend} */
  const legend = {};
  const packed = new Map([...".#SE"].map((symbol) => [symbol, symbol])).set("1", ".");

  /** @param {string | number} cell */
  function pack(cell) {
    const text = String(cell);
    let symbol = packed.get(text);
    if (symbol === undefined) {
      symbol = text.length === 1 ? text : spare.next().value;
      packed.set(text, symbol);
      legend[symbol] = described[text] ?? { cost: Number(text) };
    }
    return symbol;
  }

  const grid = rows.map((row) => (typeof row === "string" ? row.replace(/[^.#]/gu, pack) : row.map(pack).join("")));
  return { grid, legend };
}
