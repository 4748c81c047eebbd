// Tiles, and the recursion that lays them. It repeats the Rust code, and a test holds the two together.

/**
 * A tile is three squares of the 2×2 box whose top-left square is at `row` and `col`. `gap` is the
 * square that it lacks, from 0 to 3 in reading order.
 * @typedef {{row: number, col: number, gap: number, colour: number}} Tile
 * @typedef {[row: number, col: number]} Cell
 * @typedef {{rows: number, cols: number, defects: Cell[], outside: Cell[], given: Tile[]}} Board
 *
 * A board that the recursion visits: the square that it lacks, and the tile at its centre.
 * @typedef {{top: number, left: number, side: number, level: number, hole: Cell, tile: Tile}} Split
 */

/** @param {Tile} tile @returns {Cell[]} in reading order */
export function cellsOf({ row, col, gap }) {
  return [0, 1, 2, 3].filter((at) => at !== gap).map((at) => [row + (at >> 1), col + (at & 1)]);
}

/** @param {Cell | null} one @param {Cell | null} other */
export const isSame = (one, other) => String(one) === String(other);

/** @param {Tile[]} tiles @param {Cell} cell */
export const tileAt = (tiles, cell) => tiles.find((tile) => cellsOf(tile).some((own) => isSame(own, cell)));

/** Its middle square. @param {Tile} tile @returns {Cell} */
export const elbowOf = ({ row, col, gap }) => [row + 1 - (gap >> 1), col + 1 - (gap & 1)];

/** @param {Cell} elbow @param {number} gap @returns {Tile} */
export const elbowed = ([row, col], gap) => ({ row: row - 1 + (gap >> 1), col: col - 1 + (gap & 1), gap, colour: 0 });

/** By square, in reading order. @param {Board} board @param {Tile[]} placed @returns {boolean[]} */
export function freeSquares({ rows, cols, defects, outside, given }, placed) {
  const free = Array(rows * cols).fill(true);
  for (const [row, col] of [...defects, ...outside, ...[...given, ...placed].flatMap(cellsOf)]) free[row * cols + col] = false;
  return free;
}

/** @param {Tile} tile @param {Board} board @param {Tile[]} placed */
export function fits(tile, board, placed) {
  const [free, { cols }] = [freeSquares(board, placed), board];
  return tile.row >= 0 && tile.col >= 0 && tile.col + 1 < cols && cellsOf(tile).every(([row, col]) => free[row * cols + col]);
}

/**
 * The whole board first, then each quarter in reading order.
 * @param {number} size a power of two
 * @param {Cell} defect
 * @param {string} colouring
 */
export function recursion(size, defect, colouring) {
  /** @type {Split[]} */
  const splits = [];
  const cycle = colouring === "three" ? 2 : 3;
  /** @param {number} top @param {number} left @param {number} level @param {Cell} hole */
  const cover = (top, left, level, hole) => {
    const half = size >> level;
    if (half === 0) return;
    const [row, col] = [top + half - 1, left + half - 1];
    const gap = 2 * Number(hole[0] > row) + Number(hole[1] > col);
    /** @type {Record<string, number>} */
    const shadings = { level: level - 1, orientation: gap, none: 0 };
    const colour = shadings[colouring] ?? (half > 1 ? cycle : ((top + left) / 2) % cycle);
    splits.push({ top, left, side: 2 * half, level, hole, tile: { row, col, gap, colour } });
    for (let quarter = 0; quarter < 4; quarter++) {
      const [down, right] = [quarter >> 1, quarter & 1];
      cover(top + down * half, left + right * half, level + 1, quarter === gap ? hole : [row + down, col + right]);
    }
  };
  cover(0, 0, 1, defect);
  return splits;
}
