// The small pictures on the board. Each has a shape or a letter of its own, so that none is
// told by its colour alone.

/** @import {Point} from "./camera.js" */
/** @import {TileKind} from "./maze.js" */
/** @typedef {Record<"floor" | "wall" | "rule" | "route" | "ink" | "danger", string>} Palette */
/** @typedef {TileKind | "broken" | "fault" | "struck" | "walker" | "cursor"} Glyph */
/** @typedef {{pen: CanvasRenderingContext2D, palette: Palette}} Brush */

/** Dark in both themes, since it lies on the keys' light colours. */
const LETTER_INK = "#161b26";

/** The colours of theme.css, as they are now. @returns {Palette} */
export function readPalette() {
  const style = getComputedStyle(document.documentElement);
  const [floor, wall, rule, route, ink, danger] = ["floor", "wall", "rule", "route", "ink", "danger"].map((name) =>
    style.getPropertyValue(`--${name}`),
  );
  return { floor, wall, rule, route, ink, danger };
}

/** The hues are those of the service's SVG. @param {string} letter In lower case. */
export const keyColour = (letter) => `hsl(${((letter.charCodeAt(0) - 97) * 137.5 + 40) % 360} 85% 70%)`;

/** @param {number} radius */
function circle(radius) {
  const shape = new Path2D();
  shape.arc(0, 0, radius, 0, 2 * Math.PI);
  return shape;
}

/** @param {number} half */
const square = (half) => new Path2D(`M${-half} ${-half}H${half}V${half}H${-half}Z`);

// Shapes are drawn in a cell that runs from -50 to 50.
const SHAPES = {
  cell: square(50),
  inset: square(45),
  flag: square(36),
  disc: circle(37),
  dot: circle(19),
  ring: circle(68),
  door: new Path2D("M-40 45V-12a40 33 0 0 1 80 0V45Z"),
  figure: new Path2D("M-10-13a10 10 0 1 0 20 0a10 10 0 1 0-20 0M-18 20a18 19 0 0 1 36 0Z"),
  chequers: new Path2D("M-36-36h24v24h-24zM12-36h24v24h-24zM-12-12h24v24h-24zM-36 12h24v24h-24zM12 12h24v24h-24z"),
  cross: new Path2D("M-26-26L26 26M26-26L-26 26"),
  slash: new Path2D("M-42 42L42-42"),
};

/** @param {CanvasRenderingContext2D} pen @param {Path2D} shape @param {string} colour */
function fill(pen, shape, colour) {
  pen.fillStyle = colour;
  pen.fill(shape);
}

/** @param {CanvasRenderingContext2D} pen @param {Path2D} shape @param {string} colour @param {number} width */
function stroke(pen, shape, colour, width) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(shape);
}

/** @param {CanvasRenderingContext2D} pen @param {Path2D} shape @param {string} letter @param {number} baseline */
function lettered(pen, shape, letter, baseline) {
  fill(pen, shape, keyColour(letter.toLowerCase()));
  stroke(pen, shape, LETTER_INK, 5);
  pen.fillStyle = LETTER_INK;
  pen.font = "bold 52px system-ui, sans-serif";
  pen.textAlign = "center";
  pen.fillText(letter, 0, baseline);
}

/** @type {Record<Glyph, (pen: CanvasRenderingContext2D, palette: Palette, letter: string) => void>} */
const PAINTERS = {
  wall: (pen, { wall }) => fill(pen, SHAPES.inset, wall),
  floor(pen, { floor, wall }) {
    fill(pen, SHAPES.inset, floor);
    stroke(pen, SHAPES.inset, wall, 5);
  },
  key: (pen, _, letter) => lettered(pen, SHAPES.disc, letter, 16),
  door: (pen, _, letter) => lettered(pen, SHAPES.door, letter.toUpperCase(), 22),
  start(pen, { ink, floor }) {
    fill(pen, SHAPES.disc, ink);
    stroke(pen, SHAPES.disc, floor, 6);
    fill(pen, SHAPES.figure, floor);
  },
  exit(pen) {
    stroke(pen, SHAPES.flag, "#fff", 14);
    fill(pen, SHAPES.flag, "#fff");
    fill(pen, SHAPES.chequers, LETTER_INK);
    stroke(pen, SHAPES.flag, LETTER_INK, 5);
  },
  broken(pen, { floor, danger }) {
    fill(pen, SHAPES.inset, floor);
    stroke(pen, SHAPES.cross, danger, 9);
    pen.setLineDash([12, 18]);
    pen.lineDashOffset = 6;
    stroke(pen, SHAPES.inset, danger, 9);
  },
  fault(pen, { floor, danger }) {
    stroke(pen, SHAPES.ring, floor, 22);
    stroke(pen, SHAPES.ring, danger, 12);
  },
  struck: (pen, { danger }) => stroke(pen, SHAPES.slash, danger, 8),
  walker(pen, { floor, route }) {
    stroke(pen, SHAPES.dot, route, 26);
    fill(pen, SHAPES.dot, floor);
  },
  cursor(pen, { floor, ink }) {
    stroke(pen, SHAPES.cell, floor, 14);
    stroke(pen, SHAPES.cell, ink, 6);
  },
};

/** @param {Brush} brush @param {Glyph} glyph @param {Point} centre @param {number} size @param {string} [letter] */
export function paintGlyph({ pen, palette }, glyph, { x, y }, size, letter = "a") {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 100, size / 100);
  pen.lineCap = pen.lineJoin = "round";
  PAINTERS[glyph](pen, palette, letter);
  pen.restore();
}
