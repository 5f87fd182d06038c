// The symbols of a file that need a meaning, the meanings so far, and the legend that they make.

/** @import {FoundSymbol} from "../service/retry.js" */
/** @import {Reading} from "./reading.js" */
/** @import {Meanings} from "./tiled-map.js" */
import { guessSymbol, guessTiledName } from "./guesses.js";
import { choicesOf, legendValueOf } from "./meanings.js";
import { isTiledMap } from "./tiled-map.js";

/** The service lists no more than this, so there may be others. */
const MAX_SYMBOLS = 200;

const EMPTY_CELL = { key: "0", kind: "no tile" };
const OTHER = { key: "other", kind: "all the rest" };

export class Questionnaire {
  /** @type {FoundSymbol[]} */
  symbols = [];
  /** @type {Meanings} */
  meanings = new Map();

  /**
   * @param {Pick<Reading, "source" | "symbols">} plain The file as it reads with no legend.
   * @param {Meanings} known What the user has said before. It comes after a legend file, and before a guess.
   */
  constructor({ source, symbols }, known) {
    this.puzzle = source.puzzle;
    this.isTiled = isTiledMap(source.text);
    this.given = source.legendFile && new Map(Object.entries(source.legendFile));
    this.known = known;
    const isCutShort = symbols.length === MAX_SYMBOLS;
    this.add(symbols.filter(({ key }) => !this.isTiled || key !== EMPTY_CELL.key));
    if (this.isTiled && symbols.length > 0) this.add([EMPTY_CELL, OTHER]);
    if (isCutShort) this.add([OTHER]);
    const unlisted = this.given?.keys() ?? (isCutShort ? known.keys() : []);
    this.add([...unlisted].map((key) => ({ key, kind: "in the legend" })));
  }

  /** @param {FoundSymbol[]} symbols @returns {boolean} Whether any of them is new. */
  add(symbols) {
    const added = symbols.filter(({ key }) => !this.meanings.has(key));
    this.symbols.push(...added);
    for (const symbol of added) this.meanings.set(symbol.key, this.#firstMeaningOf(symbol));
    return added.length > 0;
  }

  /** @param {FoundSymbol} symbol */
  #firstMeaningOf(symbol) {
    const { key, kind } = symbol;
    if (this.given) return this.given.get(key) ?? null;
    if (this.known.has(key)) return this.known.get(key);
    // A map's tiles mostly get their meaning from a class or a layer.
    if (this.isTiled && (kind === "number" || symbol === EMPTY_CELL || symbol === OTHER)) return null;
    const tile = this.isTiled ? guessTiledName(key) : guessSymbol(symbol, this.symbols, this.puzzle);
    const isOnOffer = tile && choicesOf(this.puzzle).some((choice) => choice.kind === tile.kind);
    return isOnOffer ? legendValueOf(this.puzzle, tile) : undefined;
  }

  /** The symbols that have no meaning yet. */
  get open() {
    return this.symbols.filter(({ key }) => this.meanings.get(key) === undefined);
  }

  /**
   * Where a symbol of a map means nothing, what lies beneath it decides, and with a legend file, that
   * does. Elsewhere such a cell is floor. An open question counts as nothing, for the preview.
   * @returns {Record<string, unknown> | undefined}
   */
  get legend() {
    const nothing = this.isTiled || this.given ? null : legendValueOf(this.puzzle, { kind: "floor" });
    const entries = [...this.meanings].map(([key, meaning]) => [key, meaning ?? nothing]).filter(([, value]) => value !== null);
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  }
}
