// The documents of one tab, kept in step with a storage that other tabs write too. A *draft* is a
// document of the user's own. Each has an entry to itself, so saving one never changes another.

/** @import {Template} from "../model/document.js" */
/** @import {Stored} from "./draft-format.js" */
import { MazeDocument, newId } from "../model/document.js";
import { readStored, removeStored, storedIds, storedText, writeStored } from "./draft-format.js";

export class Library {
  /** @type {Set<MazeDocument>} */
  #drafts = new Set();
  /** Every document that has been a draft, by its id. @type {Map<string, MazeDocument>} */
  #known = new Map();
  /** The latest document of each template, by its place. @type {Map<string, MazeDocument>} */
  #opened = new Map();
  #getStorage;

  /** @param {() => Storage} getStorage It may throw, as a browser does that forbids the storage. */
  constructor(getStorage) {
    this.#getStorage = getStorage;
  }

  /** The newest first. */
  get drafts() {
    return [...this.#drafts].sort((a, b) => b.savedAt - a.savedAt);
  }

  /**
   * An untouched document of a template. One that was undone to its start is used again, for its Redo.
   * @param {Template} template
   */
  open(template) {
    const earlier = this.#opened.get(template.place);
    const opened = earlier?.isUntouched && earlier.place === template.place ? earlier : MazeDocument.from(template);
    this.#opened.set(template.place, opened);
    return opened;
  }

  /**
   * Lists and writes a document, or takes it off both if it is untouched. If the storage is full
   * or forbidden, this throws, and the draft is still listed.
   * @param {MazeDocument} draft
   */
  save(draft) {
    if (draft.isUntouched) return this.remove(draft);
    this.#drafts.add(draft);
    if (draft.isSaved) return;
    const isForked = this.#isChangedElsewhere(draft);
    if (isForked) {
      this.#known.delete(draft.id);
      Object.assign(draft, { id: newId(), saved: null });
    }
    const savedAt = Date.now();
    const { id, name, maze } = draft;
    const text = writeStored(this.#getStorage(), { id, savedAt, name, maze });
    Object.assign(draft, { savedAt, saved: { name, maze, text } });
    this.#known.set(id, draft);
    if (isForked) this.refresh();
  }

  /** Deletes a draft. The document keeps its maze and its history, so `save` brings it back. @param {MazeDocument} draft */
  remove(draft) {
    this.#drafts.delete(draft);
    if (draft.saved && !this.#isChangedElsewhere(draft)) removeStored(this.#getStorage(), draft.id);
    draft.saved = null;
  }

  /** Takes over what other tabs have saved and deleted. @returns {number} How many entries cannot be read. */
  refresh() {
    const storage = this.#getStorage();
    const ids = storedIds(storage);
    const entries = ids.flatMap((id) => readStored(storage, id) ?? []);
    for (const entry of entries) this.#takeOver(entry);
    for (const draft of this.#drafts) {
      if (!draft.isSaved || ids.includes(draft.id)) continue;
      this.#drafts.delete(draft);
      // This tab may be showing it. As its own template, it is saved again only if it is edited.
      draft.template = { place: draft.place, name: draft.name, maze: draft.maze };
      draft.saved = null;
    }
    return ids.length - entries.length;
  }

  /** @param {Stored} entry */
  #takeOver({ id, savedAt, name, maze, text }) {
    const draft = this.#known.get(id) ?? new MazeDocument(name, maze);
    const hasUnsavedWork = this.#drafts.has(draft) && !draft.isSaved;
    if (hasUnsavedWork || draft.saved?.text === text) return;
    // The history goes, or Undo here would throw away the other tab's work.
    Object.assign(draft, { id, savedAt, name, maze, saved: { name, maze, text }, template: null, past: [], future: [] });
    this.#known.set(id, draft);
    this.#drafts.add(draft);
  }

  /**
   * Whether its entry holds something that this tab has not seen. Only the text can tell, since two tabs may save at one time.
   * @param {MazeDocument} draft
   */
  #isChangedElsewhere({ id, saved }) {
    const text = storedText(this.#getStorage(), id);
    return text !== null && text !== saved?.text;
  }
}
