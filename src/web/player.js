// Plays or steps through the route, and lists what has been gained or broken so far.

import { camera } from "./board.js";
import { clamp } from "./camera.js";
import { byId, onClick, setText } from "./dom.js";
import { keyColour } from "./glyphs.js";
import { state, update, watch } from "./state.js";

const MOVES_A_SECOND = 9;
/** A long route is played faster, so that it ends in this time. */
const MAX_SECONDS = 25;

const slider = byId("step", HTMLInputElement);
/** The pending animation frame, or 0 while paused. */
let frame = 0;

const lastStep = () => (state.answer?.path?.length ?? 1) - 1;

/** @param {number} target */
function goTo(target) {
  const step = clamp(target, 0, lastStep());
  if (step === state.step) return;
  update({ step });
  if (state.answer?.path) camera.reveal(state.answer.path[step]);
}

function pause() {
  cancelAnimationFrame(frame);
  frame = 0;
  setText("play", "Play");
}

function play() {
  if (state.step === lastStep()) goTo(0);
  const [first, began] = [state.step, performance.now()];
  const speed = Math.max(MOVES_A_SECOND, lastStep() / MAX_SECONDS);
  const advance = () => {
    goTo(first + Math.floor(((performance.now() - began) / 1000) * speed));
    if (state.step === lastStep()) pause();
    else frame = requestAnimationFrame(advance);
  };
  setText("play", "Pause");
  advance();
}

/** @param {number} step */
function pauseAt(step) {
  pause();
  goTo(step);
}

/** @param {string} letter */
function keyChip(letter) {
  const chip = document.createElement("span");
  chip.className = "key-chip";
  chip.textContent = letter;
  chip.style.background = keyColour(letter);
  return chip;
}

function showProgress() {
  const { maze, answer, step } = state;
  slider.max = String(lastStep());
  slider.value = String(step);
  setText("progress", answer?.path ? `Move ${step} of ${lastStep()}` : "No route to play");

  const past = answer?.events?.filter((event) => event.step <= step) ?? [];
  const keys = past.flatMap(({ kind, key }) => (kind === "key" && key ? [keyChip(key)] : []));
  const breaks = past.filter(({ kind }) => kind === "break").length;
  const tally = byId("tally", HTMLElement);
  if (!answer?.path) tally.replaceChildren();
  else if (maze.puzzle === "keys") tally.replaceChildren("Keys held: ", ...(keys.length ? keys : ["none"]));
  else tally.replaceChildren(`Walls broken: ${breaks} of ${maze.max_breaks ?? 1} allowed`);
}

export function setUpPlayer() {
  onClick("play", () => (frame ? pause() : play()));
  onClick("step-back", () => pauseAt(state.step - 1));
  onClick("step-on", () => pauseAt(state.step + 1));
  slider.addEventListener("input", () => pauseAt(slider.valueAsNumber));
  watch(["maze", "answer"], () => {
    pause();
    byId("player", HTMLFieldSetElement).disabled = lastStep() === 0;
  });
  watch(["answer", "step"], showProgress);
}
