// The dialog that shows a maze before it is loaded. It offers another puzzle, asks what the
// symbols mean, and asks for a map's missing files.

/** @import {Puzzle} from "../model/maze.js" */
/** @import {ReadingChoice} from "../service/reading-options.js" */
/** @import {Reading} from "./reading.js" */
/** @import {Meanings} from "./tiled-map.js" */
import { paintPreview } from "../board/preview.js";
import { isPuzzle, PUZZLE_NAMES, sizeOf } from "../model/maze.js";
import { judgeAnswer } from "../panels/answer-text.js";
import { solve } from "../service/client.js";
import { adviceOnReading, adviceOnSolving, missingFileOf } from "../service/error-text.js";
import { choicesBeside, choicesFor } from "../service/reading-options.js";
import { asRefusal, persist, ServiceError } from "../service/retry.js";
import { byId, create, download, onClick, onFilesPicked, setEnabled, setText } from "../ui/dom.js";
import { messageOf, sentences } from "../ui/text.js";
import { isCompanion, puzzleFor, withFiles } from "./bundle.js";
import { loadReading } from "./loaded.js";
import { Questionnaire } from "./questionnaire.js";
import { refusedSymbols, tryReading } from "./reading.js";
import { faultInTable, nameOf, showSymbols } from "./symbol-table.js";
import { fileNameOf, isTiledMap, tilesetsOf } from "./tiled-map.js";
import { recallMeanings, rememberMeanings } from "./tileset-memory.js";

/** These can be filled here, or with the tools after loading. @type {Record<string, string | undefined>} */
const GAPS = { missing_start: "It has no start yet.", missing_exit: "It has no exit yet." };
const MAX_NAMED = 6;

const dialog = byId("review-dialog", HTMLDialogElement);
const puzzleField = byId("review-puzzle", HTMLSelectElement);
const canvas = byId("preview", HTMLCanvasElement);

let inFlight = new AbortController();
/** The file as it reads with no legend. @type {Reading} */
let plain;
/** @type {Questionnaire} */
let questionnaire;
/** What the user has chosen in the table. It outlasts a new reading of the same file. @type {Meanings} */
let answers = new Map();
/** What Load would load. @type {Reading | null} */
let previewed = null;

/** @param {Reading} reading */
const tilesetsIn = ({ source: { text } }) => (isTiledMap(text) ? tilesetsOf(text) : []);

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
  } catch (error) {
    if (signal.aborted) return;
    setText("review-result", messageOf(error));
  }
  dialog.ariaBusy = "false";
}

/** @param {Reading} reading @param {AbortSignal} signal */
async function describe({ source, maze, refusal, remark }, signal) {
  const fault = faultInTable();
  if (fault) return fault;
  const open = questionnaire.open.map((symbol) => `“${nameOf(symbol)}”`);
  const more = open.length > MAX_NAMED ? " and more" : "";
  if (open.length > 0) return `Choose a meaning for ${open.slice(0, MAX_NAMED).join(", ")}${more}.`;
  if (!maze && !source.legend && questionnaire.symbols.length > 0) return "Choose a tile for a name or a number.";
  if (!maze) return adviceOnReading(refusal);
  const { rows, cols } = sizeOf(maze);
  const answer = await solve(maze, signal).catch(asRefusal);
  const outcome =
    answer instanceof ServiceError
      ? (GAPS[answer.problem.code ?? ""] ?? adviceOnSolving(answer, maze))
      : `${judgeAnswer(answer, maze).headline}.`;
  return sentences(`${rows} × ${cols} cells.`, outcome, remark);
}

function showTable() {
  showSymbols(questionnaire.symbols, questionnaire.puzzle, questionnaire.meanings, (key, meaning) => {
    answers.set(key, meaning);
    questionnaire.meanings.set(key, meaning);
    run(preview);
  });
}

function answerTheRestWithNothing() {
  for (const { key } of questionnaire.open) {
    answers.set(key, null);
    questionnaire.meanings.set(key, null);
  }
  showTable();
  run(preview);
}

/** @param {Reading} reading */
function showChoices({ source, refusal }) {
  const { options = {} } = source;
  /** @param {ReadingChoice} choice */
  function buttonOf({ title, option, value }) {
    const onclick = () => run((signal) => reread({ ...plain.source, options: { ...options, [option]: value } }, signal));
    return create("button", { ariaPressed: String(options[option] === value), onclick }, title);
  }
  const buttons = [...new Set([...choicesBeside(options), ...choicesFor(refusal)])].map(buttonOf);
  if (questionnaire.open.length > 1) {
    buttons.push(create("button", { onclick: answerTheRestWithNothing }, "The rest mean nothing"));
  }
  const row = byId("review-choices", HTMLElement);
  const hadFocus = row.contains(document.activeElement);
  row.replaceChildren(...buttons);
  if (hadFocus) byId("review-load", HTMLButtonElement).focus();
}

