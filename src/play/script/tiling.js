// Tiles, and the recursion that lays them. The recursion repeats the Rust code, and a browser test
// checks that the two agree.

/** @typedef {[row: number, col: number]} Cell */

/**
 * Three squares of the 2×2 box whose top-left square is at `row` and `col`. `gap` is the square of
 * the box that the tile lacks, from 0 to 3 in reading order.
 * @typedef {{row: number, col: number, gap: number, colour: number}} Tile
 */

/**
 * `outside` has the squares that are no part of a shape, and `given` the tiles that are fixed.
 * @typedef {{rows: number, cols: number, defects: Cell[], outside: Cell[], given: Tile[]}} Board
 */

/**
 * One call of the recursion, on a square part of the board. `hole` is the square that this part
 * lacks, and `tile` the one that is laid at its centre. The whole board is level 1.
 * @typedef {{top: number, left: number, side: number, level: number, hole: Cell, tile: Tile}} Split
 */

/** The squares of a 2×2 box, in reading order. */
const CORNERS = [0, 1, 2, 3];

/**
 * The squares of a tile, in reading order.
 * @param {Tile} tile
 * @returns {Cell[]}
 */
export function cellsOf({ row, col, gap }) {
  const corners = CORNERS.filter((corner) => corner !== gap);
  return corners.map((corner) => [row + (corner >> 1), col + (corner & 1)]);
}

/**
 * @param {Cell | null} one
 * @param {Cell | null} other
 */
export const isSameCell = (one, other) => String(one) === String(other);

/**
 * The tile that covers a square, if any does.
 * @param {Tile[]} tiles
 * @param {Cell} cell
 */
export function tileAt(tiles, cell) {
  return tiles.find((tile) => cellsOf(tile).some((own) => isSameCell(own, cell)));
}

/**
 * The middle square of a tile, which is opposite its gap.
 * @param {Tile} tile
 * @returns {Cell}
 */
export const elbowOf = ({ row, col, gap }) => [row + 1 - (gap >> 1), col + 1 - (gap & 1)];

/**
 * The tile that has its middle on a square.
 * @param {Cell} elbow
 * @param {number} gap
 * @returns {Tile}
 */
export function tileAround([row, col], gap) {
  return { row: row - 1 + (gap >> 1), col: col - 1 + (gap & 1), gap, colour: 0 };
}

/**
 * Where a tile's gap is after a clockwise quarter turn.
 * @param {number} gap
 */
export const turnedGap = (gap) => [1, 3, 0, 2][gap];

/**
 * Whether each square is still to be covered, in reading order.
 * @param {Board} board
 * @param {Tile[]} placed
 * @returns {boolean[]}
 */
export function freeSquares({ rows, cols, defects, outside, given }, placed) {
  const free = Array(rows * cols).fill(true);
  const covered = [...given, ...placed].flatMap(cellsOf);
  for (const [row, col] of [...defects, ...outside, ...covered]) free[row * cols + col] = false;
  return free;
}

/**
 * The squares that are still to be covered, in reading order.
 * @param {Board} board
 * @param {Tile[]} placed
 * @returns {Cell[]}
 */
export function freeCells(board, placed) {
  return freeSquares(board, placed).flatMap((isFree, at) =>
    isFree ? [/** @type {Cell} */ ([Math.floor(at / board.cols), at % board.cols])] : [],
  );
}

/**
 * A test of whether a square is one of these.
 * @param {Cell[]} cells
 * @returns {(cell: Cell) => boolean}
 */
export function among(cells) {
  const names = new Set(cells.map(String));
  return (cell) => names.has(String(cell));
}

/**
 * Every tile that covers a square, and lies wholly on free ones.
 * @param {Cell} cell
 * @param {(cell: Cell) => boolean} isFree
 * @returns {Tile[]}
 */
export function tilesOn([row, col], isFree) {
  const tiles = CORNERS.flatMap((corner) =>
    CORNERS.filter((gap) => gap !== corner).map((gap) => ({
      row: row - (corner >> 1),
      col: col - (corner & 1),
      gap,
      colour: 0,
    })),
  );
  return tiles.filter((tile) => cellsOf(tile).every(isFree));
}

/**
 * Whether a tile lies wholly on free squares.
 * @param {Tile} tile
 * @param {Board} board
 * @param {Tile[]} placed
 */
export function fits(tile, board, placed) {
  if (tile.row < 0 || tile.col < 0 || tile.col + 1 >= board.cols) return false;
  const free = freeSquares(board, placed);
  return cellsOf(tile).every(([row, col]) => free[row * board.cols + col]);
}

/**
 * The index of the colour of a split's tile. With four colours, the tiles of the 2×2 blocks cycle
 * through three along each diagonal, and every larger square's centre takes the fourth.
 * @param {string} colouring
 * @param {{top: number, left: number, side: number, level: number}} split
 * @param {number} gap
 */
function colourOf(colouring, { top, left, side, level }, gap) {
  if (colouring === "level") return level - 1;
  if (colouring === "orientation") return gap;
  if (colouring === "none") return 0;
  const cycle = colouring === "three" ? 2 : 3;
  return side > 2 ? cycle : ((top + left) / 2) % cycle;
}

/**
 * Every call of the recursion: the whole board first, and then each quarter in reading order.
 * @param {number} size A power of two.
 * @param {Cell} defect
 * @param {string} colouring
 */
export function recursion(size, defect, colouring) {
  /** @type {Split[]} */
  const splits = [];
  /** @type {(top: number, left: number, level: number, hole: Cell) => void} */
  const cover = (top, left, level, hole) => {
    const half = size >> level;
    if (half === 0) return;
    const row = top + half - 1;
    const col = left + half - 1;
    // The centre tile leaves out the quarter that has the hole.
    const gap = 2 * Number(hole[0] > row) + Number(hole[1] > col);
    const side = 2 * half;
    const colour = colourOf(colouring, { top, left, side, level }, gap);
    splits.push({ top, left, side, level, hole, tile: { row, col, gap, colour } });
    for (let quarter = 0; quarter < 4; quarter++) {
      const down = quarter >> 1;
      const right = quarter & 1;
      cover(
        top + down * half,
        left + right * half,
        level + 1,
        quarter === gap ? hole : [row + down, col + right],
      );
    }
  };
  cover(0, 0, 1, defect);
  return splits;
}
