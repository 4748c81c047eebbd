// Explore: moving the defect, and stepping through the tiling.

import { say } from "./config.js";
import { answer, canBeMissing, lastStep, session, state } from "./state.js";
import { isSame } from "./tiling.js";
import { show } from "./view.js";

/** @import {Cell} from "./tiling.js" */

/** In milliseconds. Playing aims at the usual length, and lays several tiles a beat to keep to the longest. */
const PACE = { fastest: 40, slowest: 1200, usual: 20000, longest: 30000 };

export function pause() {
  clearInterval(session.player);
  session.player = 0;
}

/** @param {number | null} step */
export function goTo(step) {
  pause();
  state.step = step;
  show();
}

/** After the last step comes the finished picture, and after that the first step. */
export function forward() {
  goTo(state.step === null ? Math.min(1, lastStep()) : state.step < lastStep() ? state.step + 1 : null);
}

export function back() {
  goTo(Math.max(0, Math.min(state.step ?? Infinity, lastStep()) - 1));
}

export function playOrPause() {
  if (session.player) {
    pause();
    return show(say("play-paused"));
  }
  const total = lastStep();
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const delay = isCalm ? PACE.slowest : Math.min(PACE.slowest, Math.max(PACE.fastest, PACE.usual / total));
  session.player = setInterval(() => {
    const next = (state.step ?? 0) + Math.ceil((total * delay) / PACE.longest);
    if (next >= lastStep()) return goTo(lastStep());
    state.step = next;
    show();
  }, delay);
  state.step = state.step !== null && state.step < total ? state.step : 0;
  show();
}

/** Keeps to the level on screen. @param {boolean} byLevel */
export function stepBy(byLevel) {
  const { step } = state;
  const levels = answer().splits.map(({ level }) => level);
  state.byLevel = byLevel;
  goTo(step && (byLevel ? levels[step - 1] : levels.indexOf(step) + 1));
}

/** @param {boolean} shaded */
export function shade(shaded) {
  state.shaded = shaded;
  show();
}

/** @param {Cell} defect */
export function moveDefect(defect) {
  if (isSame(defect, state.defect) || !canBeMissing(state.size, defect)) return;
  state.defect = defect;
  if (answer().reason) goTo(null);
  else show();
}
