// The mode Solve: placing tiles, turning them, taking them back, and asking for a hint.

import { COLOURS, withTile } from "./colours.js";
import { element, say, sentences, squareName } from "./config.js";
import { chooseHint } from "./forced.js";
import { searchForCompletion } from "./hint.js";
import { answer, board, firstFit, isStuck, session, squaresLeft, state } from "./state.js";
import { elbowOf, freeSquares, isSameCell, tileAt, turnedGap } from "./tiling.js";
import { show } from "./view.js";

/** @import {Attempt} from "./state.js" */
/** @import {Cell, Tile} from "./tiling.js" */

/** How long a search may block the page at a time, in milliseconds. */
const TIME_SLICE = 8;
/** The id of the words for each position of a tile's gap. */
const CORNERS = ["top-left", "top-right", "bottom-left", "bottom-right"];

/**
 * Replaces the player's attempt, as a move that Undo can take back.
 * @param {Attempt} attempt
 * @param {string} message
 */
function makeMove(attempt, message) {
  session.undoStack.push(state.attempt);
  state.attempt = attempt;
  const left = squaresLeft();
  const canCount = left % 3 === 0 && !isStuck();
  show(sentences(message, canCount ? say("play-to-go", { count: left / 3 }) : ""));
  if (left === 0) element("status").scrollIntoView({ block: "nearest" });
}

/**
 * Adds a tile to some others, and moves the cursor onto it, so that Turn acts on it.
 * @param {Tile[]} others
 * @param {Tile} tile
 * @param {number} colour The colour that it gets if its neighbours allow.
 * @param {string} message
 * @param {Cell} [hintedSquare] The square that a hint gives as its reason.
 */
function addTile(others, tile, colour, message, hintedSquare) {
  const placed = withTile(others, { ...tile, colour: colour % COLOURS });
  const attempt = { ...state.attempt, placed };
  session.cursor = elbowOf(tile);
  session.hinted = hintedSquare ? { square: hintedSquare, attempt } : null;
  makeMove(attempt, message);
}

/** @param {Tile} tile */
const placedExcept = (tile) => state.attempt.placed.filter((other) => other !== tile);

/** @param {Cell} cell */
export function remove(cell) {
  const tile = tileAt(state.attempt.placed, cell);
  if (tile) makeMove({ ...state.attempt, placed: placedExcept(tile) }, say("play-removed"));
}

/** @param {Cell} cell */
export function placeOrRemove(cell) {
  const { placed } = state.attempt;
  session.cursor = cell;
  if (tileAt(placed, cell)) return remove(cell);
  const tile = firstFit(cell, session.nextGap, placed);
  if (tile) addTile(placed, tile, placed.length, say("play-placed", { square: squareName(cell) }));
  else show(say(tileAt(board().given, cell) ? "play-given" : "play-no-room"));
}

/**
 * Turns the tile on a square about its middle. On a free square, it turns the next tile instead.
 * @param {Cell} cell
 */
export function turn(cell) {
  const old = tileAt(state.attempt.placed, cell);
  if (!old) {
    session.nextGap = turnedGap(session.nextGap);
    return show(say("play-next", { corner: say(CORNERS[session.nextGap]) }));
  }
  const others = placedExcept(old);
  const tile = firstFit(elbowOf(old), turnedGap(old.gap), others);
  if (tile && tile.gap !== old.gap) addTile(others, tile, old.colour, say("play-turned"));
  else show(say("play-stuck"));
}

export function undo() {
  const attempt = session.undoStack.pop();
  if (!attempt) return;
  state.attempt = attempt;
  session.hinted = null;
  show(say("play-undone"));
}

/** Starts afresh, around the defect that was chosen in Explore. */
export function clear() {
  const { defect, attempt } = state;
  if (attempt.placed.length === 0 && isSameCell(defect, attempt.defect)) return;
  makeMove({ defect, placed: [] }, say("play-cleared"));
}

/** @param {Cell} cell */
export function moveCursor(cell) {
  session.cursor = cell;
  session.hover = null;
  const isFree = freeSquares(board(), state.attempt.placed)[cell[0] * board().cols + cell[1]];
  show(say(isFree ? "play-on-free" : "play-on-taken", { square: squareName(cell) }));
}

/**
 * Searches in slices of time for tiles that complete the board.
 * @param {Tile[]} placed
 * @returns {Promise<Tile[] | null | undefined>} Null if there are none, and undefined if the player
 *   went on meanwhile.
 */
async function findCompletion(placed) {
  const { attempt } = state;
  const search = searchForCompletion(freeSquares(board(), placed), board().cols);
  let progress = search.next();
  while (!progress.done) {
    element("status").textContent = say("play-thinking");
    await new Promise((resolve) => setTimeout(resolve));
    if (attempt !== state.attempt || !state.solving) return undefined;
    const deadline = performance.now() + TIME_SLICE;
    while (!progress.done && performance.now() < deadline) progress = search.next();
  }
  return progress.value;
}

/** Lays one tile of a completion, or says why there is none. */
export async function hint() {
  if (squaresLeft() === 0) return;
  const { attempt } = state;
  const { tiles, reason } = answer();
  if (reason) return show(reason);

  const completion = await findCompletion(attempt.placed);
  if (completion === undefined || attempt !== state.attempt) return;
  if (completion) {
    const { tile, square, words } = chooseHint(board(), attempt.placed, completion);
    const message = say(words, { square: squareName(square) });
    return addTile(attempt.placed, tile, attempt.placed.length, message, square);
  }
  // Taking tiles back is poor advice on a board that has no tiling at all. A task holds no answer,
  // so only a search of the empty board can tell.
  const solution = tiles.length > 0 ? tiles : await findCompletion([]);
  if (solution === undefined || attempt !== state.attempt) return;
  show(say(solution ? "play-dead-end" : "play-impossible"));
}
