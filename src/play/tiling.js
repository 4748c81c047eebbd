// Tiles and their colours. This is all that the page repeats of the Rust code, and a test holds
// the two together.
/* exported cellsOf, elbowed, recursiveTiles */

/**
 * Three squares of the 2×2 box whose top-left square is at `row` and `col`. `gap` is the square
 * that it lacks, from 0 to 3 in reading order.
 * @typedef {{row: number, col: number, gap: number, colour: number}} Tile
 * @typedef {[row: number, col: number]} Cell
 */

/** @param {Tile} tile @returns {Cell[]} in reading order */
function cellsOf({ row, col, gap }) {
  return [0, 1, 2, 3].filter((at) => at !== gap).map((at) => [row + (at >> 1), col + (at & 1)]);
}

/** The tile whose middle square is the given one. @param {Cell} cell @param {number} gap @returns {Tile} */
function elbowed([row, col], gap) {
  return { row: row - 1 + (gap >> 1), col: col - 1 + (gap & 1), gap, colour: 0 };
}

/**
 * The centre tile first, then each quarter in reading order.
 * @param {number} size a power of two
 * @param {Cell} defect
 * @param {string} colouring
 * @returns {Tile[]}
 */
function recursiveTiles(size, defect, colouring) {
  /** @type {Tile[]} */
  const tiles = [];
  const cycle = colouring === "three" ? 2 : 3;
  /** @param {number} top @param {number} left @param {number} side @param {Cell} hole */
  const cover = (top, left, side, hole) => {
    if (side < 2) return;
    const half = side / 2;
    const [row, col] = [top + half - 1, left + half - 1];
    const gap = 2 * Number(hole[0] > row) + Number(hole[1] > col);
    /** @type {Record<string, number>} */
    const shadings = { level: Math.log2(size / side), orientation: gap, none: 0 };
    const colour = shadings[colouring] ?? (side > 2 ? cycle : ((top + left) / 2) % cycle);
    tiles.push({ row, col, gap, colour });
    for (let quarter = 0; quarter < 4; quarter++) {
      const [down, right] = [quarter >> 1, quarter & 1];
      cover(top + down * half, left + right * half, half, quarter === gap ? hole : [row + down, col + right]);
    }
  };
  cover(0, 0, size, defect);
  return tiles;
}
