// The slider of the steps. A browser moves it as soon as a finger lands on it, even if that finger
// goes on to scroll. So a finger's value waits until it is clear that it slides or taps.

import { element } from "./config.js";
import { goToStep } from "./explore.js";
import { TAP_SLOP } from "./pointer.js";
import { show } from "./view.js";

const slider = element("step");

/**
 * The finger on the slider, with where it landed and the step that waits.
 * @type {{x: number, y: number, does: "tap" | "slide" | "scroll", step?: number} | null}
 */
let finger = null;

function onInput() {
  const step = Number(slider.value);
  if (!finger || finger.does === "slide") return goToStep(step);
  finger.step = step;
  // This puts the slider back.
  show();
}

/** @param {TouchEvent} event */
function onTouchStart({ changedTouches: [touch] }) {
  finger = { x: touch.clientX, y: touch.clientY, does: "tap" };
}

/** @param {TouchEvent} event */
function onTouchMove({ changedTouches: [touch] }) {
  if (finger?.does !== "tap") return;
  const across = Math.abs(touch.clientX - finger.x);
  const down = Math.abs(touch.clientY - finger.y);
  if (Math.max(across, down) > TAP_SLOP) finger.does = across > down ? "slide" : "scroll";
}

function onTouchEnd() {
  if (finger?.does === "tap" && finger.step !== undefined) goToStep(finger.step);
  finger = null;
}

export function listenToSlider() {
  slider.addEventListener("input", onInput);
  slider.addEventListener("touchstart", onTouchStart, { passive: true });
  slider.addEventListener("touchmove", onTouchMove, { passive: true });
  slider.addEventListener("touchend", onTouchEnd);
  slider.addEventListener("touchcancel", () => (finger = null));
}
