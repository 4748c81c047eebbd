// Chooses the tile of a hint. One that is forced comes first, since its reason teaches something.

import { searchForCompletion } from "./hint.js";
import { among, cellsOf, freeCells, freeSquares, tilesOn } from "./tiling.js";

/** @import {Board, Cell, Tile} from "./tiling.js" */

/**
 * `words` is the id of what the hint says about `square`, which the tile covers.
 * @typedef {{tile: Tile, square: Cell, words: string}} Hint
 */

/** How often the search after a rival tile may yield, before the rival counts as possible. */
const MAX_YIELDS = 10;

/**
 * The other tiles that could cover a square.
 * @param {Tile} tile
 * @param {Cell} square
 * @param {(cell: Cell) => boolean} isFree
 */
function rivalsOf(tile, square, isFree) {
  return tilesOn(square, isFree).filter(
    ({ row, col, gap }) => row !== tile.row || col !== tile.col || gap !== tile.gap,
  );
}

/**
 * Whether a tile leaves a square beside it that no tile can cover.
 * @param {Tile} tile
 * @param {(cell: Cell) => boolean} isFree
 */
function strandsASquare(tile, isFree) {
  const isCovered = among(cellsOf(tile));
  /** @param {Cell} cell */
  const staysFree = (cell) => isFree(cell) && !isCovered(cell);
  for (let row = tile.row - 1; row <= tile.row + 2; row++) {
    for (let col = tile.col - 1; col <= tile.col + 2; col++) {
      if (staysFree([row, col]) && tilesOn([row, col], staysFree).length === 0) return true;
    }
  }
  return false;
}

/**
 * Whether a short search proves that some tiles cannot be completed.
 * @param {Board} board
 * @param {Tile[]} placed
 */
function isDeadEnd(board, placed) {
  const search = searchForCompletion(freeSquares(board, placed), board.cols);
  for (let yields = 0; yields <= MAX_YIELDS; yields++) {
    const { done, value } = search.next();
    if (done) return value === null;
  }
  return false;
}

/**
 * The tile of a completion that has the plainest reason, or else its first tile.
 * @param {Board} board
 * @param {Tile[]} placed
 * @param {Tile[]} completion
 * @returns {Hint}
 */
export function chooseHint(board, placed, completion) {
  const isFree = among(freeCells(board, placed));
  const choices = completion.flatMap((tile) =>
    cellsOf(tile).map((square) => ({ tile, square, rivals: rivalsOf(tile, square, isFree) })),
  );
  const only = choices.find(({ rivals }) => rivals.length === 0);
  if (only) return { ...only, words: "play-hinted-only" };
  const safe = choices.find(({ rivals }) => rivals.every((rival) => strandsASquare(rival, isFree)));
  if (safe) return { ...safe, words: "play-hinted-strands" };
  const [first] = choices;
  const isForced = first.rivals.every((rival) => isDeadEnd(board, [...placed, rival]));
  return { ...first, words: isForced ? "play-hinted-dead-ends" : "play-hinted" };
}
