// The mouse, the finger, the keys and the buttons.

import { followAddress, switchTo } from "./boards.js";
import { description } from "./caption.js";
import { SIZES, config, element, say } from "./config.js";
import { back, forward, goTo, moveDefect, playOrPause, shade, stepBy } from "./explore.js";
import { pngFile, svgFile } from "./picture.js";
import { clear, hint, moveCursor, placeOrRemove, remove, turn, undo } from "./solve.js";
import { board, canBeMissing, defectMoves, session, state } from "./state.js";
import { isSame } from "./tiling.js";
import { layers, showPointer } from "./view.js";

/** @import {Cell} from "./tiling.js" */

/** In pixels: how far from the middle of a small defect a finger still takes hold of it. */
const FINGER = 16;

const surface = /** @type {SVGSVGElement} */ (/** @type {Element} */ (element("board")));

/** @param {number} row @param {number} col @returns {Cell | null} */
function squareOf(row, col) {
  const { rows, cols } = board();
  return row >= 0 && col >= 0 && row < rows && col < cols ? [Math.floor(row), Math.floor(col)] : null;
}

/** In squares. @param {{clientX: number, clientY: number}} event */
const pointOf = ({ clientX, clientY }) => new DOMPoint(clientX, clientY).matrixTransform(surface.getScreenCTM()?.inverse());

/** @param {MouseEvent} event */
const squareUnder = (event) => squareOf(pointOf(event).y, pointOf(event).x);

/** A finger anywhere else may be starting to scroll. @param {{clientX: number, clientY: number}} finger */
function holdsDefect(finger) {
  const [{ x, y }, { solving, defect }] = [pointOf(finger), state];
  const reach = Math.max(0.5, FINGER / (surface.getScreenCTM()?.a ?? 1));
  return !solving && defectMoves() && defect !== null && Math.max(Math.abs(y - defect[0] - 0.5), Math.abs(x - defect[1] - 0.5)) <= reach;
}

/** @param {PointerEvent} event */
function pointerDown(event) {
  const drags = event.pointerType === "mouse" ? !state.solving && event.button === 0 && !event.ctrlKey && squareUnder(event) : holdsDefect(event);
  if (!drags) return;
  surface.setPointerCapture(event.pointerId);
  surface.onpointermove = drag;
  drag(event);
}

/** Past the edge, the defect slides along it. @param {PointerEvent} event */
function drag(event) {
  const [{ x, y }, { rows, cols }] = [pointOf(event), board()];
  moveDefect([Math.max(0, Math.min(rows - 1, Math.floor(y))), Math.max(0, Math.min(cols - 1, Math.floor(x)))]);
}

/** @param {PointerEvent} event */
function hover(event) {
  const cell = event.type === "pointermove" && event.pointerType === "mouse" ? squareUnder(event) : null;
  if (isSame(cell, session.hover)) return;
  session.hover = cell;
  showPointer();
}

/** A browser sends no click after a scroll. @param {MouseEvent} event */
function click(event) {
  const cell = squareUnder(event);
  if (!cell || event.ctrlKey) return;
  if (state.solving) placeOrRemove(cell);
  else moveDefect(cell);
}

/** @param {MouseEvent} event */
function rightClick(event) {
  const cell = squareUnder(event);
  if (!cell || !state.solving) return;
  event.preventDefault();
  turn(cell);
}

/** The defect jumps over squares where it cannot stand. @param {number} down @param {number} right */
function arrow(down, right) {
  const next = (/** @type {Cell | null} */ cell) => cell && squareOf(cell[0] + down, cell[1] + right);
  let cell = next(state.solving ? session.cursor : state.defect);
  while (cell && !state.solving && !canBeMissing(state.size, cell)) cell = next(cell);
  if (cell) (state.solving ? moveCursor : moveDefect)(cell);
  surface.focus({ preventScroll: true });
}

/** @type {Record<string, () => unknown>} */
const ARROWS = { arrowup: () => arrow(-1, 0), arrowdown: () => arrow(1, 0), arrowleft: () => arrow(0, -1), arrowright: () => arrow(0, 1) };

/** A key works wherever the focus is, unless it has a use there. @param {Element} focus @returns {typeof ARROWS} */
function keysAt(focus) {
  const pointed = session.hover ?? session.cursor;
  const main = state.solving ? () => placeOrRemove(pointed) : playOrPause;
  return {
    ...(state.solving ? { r: () => turn(pointed), u: undo, z: undo, h: hint, delete: () => remove(pointed), backspace: () => remove(pointed) } : { "+": forward, "=": forward, "-": back }),
    // Those of a lecturer's remote control.
    ...(state.solving ? {} : { pagedown: forward, pageup: back }),
    ...(focus.matches("#board, button, #shaded") ? ARROWS : {}),
    ...(focus === surface ? { enter: main, " ": main } : {}),
  };
}

/** @param {KeyboardEvent} event */
function press(event) {
  // On a keyboard of another script, a letter is known by its place.
  const key = (/^[ -~]+$/.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
  const action = keysAt(/** @type {Element} */ (event.target))[key];
  if (!action || event.altKey || ((event.ctrlKey || event.metaKey) && (key !== "z" || event.shiftKey))) return;
  event.preventDefault();
  action();
}

/** @param {Blob | null} file @param {string} name */
function download(file, name) {
  if (!file) return;
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/** @type {Record<string, () => unknown>} */
const BUTTONS = {
  explore: () => switchTo(state.size, false),
  solve: () => switchTo(state.size, true),
  back,
  forward,
  play: playOrPause,
  turn: () => turn(session.cursor),
  undo,
  hint,
  clear,
  svg: () => download(svgFile(board(), layers(), config.inks, description()), "board.svg"),
  png: async () => download(await pngFile(board(), layers(), config.inks), "board.png"),
};
for (const [id, action] of Object.entries(BUTTONS)) element(id).addEventListener("click", () => element(id).matches("[aria-disabled=true]") || action());
if (config.own) element("size").append(new Option(say("play-puzzle"), "0"));
element("size").append(...SIZES.map((size) => new Option(`${size} × ${size}`, String(size))));
element("size").addEventListener("change", () => switchTo(Number(element("size").value), state.solving));
element("step").addEventListener("input", () => goTo(Number(element("step").value)));
element("by").addEventListener("change", () => stepBy(element("by").value === "level"));
element("shaded").addEventListener("change", () => shade(element("shaded").checked));
surface.addEventListener("touchstart", (event) => holdsDefect(event.touches[0]) && event.preventDefault(), { passive: false });
surface.addEventListener("pointerdown", pointerDown);
surface.addEventListener("lostpointercapture", () => (surface.onpointermove = null));
surface.addEventListener("pointermove", hover);
surface.addEventListener("pointerleave", hover);
surface.addEventListener("click", click);
surface.addEventListener("contextmenu", rightClick);
document.addEventListener("keydown", press);
addEventListener("hashchange", followAddress);
followAddress();
