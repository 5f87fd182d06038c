// The table that asks what each symbol of a file means, and the legend that its answers make.

/** @import {Puzzle} from "../model/maze.js" */
/** @import {TileKind} from "../model/tile-kinds.js" */
/** @import {Tile} from "../model/tiles.js" */
/** @import {FoundSymbol} from "../service/retry.js" */
/** @import {Reading} from "./reading.js" */
import { WAY_NAMES } from "../model/tile-kinds.js";
import { fixedSymbolOf, specOfTile, tileOfSymbol } from "../model/tiles.js";
import { byId, create } from "../ui/dom.js";

/** The service lists no more than this, so there may be others. */
const MAX_SYMBOLS = 200;

/**
 * A tile on offer. `asks` is the name of a second field and its first value, if the tile needs one.
 * @typedef {{title: string, kind: TileKind, name?: string, asks?: [string, string]}} Choice
 */

/** @type {Choice[]} */
const GROUND = [{ title: "Floor", kind: "floor" }, { title: "Wall", kind: "wall" }];
/** @type {Choice[]} */
const ENDS = [{ title: "Start", kind: "start" }, { title: "Exit", kind: "exit" }];
/** @type {Choice[]} */
const LEDGES = Object.entries(WAY_NAMES).map(([name, way]) => ({ title: `Ledge, ${way}`, kind: "ledge", name }));
/** @type {Record<Puzzle, Choice[]>} */
const CHOICES = {
  "break-wall": GROUND,
  keys: [
    ...GROUND,
    ...ENDS,
    { title: "Key", kind: "key", asks: ["Letter", "a"] },
    { title: "Door", kind: "door", asks: ["Letter", "a"] },
  ],
  level: [
    ...GROUND,
    ...ENDS,
    { title: "Terrain", kind: "terrain", asks: ["Cost", "3"] },
    { title: "Pickup", kind: "pickup", asks: ["Item", "key"] },
    { title: "Door that uses up", kind: "door", asks: ["Item", "key"] },
    { title: "Door that needs", kind: "gate", asks: ["Item", "key"] },
    ...LEDGES,
    { title: "Portal", kind: "portal", asks: ["Name", "1"] },
    { title: "Target", kind: "target" },
  ],
};

/** What people commonly mean by a symbol or a name. @type {[TileKind, RegExp][]} */
const HABITS = [
  ["wall", /^[X%|+█■⬛🧱]$|wall|solid|colli|block/iu],
  ["start", /^[SP@]$|start|spawn|player/iu],
  ["exit", /^[EG$🏁]$|exit|goal|finish/iu],
];

/** @param {FoundSymbol} symbol @param {Reading} reading @returns {Tile | null} Null leaves it to the service. */
function guess({ key, kind }, { source, maze, symbols }) {
  if (maze || kind === "colour") return null;
  const habit = HABITS.find(([, pattern]) => pattern.test(key))?.[0];
  // In a Tiled map, whatever is left unnamed lets the layer below decide.
  if (symbols.some(({ kind }) => kind === "layer")) return habit ? { kind: habit } : null;
  const known = tileOfSymbol({ puzzle: source.puzzle }, key) ?? tileOfSymbol({ puzzle: "break-wall" }, key);
  return known ?? { kind: habit ?? "floor" };
}

/** @param {Puzzle} puzzle @param {Choice} choice @param {string} detail */
function legendValueOf(puzzle, { kind, name }, detail) {
  if (puzzle !== "level") return fixedSymbolOf(puzzle, { kind, name: detail.toLowerCase() });
  if (fixedSymbolOf(puzzle, { kind })) return kind;
  return specOfTile(kind === "terrain" ? { kind, cost: Number(detail) } : { kind, name: name ?? detail });
}

/** A name for a symbol that cannot be seen. @param {FoundSymbol} symbol */
function nameOf({ key, kind }) {
  if (key === "") return kind === "colour" ? "transparent" : "empty";
  return key === " " ? "space" : key;
}

/** @param {FoundSymbol} symbol */
function sampleOf({ key, kind }) {
  const sample = create("code", {}, nameOf({ key, kind }));
  if (kind === "colour") sample.style.borderLeft = `18px solid ${key}`;
  return sample;
}

/** @param {FoundSymbol} symbol @param {Reading} reading */
function rowOf(symbol, reading) {
  const { puzzle } = reading.source;
  const choices = CHOICES[puzzle];
  const guessed = guess(symbol, reading);
  const name = nameOf(symbol);
  const tileField = create("select", { ariaLabel: `Tile for ${name}` }, ...choices.map(({ title }) => new Option(title)));
  tileField.selectedIndex = Math.max(choices.findIndex(({ kind }) => kind === guessed?.kind), 0);
  if (!guessed) tileField.append(new Option("As it is", "", true, true));
  const detailField = create("input", { type: "text", required: true, autocapitalize: "off" });

  /** @param {string} [detail] */
  function showDetail(detail) {
    const asks = choices[tileField.selectedIndex]?.asks;
    const [subject, firstValue] = asks ?? ["", ""];
    detailField.hidden = !asks;
    detailField.ariaLabel = `${subject} for ${name}`;
    detailField.placeholder = subject;
    // A number that stands for terrain is most likely its cost.
    detailField.value = detail ?? (subject === "Cost" && symbol.kind === "number" ? symbol.key : firstValue);
  }
  showDetail(guessed?.name);
  tileField.addEventListener("input", () => showDetail());

  const heading = create("th", { scope: "row" }, sampleOf(symbol), create("small", {}, symbol.kind));
  return {
    element: create("tr", {}, heading, create("td", {}, tileField), create("td", {}, detailField)),
    entries() {
      const choice = choices[tileField.selectedIndex];
      return choice ? [[symbol.key, legendValueOf(puzzle, choice, detailField.value.trim())]] : [];
    },
  };
}

/**
 * Fills the table with the symbols of a reading that had no legend.
 * @param {Reading} reading @returns {() => Record<string, unknown> | undefined} The legend as it then stands.
 */
export function askAboutSymbols(reading) {
  const others = reading.symbols.length === MAX_SYMBOLS ? [{ key: "other", kind: "all that is not listed" }] : [];
  const rows = [...reading.symbols, ...others].map((symbol) => rowOf(symbol, reading));
  byId("symbols", HTMLElement).replaceChildren(...rows.map(({ element }) => element));
  return () => {
    const entries = rows.flatMap((row) => row.entries());
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  };
}
