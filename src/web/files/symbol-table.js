// The table that asks what each symbol of a file means.

/** @import {Puzzle} from "../model/maze.js" */
/** @import {FoundSymbol} from "../service/retry.js" */
/** @import {Meanings} from "./tiled-map.js" */
import { byId, create } from "../ui/dom.js";
import { choicesOf, findChoice, legendValueOf } from "./meanings.js";

const UNCHOSEN = "Choose…";
const NOTHING = "Nothing";

/** A symbol as the user knows it, also if it cannot be seen. @param {FoundSymbol} symbol */
export function nameOf({ key, kind }) {
  if (key === "") return kind === "colour" ? "transparent" : "empty";
  return key === " " ? "space" : key;
}

/** @param {FoundSymbol} symbol */
function headingOf(symbol) {
  const sample = create("code", {}, nameOf(symbol));
  if (symbol.kind === "colour" && symbol.key) sample.style.borderLeft = `18px solid ${symbol.key}`;
  return create("th", { scope: "row" }, sample, create("small", {}, symbol.kind));
}

/**
 * @param {FoundSymbol} symbol @param {Puzzle} puzzle @param {unknown} meaning Undefined if it has none yet.
 * @param {(key: string, meaning: unknown) => void} onChoose
 */
function rowOf(symbol, puzzle, meaning, onChoose) {
  const choices = choicesOf(puzzle);
  const found = meaning === undefined ? undefined : findChoice(puzzle, meaning);
  /** The options that are no tile of `choices`. A legend file may say more than those can. @type {Map<string, unknown>} */
  const others = new Map([[NOTHING, null]]);
  const title = meaning === null ? NOTHING : (found?.choice.title ?? JSON.stringify(meaning) ?? UNCHOSEN);
  if (!found) others.set(title, meaning);

  const titles = [...others.keys(), ...choices.map(({ title }) => title)];
  const options = titles.map((text) => new Option(text, text === UNCHOSEN ? "" : text));
  const tileField = create("select", { ariaLabel: `Tile for ${nameOf(symbol)}`, required: true });
  // A required list counts as unfilled only while its first option is chosen.
  tileField.append(...options.filter(({ value }) => !value), ...options.filter(({ value }) => value));
  tileField.value = title === UNCHOSEN ? "" : title;
  const detailField = create("input", { type: "text", autocapitalize: "off" });
  const chosen = () => choices.find(({ title }) => title === tileField.value);

  /** @param {string} [detail] */
  function showDetail(detail) {
    const [subject, firstValue] = chosen()?.asks ?? ["", ""];
    detailField.hidden = subject === "";
    detailField.ariaLabel = `${subject} for ${nameOf(symbol)}`;
    detailField.placeholder = subject;
    // A number that stands for terrain is most likely its cost.
    detailField.value = detail ?? (subject === "Cost" && symbol.kind === "number" ? symbol.key : firstValue);
  }

  function report() {
    const choice = chosen();
    const value = choice ? legendValueOf(puzzle, choice, detailField.value.trim()) : others.get(tileField.value);
    detailField.setCustomValidity(choice?.asks && value === undefined ? choice.asks[2] : "");
    onChoose(symbol.key, value);
  }

  showDetail(found?.detail);
  tileField.addEventListener("input", () => {
    showDetail();
    report();
  });
  detailField.addEventListener("input", report);
  return create("tr", {}, headingOf(symbol), create("td", {}, tileField), create("td", {}, detailField));
}

/**
 * @param {FoundSymbol[]} symbols @param {Puzzle} puzzle @param {Meanings} meanings
 * @param {(key: string, meaning: unknown) => void} onChoose The meaning is undefined while it is missing or invalid.
 */
export function showSymbols(symbols, puzzle, meanings, onChoose) {
  const rows = symbols.map((symbol) => rowOf(symbol, puzzle, meanings.get(symbol.key), onChoose));
  byId("symbols", HTMLElement).replaceChildren(...rows);
}

/** What is wrong with the first cost, name or letter that is invalid, if any is. */
export const faultInTable = () =>
  [...byId("symbols", HTMLElement).querySelectorAll("input")].find((field) => !field.validity.valid)?.validationMessage;
