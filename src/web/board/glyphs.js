// The small pictures on the board. Each has a shape or a letter of its own, so that none is
// told by its colour alone.

/** @import {TileKind} from "../model/tile-kinds.js" */
/** @import {Point} from "./camera.js" */
/** @import {Brush, Palette} from "./palette.js" */
import { OFFSETS } from "../model/moves.js";

/** @typedef {"broken" | "fault" | "struck" | "optional" | "cross" | "detour" | "walker" | "cursor" | "facing" | "glint"} Mark */
/** @typedef {TileKind | Mark | "walk" | "pan"} Glyph */
/**
 * What one glyph shows that others of its kind do not.
 * @typedef {object} Label
 * @property {string} text A letter, a name, a cost or a move.
 * @property {string} [colour] That of its item or its switch.
 * @property {number} [count] How many of its item.
 * @property {boolean} [isOn] Whether its switch is on.
 */
/** @typedef {(pen: CanvasRenderingContext2D, palette: Palette, label: Label) => void} Painter */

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
  hexagon: new Path2D("M-44 0L-24-42H24L44 0L24 42H-24Z"),
  ledge: new Path2D("M-22-32L22 0L-22 32ZM36-44V44"),
  star: new Path2D("M0-42L12-14L42-11L19 9L26 39L0 23L-26 39L-19 9L-42-11L-12-14Z"),
  plate: new Path2D("M-16-29H16a13 13 0 0 1 13 13V16a13 13 0 0 1-13 13H-16a13 13 0 0 1-13-13V-16a13 13 0 0 1 13-13Z"),
  bars: new Path2D("M-36-42V42M-12-42V42M12-42V42M36-42V42M-43 0H43"),
  posts: new Path2D("M-36-42V-34M-12-42V-34M12-42V-34M36-42V-34M-36 42V34M-12 42V34M12 42V34M36 42V34"),
  diamond: new Path2D("M0-46L46 0L0 46L-46 0Z"),
  glint: new Path2D("M-32-8L-8-32M-30 12L-18 0M12 32L32 12"),
  bend: new Path2D("M-36 38V-36H36V4H2"),
  nose: new Path2D("M40-17L62 0L40 17Z"),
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

/** A count goes in the top right corner. @param {CanvasRenderingContext2D} pen @param {number} count */
function badge(pen, count) {
  pen.translate(28, -28);
  pen.scale(0.62, 0.62);
  fill(pen, SHAPES.disc, LETTER_INK);
  stroke(pen, SHAPES.disc, "#fff", 6);
  write(pen, String(count), "#fff", 18);
}

/** A shape with its item's letter and count. @param {Path2D} shape @param {number} baseline @returns {Painter} */
function lettered(shape, baseline, isCapital = true) {
  return (pen, { floor }, { text, colour = floor, count = 1 }) => {
    fill(pen, shape, colour);
    stroke(pen, shape, LETTER_INK, 5);
    write(pen, isCapital ? text.toUpperCase() : text, LETTER_INK, baseline);
    if (count > 1) badge(pen, count);
  };
}

/** A switch is filled while it is on, and hollow while it is off. @type {Painter} */
function paintSwitch(pen, { floor, ink }, { text, colour = ink, isOn }) {
  stroke(pen, SHAPES.plate, LETTER_INK, 18);
  fill(pen, SHAPES.plate, isOn ? colour : floor);
  stroke(pen, SHAPES.plate, colour, 10);
  write(pen, text, isOn ? LETTER_INK : ink, 16);
}

/**
 * A gate has bars while it is shut. In its middle is its switch, as that looks when the gate is open.
 * @param {boolean} opensWhenOn @returns {Painter}
 */
function gatePainter(opensWhenOn) {
  return (pen, palette, label) => {
    const shape = !!label.isOn === opensWhenOn ? SHAPES.posts : SHAPES.bars;
    stroke(pen, shape, LETTER_INK, 15);
    stroke(pen, shape, label.colour ?? palette.ink, 9);
    pen.scale(0.62, 0.62);
    paintSwitch(pen, palette, { ...label, isOn: opensWhenOn });
  };
}

/** As much of a portal's or a warp's name as fits. @param {string} name */
const shortened = (name) => [...name].slice(0, 2).join("");

/**
 * Turns what is drawn next, which points right, to point along a move.
 * @param {CanvasRenderingContext2D} pen @param {string} move
 */
const face = (pen, move) => pen.rotate(Math.atan2(...OFFSETS[move]));

/** @type {Record<Glyph, Painter>} */
const PAINTERS = {
  wall: (pen, { wall }) => fill(pen, SHAPES.inset, wall),
  floor(pen, { floor, wall }) {
    fill(pen, SHAPES.inset, floor);
    stroke(pen, SHAPES.inset, wall, 5);
  },
  thinWall: (pen, { thin }) => stroke(pen, SHAPES.bend, thin, 14),
  key: lettered(SHAPES.disc, 16, false),
  keyDoor: lettered(SHAPES.door, 22),
  pickup: lettered(SHAPES.disc, 16, false),
  door: lettered(SHAPES.door, 22),
  lock: lettered(SHAPES.hexagon, 19),
  terrain(pen, { terrain }, { text }) {
    fill(pen, SHAPES.inset, terrain);
    write(pen, text, "#fff", 18);
  },
  ice(pen, { ice, glint }) {
    fill(pen, SHAPES.inset, ice);
    stroke(pen, SHAPES.inset, glint, 5);
    stroke(pen, SHAPES.glint, glint, 8);
  },
  glint: (pen, { glint }) => stroke(pen, SHAPES.glint, glint, 4),
  ledge(pen, { wall }, { text }) {
    face(pen, text);
    fill(pen, SHAPES.ledge, wall);
    stroke(pen, SHAPES.ledge, wall, 9);
  },
  switch: paintSwitch,
  gate: gatePainter(true),
  openGate: gatePainter(false),
  portal(pen, { floor, portal }, { text }) {
    fill(pen, SHAPES.disc, floor);
    stroke(pen, SHAPES.disc, portal, 12);
    write(pen, shortened(text), portal, 18);
  },
  warp(pen, { floor, portal }, { text }) {
    fill(pen, SHAPES.diamond, portal);
    stroke(pen, SHAPES.diamond, portal, 5);
    pen.scale(0.8, 0.8);
    write(pen, shortened(text), floor, 18);
  },
  landing(pen, { floor, portal }, { text }) {
    fill(pen, SHAPES.diamond, floor);
    stroke(pen, SHAPES.diamond, portal, 6);
    pen.scale(0.8, 0.8);
    write(pen, shortened(text), portal, 18);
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
  facing(pen, { ink, floor }, { text }) {
    face(pen, text);
    stroke(pen, SHAPES.nose, floor, 8);
    fill(pen, SHAPES.nose, ink);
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
  detour(pen, { floor, warning }, { text: better }) {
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

/** @param {Brush} brush @param {Glyph} glyph @param {Point} centre @param {number} size @param {Label} [label] */
export function paintGlyph({ pen, palette }, glyph, { x, y }, size, label = { text: "" }) {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 100, size / 100);
  pen.lineCap = pen.lineJoin = "round";
  PAINTERS[glyph](pen, palette, label);
  pen.restore();
}
