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
const FINGER_RADIUS = 22;
/** How far a finger may move and still count as tapping, in pixels. */
export const TAP_SLOP = 8;

/**
 * The pointer that holds the defect. `offset` leads from the square under it to the defect.
 * @type {{pointerId: number, start: ScreenPoint, offset: Cell} | null}
 */
let grip = null;
/** Whether the defect has been dragged since a pointer last went down. */
let isDragged = false;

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

/**
 * Moves the defect with the pointer. Past the board's edge, the defect slides along that edge.
 * @param {PointerEvent} event
 */
function drag(event) {
  if (grip?.pointerId !== event.pointerId) return;
  const { start, offset } = grip;
  const distance = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
  isDragged ||= event.pointerType === "mouse" || distance > TAP_SLOP;
  if (!isDragged) return;
  const { x, y } = toBoard(event);
  const { rows, cols } = board();
  const row = Math.max(0, Math.min(rows - 1, Math.floor(y) + offset[0]));
  const col = Math.max(0, Math.min(cols - 1, Math.floor(x) + offset[1]));
  moveDefect([row, col]);
}

/**
 * The mouse pulls the defect to itself. A finger takes hold of it from where it is.
 * @param {PointerEvent} event
 * @returns {Cell | null} The offset of the grip, or null if the pointer does not drag.
 */
function offsetOfGrip(event) {
  if (event.pointerType === "mouse") {
    const drags = !state.solving && event.button === 0 && !event.ctrlKey && squareUnder(event);
    return drags ? [0, 0] : null;
  }
  if (!state.defect || !holdsDefect(event)) return null;
  const { x, y } = toBoard(event);
  return [state.defect[0] - Math.floor(y), state.defect[1] - Math.floor(x)];
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  if (!event.isPrimary) return;
  isDragged = false;
  const offset = offsetOfGrip(event);
  grip = offset && { pointerId: event.pointerId, start: event, offset };
  if (!grip) return;
  svg.setPointerCapture(event.pointerId);
  drag(event);
}

/**
 * A finger that holds the defect sends no click, so its tap is handled here.
 * @param {PointerEvent} event
 */
function onPointerUp(event) {
  if (grip?.pointerId !== event.pointerId) return;
  const cell = squareUnder(grip.start);
  if (cell && !isDragged) moveDefect(cell);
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
  else if (!isDragged) moveDefect(cell);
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
  svg.addEventListener("lostpointercapture", ({ pointerId }) => {
    if (grip?.pointerId === pointerId) grip = null;
  });
  svg.addEventListener("pointerup", onPointerUp);
  svg.addEventListener("pointermove", drag);
  svg.addEventListener("pointermove", onHover);
  svg.addEventListener("pointerleave", onHover);
  svg.addEventListener("click", onClick);
  svg.addEventListener("contextmenu", onRightClick);
}
