// Plays or steps through the route that is shown.

import { camera } from "../board/board.js";
import { clamp } from "../board/camera.js";
import { eventsUpTo } from "../model/routes.js";
import { showsLosingPlay } from "../state/shown-route.js";
import { state, update, watch } from "../state/store.js";
import { byId, onClick, setEnabled, setText } from "../ui/dom.js";
import { tallyOf } from "./tally.js";

const MOVES_A_SECOND = 9;
const SLIDING_MOVES_A_SECOND = 20;
/** A long route is played faster, so that it ends in this time. */
const MAX_SECONDS = 25;

const slider = byId("step", HTMLInputElement);
/** The pending animation frame, or 0 while paused. */
let frame = 0;

const lastStep = () => state.route?.directions.length ?? 0;

/** @param {number} step */
const goTo = (step) => update({ step: clamp(step, 0, lastStep()) });

/** Like `goTo`, and keeps the walker in view. @param {number} step */
function followTo(step) {
  const before = state.step;
  goTo(step);
  if (state.route && state.step !== before) camera.reveal(state.route.path[state.step]);
}

function pause() {
  cancelAnimationFrame(frame);
  frame = 0;
  setText("play", "Play");
}

/** @param {(step: number) => void} show */
function play(show, movesASecond = MOVES_A_SECOND) {
  if (state.step === lastStep()) show(0);
  const [first, began] = [state.step, performance.now()];
  const speed = Math.max(movesASecond, lastStep() / MAX_SECONDS);
  const advance = () => {
    show(first + Math.floor(((performance.now() - began) / 1000) * speed));
    if (state.step === lastStep()) pause();
    else frame = requestAnimationFrame(advance);
  };
  setText("play", "Pause");
  advance();
}

/** @param {number} step */
function pauseAt(step) {
  pause();
  followTo(step);
}

function showProgress() {
  const { maze, route, step } = state;
  slider.max = String(lastStep());
  slider.value = String(step);
  slider.disabled = lastStep() === 0;
  for (const id of ["play", "step-back", "step-on"]) setEnabled(id, lastStep() > 0);
  setText("progress", route ? `Move ${step} of ${lastStep()}` : "No route to play");
  byId("tally", HTMLElement).replaceChildren(...(route ? tallyOf(maze, eventsUpTo(route, step)) : []));
}

const mayAnimate = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** A losing play starts by itself, but not again after an edit that leaves it as it was. */
function playEachNewLosingPlay() {
  let played = "";
  watch(["route"], () => {
    pause();
    const before = played;
    played = showsLosingPlay() ? String(state.route?.path) : "";
    // The camera stays, since the user may be drawing.
    if (played && played !== before && mayAnimate()) play(goTo);
  });
}

/** The walker is seen to slide or to warp, from the cell that the user stepped on. */
function playEachForcedMove() {
  let movesBefore = 0;
  watch(["route"], () => {
    const { route, walk } = state;
    const chosen = walk && route === walk ? walk.chosen : [];
    const hasMoved = chosen.length > movesBefore;
    movesBefore = walk?.chosen.filter((step) => step < lastStep()).length ?? 0;
    const firstForced = chosen[chosen.length - 1] + 1;
    if (!hasMoved || firstForced === lastStep() || !mayAnimate()) return;
    goTo(firstForced);
    play(followTo, SLIDING_MOVES_A_SECOND);
  });
}

export function setUpPlayer() {
  onClick("play", () => (frame ? pause() : play(followTo)));
  onClick("step-back", () => pauseAt(state.step - 1));
  onClick("step-on", () => pauseAt(state.step + 1));
  slider.addEventListener("input", () => pauseAt(slider.valueAsNumber));
  playEachNewLosingPlay();
  playEachForcedMove();
  watch(["route", "step", "maze"], showProgress);
}
