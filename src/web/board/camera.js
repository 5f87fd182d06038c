// Which part of the maze the board shows. Points are in CSS pixels from the board's top left.

/** @import {Cell} from "../model/maze.js" */
/** @typedef {{x: number, y: number}} Point */

const MARGIN = 16;
const MAX_SCALE = 96;
const MAX_FITTED_SCALE = 64;
const CLOSE_SCALE = 10;
/** In the screen's own pixels, which may be smaller than those of CSS. */
const FAR_SCALE = 1.5;

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export class Camera {
  width = 1;
  height = 1;
  rows = 1;
  cols = 1;
  /** Pixels a cell. */
  scale = 1;
  /** Where the maze's top left corner lies. */
  x = 0;
  y = 0;

  /** @param {() => void} onMove */
  constructor(onMove) {
    this.onMove = onMove;
  }

  /** Whether letters and arrows can be read. */
  get isClose() {
    return this.scale >= CLOSE_SCALE;
  }

  /** Whether cells are too small to be told apart. */
  get isFar() {
    return this.scale * devicePixelRatio < FAR_SCALE;
  }

  get fittedScale() {
    /** @param {number} pixels */
    const inner = (pixels) => Math.max(pixels - 2 * MARGIN, 1);
    return Math.min(inner(this.width) / this.cols, inner(this.height) / this.rows, MAX_FITTED_SCALE);
  }

  fit() {
    this.scale = this.fittedScale;
    this.x = (this.width - this.cols * this.scale) / 2;
    this.y = (this.height - this.rows * this.scale) / 2;
    this.onMove();
  }

  /** Keeps a zoomed view where it is, and a fitted one fitted. @param {number} width @param {number} height */
  resize(width, height) {
    const wasFitted = this.scale === this.fittedScale;
    this.width = width;
    this.height = height;
    if (wasFitted) this.fit();
    else this.pan(0, 0);
  }

  /** Stops before the maze leaves the middle of the board. @param {number} dx @param {number} dy */
  pan(dx, dy) {
    this.x = clamp(this.x + dx, this.width / 2 - this.cols * this.scale, this.width / 2);
    this.y = clamp(this.y + dy, this.height / 2 - this.rows * this.scale, this.height / 2);
    this.onMove();
  }

  /** @param {number} factor @param {Point} [around] The point that stays in place. */
  zoom(factor, around = { x: this.width / 2, y: this.height / 2 }) {
    const scale = clamp(this.scale * factor, this.fittedScale / 2, MAX_SCALE);
    const growth = scale / this.scale - 1;
    this.scale = scale;
    this.pan((this.x - around.x) * growth, (this.y - around.y) * growth);
  }

  /** Pans just far enough to show a cell. @param {Cell} cell */
  reveal(cell) {
    const { x, y } = this.centreOf(cell);
    const edge = this.scale / 2 + MARGIN;
    this.pan(clamp(x, edge, this.width - edge) - x, clamp(y, edge, this.height - edge) - y);
  }

  /** @param {Cell} cell @returns {Point} */
  centreOf([row, col]) {
    return { x: this.x + (col + 0.5) * this.scale, y: this.y + (row + 0.5) * this.scale };
  }

  /** @param {Point} point @returns {Cell} It may lie outside the maze. */
  cellAt({ x, y }) {
    return [Math.floor((y - this.y) / this.scale), Math.floor((x - this.x) / this.scale)];
  }

  /** The cells in view; `bottom` and `right` are one past the last. */
  visibleCells() {
    const [top, left] = this.cellAt({ x: 0, y: 0 });
    const [bottom, right] = this.cellAt({ x: this.width, y: this.height });
    return {
      top: Math.max(top, 0),
      left: Math.max(left, 0),
      bottom: Math.min(bottom + 1, this.rows),
      right: Math.min(right + 1, this.cols),
    };
  }

  /** Whether any part of a cell is in view. @param {Cell} cell */
  sees([row, col]) {
    const x = this.x + col * this.scale;
    const y = this.y + row * this.scale;
    return x > -this.scale && x < this.width && y > -this.scale && y < this.height;
  }
}
