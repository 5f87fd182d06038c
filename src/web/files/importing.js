// Takes pasted text and files, in the dialog or anywhere on the page.

/** @import {Puzzle} from "../model/maze.js" */
import { isPuzzle } from "../model/maze.js";
import { adviceOnReading } from "../service/error-text.js";
import { choicesFor } from "../service/reading-options.js";
import { persist } from "../service/retry.js";
import { visitLink } from "../state/address.js";
import { state, watch } from "../state/store.js";
import { byId, isTyping, onClick, setText } from "../ui/dom.js";
import { announceFailure, persistAloud } from "../ui/notice.js";
import { loadReading } from "./loaded.js";
import { review } from "./preview-dialog.js";
import { bestReading } from "./reading.js";
import { fragmentIn } from "./share-link.js";

const dialog = byId("import-dialog", HTMLDialogElement);
const textField = byId("import-text", HTMLTextAreaElement);
const puzzleField = byId("import-puzzle", HTMLSelectElement);
const fileField = byId("import-file", HTMLInputElement);

let inFlight = new AbortController();

/**
 * The dialog has a line of its own for news, since it covers the notice.
 * @param {Puzzle} puzzle @param {Blob} body @param {AbortSignal} signal
 */
function readPatiently(puzzle, body, signal) {
  /** @param {AbortSignal} attempt */
  const ask = (attempt) => bestReading(puzzle, body, attempt);
  if (!dialog.open) return persistAloud("Reading the maze…", ask, signal);
  setText("import-error", "");
  return persist(ask, signal, (error) => setText("import-error", `${error.message} Trying again…`));
}

/** @param {string | Blob} content */
async function open(content) {
  inFlight.abort();
  const { signal } = (inFlight = new AbortController());
  const puzzle = dialog.open && isPuzzle(puzzleField.value) ? puzzleField.value : state.maze.puzzle;
  const fragment = typeof content === "string" && fragmentIn(content);
  if (fragment) {
    dialog.close();
    return visitLink(fragment);
  }
  try {
    const reading = await readPatiently(puzzle, typeof content === "string" ? new Blob([content]) : content, signal);
    if (!reading.maze && reading.symbols.length === 0 && choicesFor(reading.refusal).length === 0) throw reading.refusal;
    dialog.close();
    if (reading.isPlausible && reading.source.puzzle === puzzle) loadReading(reading);
    else review(reading, puzzle);
  } catch (error) {
    if (signal.aborted) return;
    if (dialog.open) setText("import-error", adviceOnReading(error));
    else announceFailure(adviceOnReading(error));
  }
}

function setUpDialog() {
  onClick("import", () => {
    puzzleField.value = state.maze.puzzle;
    setText("import-error", "");
    dialog.showModal();
  });
  onClick("import-load", () => open(textField.value));
  onClick("import-choose", () => fileField.click());
  onClick("import-cancel", () => dialog.close());
  dialog.addEventListener("close", () => dialog.open || inFlight.abort());
  fileField.addEventListener("change", async () => {
    if (fileField.files?.length) await open(fileField.files[0]);
    fileField.value = "";
  });
}

function setUpPasteAndDrop() {
  document.addEventListener("paste", (event) => {
    const content = event.clipboardData?.files[0] ?? event.clipboardData?.getData("text");
    const isForField = isTyping(event) || (event.target instanceof HTMLInputElement && event.target.type === "number");
    if (content && !isForField) open(content);
  });
  document.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  document.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    byId("review-dialog", HTMLDialogElement).close();
    open(file);
  });
}

export function setUpImporting() {
  setUpDialog();
  setUpPasteAndDrop();
  // A slow import must not replace what the user has turned to since.
  watch(["maze"], () => inFlight.abort());
}
