// Changing the mode or the board. The work on a board waits for the player's return.

import { readAddress } from "./address.js";
import { LARGEST_SOLVED, config, say, sizeName } from "./config.js";
import { pause } from "./explore.js";
import { session, shelf, squaresLeft, state } from "./state.js";
import { isSame } from "./tiling.js";
import { show } from "./view.js";

/** @import {Work} from "./state.js" */
/** @import {Cell} from "./tiling.js" */

/** On a new board, the defect starts at about the same place. @param {number} size */
function fresh(size) {
  const scaled = state.size > 0 && state.defect?.map((index) => Math.floor((index * size) / state.size));
  const defect = size === config.size ? config.defect : /** @type {Cell} */ (scaled || [0, 0]);
  return { defect, work: { defect, placed: [] }, past: [] };
}

/** @param {number} size */
function resize(size) {
  if (size === state.size) return;
  // As the page opens, its address may have work waiting on the very size that is being left.
  if (!shelf.has(state.size) || state.work.placed.length > 0) shelf.set(state.size, { defect: state.defect, work: state.work, past: session.past });
  const { defect, work, past } = shelf.get(size) ?? fresh(size);
  shelf.delete(size);
  Object.assign(state, { size, defect, work, step: null, byLevel: state.byLevel && size > 0 });
  Object.assign(session, { past, cursor: [0, 0] });
}

/** Undo brings back the work that this replaces. @param {Work} work */
function begin(work) {
  if (state.work.placed.length > 0) session.past.push(state.work);
  state.work = work;
}

/** Unfinished work takes its defect back. Otherwise the player starts on the board that was explored. */
function resume() {
  const { defect, work } = state;
  if (isSame(defect, work.defect)) return "";
  if (work.placed.length > 0 && squaresLeft() > 0) {
    Object.assign(state, { defect: work.defect, step: null });
    return say("play-kept");
  }
  begin({ defect, placed: [] });
  return "";
}

/** @param {number} size @param {boolean} solving */
export function switchTo(size, solving) {
  const shrinks = solving && size > LARGEST_SOLVED;
  pause();
  resize(shrinks ? LARGEST_SOLVED : size);
  state.solving = solving;
  const message = solving ? resume() : "";
  show(shrinks ? say("play-shrunk", { size: sizeName(LARGEST_SOLVED) }) : message);
}

export function followAddress() {
  const linked = readAddress();
  pause();
  resize(linked.size);
  begin(linked.work);
  Object.assign(state, linked);
  show();
}
