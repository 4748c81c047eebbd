// What the keys do.

import { element } from "./config.js";
import { moveDefect, playOrPause, stepBack, stepForward } from "./explore.js";
import { hint, moveCursor, placeOrRemove, remove, turn, undo } from "./solve.js";
import { board, canBeDefect, session, state } from "./state.js";

/** @import {Cell} from "./tiling.js" */

/**
 * Actions by the names of their keys, in lower case.
 * @typedef {Record<string, () => unknown>} Bindings
 */

/** The square that a key acts on in Solve. */
const pointedSquare = () => session.hover ?? session.cursor;

/**
 * Moves the cursor or the defect by a square. The defect jumps over squares where it cannot stand.
 * @param {number} down
 * @param {number} right
 */
function move(down, right) {
  const { rows, cols } = board();
  /** @type {(cell: Cell | null) => Cell | null} */
  const next = (cell) => {
    if (!cell) return null;
    const row = cell[0] + down;
    const col = cell[1] + right;
    return row >= 0 && col >= 0 && row < rows && col < cols ? [row, col] : null;
  };
  if (state.solving) {
    const cell = next(session.cursor);
    if (cell) moveCursor(cell);
  } else {
    let cell = next(state.defect);
    while (cell && !canBeDefect(state.size, cell)) cell = next(cell);
    if (cell) moveDefect(cell);
  }
  element("board").focus({ preventScroll: true });
}

/** @type {Bindings} */
const ARROW_KEYS = {
  arrowup: () => move(-1, 0),
  arrowdown: () => move(1, 0),
  arrowleft: () => move(0, -1),
  arrowright: () => move(0, 1),
};

/** @type {Bindings} */
const SOLVE_KEYS = {
  r: () => turn(pointedSquare()),
  u: undo,
  z: undo,
  h: hint,
  delete: () => remove(pointedSquare()),
  backspace: () => remove(pointedSquare()),
};

/**
 * A lecturer's remote control sends Page Down and Page Up.
 * @type {Bindings}
 */
const EXPLORE_KEYS = {
  "+": stepForward,
  "=": stepForward,
  "-": stepBack,
  pagedown: stepForward,
  pageup: stepBack,
};

/**
 * The keys that work while an element has the focus: all but those that the element itself uses.
 * @param {Element} focused
 */
function bindingsAt(focused) {
  const bindings = { ...(state.solving ? SOLVE_KEYS : EXPLORE_KEYS) };
  if (focused.matches("#board, button, #shaded")) Object.assign(bindings, ARROW_KEYS);
  if (focused.matches("#board")) {
    const activate = state.solving ? () => placeOrRemove(pointedSquare()) : playOrPause;
    bindings.enter = activate;
    bindings[" "] = activate;
  }
  return bindings;
}

/** @param {KeyboardEvent} event */
export function onKeyDown(event) {
  // On a keyboard of another script, a letter is known by its position.
  const isAscii = /^[ -~]+$/.test(event.key);
  const key = (isAscii ? event.key : event.code.replace("Key", "")).toLowerCase();
  // Every shortcut but that of Undo is left to the browser.
  const isUndo = key === "z" && !event.shiftKey;
  if (event.altKey || ((event.ctrlKey || event.metaKey) && !isUndo)) return;
  const action = bindingsAt(/** @type {Element} */ (event.target))[key];
  if (!action) return;
  event.preventDefault();
  action();
}
