// The search behind a hint. It is exact, so a dead end that it reports is proved.

/** @import {Tile} from "./tiling.js" */

/**
 * The four tiles whose first square in reading order is a given one. `others` has the steps down and
 * right to their other two squares, and `shift` says how far to the left their box starts.
 */
const SHAPES = [
  {
    others: [
      [0, 1],
      [1, 0],
    ],
    shift: 0,
    gap: 3,
  },
  {
    others: [
      [0, 1],
      [1, 1],
    ],
    shift: 0,
    gap: 2,
  },
  {
    others: [
      [1, 0],
      [1, 1],
    ],
    shift: 0,
    gap: 1,
  },
  {
    others: [
      [1, -1],
      [1, 0],
    ],
    shift: 1,
    gap: 0,
  },
];

const STEPS_BETWEEN_YIELDS = 20000;

/**
 * For each square, the ways to cover it. Bit n of a `mask` stands for the square n places later in
 * reading order. A square that is not free has one move, which lays no tile.
 * @param {boolean[]} free
 * @param {number} cols
 * @returns {{mask: number, tile: Tile | null}[][]}
 */
function movesOf(free, cols) {
  return free.map((isFree, at) => {
    if (!isFree) return [{ mask: 1, tile: null }];
    const row = Math.floor(at / cols);
    const col = at % cols;
    /** @param {number[]} step */
    const reachesFree = ([down, right]) =>
      col + right >= 0 && col + right < cols && free[at + down * cols + right];
    return SHAPES.filter(({ others }) => others.every(reachesFree)).map(
      ({ others, shift, gap }) => ({
        mask: others.reduce((mask, [down, right]) => mask | (1 << (down * cols + right)), 1),
        tile: { row, col: col - shift, gap, colour: 0 },
      }),
    );
  });
}

/**
 * Covers the free squares by backtracking in reading order. All that matters at a square is which of
 * the next `cols + 1` are covered. Each such state is tried once, and 16×16 has at most 2^25 of them.
 * The generator yields often, so that the page can respond meanwhile.
 * @param {boolean[]} free Whether each square is free, in reading order.
 * @param {number} cols At most 16.
 * @returns {Generator<void, Tile[] | null>} Tiles that cover the free squares, or null if none can.
 */
export function* searchForCompletion(free, cols) {
  if (free.filter(Boolean).length % 3 !== 0) return null;
  const moves = movesOf(free, cols);
  /** One bit for each state that has been reached. */
  const visited = new Uint8Array(((free.length + 1) << (cols + 1)) / 8 + 1);
  /** For each square up to the current one, the mask of what was covered on arriving there. */
  const covered = new Int32Array(free.length + 1);
  /** For each square up to the current one, how many of its moves have been tried. */
  const tried = new Uint8Array(free.length + 1);
  let at = 0;
  for (let steps = 1; at < free.length; steps++) {
    if (steps % STEPS_BETWEEN_YIELDS === 0) yield;
    const isCovered = (covered[at] & 1) === 1;
    if (tried[at] >= (isCovered ? 1 : moves[at].length)) {
      if (at === 0) return null;
      at--;
      continue;
    }
    const mask = isCovered ? 0 : moves[at][tried[at]].mask;
    tried[at]++;
    const next = (covered[at] | mask) >> 1;
    const state = ((at + 1) << (cols + 1)) | next;
    const bit = 1 << (state & 7);
    if ((covered[at] & mask) === 0 && (visited[state >> 3] & bit) === 0) {
      visited[state >> 3] |= bit;
      at++;
      covered[at] = next;
      tried[at] = 0;
    }
  }
  return moves.flatMap((options, at) =>
    covered[at] & 1 ? [] : (options[tried[at] - 1].tile ?? []),
  );
}
