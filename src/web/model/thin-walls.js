// Thin walls. One lies between two cells, and either cell's tile may hold it.

/** @import {Cell, Maze} from "./maze.js" */
/** @typedef {{cell: Cell, side: string}} Edge */
import { withChange } from "./edits.js";
import { neighbourOf } from "./moves.js";
import { lineOf, regionOf } from "./shapes.js";
import { tileAt, tileInPlay } from "./symbols.js";
import { keyOf, without } from "./tiles.js";

/** @type {Record<string, string>} */
const OPPOSITES = { U: "D", D: "U", L: "R", R: "L" };

/** An edge as each of its two cells sees it. @param {Edge} edge @returns {Edge[]} */
const facesOf = (edge) => [edge, { cell: neighbourOf(edge.cell, edge.side), side: OPPOSITES[edge.side] }];

/** @param {Maze} maze @param {Edge} edge */
export const hasThinWall = (maze, edge) => facesOf(edge).some(({ cell, side }) => tileAt(maze, cell).walls?.includes(side));

/** @param {Maze} maze @param {Edge} edge @param {boolean} isWalled */
function withFace(maze, { cell, side }, isWalled) {
  return withChange(maze, [cell], (tile) => {
    const sides = [..."UDLR"].filter((other) => (other === side ? isWalled : tile.walls?.includes(other)));
    return { ...tile, walls: sides.join("") || undefined };
  });
}

/** Puts up a thin wall, or takes it down. @param {Maze} maze @param {Edge} edge @param {boolean} isWalled @returns {Maze} */
export function withThinWall(maze, edge, isWalled) {
  if (hasThinWall(maze, edge) === isWalled) return maze;
  const faces = facesOf(edge).filter(({ cell }) => !tileAt(maze, cell).wall);
  if (!isWalled) return faces.reduce((changed, face) => withFace(changed, face, false), maze);
  // A cell of a joined door would get another symbol, and so become a door of its own.
  const face = faces.find(({ cell }) => !tileAt(maze, cell).joined) ?? faces[0];
  return face ? withFace(maze, face, true) : maze;
}

/** The cells that a fill covers: those like `first` but for their thin walls, which stop it. @param {Maze} maze @param {Cell} first */
export function roomOf(maze, first) {
  const tiles = new Map([...Object.keys(maze.legend ?? {}), ...".SE"].map((symbol) => [symbol, tileInPlay(maze, symbol)]));
  if (![...tiles.values()].some(({ walls }) => walls)) return regionOf(maze, first);
  const keys = new Map([...tiles].map(([symbol, tile]) => [symbol, keyOf(without(tile, "walls"))]));
  /** @param {string} symbol @param {string} side */
  const isOpen = (symbol, side) => !tiles.get(symbol)?.walls?.includes(side);
  return regionOf(maze, first, (from, to, move) => keys.get(from) === keys.get(to) && isOpen(from, move) && isOpen(to, OPPOSITES[move]));
}

/**
 * The edges along the grid lines between two corners. A corner is named by the cell whose top left it is.
 * @param {Cell} from @param {Cell} to @returns {Edge[]}
 */
export function edgesBetween(from, to) {
  const corners = [...lineOf(from, to)];
  return corners.slice(1).map(([row, col], at) => {
    const [lastRow, lastCol] = corners[at];
    return { cell: [Math.min(row, lastRow), Math.min(col, lastCol)], side: row === lastRow ? "U" : "L" };
  });
}
