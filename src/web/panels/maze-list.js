// The dialog that lists the user's mazes and the examples, each with a small picture.

/** @import {Maze} from "../model/maze.js" */
import { thumbnailOf } from "../board/preview.js";
import { MazeDocument } from "../model/document.js";
import { PUZZLE_NAMES, sizeOf } from "../model/maze.js";
import { examplesOf } from "../model/templates.js";
import { deleteDraft, saveDraft, savePending } from "../state/autosave.js";
import { latestOf, show } from "../state/editing.js";
import { library, state, watch } from "../state/store.js";
import { byId, create, onClick, setText } from "../ui/dom.js";
import { showBlank } from "./maze-picker.js";

const dialog = byId("list-dialog", HTMLDialogElement);
const draftList = byId("drafts", HTMLElement);

/** These keep a row, with Undo, until the page is closed. @type {Set<MazeDocument>} */
const deleted = new Set();

/** @param {Maze} maze */
function describeSize(maze) {
  const { rows, cols } = sizeOf(maze);
  return `${rows} × ${cols}`;
}

/** @param {MazeDocument} draft */
function describeDraft({ maze, saved, savedAt }) {
  const time = new Date(savedAt).toLocaleString(undefined, { dateStyle: "short", timeStyle: "short" });
  const isUnsaved = saved?.maze !== maze;
  return `${PUZZLE_NAMES[maze.puzzle]}, ${describeSize(maze)}, ${isUnsaved ? "not saved" : time}`;
}

/** @param {MazeDocument} listed @param {string} facts */
function openButtonOf(listed, facts) {
  const text = create("span", {}, create("b", {}, listed.name), create("small", {}, facts));
  const ariaCurrent = String(listed === state.shown);
  const button = create("button", { className: "open-maze", ariaLabel: listed.name, ariaCurrent });
  button.append(thumbnailOf(listed.maze), text);
  button.addEventListener("click", () => {
    dialog.close();
    show(listed);
  });
  return button;
}

/** @param {MazeDocument} draft */
function duplicate({ name, maze }) {
  const copy = new MazeDocument(`${name} (copy)`, { ...maze });
  saveDraft(copy);
  return copy;
}

/** @param {MazeDocument} draft */
function remove(draft) {
  if (draft === state.shown) show(latestOf(draft.maze.puzzle, draft));
  deleted.add(draft);
  deleteDraft(draft);
  return draft;
}

/** @param {MazeDocument} draft */
function restore(draft) {
  deleted.delete(draft);
  saveDraft(draft);
  return draft;
}

/**
 * @param {string} title @param {MazeDocument} draft
 * @param {(draft: MazeDocument) => MazeDocument} action It returns the draft whose row gets the focus.
 */
function actionButtonOf(title, draft, action) {
  const button = create("button", { ariaLabel: `${title} ${draft.name}` }, title.split(" ")[0]);
  button.addEventListener("click", ({ detail }) => {
    // The second click of a double-click lands on a button of the redrawn list.
    if (detail > 1) return;
    const { id } = action(draft);
    document.getElementById(`draft-${id}`)?.querySelector("button")?.focus();
  });
  return button;
}

/** @param {MazeDocument} draft */
function rowOf(draft) {
  const row = create("li", { id: `draft-${draft.id}` });
  if (state.drafts.includes(draft)) {
    const actions = [actionButtonOf("Duplicate", draft, duplicate), actionButtonOf("Delete", draft, remove)];
    row.append(openButtonOf(draft, describeDraft(draft)), create("div", { className: "buttons" }, ...actions));
  } else {
    row.append(create("p", {}, `Deleted “${draft.name}”.`), actionButtonOf("Undo deleting", draft, restore));
  }
  return row;
}

function showDrafts() {
  if (!dialog.open) return;
  const listed = [...new Set([...state.drafts, ...deleted])].sort((a, b) => b.savedAt - a.savedAt);
  draftList.replaceChildren(...listed.map(rowOf));
}

function showExamples() {
  const { puzzle } = state.maze;
  const examples = examplesOf(puzzle).map((template) => library.open(template));
  const rows = examples.map((example) => create("li", {}, openButtonOf(example, describeSize(example.maze))));
  setText("examples-title", `Examples of “${PUZZLE_NAMES[puzzle]}”`);
  byId("examples", HTMLElement).replaceChildren(...rows);
}

export function setUpMazeList() {
  onClick("list", () => {
    // A later save would reorder the list under the pointer.
    savePending();
    dialog.showModal();
    showDrafts();
    showExamples();
  });
  onClick("list-new", () => {
    dialog.close();
    showBlank();
  });
  onClick("list-close", () => dialog.close());
  watch(["drafts"], showDrafts);
}
