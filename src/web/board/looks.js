// How each symbol of a maze is drawn: the tile that it stands for, and the label of its glyph.

/** @import {Maze} from "../model/maze.js" */
/** @import {Tile} from "../model/tiles.js" */
/** @typedef {Tile & {symbol: string, label: string}} Look */
import { itemsOf, legendTilesOf, lettersOf } from "../model/level.js";
import { KEY_LETTERS } from "../model/tiles.js";

/** Whether its label is a letter, which has a colour of its own. @param {Tile} tile */
export const isLettered = ({ kind }) => ["key", "pickup", "door", "gate"].includes(kind);

/** All but floor, walls, starts and exits. @param {Maze} maze @returns {Look[]} */
export function looksOf(maze) {
  if (maze.puzzle === "keys") {
    return [...KEY_LETTERS].flatMap((letter) => [
      { kind: "key", name: letter, symbol: letter, label: letter },
      { kind: "door", name: letter, symbol: letter.toUpperCase(), label: letter },
    ]);
  }
  const letters = lettersOf(itemsOf(maze));
  return legendTilesOf(maze).map((tile) => {
    const { name = "" } = tile;
    return { ...tile, label: (isLettered(tile) && letters.get(name)) || name };
  });
}
