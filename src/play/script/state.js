// What the reader has chosen and done, and what follows from that.

import { config, unpacked } from "./config.js";
import { elbowed, fits, freeSquares, recursion } from "./tiling.js";

/** @import {Board, Cell, Tile} from "./tiling.js" */
/**
 * The player's tiles, with the defect that they were laid around. Exploring leaves it alone.
 * @typedef {{defect: Cell | null, placed: Tile[]}} Work
 *
 * All that a link shares. `step` counts tiles or levels, and is null for the finished picture.
 * `shaded` is null until the reader chooses.
 * @typedef {{solving: boolean, size: number, defect: Cell | null, byLevel: boolean, step: number | null,
 *   shaded: boolean | null, work: Work}} State
 */

/** @returns {State} */
export function opening() {
  const { size, defect } = config;
  return { solving: size === 0, size, defect, byLevel: false, step: null, shaded: null, work: { defect, placed: [] } };
}

export const state = opening();

/**
 * What a link does not share. `cursor` is the square that was last chosen, and `hover` the one under
 * the mouse. `held` is the gap of the next tile, and `player` the timer that steps.
 * @type {{cursor: Cell, hover: Cell | null, held: number, past: Work[], player: number}}
 */
export const session = { cursor: [0, 0], hover: null, held: 3, past: [], player: 0 };

/** The boards of other sizes, as they were left. @type {Map<number, {defect: Cell | null, work: Work, past: Work[]}>} */
export const shelf = new Map();

/** @param {{size: number, defect: Cell | null}} position @returns {Board} */
export function board({ size, defect } = state) {
  const [own, moving] = [size === 0 && config.own, defect ? [defect] : []];
  if (!own) return { rows: size, cols: size, defects: moving, outside: [], given: [] };
  return { ...own, defects: [...own.defects, ...moving], given: unpacked(own.given) };
}

/** @param {number} size @param {Cell} cell */
export const canBeMissing = (size, cell) => (size === 0 ? String(cell) in (config.own?.answers ?? {}) : cell.every((index) => index < size));

export const defectMoves = () => state.size > 0 || Object.keys(config.own?.answers ?? {}).length > 1;

/** Unless the author or the reader has chosen, the levels show as soon as one steps. */
export function isShaded() {
  return state.size > 0 && (state.shaded ?? (config.colouring ? config.colouring === "level" : state.step !== null));
}

export function colouring() {
  if (isShaded()) return "level";
  return config.colouring === "level" ? null : config.colouring;
}

/** The tiles in their order, with the recursion behind them or the reason why there are none. @param {State} of */
export function answer({ size, defect } = state) {
  const splits = size > 0 && defect ? recursion(size, defect, colouring() ?? "four") : [];
  const own = size === 0 ? config.own?.answers[String(defect)] : undefined;
  const tiles = typeof own === "string" ? unpacked(own) : splits.map(({ tile }) => tile);
  return { tiles, splits, reason: typeof own === "number" ? config.own?.reasons[own] : undefined };
}

/** @param {State} of */
export const lastStep = (of = state) => (of.byLevel ? Math.log2(of.size) : answer(of).tiles.length);

export function squaresLeft() {
  const { size, work } = state;
  return freeSquares(board({ size, defect: work.defect }), work.placed).filter(Boolean).length;
}

/** The gap after a clockwise turn. @param {number} gap */
export const turned = (gap) => [1, 3, 0, 2][gap];

/** A tile around its elbow, turned from `gap` until it fits. @param {Cell} elbow @param {number} gap @param {Tile[]} placed */
export function fitting(elbow, gap, placed) {
  const gaps = [gap, turned(gap), turned(turned(gap)), turned(turned(turned(gap)))];
  return gaps.map((each) => elbowed(elbow, each)).find((tile) => fits(tile, board(), placed));
}
