// A document: one maze with its name and its own undo history.

/** @import {Maze} from "./maze.js" */
/**
 * A maze that can be had again without saving it: an example, a blank maze or a share link.
 * @typedef {object} Template
 * @property {string} place Says which one it is, as `example:<name>`, `blank:<puzzle>` or `link:<fragment>`.
 * @property {string} name
 * @property {Maze} maze
 */

const MAX_UNDO_STEPS = 200;

// `crypto.randomUUID` is missing on plain HTTP.
export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export class MazeDocument {
  id = newId();
  /** @type {Maze[]} */
  past = [];
  /** @type {Maze[]} */
  future = [];
  /** What the document was opened from, if that needs no saving. @type {Template | null} */
  template = null;
  /** What the storage holds of it. @type {{name: string, maze: Maze, text: string} | null} */
  saved = null;
  /** When it was last saved, in milliseconds since 1970. */
  savedAt = 0;

  /** @param {string} name @param {Maze} maze */
  constructor(name, maze) {
    this.name = name;
    this.maze = maze;
  }

  /** @param {Template} template */
  static from(template) {
    return Object.assign(new MazeDocument(template.name, template.maze), { template });
  }

  get isUntouched() {
    return this.maze === this.template?.maze && this.name === this.template.name;
  }

  get isSaved() {
    return this.maze === this.saved?.maze && this.name === this.saved.name;
  }

  /** A name by which a later visit can find it again. */
  get place() {
    return this.isUntouched && this.template ? this.template.place : `draft:${this.id}`;
  }

  /** Makes one step that can be undone. @param {Maze} maze */
  edit(maze) {
    if (maze === this.maze) return;
    this.past = [...this.past, this.maze].slice(-MAX_UNDO_STEPS);
    this.future = [];
    this.maze = maze;
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /** @param {Maze[]} from @param {Maze[]} to */
  #travel(from, to) {
    const maze = from.pop();
    if (!maze) return;
    to.push(this.maze);
    this.maze = maze;
  }
}
