// Doors of several cells.

/** @import {Cell, Maze} from "./maze.js" */
import { regionOf } from "./shapes.js";
import { tileAt, tileOfSymbol } from "./symbols.js";

/**
 * Whether a cell belongs to the same door as the joined one beside it.
 * @param {Maze} maze @param {string} joined @param {string | undefined} other The symbols of the two cells.
 */
export function isOneDoor(maze, joined, other) {
  if (other === undefined || other === joined) return other === joined;
  const name = tileOfSymbol(maze, joined)?.part_of;
  return name !== undefined && name === tileOfSymbol(maze, other)?.part_of;
}

/** The cells that are used up by entering this one: all of a joined door, or else itself. @param {Maze} maze @param {Cell} cell */
export const cellsUsedWith = (maze, cell) =>
  tileAt(maze, cell).joined ? [...regionOf(maze, cell, (from, to) => isOneDoor(maze, from, to))] : [cell];
