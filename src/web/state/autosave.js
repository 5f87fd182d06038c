// Saves the document that is shown as it changes, and follows what other tabs save.

/** @import {MazeDocument} from "../model/document.js" */
import { announceFailure } from "../ui/notice.js";
import { counted } from "../ui/text.js";
import { show } from "./editing.js";
import { library, state, update, watch } from "./store.js";

/** A drag over a large maze would otherwise write megabytes for each cell that it crosses. */
const SAVE_DELAY_MS = 250;

const FULL = "Your maze is not saved: the browser's storage is full. Delete a maze, or download this one.";
const FORBIDDEN = "Your maze is not saved: the browser forbids this page to store anything. Download it to keep it.";

/** The document whose edit is yet to be saved. @type {MazeDocument | null} */
let pending = null;
/** Takes back the notice about a failure to save, while there is one. @type {(() => void) | null} */
let withdrawFailure = null;

const unsavedDrafts = () => library.drafts.filter(({ isSaved }) => !isSaved);

/** @param {MazeDocument} draft */
export function saveDraft(draft) {
  try {
    library.save(draft);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    withdrawFailure ??= announceFailure(isFull ? FULL : FORBIDDEN);
  }
  if (unsavedDrafts().length === 0) {
    withdrawFailure?.();
    withdrawFailure = null;
  }
  update({ drafts: library.drafts });
}

export function savePending() {
  const draft = pending;
  pending = null;
  if (draft) saveDraft(draft);
}

/** @param {MazeDocument} draft Not the one that is shown. */
export function deleteDraft(draft) {
  library.remove(draft);
  update({ drafts: library.drafts });
  // There may be room now for those that did not fit.
  unsavedDrafts().forEach(saveDraft);
}

/** @returns {number} How many entries cannot be read. */
function readDrafts() {
  try {
    return library.refresh();
  } catch {
    // The first edit says that the storage is forbidden.
    return 0;
  } finally {
    update({ drafts: library.drafts });
  }
}

function followOtherTabs() {
  savePending();
  readDrafts();
  if (!state.opening) show(state.shown);
}

export function setUpAutosave() {
  const unreadable = readDrafts();
  if (unreadable > 0) {
    const count = counted(unreadable, "saved maze");
    announceFailure(`${count} could not be opened: damaged, or saved by a later release. Nothing was deleted.`);
  }

  let timer = 0;
  watch(["shown", "maze", "name"], () => {
    const { shown } = state;
    if (pending !== shown) savePending();
    pending = shown;
    clearTimeout(timer);
    // A draft joins the list, and leaves it, at once.
    if (state.drafts.includes(shown) && !shown.isUntouched && !shown.isSaved) timer = setTimeout(savePending, SAVE_DELAY_MS);
    else savePending();
  });

  addEventListener("storage", followOtherTabs);
  // A page that Back brings out of the browser's cache has missed those events.
  addEventListener("pageshow", ({ persisted }) => persisted && followOtherTabs());
  // A phone may end a hidden page with no further event.
  document.addEventListener("visibilitychange", savePending);
  addEventListener("beforeunload", (event) => {
    savePending();
    if (unsavedDrafts().length > 0) event.preventDefault();
  });
}