/** @param {AbortSignal} signal */
async function preview(signal) {
  const { legend } = questionnaire;
  const reading = legend ? await tryReading({ ...plain.source, legend }, signal) : plain;
  signal.throwIfAborted();
  if (questionnaire.add(refusedSymbols(reading))) {
    showTable();
    return preview(signal);
  }
  const isAnswered = questionnaire.open.length === 0;
  const missing = missingFileOf(reading.refusal) ?? missingFileOf(plain.refusal);
  previewed = reading;
  setText("review-missing", missing ? `The map's ${missing.kind} “${missing.path}” is missing. Add it, or drop it here.` : "");
  paintPreview(canvas, reading.maze, canvas.getBoundingClientRect());
  showChoices(reading);
  setEnabled("review-load", isAnswered && reading.maze !== null);
  setEnabled("review-legend", isAnswered && legend !== undefined);
  const result = await describe(reading, signal);
  signal.throwIfAborted();
  setText("review-result", result);
}

/** Why the dialog asks about symbols. @param {boolean} areRemembered */
function introduceSymbols(areRemembered) {
  const { source, refusal } = plain;
  if (source.legendFile || questionnaire.symbols.length === 0) return "";
  if (areRemembered) return "These are the meanings last used with this tileset.";
  // The place of the first unknown symbol shows a slip of the finger for what it is.
  const place = refusal?.problem.code === "unknown_symbol" && /^Row .*?(?=\. |, which )/.exec(refusal.message)?.[0];
  return sentences(place && `${place}.`, "Say what each symbol means.");
}

/** @param {Reading} reading One with no legend. @param {Puzzle} asked The puzzle that the user chose. */
function takeUp(reading, asked) {
  plain = reading;
  const { source } = reading;
  const remembered = recallMeanings(source.puzzle, tilesetsIn(reading));
  questionnaire = new Questionnaire(reading, remembered);
  questionnaire.add(refusedSymbols(reading));
  for (const [key, meaning] of answers) if (questionnaire.meanings.has(key)) questionnaire.meanings.set(key, meaning);
  showTable();
  puzzleField.value = source.puzzle;
  byId("review-legend", HTMLElement).hidden = questionnaire.symbols.length === 0;
  const offer = `This looks like a maze for “${PUZZLE_NAMES[source.puzzle]}” rather than “${PUZZLE_NAMES[asked]}”.`;
  setText("review-question", sentences(source.puzzle !== asked && offer, introduceSymbols(remembered.size > 0)));
}

/** @param {Reading["source"]} source @param {AbortSignal} signal */
async function reread(source, signal) {
  const reading = await tryReading(source, signal);
  signal.throwIfAborted();
  // Each puzzle writes its legend in its own way, and a new legend file has the last word.
  if (source.puzzle !== plain.source.puzzle || source.legendFile !== plain.source.legendFile) answers = new Map();
  takeUp(reading, source.puzzle);
  await preview(signal);
}

/** Whether these files belong to the maze in the dialog, rather than being another. @param {File[]} files */
export function awaitsFiles(files) {
  if (!dialog.open) return false;
  const missing = fileNameOf(missingFileOf(plain.refusal)?.path ?? "");
  const isMap = (/** @type {File} */ { name }) => /\.tm[xj]$/i.test(name);
  return !files.some(isMap) && files.some((file) => isCompanion(file) || file.name === missing);
}

/** @param {File[]} files */
export function addFiles(files) {
  run(async (signal) => {
    const { source } = plain;
    const bundle = await withFiles(source, files);
    const puzzle = bundle.legendFile === source.legendFile ? source.puzzle : puzzleFor(bundle, source.puzzle);
    await reread({ ...source, ...bundle, puzzle }, signal);
  });
}

/** @param {Reading} reading One with no legend. @param {Puzzle} asked */
export function openPreview(reading, asked) {
  answers = new Map();
  takeUp(reading, asked);
  setText("review-result", "");
  dialog.showModal();
  paintPreview(canvas, null, canvas.getBoundingClientRect());
  if (reading.isPlausible) byId("review-load", HTMLButtonElement).focus();
  run(preview);
}

function load() {
  dialog.close();
  if (previewed) loadReading(previewed);
  rememberMeanings(questionnaire.puzzle, tilesetsIn(plain), questionnaire.meanings);
}

export function setUpPreviewDialog() {
  puzzleField.addEventListener("change", () => {
    const puzzle = puzzleField.value;
    if (isPuzzle(puzzle)) run((signal) => reread({ ...plain.source, puzzle }, signal));
  });
  onFilesPicked("review-add", "review-file", addFiles);
  onClick("review-legend", () => download("legend.json", new Blob([`${JSON.stringify(questionnaire.legend, null, 2)}\n`])));
  onClick("review-load", load);
  onClick("review-cancel", () => dialog.close());
  // The event comes late, and by then the dialog may be open for another file.
  dialog.addEventListener("close", () => dialog.open || inFlight.abort());
}
