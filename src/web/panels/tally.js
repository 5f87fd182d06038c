// What has been gained or broken after some of a route's events.

/** @import {Maze} from "../model/maze.js" */
/** @import {RouteEvent} from "../model/routes.js" */
import { keyColour } from "../board/palette.js";
import { itemsOf, lettersOf } from "../model/level.js";
import { itemsAfter } from "../model/routes.js";
import { create } from "../ui/dom.js";

/** @param {string} letter */
function chipOf(letter) {
  const chip = create("span", { className: "key-chip" }, letter);
  chip.style.background = keyColour(letter);
  return chip;
}

/** @param {RouteEvent[]} events */
function keysHeld(events) {
  const letters = events.flatMap(({ kind, key }) => (kind === "key" && key ? [key] : []));
  return [...new Set(letters)].map(chipOf);
}

/** @param {Maze} maze @param {RouteEvent[]} events */
function itemsHeld(maze, events) {
  const counts = itemsAfter(maze, events);
  const letters = lettersOf(itemsOf(maze));
  const held = [...counts].filter(([, count]) => count > 0);
  return held.flatMap(([item, count]) => [chipOf(letters.get(item) ?? "?"), ` ${item} × ${count} `]);
}

/** @param {Maze} maze @param {RouteEvent[]} events @returns {(Node | string)[]} */
export function tallyOf(maze, events) {
  if (maze.puzzle === "break-wall") {
    const breaks = events.filter(({ kind }) => kind === "break").length;
    return [`Walls broken: ${breaks} of ${maze.max_breaks ?? 1} allowed`];
  }
  const isKeys = maze.puzzle === "keys";
  const held = isKeys ? keysHeld(events) : itemsHeld(maze, events);
  return [isKeys ? "Keys held: " : "Items held: ", ...(held.length > 0 ? held : ["none"])];
}
