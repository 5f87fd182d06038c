// A bare grid says nothing of the options, so it keeps those that the user chose. Any other input,
// such as a judge's with its size line, is a whole question and keeps none.

/** @import {Maze} from "../model/maze.js" */
import { counted } from "../ui/text.js";

/** Whether a text holds nothing but the maze's rows. @param {string} text @param {Maze} maze */
function isBareGrid(text, { grid }) {
  const content = text.replace(/^\s*```.*$/gm, "").trim();
  if (content.startsWith("[")) return content.endsWith("]");
  // A request, a map, an assignment or a binary file may happen to have a line for each row.
  if (/^[{<]|=\s*[[{(]|\ufffd/.test(content)) return false;
  return content.split(/[\r\n]+/).filter((line) => line.trim()).length === grid.length;
}

/**
 * @param {Maze} maze As it was read from `text`. @param {string} text
 * @param {Partial<Maze>} chosen What the user last set each option to.
 * @param {Maze} before The maze that this puzzle showed last. A choice that it lacks has been left behind.
 * @returns {{maze: Maze, remark: string}}
 */
export function withChoicesKept(maze, text, chosen, before) {
  /** @param {"objective" | "max_breaks" | "diagonal"} option @param {unknown} usual */
  function keeps(option, usual) {
    const isChosen = (chosen[option] ?? usual) !== usual && chosen[option] === before[option];
    return isChosen && maze[option] === undefined && isBareGrid(text, maze);
  }

  const { objective, max_breaks = 1, diagonal } = chosen;
  if (keeps("objective", "exit")) {
    return { maze: { ...maze, objective }, remark: "The objective is still to collect every key." };
  }
  if (keeps("max_breaks", 1)) {
    return { maze: { ...maze, max_breaks }, remark: `It still allows ${counted(max_breaks, "break")}.` };
  }
  if (keeps("diagonal", "never")) {
    return { maze: { ...maze, diagonal }, remark: "Diagonal moves are still allowed." };
  }
  return { maze, remark: "" };
}
