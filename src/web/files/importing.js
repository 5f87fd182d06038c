// Takes pasted text and files, in the dialog or anywhere on the page.

/** @import {Reading} from "./reading.js" */
import { isPuzzle } from "../model/maze.js";
import { adviceOnReading, missingFileOf } from "../service/error-text.js";
import { choicesFor } from "../service/reading-options.js";
import { persist } from "../service/retry.js";
import { visitLink } from "../state/address.js";
import { state, watch } from "../state/store.js";
import { byId, isTyping, onClick, onFilesPicked, setText } from "../ui/dom.js";
import { announceFailure, persistAloud } from "../ui/notice.js";
import { bundleOfFiles, bundleOfText, puzzleFor } from "./bundle.js";
import { loadReading } from "./loaded.js";
import { addFiles, awaitsFiles, openPreview } from "./preview-dialog.js";
import { bestReading, refusedSymbols } from "./reading.js";
import { fragmentIn } from "./share-link.js";

const dialog = byId("import-dialog", HTMLDialogElement);
const textField = byId("import-text", HTMLTextAreaElement);
const puzzleField = byId("import-puzzle", HTMLSelectElement);

let inFlight = new AbortController();

/**
 * The dialog has a line of its own for news, since it covers the notice.
 * @param {Reading["source"]} source @param {AbortSignal} signal
 */
function readPatiently(source, signal) {
  /** @param {AbortSignal} attempt */
  const ask = (attempt) => bestReading(source, attempt);
  if (!dialog.open) return persistAloud("Reading the maze…", ask, signal);
  setText("import-error", "");
  return persist(ask, signal, (error) => setText("import-error", `${error.message} Trying again…`));
}

/** Whether an answer of the user's could make a maze of it. @param {Reading} reading */
function isMendable(reading) {
  const { source, symbols, refusal } = reading;
  const questions = [...symbols, ...refusedSymbols(reading), ...choicesFor(refusal)];
  return questions.length > 0 || missingFileOf(refusal) !== null || source.legendFile !== undefined;
}

/** @param {string | File[]} content */
async function open(content) {
  inFlight.abort();
  const { signal } = (inFlight = new AbortController());
  const asked = dialog.open && isPuzzle(puzzleField.value) ? puzzleField.value : state.maze.puzzle;
  const isText = typeof content === "string";
  // The clipboard may hold anything, and Ctrl+V is easily pressed by mistake.
  const mayBeStray = isText && !dialog.open;
  const fragment = isText && fragmentIn(content);
  if (fragment) {
    dialog.close();
    return visitLink(fragment);
  }
  try {
    const bundle = isText ? bundleOfText(content) : await bundleOfFiles(content);
    const puzzle = puzzleFor(bundle, asked);
    const reading = await readPatiently({ ...bundle, puzzle }, signal);
    if (!reading.maze && !isMendable(reading)) throw reading.refusal;
    dialog.close();
    const isClear = reading.isPlausible && (reading.source.puzzle === puzzle || reading.hasNoChoice) && !bundle.legendFile;
    if (isClear && !mayBeStray) loadReading(reading);
    else openPreview(reading, puzzle);
  } catch (error) {
    if (signal.aborted) return;
    if (dialog.open) setText("import-error", adviceOnReading(error));
    else announceFailure(adviceOnReading(error));
  }
}

function setUpDialog() {
  onClick("import", () => {
    textField.value = "";
    puzzleField.value = state.maze.puzzle;
    setText("import-error", "");
    dialog.showModal();
  });
  onClick("import-load", () => open(textField.value));
  onFilesPicked("import-choose", "import-file", open);
  onClick("import-cancel", () => dialog.close());
  dialog.addEventListener("close", () => dialog.open || inFlight.abort());
}

function setUpPasteAndDrop() {
  document.addEventListener("paste", (event) => {
    const files = [...(event.clipboardData?.files ?? [])];
    const content = files.length > 0 ? files : event.clipboardData?.getData("text");
    const isForField = isTyping(event) || (event.target instanceof HTMLInputElement && event.target.type === "number");
    if (content && !isForField) open(content);
  });
  document.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  document.addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    if (awaitsFiles(files)) return addFiles(files);
    for (const other of document.querySelectorAll("dialog")) if (other !== dialog) other.close();
    open(files);
  });
}

export function setUpImporting() {
  setUpDialog();
  setUpPasteAndDrop();
  // A slow import must not replace what the user has turned to since.
  watch(["maze"], () => inFlight.abort());
}
