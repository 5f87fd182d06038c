// What a file's symbols mean, where there is hardly any doubt. The user is asked about the rest.

/** @import {Puzzle} from "../model/maze.js" */
/** @import {TileKind} from "../model/tile-kinds.js" */
/** @import {Part} from "../model/tiles.js" */
/** @import {FoundSymbol} from "../service/retry.js" */
import { tileOfSymbol } from "../model/symbols.js";
import { partsOf } from "../model/tiles.js";

/** Only a whole name counts: a layer called "Above Player" is no start. @type {[TileKind, RegExp][]} */
const TILED_NAMES = [
  ["wall", /^(walls?|solid|collisions?|collides)$/i],
  ["start", /^(player[ _-]?)?(start|spawn)$/i],
  ["exit", /^(exit|goal|finish)$/i],
];

/** @param {string} name @returns {Part | null} */
export function guessTiledName(name) {
  const kind = TILED_NAMES.find(([, pattern]) => pattern.test(name))?.[0];
  return kind ? { kind } : null;
}

/** The limits are the service's own for near-black and near-white. @param {string} colour @returns {Part | null} */
function guessColour(colour) {
  const channels = (colour.match(/\w\w/g) ?? []).map((hex) => parseInt(hex, 16));
  // A transparent pixel has no channels, and is floor.
  if (channels.every((value) => value >= 224)) return { kind: "floor" };
  return channels.every((value) => value <= 64) ? { kind: "wall" } : null;
}

/** What a symbol means in a puzzle with no legend. @param {Puzzle} puzzle @param {string} symbol */
function partOf(puzzle, symbol) {
  const tile = tileOfSymbol({ puzzle }, symbol);
  return tile && partsOf(tile)[0];
}

/** @param {string} key @param {string[]} keys All the file's symbols. @param {Puzzle} puzzle @returns {Part | null} */
function guessCharacter(key, keys, puzzle) {
  const usual = partOf(puzzle, key);
  if (key === "#" || key === ".") return usual;
  // Among other numbers, 0 and 1 are tile numbers like the rest.
  if (/^-?\d+$/.test(key)) {
    if (keys.some((other) => /^-?\d+$/.test(other) && other !== "0" && other !== "1")) return null;
    if (puzzle !== "keys") return partOf("break-wall", key);
    return keys.includes(".") && !keys.includes("S") && !keys.includes("E") ? usual : null;
  }
  if (puzzle !== "keys" || !/^[a-z]$/i.test(key)) return usual;
  // A letter is a key or a door only if the maze has both.
  if (keys.includes(key.toLowerCase()) && keys.includes(key.toUpperCase())) return usual;
  return keys.includes("@") ? null : partOf("level", key);
}

/** For text and pictures. @param {FoundSymbol} symbol @param {FoundSymbol[]} symbols @param {Puzzle} puzzle */
export const guessSymbol = ({ key, kind }, symbols, puzzle) =>
  kind === "colour" ? guessColour(key) : guessCharacter(key, symbols.map((symbol) => symbol.key), puzzle);
