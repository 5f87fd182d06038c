// Keeps a level's legend in step with its grid. The page chooses the symbols, and picks ones
// that read well in a copied request.

/** @import {Maze, TileSpec} from "./maze.js" */
/** @import {Tile} from "./tiles.js" */
import { legendTilesOf } from "./level.js";
import { specOfTile } from "./tiles.js";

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
function fittingSymbols({ kind, name = "", cost = 1 }) {
  const letters = name.toLowerCase().replace(/[^a-z]/g, "");
  if (kind === "terrain") return cost < 10 ? String(cost) : "";
  if (kind === "ledge") return LEDGE_SYMBOLS[name];
  if (kind === "target") return "*";
  if (kind === "portal") return "&";
  return kind === "pickup" ? letters : letters.toUpperCase().replace(/[SE]/g, "");
}

/** A symbol for `tile`, and a legend that has it. @param {Maze} maze @param {Tile} tile */
export function withEntry(maze, tile) {
  const { legend = {} } = maze;
  const known = legendTilesOf(maze).find(
    ({ kind, name, cost }) => kind === tile.kind && name === tile.name && cost === tile.cost,
  );
  if (known) return { symbol: known.symbol, legend };
  const symbol = [...fittingSymbols(tile)].find((free) => !(free in legend)) ?? spareSymbols(legend).next().value;
  return { symbol, legend: { ...legend, [symbol]: specOfTile(tile) } };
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
 * @param {(string | (string | number)[])[]} rows @param {Record<string, TileSpec>} described
 */
export function packLevel(rows, described) {
  const spare = spareSymbols(described);
  /** @type {Record<string, TileSpec>} */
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
