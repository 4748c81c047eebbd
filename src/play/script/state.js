// What the reader has chosen and done, and what follows from that.

import { CUSTOM, config, unpackTiles } from "./config.js";
import {
  among,
  fits,
  freeCells,
  freeSquares,
  recursion,
  tileAround,
  tilesOn,
  turnedGap,
} from "./tiling.js";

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
 * @property {Cell | null} defect The defect that moves, where Explore has it. Solve shows that of
 *   the attempt.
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
  /** The square that the last hint spoke of, with the attempt that this hint made. */
  hinted: /** @type {{square: Cell, attempt: Attempt} | null} */ (null),
  /** The timer that plays the steps, or 0 while they are paused. */
  playTimer: 0,
};

/** @typedef {{defect: Cell | null, attempt: Attempt, undoStack: Attempt[]}} SavedBoard */

/**
 * The boards of the other sizes, as the reader left them.
 * @type {Map<number, SavedBoard>}
 */
export const savedBoards = new Map();

/** @typedef {{size: number, defect: Cell | null}} Position */

/**
 * The size and the defect that are on screen.
 * @returns {Position}
 */
export function position() {
  const { solving, size, defect, attempt } = state;
  return { size, defect: solving ? attempt.defect : defect };
}

/**
 * The board of a size and a defect. By default, that is the one on screen.
 * @param {Position} position
 * @returns {Board}
 */
export function board({ size, defect } = position()) {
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
 * @param {Position} position
 * @returns {Answer}
 */
export function answer({ size, defect } = position()) {
  if (size !== CUSTOM) {
    const splits = defect ? recursion(size, defect, colouring() ?? "four") : [];
    return { tiles: splits.map(({ tile }) => tile), splits };
  }
  const known = config.custom?.answers[String(defect)];
  if (typeof known === "number")
    return { tiles: [], splits: [], reason: config.custom?.reasons[known] };
  return { tiles: unpackTiles(known ?? ""), splits: [] };
}

/**
 * The number of steps that Explore has.
 * @param {Position & {byLevel: boolean}} of
 */
export function lastStep(of = state) {
  if (of.size === CUSTOM) return answer(of).tiles.length;
  return of.byLevel ? Math.log2(of.size) : (of.size ** 2 - 1) / 3;
}

/** The number of squares that the player has yet to cover. */
export function squaresLeft() {
  const { size, attempt } = state;
  return freeSquares(board({ size, defect: attempt.defect }), attempt.placed).filter(Boolean)
    .length;
}

/** Whether squares are left to cover, and no tile fits on them. */
export function isStuck() {
  const { size, attempt } = state;
  const own = board({ size, defect: attempt.defect });
  const free = freeCells(own, attempt.placed);
  const isFree = among(free);
  return free.length > 0 && free.every((cell) => tilesOn(cell, isFree).length === 0);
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
