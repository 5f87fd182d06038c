// Keeps the user's own mazes. Each is saved under an id of its own, so opening another maze, here
// or in another tab, never overwrites one.

/** @import {Maze} from "../model/maze.js" */
/** @import {Origin, Version} from "./store.js" */
import { announceFailure } from "../ui/notice.js";
import { counted } from "../ui/text.js";
import { readStored, removeStored, storedIds, writeStored } from "./draft-format.js";
import { state, update, watch } from "./store.js";

/** A drag over a large maze would otherwise write megabytes for each cell that it crosses. */
const SAVE_DELAY_MS = 250;

const FULL = "Your maze is not saved: the browser's storage is full. Delete a maze, or keep this one with Share link.";
const FORBIDDEN = "Your maze is not saved: the browser forbids this page to store anything. Keep it with Share link.";

/** The edit that is yet to be saved. @type {Version | null} */
let pending = null;
/** Takes back the notice about a failure to save, while there is one. @type {(() => void) | null} */
let withdrawFailure = null;

// `crypto.randomUUID` is missing on plain HTTP.
const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @param {Maze} maze @returns {Version} */
export const newDraft = (maze) => ({ maze, origin: { kind: "draft", id: newId() } });

/** @param {Version} draft @returns {boolean} Whether it was written. */
function write({ maze, origin }) {
  try {
    const stored = readStored(origin.id);
    // Another tab has changed this draft since, so ours goes on as a new one.
    if (stored && stored.savedAt !== origin.savedAt) origin.id = newId();
    const savedAt = Date.now();
    writeStored({ id: origin.id, savedAt, maze });
    origin.savedAt = savedAt;
    withdrawFailure?.();
    withdrawFailure = null;
    return true;
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    withdrawFailure ??= announceFailure(isFull ? FULL : FORBIDDEN);
    return false;
  }
}

function savePending() {
  if (!pending) return;
  const draft = { ...pending, isSaved: write(pending) };
  pending = null;
  update({ drafts: [draft, ...state.drafts.filter(({ origin }) => origin !== draft.origin)] });
}

/** @param {Origin} forgotten */
export function forgetDraft(forgotten) {
  if (pending?.origin === forgotten) pending = null;
  // What another tab has saved under this id since is that tab's work.
  if (forgotten.savedAt && readStored(forgotten.id)?.savedAt === forgotten.savedAt) removeStored(forgotten.id);
  const others = state.drafts.filter(({ origin }) => origin !== forgotten);
  // There may be room now for those that did not fit.
  update({ drafts: others.map((draft) => (draft.isSaved ? draft : { ...draft, isSaved: write(draft) })) });
}

function readDrafts() {
  let found;
  try {
    found = storedIds().map(readStored);
  } catch {
    // The first edit says that the storage is forbidden.
    return [];
  }
  const readable = found.filter((stored) => stored !== null);
  if (readable.length < found.length) {
    const count = counted(found.length - readable.length, "saved maze");
    announceFailure(`${count} could not be opened: damaged, or saved by a later release. Nothing was deleted.`);
  }
  readable.sort((a, b) => b.savedAt - a.savedAt);
  return readable.map(({ id, savedAt, maze }) => {
    /** @type {Origin} */
    const origin = { kind: "draft", id, savedAt };
    return { maze, origin, isSaved: true };
  });
}

export function setUpDrafts() {
  update({ drafts: readDrafts() });
  let timer = 0;
  watch(["maze"], () => {
    const { maze, origin } = state;
    if (pending?.origin !== origin) savePending();
    const listed = state.drafts.find((draft) => draft.origin === origin);
    pending = origin.kind === "draft" && listed?.maze !== maze ? { maze, origin } : null;
    clearTimeout(timer);
    // A new draft is listed at once.
    if (listed) timer = setTimeout(savePending, SAVE_DELAY_MS);
    else savePending();
  });
  // A phone may end a hidden page with no further event.
  document.addEventListener("visibilitychange", savePending);
  addEventListener("beforeunload", (event) => {
    savePending();
    if (state.drafts.some(({ isSaved }) => !isSaved)) event.preventDefault();
  });
}
