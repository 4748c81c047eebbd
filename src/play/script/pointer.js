// What the mouse and a finger do on the board.

import { element } from "./config.js";
import { moveDefect } from "./explore.js";
import { placeOrRemove, turn } from "./solve.js";
import { board, defectCanMove, session, state } from "./state.js";
import { isSameCell } from "./tiling.js";
import { showPointer } from "./view.js";

/** @import {Cell} from "./tiling.js" */
/** @typedef {{clientX: number, clientY: number}} ScreenPoint */

/** How far from the middle of a small defect a finger still takes hold of it, in pixels. */
const FINGER_RADIUS = 16;

const svg = /** @type {SVGSVGElement} */ (/** @type {Element} */ (element("board")));

/**
 * A point of the screen in the board's units, in which a square has a side of 1.
 * @param {ScreenPoint} point
 */
function toBoard({ clientX, clientY }) {
  return new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
}

/**
 * @param {ScreenPoint} point
 * @returns {Cell | null}
 */
function squareUnder(point) {
  const { x, y } = toBoard(point);
  const { rows, cols } = board();
  return y >= 0 && x >= 0 && y < rows && x < cols ? [Math.floor(y), Math.floor(x)] : null;
}

/**
 * Whether a finger is on a defect that it can drag. Anywhere else, it may be starting to scroll.
 * @param {ScreenPoint} finger
 */
function holdsDefect(finger) {
  const { solving, defect } = state;
  if (solving || defect === null || !defectCanMove()) return false;
  const { x, y } = toBoard(finger);
  const pixelsPerSquare = svg.getScreenCTM()?.a ?? 1;
  const reach = Math.max(0.5, FINGER_RADIUS / pixelsPerSquare);
  return Math.abs(y - defect[0] - 0.5) <= reach && Math.abs(x - defect[1] - 0.5) <= reach;
}

/** @param {PointerEvent} event */
function startsDrag(event) {
  if (event.pointerType !== "mouse") return holdsDefect(event);
  return !state.solving && event.button === 0 && !event.ctrlKey && squareUnder(event) !== null;
}

/**
 * Moves the defect to the pointer. Past the board's edge, the defect slides along that edge.
 * @param {PointerEvent} event
 */
function drag(event) {
  const { x, y } = toBoard(event);
  const { rows, cols } = board();
  const row = Math.max(0, Math.min(rows - 1, Math.floor(y)));
  const col = Math.max(0, Math.min(cols - 1, Math.floor(x)));
  moveDefect([row, col]);
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  if (!startsDrag(event)) return;
  svg.setPointerCapture(event.pointerId);
  svg.onpointermove = drag;
  drag(event);
}

/** @param {PointerEvent} event */
function onHover(event) {
  const isMouseOver = event.type === "pointermove" && event.pointerType === "mouse";
  const cell = isMouseOver ? squareUnder(event) : null;
  if (isSameCell(cell, session.hover)) return;
  session.hover = cell;
  showPointer();
}

/**
 * A tap is handled as a click, since a browser sends no click after a scroll.
 * @param {MouseEvent} event
 */
function onClick(event) {
  const cell = squareUnder(event);
  if (!cell || event.ctrlKey) return;
  if (state.solving) placeOrRemove(cell);
  else moveDefect(cell);
}

/** @param {MouseEvent} event */
function onRightClick(event) {
  const cell = squareUnder(event);
  if (!cell || !state.solving) return;
  event.preventDefault();
  turn(cell);
}

/**
 * Keeps the page from scrolling while a finger drags the defect.
 * @param {TouchEvent} event
 */
function onTouchStart(event) {
  if (holdsDefect(event.touches[0])) event.preventDefault();
}

export function listenToPointer() {
  svg.addEventListener("touchstart", onTouchStart, { passive: false });
  svg.addEventListener("pointerdown", onPointerDown);
  svg.addEventListener("lostpointercapture", () => (svg.onpointermove = null));
  svg.addEventListener("pointermove", onHover);
  svg.addEventListener("pointerleave", onHover);
  svg.addEventListener("click", onClick);
  svg.addEventListener("contextmenu", onRightClick);
}
