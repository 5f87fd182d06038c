// Mazes from outside: pasted text, files and share links.

/** @import {Puzzle} from "./maze.js" */
import { canvas, fitMaze } from "./board.js";
import { byId, isTyping, messageOf, onClick, setText } from "./dom.js";
import { load } from "./history.js";
import { isPuzzle, sizeOf } from "./maze.js";
import { announce, announceFailure, dismissNotice } from "./notice.js";
import { read, warningsOf } from "./service.js";
import { decodeLink } from "./share-link.js";
import { state, watch } from "./state.js";

const dialog = byId("import-dialog", HTMLDialogElement);
const textField = byId("import-text", HTMLTextAreaElement);
const puzzleField = byId("import-puzzle", HTMLSelectElement);
const fileField = byId("import-file", HTMLInputElement);

let inFlight = new AbortController();

/** Loads what the service reads from `body`. @param {Puzzle} puzzle @param {string | Blob} body */
async function open(puzzle, body) {
  inFlight.abort();
  const { signal } = (inFlight = new AbortController());
  try {
    announce("Reading the maze…");
    // The service refuses text with no line break, and a pasted row may well lack one.
    const whole = typeof body === "string" ? `${body}\n` : body;
    const maze = await read(puzzle, whole, signal);
    if (signal.aborted) return false;
    load(maze);
    fitMaze();
    dialog.close();
    // On a phone, the button that opens the dialog lies a screen below the maze.
    canvas.scrollIntoView({ block: "center" });
    const { rows, cols } = sizeOf(maze);
    announce(`Read a ${rows} × ${cols} maze as “${puzzle === "keys" ? "Keys and doors" : "Break walls"}”.`);
    showWarnings(puzzle, whole);
    return true;
  } catch (error) {
    if (!signal.aborted) report(error);
    return false;
  }
}

/** They stay until they are dismissed. @param {Puzzle} puzzle @param {string | Blob} body */
async function showWarnings(puzzle, body) {
  const { maze } = state;
  const warnings = await warningsOf(puzzle, body);
  if (warnings.length > 0 && maze === state.maze) announceFailure(`Warning: ${warnings.join(" ")}`);
}

/** @param {unknown} error */
function report(error) {
  if (!dialog.open) return announceFailure(error);
  dismissNotice();
  setText("import-error", messageOf(error));
}

const chosenPuzzle = () => (dialog.open && isPuzzle(puzzleField.value) ? puzzleField.value : state.maze.puzzle);

async function openLink() {
  const fragment = location.hash;
  if (!fragment) return;
  try {
    const { puzzle, request } = await decodeLink(fragment);
    if (location.hash === fragment && (await open(puzzle, request))) history.replaceState(null, "", fragment);
  } catch (error) {
    report(error);
  }
}

function setUpDialog() {
  onClick("import", () => {
    puzzleField.value = state.maze.puzzle;
    setText("import-error", "");
    dialog.showModal();
  });
  onClick("import-load", () => open(chosenPuzzle(), textField.value));
  onClick("import-choose", () => fileField.click());
  onClick("import-cancel", () => dialog.close());
  dialog.addEventListener("close", () => inFlight.abort());
  fileField.addEventListener("change", async () => {
    if (fileField.files?.length) await open(chosenPuzzle(), fileField.files[0]);
    fileField.value = "";
  });
}

function setUpPasteAndDrop() {
  document.addEventListener("paste", (event) => {
    const body = event.clipboardData?.files[0] ?? event.clipboardData?.getData("text");
    if (body && !isTyping(event)) open(state.maze.puzzle, body);
  });
  document.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  document.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    open(chosenPuzzle(), file);
  });
}

/** Resolves once the link that the page was opened with, if any, is loaded or refused. */
export function setUpImporting() {
  setUpDialog();
  setUpPasteAndDrop();
  let shown = state.maze;
  watch(["maze"], () => {
    if (state.maze === shown) return;
    shown = state.maze;
    // Neither a slow import nor the link in the address bar speaks for the new maze.
    inFlight.abort();
    if (location.hash) history.replaceState(null, "", location.pathname + location.search);
  });
  addEventListener("hashchange", openLink);
  return openLink();
}
