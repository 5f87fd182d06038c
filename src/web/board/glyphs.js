// The small pictures on the board. Each has a shape or a letter of its own, so that none is
// told by its colour alone.

/** @import {TileKind} from "../model/tile-kinds.js" */
/** @import {Point} from "./camera.js" */
/** @import {Brush, Palette} from "./palette.js" */
import { OFFSETS } from "../model/moves.js";
import { keyColour } from "./palette.js";

/** @typedef {"broken" | "fault" | "struck" | "optional" | "cross" | "detour" | "walker" | "cursor"} Mark */
/** @typedef {TileKind | Mark | "walk" | "pan"} Glyph */

/** Dark in both themes, since it lies on the keys' light colours. */
const LETTER_INK = "#161b26";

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
  halo: circle(48),
  ring: circle(68),
  door: new Path2D("M-40 45V-12a40 33 0 0 1 80 0V45Z"),
  gate: new Path2D("M-44 0L-24-42H24L44 0L24 42H-24Z"),
  ledge: new Path2D("M-22-32L22 0L-22 32ZM36-44V44"),
  star: new Path2D("M0-42L12-14L42-11L19 9L26 39L0 23L-26 39L-19 9L-42-11L-12-14Z"),
  pointer: new Path2D("M52-22L88 0L52 22Z"),
  track: new Path2D("M-36 34H-4V-14H34M16-34L36-14L16 6"),
  compass: new Path2D("M0-40V40M-40 0H40M-15-25L0-40L15-25M-15 25L0 40L15 25M-25-15L-40 0L-25 15M25-15L40 0L25 15"),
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

/** @param {CanvasRenderingContext2D} pen @param {string} text @param {string} colour @param {number} baseline */
function write(pen, text, colour, baseline) {
  pen.fillStyle = colour;
  pen.font = "bold 52px system-ui, sans-serif";
  pen.textAlign = "center";
  pen.fillText(text, 0, baseline, 54);
}

/** @param {CanvasRenderingContext2D} pen @param {Path2D} shape @param {string} letter @param {number} baseline */
function lettered(pen, shape, letter, baseline) {
  fill(pen, shape, keyColour(letter.toLowerCase()));
  stroke(pen, shape, LETTER_INK, 5);
  write(pen, letter, LETTER_INK, baseline);
}

/**
 * Turns what is drawn next, which points right, to point along a move.
 * @param {CanvasRenderingContext2D} pen @param {string} move
 */
const face = (pen, move) => pen.rotate(Math.atan2(...OFFSETS[move]));

/** @type {Record<Glyph, (pen: CanvasRenderingContext2D, palette: Palette, label: string) => void>} */
const PAINTERS = {
  wall: (pen, { wall }) => fill(pen, SHAPES.inset, wall),
  floor(pen, { floor, wall }) {
    fill(pen, SHAPES.inset, floor);
    stroke(pen, SHAPES.inset, wall, 5);
  },
  key: (pen, _, letter) => lettered(pen, SHAPES.disc, letter, 16),
  door: (pen, _, letter) => lettered(pen, SHAPES.door, letter.toUpperCase(), 22),
  pickup: (pen, _, letter) => lettered(pen, SHAPES.disc, letter, 16),
  gate: (pen, _, letter) => lettered(pen, SHAPES.gate, letter.toUpperCase(), 19),
  terrain(pen, { terrain }, cost) {
    fill(pen, SHAPES.inset, terrain);
    write(pen, cost, "#fff", 18);
  },
  ledge(pen, { wall }, way) {
    face(pen, way);
    fill(pen, SHAPES.ledge, wall);
    stroke(pen, SHAPES.ledge, wall, 9);
  },
  portal(pen, { floor, portal }, name) {
    fill(pen, SHAPES.disc, floor);
    stroke(pen, SHAPES.disc, portal, 12);
    write(pen, [...name].slice(0, 2).join(""), portal, 18);
  },
  target(pen) {
    fill(pen, SHAPES.star, "#ffd43b");
    stroke(pen, SHAPES.star, LETTER_INK, 5);
  },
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
  optional(pen, { warning }) {
    pen.setLineDash([10, 15]);
    stroke(pen, SHAPES.halo, warning, 8);
  },
  cross(pen, { floor, danger }) {
    stroke(pen, SHAPES.cross, floor, 24);
    stroke(pen, SHAPES.cross, danger, 13);
  },
  detour(pen, { floor, warning }, better) {
    stroke(pen, SHAPES.halo, warning, 11);
    if (!(better in OFFSETS)) return;
    face(pen, better);
    stroke(pen, SHAPES.pointer, floor, 10);
    fill(pen, SHAPES.pointer, warning);
  },
  walker(pen, { floor, route }) {
    stroke(pen, SHAPES.dot, route, 26);
    fill(pen, SHAPES.dot, floor);
  },
  cursor(pen, { floor, ink }) {
    stroke(pen, SHAPES.cell, floor, 14);
    stroke(pen, SHAPES.cell, ink, 6);
  },
  walk: (pen, { route }) => stroke(pen, SHAPES.track, route, 12),
  pan: (pen, { ink }) => stroke(pen, SHAPES.compass, ink, 8),
};

/**
 * @param {Brush} brush @param {Glyph} glyph @param {Point} centre @param {number} size
 * @param {string} [label] A letter, a name, a cost or a move, for a glyph that shows one.
 */
export function paintGlyph({ pen, palette }, glyph, { x, y }, size, label = "") {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 100, size / 100);
  pen.lineCap = pen.lineJoin = "round";
  PAINTERS[glyph](pen, palette, label);
  pen.restore();
}
