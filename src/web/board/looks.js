// How each symbol of a maze is drawn: the tile that it stands for, and the glyph of each thing on it.

/** @import {Maze} from "../model/maze.js" */
/** @import {Part, Tile} from "../model/tiles.js" */
/** @import {Label} from "./glyphs.js" */
/** @typedef {{symbol: string, tile: Tile, glyphs: (Part & Label)[]}} Look */
import { lettersOf, namesOf } from "../model/level.js";
import { KEY_LETTERS, tileInPlay } from "../model/symbols.js";
import { TILE_KINDS } from "../model/tile-kinds.js";
import { partsOf } from "../model/tiles.js";
import { keyColour, switchColour } from "./palette.js";

/** The looks of each maze that has been painted, since a legend may be long. @type {WeakMap<Maze, Look[]>} */
const known = new WeakMap();

/**
 * Gives the parts of a maze's tiles their letters and colours.
 * @param {Maze} maze @param {Part} [upcoming] One that the maze may not have yet. @returns {(part: Part) => Label}
 */
export function labellerOf(maze, upcoming) {
  const [itemLetters, switchLetters] = /** @type {const} */ (["item", "switch"]).map((detail) => {
    const more = upcoming?.name && TILE_KINDS[upcoming.kind].detail === detail ? [upcoming.name] : [];
    return lettersOf([...namesOf(maze, detail), ...more]);
  });
  return ({ kind, name = "", count }) => {
    const { detail } = TILE_KINDS[kind];
    if (detail === "letter") return { text: name, colour: keyColour(name) };
    if (detail !== "item" && detail !== "switch") return { text: name };
    const text = (detail === "item" ? itemLetters : switchLetters).get(name) ?? "?";
    return { text, count, colour: detail === "item" ? keyColour(text) : switchColour(name, text) };
  };
}

/** @param {Maze} maze */
function symbolsToDraw({ puzzle, legend = {} }) {
  if (puzzle === "keys") return [...KEY_LETTERS, ...KEY_LETTERS.toUpperCase(), "0", "@", "1"];
  return puzzle === "level" ? [...Object.keys(legend), "S", "E"] : [];
}

/** Ledges and things have glyphs. The rest is painted as ground. @param {Part} part */
const hasGlyph = ({ kind }) => kind === "ledge" || TILE_KINDS[kind].isThing;

/** All but floor and walls. @param {Maze} maze @returns {Look[]} */
export function looksOf(maze) {
  let looks = known.get(maze);
  if (looks) return looks;
  const labelOf = labellerOf(maze);
  looks = symbolsToDraw(maze).map((symbol) => {
    const tile = tileInPlay(maze, symbol);
    return { symbol, tile, glyphs: partsOf(tile).filter(hasGlyph).map((part) => ({ ...part, ...labelOf(part) })) };
  });
  known.set(maze, looks);
  return looks;
}
