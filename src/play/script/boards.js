// Changes the mode or the board. The tiles on a board that is left are saved for the player's return.

import { readAddress } from "./address.js";
import { CUSTOM, config, say, sizeName } from "./config.js";
import { pause } from "./explore.js";
import { savedBoards, session, squaresLeft, state } from "./state.js";
import { isSameCell } from "./tiling.js";
import { show } from "./view.js";

/** @import {Attempt, SavedBoard} from "./state.js" */
/** @import {Cell} from "./tiling.js" */

/**
 * Where the defect starts on a board of another size: at about the same place as on this one.
 * @param {number} size
 * @returns {Cell | null}
 */
function startingDefect(size) {
  if (size === config.size) return config.defect;
  if (state.size === CUSTOM || !state.defect) return [0, 0];
  const [row, col] = state.defect.map((index) => Math.floor((index * size) / state.size));
  return [row, col];
}

/**
 * @param {number} size
 * @returns {SavedBoard}
 */
function emptyBoard(size) {
  const defect = startingDefect(size);
  return { defect, attempt: { defect, placed: [] }, undoStack: [] };
}

/**
 * Saves the board on screen, and brings back the one of another size.
 * @param {number} size
 */
function changeSize(size) {
  if (size === state.size) return;
  savedBoards.set(state.size, {
    defect: state.defect,
    attempt: state.attempt,
    undoStack: session.undoStack,
  });
  const saved = savedBoards.get(size) ?? emptyBoard(size);
  savedBoards.delete(size);
  state.size = size;
  state.defect = saved.defect;
  state.attempt = saved.attempt;
  state.step = null;
  state.byLevel &&= size !== CUSTOM;
  session.undoStack = saved.undoStack;
  session.cursor = [0, 0];
}

/**
 * Replaces the player's tiles in such a way that Undo brings them back.
 * @param {Attempt} attempt
 */
function replaceAttempt(attempt) {
  if (state.attempt.placed.length > 0) session.undoStack.push(state.attempt);
  state.attempt = attempt;
}

/**
 * Enters Solve after the defect may have moved. An unfinished attempt keeps its own defect.
 * Otherwise the player starts afresh on the board that was explored.
 * @returns {string} What to tell the player.
 */
function resumeSolving() {
  const { defect, attempt } = state;
  if (isSameCell(defect, attempt.defect)) return "";
  if (attempt.placed.length > 0 && squaresLeft() > 0) return say("play-kept");
  replaceAttempt({ defect, placed: [] });
  return "";
}

/**
 * Switches to a size and a mode. A board that is too large to solve gives way to the largest that
 * is not.
 * @param {number} size
 * @param {boolean} solving
 */
export function switchTo(size, solving) {
  const mustShrink = solving && size > config.maxSolvedSide;
  pause();
  changeSize(mustShrink ? config.maxSolvedSide : size);
  state.solving = solving;
  const message = solving ? resumeSolving() : "";
  show(mustShrink ? say("play-shrunk", { size: sizeName(config.maxSolvedSide) }) : message);
}

/** Switches to the state that the address holds. */
export function followAddress() {
  const { linked, kept, hasBadPart } = readAddress();
  pause();
  changeSize(linked.size);
  for (const [size, saved] of kept) {
    // Tiles that the link displaces come back with Undo.
    const { attempt, undoStack } = savedBoards.get(size) ?? saved;
    const isDisplaced = attempt !== saved.attempt && attempt.placed.length > 0;
    savedBoards.set(size, {
      ...saved,
      undoStack: isDisplaced ? [...undoStack, attempt] : undoStack,
    });
  }
  replaceAttempt(linked.attempt);
  Object.assign(state, linked);
  show(hasBadPart ? say("play-bad-link") : "");
}
