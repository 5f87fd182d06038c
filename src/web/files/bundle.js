// Sorts what the user has pasted, picked or dropped into a maze, the files that it refers to, and a legend.

/** @import {Puzzle} from "../model/maze.js" */
/**
 * @typedef {object} Bundle
 * @property {string} name What the maze will be called.
 * @property {Blob} body The maze.
 * @property {string} text The same as text, or "" for a picture.
 * @property {File[]} attachments Tilesets and templates.
 * @property {Record<string, unknown>} [legendFile] What a `legend.json` holds.
 */
import { isTiledMap } from "./tiled-map.js";

/** @param {File} file */
const isLegend = ({ name }) => /legend[^.]*\.json$|\.legend\.json$/i.test(name);
/** @param {File} file */
const isPicture = ({ name }) => /\.(png|jpe?g|gif|bmp|pgm|webp)$/i.test(name);
/** Whether its name shows that it is no maze, but belongs with one. @param {File} file */
export const isCompanion = (file) => /\.(tsx|tsj|tx|tj)$/i.test(file.name) || isLegend(file);

/** @param {File} file @returns {Promise<Record<string, unknown> | undefined>} Nothing for a maze that only has such a name. */
async function legendIn(file) {
  if (!isLegend(file)) return undefined;
  const legend = await file.text().then(JSON.parse).catch(() => null);
  if (legend?.constructor !== Object) {
    throw new Error(`${file.name} is no legend. A legend is one JSON object, such as {"Walls": "wall"}.`);
  }
  return Array.isArray(legend.grid) || Array.isArray(legend.layers) ? undefined : legend;
}

/** @param {string} text @returns {Bundle} */
export const bundleOfText = (text) => ({ name: "Pasted maze", body: new Blob([text]), text, attachments: [] });

/**
 * A later file replaces an earlier one of its name.
 * @param {Bundle} bundle @param {File[]} files @returns {Promise<Bundle>}
 */
export async function withFiles(bundle, files) {
  const attachments = new Map(bundle.attachments.map((file) => [file.name, file]));
  let { legendFile } = bundle;
  for (const file of files) {
    const legend = await legendIn(file);
    if (legend) legendFile = legend;
    // A tileset's picture often lies beside it, and says nothing of the maze.
    else if (!(isPicture(file) && isTiledMap(bundle.text))) attachments.set(file.name, file);
  }
  return { ...bundle, attachments: [...attachments.values()], legendFile };
}

/** @param {File[]} files */
export async function bundleOfFiles(files) {
  const mazes = [];
  for (const file of files) {
    const isMaze = isLegend(file) ? !(await legendIn(file)) : !isCompanion(file);
    if (isMaze) mazes.push({ body: file, text: isPicture(file) ? "" : await file.text() });
  }
  const maps = mazes.filter(({ text }) => isTiledMap(text));
  const [maze, another] = maps.length > 0 ? maps : mazes;
  if (!maze) throw new Error("A tileset, a template or a legend is no maze. Open it together with its map.");
  if (another) throw new Error(`Open one maze at a time: ${maze.body.name} or ${another.body.name}.`);
  const name = maze.body.name.replace(/(?<=.)\.\w+$/, "");
  return withFiles({ ...maze, name, attachments: [] }, files.filter((file) => file !== maze.body));
}

/**
 * The puzzle to try first. A legend file decides it, since the classic ones hold only single symbols.
 * Otherwise a Tiled map is a level.
 * @param {Bundle} bundle @param {Puzzle} asked @returns {Puzzle}
 */
export function puzzleFor({ text, legendFile }, asked) {
  if (!legendFile) return isTiledMap(text) ? "level" : asked;
  if (!Object.values(legendFile).every((value) => typeof value === "string" && value.length === 1)) return "level";
  return asked === "level" ? "keys" : asked;
}
