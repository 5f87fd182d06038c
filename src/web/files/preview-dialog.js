// The dialog for a file that cannot simply be loaded. It offers another puzzle, or asks what the
// symbols mean, and shows the result first.

/** @import {Puzzle} from "../model/maze.js" */
/** @import {ReadingChoice} from "../service/reading-options.js" */
/** @import {Reading} from "./reading.js" */
import { paintPreview } from "../board/preview.js";
import { isPuzzle, PUZZLE_NAMES, sizeOf } from "../model/maze.js";
import { judgeAnswer } from "../panels/answer-text.js";
import { solve } from "../service/client.js";
import { adviceOnReading, adviceOnSolving } from "../service/error-text.js";
import { choicesBeside, choicesFor } from "../service/reading-options.js";
import { asRefusal, persist, ServiceError } from "../service/retry.js";
import { byId, create, onClick, setEnabled, setText } from "../ui/dom.js";
import { counted } from "../ui/text.js";
import { loadReading } from "./loaded.js";
import { tryReading } from "./reading.js";
import { askAboutSymbols } from "./symbol-table.js";

/** These can be filled here, or with the tools after loading. @type {Record<string, string | undefined>} */
const GAPS = { missing_start: "It has no start yet.", missing_exit: "It has no exit yet." };

const dialog = byId("review-dialog", HTMLDialogElement);
const puzzleField = byId("review-puzzle", HTMLSelectElement);
const canvas = byId("preview", HTMLCanvasElement);

let inFlight = new AbortController();
/**
 * The file as it reads with no legend, and the legend that the table makes.
 * @type {{plain: Reading, legendOf: ReturnType<typeof askAboutSymbols>}}
 */
let subject;
/** What Load would load. @type {Reading | null} */
let previewed = null;

/**
 * Runs `work` in place of any before it, until the service answers.
 * @param {(signal: AbortSignal) => Promise<void>} work
 */
async function run(work) {
  inFlight.abort();
  const { signal } = (inFlight = new AbortController());
  previewed = null;
  setEnabled("review-load", false);
  dialog.ariaBusy = "true";
  try {
    await persist(work, signal, (error) => setText("review-result", `${error.message} Trying again…`));
    dialog.ariaBusy = "false";
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}

/** @param {Reading} reading @param {AbortSignal} signal */
async function describe({ source, maze, refusal, symbols }, signal) {
  if (!maze && !source.legend && symbols.length > 0) return "Choose a tile for a name or a number.";
  if (!maze) return adviceOnReading(refusal);
  const { rows, cols } = sizeOf(maze);
  const answer = await solve(maze, signal).catch(asRefusal);
  const outcome =
    answer instanceof ServiceError
      ? (GAPS[answer.problem.code ?? ""] ?? adviceOnSolving(answer, maze))
      : `${judgeAnswer(answer, maze).headline}.`;
  return `${rows} × ${cols} cells. ${outcome}`;
}

/** @param {ReadingChoice} choice */
function choose({ option, value }) {
  const { plain } = subject;
  const source = { ...plain.source, options: { ...plain.source.options, [option]: value } };
  run(async (signal) => {
    const reread = await tryReading(source, signal);
    signal.throwIfAborted();
    // A table that has been filled in stays as it is.
    if (plain.symbols.length > 0) subject.plain = reread;
    else takeUp(reread, source.puzzle);
    await preview(signal);
  });
}

/** @param {Reading} reading */
function showChoices({ source: { options = {} }, refusal }) {
  const buttons = [...new Set([...choicesBeside(options), ...choicesFor(refusal)])].map((choice) => {
    const ariaPressed = String(options[choice.option] === choice.value);
    return create("button", { ariaPressed, onclick: () => choose(choice) }, choice.title);
  });
  byId("review-choices", HTMLElement).replaceChildren(...buttons);
}

/** @param {AbortSignal} signal */
async function preview(signal) {
  const { plain, legendOf } = subject;
  const legend = legendOf();
  const reading = legend ? await tryReading({ ...plain.source, legend }, signal) : plain;
  signal.throwIfAborted();
  previewed = reading;
  paintPreview(canvas, reading.maze, canvas.getBoundingClientRect());
  showChoices(reading);
  setEnabled("review-load", reading.maze !== null);
  const result = await describe(reading, signal);
  signal.throwIfAborted();
  setText("review-result", result);
}

/** @param {Reading} plain @param {Puzzle} asked The puzzle that the user chose. */
function takeUp(plain, asked) {
  const { puzzle } = plain.source;
  subject = { plain, legendOf: askAboutSymbols(plain) };
  puzzleField.value = puzzle;
  const offer = `This looks like a maze for “${PUZZLE_NAMES[puzzle]}” rather than “${PUZZLE_NAMES[asked]}”.`;
  const { length } = plain.symbols;
  const question = length > 0 ? `The file holds ${counted(length, "symbol")}. Say what each means.` : "";
  setText("review-question", puzzle === asked ? question : offer);
}

/** @param {Reading} plain @param {Puzzle} asked */
export function review(plain, asked) {
  takeUp(plain, asked);
  setText("review-result", "");
  dialog.showModal();
  paintPreview(canvas, null, canvas.getBoundingClientRect());
  run(preview);
}

export function setUpReview() {
  byId("symbols", HTMLElement).addEventListener("input", () => run(preview));
  puzzleField.addEventListener("change", () => {
    const puzzle = puzzleField.value;
    if (!isPuzzle(puzzle)) return;
    run(async (signal) => {
      const plain = await tryReading({ ...subject.plain.source, puzzle }, signal);
      signal.throwIfAborted();
      takeUp(plain, puzzle);
      await preview(signal);
    });
  });
  onClick("review-load", () => {
    dialog.close();
    if (previewed) loadReading(previewed);
  });
  onClick("review-cancel", () => dialog.close());
  // The event comes late, and by then the dialog may be open for another file.
  dialog.addEventListener("close", () => dialog.open || inFlight.abort());
}
