// Finds out whether the free squares can still be covered.

/** @import {Tile} from "./tiling.js" */

/** The four tiles that start on a square: the other two squares, and where the box's gap is. */
const STARTS = [
  { others: [[0, 1], [1, 0]], back: 0, gap: 3 },
  { others: [[0, 1], [1, 1]], back: 0, gap: 2 },
  { others: [[1, 0], [1, 1]], back: 0, gap: 1 },
  { others: [[1, -1], [1, 0]], back: 1, gap: 0 },
];

/**
 * Backtracks in reading order. All that matters at a square is which of the next `cols + 1` are
 * covered, so each such state is tried once, and 16×16 has at most 2^25 of them. It yields often,
 * so that the page can breathe.
 * @param {boolean[]} free by square, in reading order
 * @param {number} cols at most 16
 * @returns {Generator<void, Tile[] | null>} tiles that cover them all, or null if none can
 */
export function* completion(free, cols) {
  if (free.filter(Boolean).length % 3 !== 0) return null;
  const moves = free.map((isFree, at) => {
    if (!isFree) return [{ mask: 1, tile: null }];
    const [row, col] = [Math.floor(at / cols), at % cols];
    /** @param {number[]} step */
    const fits = ([down, right]) => col + right >= 0 && col + right < cols && free[at + down * cols + right];
    return STARTS.filter(({ others }) => others.every(fits)).map(({ others, back, gap }) => ({
      mask: others.reduce((mask, [down, right]) => mask | (1 << (down * cols + right)), 1),
      tile: { row, col: col - back, gap, colour: 0 },
    }));
  });

  const tried = new Uint8Array(((free.length + 1) << (cols + 1)) / 8 + 1);
  const covered = new Int32Array(free.length + 1);
  /** For each square on the way, how many of its moves have been tried. */
  const choice = new Uint8Array(free.length + 1);
  let at = 0;
  for (let steps = 1; at < free.length; steps++) {
    if (steps % 20000 === 0) yield;
    const isCovered = (covered[at] & 1) === 1;
    if (choice[at] >= (isCovered ? 1 : moves[at].length)) {
      if (--at < 0) return null;
      continue;
    }
    const mask = isCovered ? 0 : moves[at][choice[at]].mask;
    choice[at]++;
    const next = (covered[at] | mask) >> 1;
    const state = ((at + 1) << (cols + 1)) | next;
    if ((covered[at] & mask) === 0 && (tried[state >> 3] & (1 << (state & 7))) === 0) {
      tried[state >> 3] |= 1 << (state & 7);
      covered[++at] = next;
      choice[at] = 0;
    }
  }
  return moves.flatMap((options, at) => (covered[at] & 1 ? [] : (options[choice[at] - 1].tile ?? [])));
}
