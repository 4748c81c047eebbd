// The mode Explore: moving the defect, and stepping through the tiling.

import { say } from "./config.js";
import { answer, canBeDefect, lastStep, session, state } from "./state.js";
import { isSameCell } from "./tiling.js";
import { show } from "./view.js";

/** @import {Cell} from "./tiling.js" */

// These times are in milliseconds. Playing aims at the target duration with a delay between the two
// bounds. If it would then outlast the longest duration, each tick takes several steps.
const MIN_DELAY = 40;
const MAX_DELAY = 1200;
const TARGET_DURATION = 20000;
const MAX_DURATION = 30000;

export function pause() {
  clearInterval(session.playTimer);
  session.playTimer = 0;
}

/** @param {number | null} step Null is the finished picture. */
export function goToStep(step) {
  pause();
  state.step = step;
  show();
}

/** After the last step comes the finished picture, and after that the first step. */
export function stepForward() {
  if (state.step === null) goToStep(Math.min(1, lastStep()));
  else goToStep(state.step < lastStep() ? state.step + 1 : null);
}

export function stepBack() {
  const current = Math.min(state.step ?? Infinity, lastStep());
  goToStep(Math.max(0, current - 1));
}

export function playOrPause() {
  if (session.playTimer) {
    pause();
    show(say("play-paused"));
    return;
  }
  const total = lastStep();
  const wantsLessMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const delay = wantsLessMotion
    ? MAX_DELAY
    : Math.min(MAX_DELAY, Math.max(MIN_DELAY, TARGET_DURATION / total));
  const stepsPerTick = Math.ceil((total * delay) / MAX_DURATION);
  session.playTimer = setInterval(() => {
    const next = (state.step ?? 0) + stepsPerTick;
    if (next >= lastStep()) {
      goToStep(lastStep());
    } else {
      state.step = next;
      show();
    }
  }, delay);
  if (state.step === null || state.step >= total) state.step = 0;
  show();
}

/**
 * Switches between steps of a tile and steps of a level, and stays at the level that is on screen.
 * @param {boolean} byLevel
 */
export function setByLevel(byLevel) {
  const { step } = state;
  const levels = answer().splits.map(({ level }) => level);
  state.byLevel = byLevel;
  if (step === null || step === 0) goToStep(step);
  else goToStep(byLevel ? levels[step - 1] : levels.indexOf(step) + 1);
}

/** @param {boolean} shaded */
export function setShaded(shaded) {
  state.shaded = shaded;
  show();
}

/** @param {Cell} defect */
export function moveDefect(defect) {
  if (isSameCell(defect, state.defect) || !canBeDefect(state.size, defect)) return;
  state.defect = defect;
  // A board with no tiling has no steps.
  if (answer().reason) goToStep(null);
  else show();
}
