// Chooses the maze: its puzzle, and then an example or one of the user's drafts.

/** @import {State, Version} from "../state/store.js" */
import { fitMaze } from "../board/board.js";
import { cleared } from "../model/edits.js";
import { examplesOf, versionOf } from "../model/examples.js";
import { PUZZLES, sizeOf } from "../model/maze.js";
import { forgetDraft, newDraft } from "../state/drafts.js";
import { load, switchTo } from "../state/history.js";
import { state, watch } from "../state/store.js";
import { byId, create, onClick, setEnabled } from "../ui/dom.js";
import { announce } from "../ui/notice.js";

const field = byId("example", HTMLSelectElement);

/** @param {Version} version */
function show(version) {
  load(version);
  fitMaze();
}

const ownDrafts = () => state.drafts.filter(({ maze }) => maze.puzzle === state.maze.puzzle);

/** @param {State["drafts"][number]} draft */
function nameOf({ maze, origin, isSaved }) {
  const { rows, cols } = sizeOf(maze);
  const time = new Date(origin.savedAt ?? 0).toLocaleString(undefined, { dateStyle: "short", timeStyle: "short" });
  return `${rows} × ${cols}, ${isSaved ? time : "not saved"}`;
}

function showChoices() {
  const { maze, origin, opening } = state;
  const isLink = opening !== null || origin.kind === "link";
  const examples = examplesOf(maze.puzzle).map(({ name }) => new Option(name, name, false, !isLink && origin.id === name));
  const drafts = ownDrafts().map(
    (draft) => new Option(nameOf(draft), `draft:${draft.origin.id}`, false, !isLink && draft.origin === origin),
  );
  field.replaceChildren(
    ...(isLink ? [create("option", { selected: true, disabled: true }, "A shared maze")] : []),
    create("optgroup", { label: "Examples" }, ...examples),
    ...(drafts.length > 0 ? [create("optgroup", { label: "Your mazes" }, ...drafts)] : []),
  );
  setEnabled("delete", !isLink && origin.kind === "draft");
}

function showChosen() {
  const example = examplesOf(state.maze.puzzle).find(({ name }) => name === field.value);
  const draft = state.drafts.find(({ origin }) => `draft:${origin.id}` === field.value);
  const version = example ? versionOf(example) : draft;
  if (version) show(version);
}

/** @param {MouseEvent} event */
function deleteDraft(event) {
  // A double-click would take the next draft too.
  if (event.detail > 1) return;
  const { maze, origin } = state;
  show(ownDrafts().find((draft) => draft.origin !== origin) ?? versionOf(examplesOf(maze.puzzle)[0]));
  forgetDraft(origin);
  announce("Deleted the maze. Undo brings it back.");
}

export function setUpPicker() {
  for (const puzzle of PUZZLES) {
    const radio = byId(`puzzle-${puzzle}`, HTMLInputElement);
    radio.addEventListener("change", () => {
      switchTo(puzzle);
      fitMaze();
    });
    watch(["maze", "opening"], () => (radio.checked = !state.opening && state.maze.puzzle === puzzle));
  }
  watch(["maze"], () => (document.body.dataset.puzzle = state.maze.puzzle));
  watch(["origin", "opening", "drafts"], showChoices);
  field.addEventListener("change", showChosen);
  onClick("delete", deleteDraft);
  onClick("clear", () => show(newDraft(cleared(state.maze))));
}
