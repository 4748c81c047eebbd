// What the reader has chosen and done, and what follows from that.

import { CUSTOM, config, unpackTiles } from "./config.js";
import { fits, freeSquares, recursion, tileAround, turnedGap } from "./tiling.js";

/** @import {Board, Cell, Split, Tile} from "./tiling.js" */

/**
 * The player's tiles, with the defect that they were laid around. Moving the defect in Explore does
 * not change it.
 * @typedef {{defect: Cell | null, placed: Tile[]}} Attempt
 */

/**
 * All that a link to the page shares.
 * @typedef {object} State
 * @property {boolean} solving Whether the mode is Solve, and not Explore.
 * @property {number} size The side of the board, or `CUSTOM`.
 * @property {Cell | null} defect The defect that moves.
 * @property {boolean} byLevel Whether a step lays a whole level, and not one tile.
 * @property {number | null} step How many steps are shown, or null for the finished picture.
 * @property {boolean | null} shaded Whether tiles are shaded by level, or null if not chosen.
 * @property {Attempt} attempt
 */

/**
 * The state in which the author left the page.
 * @returns {State}
 */
export function initialState() {
  const { size, defect } = config;
  return {
    solving: size === CUSTOM,
    size,
    defect,
    byLevel: false,
    step: null,
    shaded: null,
    attempt: { defect, placed: [] },
  };
}

export const state = initialState();

/** What a link does not share. */
export const session = {
  /** The square that was last chosen. */
  cursor: /** @type {Cell} */ ([0, 0]),
  /** The square under the mouse. */
  hover: /** @type {Cell | null} */ (null),
  /** The gap of the next tile to be placed. */
  nextGap: 3,
  undoStack: /** @type {Attempt[]} */ ([]),
  /** The timer that plays the steps, or 0 while they are paused. */
  playTimer: 0,
};

/** @typedef {{defect: Cell | null, attempt: Attempt, undoStack: Attempt[]}} SavedBoard */

/**
 * The boards of the other sizes, as the reader left them.
 * @type {Map<number, SavedBoard>}
 */
export const savedBoards = new Map();

/**
 * The board of a size and a defect. By default, that is the one on screen.
 * @param {{size: number, defect: Cell | null}} position
 * @returns {Board}
 */
export function board({ size, defect } = state) {
  const moving = defect ? [defect] : [];
  const { custom } = config;
  if (size !== CUSTOM || !custom)
    return { rows: size, cols: size, defects: moving, outside: [], given: [] };
  return { ...custom, defects: [...custom.defects, ...moving], given: unpackTiles(custom.given) };
}

/**
 * Whether the defect can move to a square.
 * @param {number} size
 * @param {Cell} cell
 */
export function canBeDefect(size, cell) {
  if (size === CUSTOM) return String(cell) in (config.custom?.answers ?? {});
  return cell.every((index) => index < size);
}

/** Whether the defect has anywhere to move to. */
export function defectCanMove() {
  return state.size !== CUSTOM || Object.keys(config.custom?.answers ?? {}).length > 1;
}

/** Whether tiles are shaded by level. Unless somebody has chosen, they are while the reader steps. */
export function isShaded() {
  if (state.size === CUSTOM) return false;
  if (state.shaded !== null) return state.shaded;
  return config.colouring ? config.colouring === "level" : state.step !== null;
}

/** The colouring on screen, or null for the default one. */
export function colouring() {
  if (isShaded()) return "level";
  return config.colouring === "level" ? null : config.colouring;
}

/**
 * A board's tiles in their order, with the calls of the recursion that laid them, if it did.
 * `reason` says why a board has no tiling.
 * @typedef {{tiles: Tile[], splits: Split[], reason?: string}} Answer
 */

/**
 * @param {State} of
 * @returns {Answer}
 */
export function answer({ size, defect } = state) {
  if (size !== CUSTOM) {
    const splits = defect ? recursion(size, defect, colouring() ?? "four") : [];
    return { tiles: splits.map(({ tile }) => tile), splits };
  }
  const known = config.custom?.answers[String(defect)];
  if (typeof known === "number")
    return { tiles: [], splits: [], reason: config.custom?.reasons[known] };
  return { tiles: unpackTiles(known ?? ""), splits: [] };
}

/** @param {State} of */
export const lastStep = (of = state) => (of.byLevel ? Math.log2(of.size) : answer(of).tiles.length);

/** The number of squares that the player has yet to cover. */
export function squaresLeft() {
  const { size, attempt } = state;
  return freeSquares(board({ size, defect: attempt.defect }), attempt.placed).filter(Boolean)
    .length;
}

/**
 * A tile with its middle on a square, turned clockwise from `gap` until it fits, if it ever does.
 * @param {Cell} elbow
 * @param {number} gap
 * @param {Tile[]} placed
 */
export function firstFit(elbow, gap, placed) {
  for (let turns = 0; turns < 4; turns++) {
    const tile = tileAround(elbow, gap);
    if (fits(tile, board(), placed)) return tile;
    gap = turnedGap(gap);
  }
  return undefined;
}
