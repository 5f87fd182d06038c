// The controls for the maze as a whole: its puzzle, the examples, its size and its options.

/** @import {Maze, Puzzle} from "./maze.js" */
import { fitMaze } from "./board.js";
import { byId, onClick } from "./dom.js";
import { exampleNameOf, EXAMPLES, mazeOf } from "./examples.js";
import { edit, load } from "./history.js";
import { cleared, resized, sizeOf } from "./maze.js";
import { state, watch } from "./state.js";

/** @type {Puzzle[]} */
const PUZZLES = ["keys", "break-wall"];
/** The service's default limit. */
const MAX_CELLS = 4096 * 4096;

/** @param {Maze} maze */
function show(maze) {
  load(maze);
  fitMaze();
}

/** @param {Puzzle} puzzle */
const examplesOf = (puzzle) => EXAMPLES.filter((example) => example.puzzle === puzzle);

/** Each puzzle keeps its own maze, since neither can hold the other's. */
function setUpPuzzles() {
  for (const puzzle of PUZZLES) {
    const radio = byId(`puzzle-${puzzle}`, HTMLInputElement);
    let last = mazeOf(examplesOf(puzzle)[0]);
    radio.addEventListener("change", () => show(last));
    watch(["maze"], () => {
      radio.checked = state.maze.puzzle === puzzle;
      if (radio.checked) last = state.maze;
    });
  }
}

function setUpExamples() {
  const field = byId("example", HTMLSelectElement);
  field.addEventListener("change", () => {
    const example = EXAMPLES.find(({ name }) => name === field.value);
    if (example) show(mazeOf(example));
  });
  watch(["maze"], () => {
    const { puzzle, grid } = state.maze;
    if (document.body.dataset.puzzle !== puzzle) {
      document.body.dataset.puzzle = puzzle;
      field.replaceChildren(field.options[0], ...examplesOf(puzzle).map(({ name }) => new Option(name)));
    }
    field.value = exampleNameOf(grid) ?? "";
  });
}

/** @param {string} id @param {() => number} current @param {(value: number) => Maze} withValue */
function setUpNumber(id, current, withValue) {
  const field = byId(id, HTMLInputElement);
  field.addEventListener("change", () => {
    if (field.reportValidity() && field.valueAsNumber !== current()) edit(withValue(field.valueAsNumber));
  });
  watch(["maze"], () => (field.valueAsNumber = current()));
  return field;
}

export function setUpSettings() {
  setUpPuzzles();
  setUpExamples();

  const rows = () => sizeOf(state.maze).rows;
  const cols = () => sizeOf(state.maze).cols;
  const rowsField = setUpNumber("rows", rows, (value) => resized(state.maze, value, cols()));
  const colsField = setUpNumber("cols", cols, (value) => resized(state.maze, rows(), value));
  watch(["maze"], () => {
    rowsField.max = String(Math.max(Math.min(Math.floor(MAX_CELLS / cols()), 4096), rows()));
    colsField.max = String(Math.max(Math.min(Math.floor(MAX_CELLS / rows()), 4096), cols()));
  });
  setUpNumber("max-breaks", () => state.maze.max_breaks ?? 1, (value) => ({ ...state.maze, max_breaks: value }));

  const objective = byId("objective", HTMLSelectElement);
  objective.addEventListener("change", () =>
    // The service refuses a goal together with all_keys.
    edit({ ...state.maze, objective: objective.value === "all_keys" ? "all_keys" : "exit", goal: undefined }),
  );
  watch(["maze"], () => (objective.value = state.maze.objective ?? "exit"));

  onClick("clear", () => show(cleared(state.maze)));
}
