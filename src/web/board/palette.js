// The board's colours, as CSS and as the pixels of a bitmap.

/** @typedef {Record<typeof NAMES[number], string>} Palette */
/** @typedef {{pen: CanvasRenderingContext2D, palette: Palette}} Brush */

const NAMES = /** @type {const} */ ([
  "floor", "wall", "rule", "route", "ink", "muted", "danger", "warning", "terrain", "portal", "ice", "glint", "thin",
]);

const probe = /** @type {OffscreenCanvasRenderingContext2D} */ (
  new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })
);

/** A brush with the colours of theme.css, as they are now. @param {HTMLCanvasElement} canvas @returns {Brush} */
export function brushOf(canvas) {
  const style = getComputedStyle(document.documentElement);
  const colours = NAMES.map((name) => [name, style.getPropertyValue(`--${name}`)]);
  return { pen: /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")), palette: Object.fromEntries(colours) };
}

/** The hues are those of the service's SVG. @param {string} letter In lower case. */
export const keyColour = (letter) => `hsl(${((letter.charCodeAt(0) - 97) * 137.5 + 40) % 360} 85% 70%)`;

const HUES = new Map(Object.entries({ red: 0, orange: 28, yellow: 52, green: 130, blue: 212, purple: 275, pink: 325 }));

/** A switch that is named after a colour has that colour. @param {string} name @param {string} letter */
export function switchColour(name, letter) {
  const hue = HUES.get(name.toLowerCase());
  return hue === undefined ? keyColour(letter) : `hsl(${hue} 85% 66%)`;
}

/** From yellow through red to violet. @param {number} share From 0 to 1. */
export const heatColour = (share) => `hsl(${55 - 145 * share} 95% 55%)`;

/** A CSS colour as the 32 bits of an `ImageData` pixel. @param {string} colour */
export function pixelOf(colour) {
  probe.fillStyle = colour;
  probe.fillRect(0, 0, 1, 1);
  return new Uint32Array(probe.getImageData(0, 0, 1, 1).data.buffer)[0];
}

/**
 * The pixel that lies `share` of the way between two others.
 * @param {number} from @param {number} to @param {number} share
 */
export function mix(from, to, share) {
  const pixels = new Uint32Array([from, to]);
  const bytes = new Uint8Array(pixels.buffer);
  for (let at = 0; at < 4; at++) bytes[at] += (bytes[at + 4] - bytes[at]) * share;
  return pixels[0];
}
