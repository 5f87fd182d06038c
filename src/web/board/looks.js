// How each symbol of a maze is drawn: the tile that it stands for, and the label of its glyph.

/** @import {Maze} from "../model/maze.js" */
/** @import {Tile} from "../model/tiles.js" */
/** @typedef {Tile & {symbol: string, label: string}} Look */
import { itemsOf, legendTilesOf, lettersOf } from "../model/level.js";
import { hasItem } from "../model/tile-kinds.js";
import { KEY_LETTERS } from "../model/tiles.js";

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
    return { ...tile, label: (hasItem(tile) && letters.get(name)) || name };
  });
}
