// The mazes that a document can start from: the examples, a blank maze, and share links.

/** @import {Template} from "./document.js" */
/** @import {Maze, Puzzle} from "./maze.js" */
import { resized, withTile } from "./edits.js";
import { EXAMPLES } from "./examples.js";
import { PUZZLES } from "./maze.js";

const BLANK_SIZE = { rows: 11, cols: 17 };
export const LINK_PLACE = "link:";

/** @param {typeof EXAMPLES[number]} example @returns {Template} */
export const templateOfExample = ({ name, ...maze }) => ({ place: `example:${name}`, name, maze });

/** @param {Puzzle} puzzle */
export const examplesOf = (puzzle) => EXAMPLES.filter((example) => example.puzzle === puzzle).map(templateOfExample);

/** Bare floor, from the top left to the bottom right. @param {Puzzle} puzzle @returns {Template} */
export function blankOf(puzzle) {
  const { rows, cols } = BLANK_SIZE;
  const withExit = withTile(resized({ puzzle, grid: [] }, rows, cols), [rows - 1, cols - 1], { exit: true });
  return { place: `blank:${puzzle}`, name: "Untitled", maze: withTile(withExit, [0, 0], { start: true }) };
}

/** @param {string} fragment @param {Maze} maze @returns {Template} */
export const templateOfLink = (fragment, maze) => ({ place: LINK_PLACE + fragment, name: "A shared maze", maze });

/** The example or the blank maze that has this place. @param {unknown} place */
export function findTemplate(place) {
  const example = EXAMPLES.find(({ name }) => place === `example:${name}`);
  return example ? templateOfExample(example) : PUZZLES.map(blankOf).find((blank) => blank.place === place);
}
