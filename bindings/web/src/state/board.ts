// A board square by square, and the options that describe one.

import { type Cell, contains, isTileShaped } from "./cells.ts";
import { type Changes, type Options, listOf, removalOf } from "./recipe.ts";

/** A board as the `json` format has it. */
export interface Board {
  rows: number;
  cols: number;
  defects: Cell[];
  outside: Cell[];
  /** The tiles that came with it in a file. Those of the option `tile` are not among them. */
  tiles: { cells: Cell[] }[];
  /** Whether it is too large to edit. Then only its size and its defects are known. */
  isLarge?: boolean;
}

/** The options that say which squares a board has. */
export const SQUARE_KEYS = ["size", "order", "defect", "board", "board-text", "shape", "free"];
/** All the options that a `Board` follows from. */
export const BOARD_KEYS = [...SQUARE_KEYS, "one-based", "seed", "trace"];

/** Whether the board was painted or comes from a file, and so has a size of its own. */
export const isDrawn = (options: Options): boolean => "board-text" in options || "board" in options;

/** The number of the first row and column in a recipe. */
export const firstIndex = (options: Options): number => (options["one-based"] ? 1 : 0);

/** A square as a recipe names it, such as `2,5`. */
export const nameOf = (cell: Cell, options: Options): string =>
  cell.map((index) => index + firstIndex(options)).join(",");

/** The squares that a value of the option `tile` names, by their numbers or as in chess. */
export function squaresOfTile(tile: string, board: Board, options: Options): Cell[] {
  const words = tile.split(":")[0].trim().split(/\s+/).slice(0, 3);
  return words.map((word) => {
    const [row, col] = word.split(",").map((index) => Number(index) - firstIndex(options));
    if (col !== undefined) return [row, col];
    const file = word.toLowerCase().charCodeAt(0) - "a".charCodeAt(0);
    return [board.rows - Number(word.slice(1)), file];
  });
}

/** Whether a tile can lie on some squares of a board. */
export function hasRoomFor(board: Board, cells: Cell[]): boolean {
  const taken = [...board.defects, ...board.outside, ...board.tiles.flatMap((tile) => tile.cells)];
  return isTileShaped(cells) && !cells.some((cell) => contains(taken, cell));
}

const sizeOf = (rows: number, cols: number) => (rows === cols ? rows : `${rows}x${cols}`);

/** The changes that give a board. A plain rectangle gets a size and defects, which a command line can say. */
export function changesForBoard(board: Board, options: Options): Changes {
  const { rows, cols, defects, outside } = board;
  const cleared = removalOf(SQUARE_KEYS);
  if (outside.length > 0 || board.tiles.length > 0) {
    const tiles = board.tiles.map(({ cells }) => ({ cells }));
    return { ...cleared, "board-text": JSON.stringify({ rows, cols, defects, outside, tiles }) };
  }
  const names = defects.map((defect) => nameOf(defect, options));
  const defect = names.length > 1 ? names : (names[0] ?? "none");
  return { ...cleared, size: sizeOf(rows, cols), defect };
}

/** The changes that give a board another size, and keep all of it that still fits. */
export function changesForSize(
  rows: number,
  cols: number,
  options: Options,
  board?: Board,
): Changes {
  const size = sizeOf(rows, cols);
  const fits = ([row, col]: Cell) => row < rows && col < cols;
  if (!board || "shape" in options) return { size };
  if (isDrawn(options) || board.defects.length > 1) {
    const defects = board.defects.filter(fits);
    const outside = board.outside.filter(fits);
    const tiles = board.tiles.filter((tile) => tile.cells.every(fits));
    return changesForBoard({ rows, cols, defects, outside, tiles }, options);
  }
  // A rectangle whose area needs no defect would have no tiling with one.
  const [defect] = board.defects;
  if (!defect || listOf(options.defect).length === 0 || (rows * cols) % 3 === 0)
    return { size, defect: undefined };
  const nearest: Cell = [Math.min(defect[0], rows - 1), Math.min(defect[1], cols - 1)];
  return { size, defect: nameOf(nearest, options) };
}

/** The changes that make a board a rectangle or a shape: a built-in one, or a picture's. */
export function changesForShape(
  shape: string | undefined,
  options: Options,
  board?: Board,
): Changes {
  const size = board ? sizeOf(board.rows, board.cols) : options.size;
  // The curves of a shape need more squares than a chessboard has, so it then takes its own size.
  const isFirstShape = shape !== undefined && !("shape" in options);
  const isTooSmall = isFirstShape && board !== undefined && Math.min(board.rows, board.cols) <= 8;
  return { ...removalOf(SQUARE_KEYS), shape, size: isTooSmall ? undefined : size };
}
