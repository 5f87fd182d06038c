// What has been gained, broken or switched after some of a route's events.

/** @import {Maze} from "../model/maze.js" */
/** @import {RouteEvent} from "../model/routes.js" */
import { keyColour, switchColour } from "../board/palette.js";
import { lettersOf, namesOf } from "../model/level.js";
import { itemsAfter, switchesAfter } from "../model/routes.js";
import { create } from "../ui/dom.js";

/** @param {string} letter */
function chipOf(letter) {
  const chip = create("span", { className: "key-chip" }, letter);
  chip.style.background = keyColour(letter);
  return chip;
}

/** A chip and its words, which stay on one line. @param {HTMLElement} chip @param {string} words */
const entryOf = (chip, words) => [create("span", { className: "entry" }, chip, ` ${words}`), " "];

/** @param {RouteEvent[]} events */
function keysHeld(events) {
  const letters = events.flatMap(({ kind, key }) => (kind === "key" && key ? [key] : []));
  return [...new Set(letters)].map(chipOf);
}

/** @param {Maze} maze @param {RouteEvent[]} events */
function itemsHeld(maze, events) {
  const counts = itemsAfter(maze, events);
  const letters = lettersOf(namesOf(maze, "item"));
  const held = [...counts].filter(([, count]) => count > 0);
  return held.flatMap(([item, count]) => entryOf(chipOf(letters.get(item) ?? "?"), `${item} × ${count}`));
}

/** A switch's chip is lit while it is on, as on the board. @param {Maze} maze @param {RouteEvent[]} events */
function switchesShown(maze, events) {
  const switchesOn = switchesAfter(events);
  return [...lettersOf(namesOf(maze, "switch"))].flatMap(([name, letter]) => {
    const chip = create("span", { className: "switch-chip" }, letter);
    chip.classList.toggle("on", switchesOn.has(name));
    chip.style.setProperty("--colour", switchColour(name, letter));
    return entryOf(chip, `${name} ${switchesOn.has(name) ? "on" : "off"}`);
  });
}

/** @param {string} title @param {(Node | string)[]} entries */
const listOf = (title, entries) => create("span", {}, `${title}: `, ...(entries.length > 0 ? entries : ["none"]));

/** @param {Maze} maze @param {RouteEvent[]} events @returns {(Node | string)[]} */
export function tallyOf(maze, events) {
  if (maze.puzzle === "break-wall") {
    const breaks = events.filter(({ kind }) => kind === "break").length;
    return [`Walls broken: ${breaks} of ${maze.max_breaks ?? 1} allowed`];
  }
  if (maze.puzzle === "keys") return [listOf("Keys held", keysHeld(events))];
  const items = listOf("Items held", itemsHeld(maze, events));
  const switches = switchesShown(maze, events);
  if (switches.length === 0) return [items];
  return [listOf("Switches", switches), ...(namesOf(maze, "item").length > 0 ? [items] : [])];
}
