// What pointing at squares does to a recipe. The core judges whether the result makes sense.

import type { Board, Cell } from "../core/preview.ts";
import { type Changes, type Options, listOf } from "./recipe.ts";

/** Each tool, and how many squares it needs. */
export const TOOLS = {
  defect: 1,
  defects: 1,
  shape: 1,
  tile: 3,
  label: 1,
  dot: 1,
  region: 2,
  block: 2,
  brace: 2,
  arrow: 2,
};
export type Tool = keyof typeof TOOLS;

/** The tools that add a mark. The others change the board. */
const MARK_TOOLS = ["label", "dot", "region", "block", "brace", "arrow"] as const;
type MarkTool = (typeof MARK_TOOLS)[number];

export const isMarkTool = (tool: Tool): tool is MarkTool =>
  MARK_TOOLS.some((mark) => mark === tool);

/** One use of a tool: a click, a drag, or several clicks for a tool that needs several squares. */
export interface Stroke {
  /** The squares, in the order in which they were pointed at. */
  path: Cell[];
  /** The figure's options as they were when the stroke began. */
  options: Options;
  /** The board at that time. A large one is not known square by square. */
  board?: Board;
}

export const isSameCell = (a: Cell, b: Cell): boolean => a[0] === b[0] && a[1] === b[1];
const contains = (cells: Cell[], cell: Cell) => cells.some((other) => isSameCell(other, cell));
const without = (cells: Cell[], gone: Cell[]) => cells.filter((cell) => !contains(gone, cell));
const distinct = (cells: Cell[]) =>
  cells.filter((cell, index) => !contains(cells.slice(0, index), cell));
const distance = (a: Cell, b: Cell) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

/** The number of the first row and column in a recipe. */
const firstIndex = (options: Options) => (options["one-based"] ? 1 : 0);

/** A square as a recipe names it, such as `2,5`. */
const nameOf = (cell: Cell, options: Options) =>
  cell.map((index) => index + firstIndex(options)).join(",");

/** The changes that a stroke makes so far, or `undefined` if the tool needs more squares. */
export function applyTool(tool: Tool, stroke: Stroke): Changes | undefined {
  const { path, options, board } = stroke;
  const last = path.at(-1)!;
  if (isMarkTool(tool)) {
    if (path.length < TOOLS[tool] || (tool === "arrow" && isSameCell(path[0], last)))
      return undefined;
    return { mark: [...listOf(options.mark), markOf(tool, stroke)] };
  }
  if (!board) return tool === "defect" ? { defect: nameOf(last, options) } : {};
  const edited = editBoard(tool, path, board);
  return edited && boardOptions(edited, options);
}

function editBoard(tool: Exclude<Tool, MarkTool>, path: Cell[], board: Board): Board | undefined {
  switch (tool) {
    case "defect":
      return moveDefect(board, path[0], path.at(-1)!);
    case "tile":
      return toggleTile(board, distinct(path));
    case "defects":
      return paint(board, "defects", distinct(path));
    case "shape":
      return paint(board, "outside", distinct(path));
  }
}

/** Makes some squares free, and removes any tile that covers one of them. */
function freeSquares(board: Board, cells: Cell[]): Board {
  return {
    ...board,
    defects: without(board.defects, cells),
    outside: without(board.outside, cells),
    tiles: board.tiles.filter((tile) => !tile.cells.some((cell) => contains(cells, cell))),
  };
}

/** Moves the defect that is nearest to one square onto another. */
function moveDefect(board: Board, from: Cell, to: Cell): Board {
  const nearest = board.defects
    .toSorted((a, b) => distance(a, from) - distance(b, from))
    .slice(0, 1);
  const freed = freeSquares(board, [to]);
  return { ...freed, defects: [...without(freed.defects, nearest), to] };
}

/** Removes the tile on the first square, or else fixes one on the first three. */
function toggleTile(board: Board, cells: Cell[]): Board | undefined {
  if (board.tiles.some((tile) => contains(tile.cells, cells[0])))
    return freeSquares(board, [cells[0]]);
  if (cells.length < TOOLS.tile) return undefined;
  return { ...board, tiles: [...board.tiles, { cells: cells.slice(0, TOOLS.tile) }] };
}

/** Adds squares to a list of the board, or erases them from it if the first is in it already. */
function paint(board: Board, list: "defects" | "outside", cells: Cell[]): Board {
  if (contains(board[list], cells[0])) return { ...board, [list]: without(board[list], cells) };
  const freed = freeSquares(board, cells);
  return { ...freed, [list]: [...freed[list], ...cells] };
}

/** The options for a board. A plain rectangle gets a size and defects, which a command line can say. */
function boardOptions({ rows, cols, defects, outside, tiles }: Board, options: Options): Changes {
  if (outside.length > 0 || tiles.length > 0) {
    const board = { rows, cols, defects, outside, tiles: tiles.map(({ cells }) => ({ cells })) };
    return { "board-text": JSON.stringify(board), defect: undefined };
  }
  const names = defects.map((defect) => nameOf(defect, options));
  return {
    size: rows === cols ? rows : `${rows}x${cols}`,
    defect: names.length > 1 ? names : (names[0] ?? "none"),
  };
}

/** The value of the option `mark` for a stroke. */
function markOf(tool: MarkTool, { path, options, board }: Stroke): string {
  const first = path[0];
  const last = path.at(-1)!;
  const top = Math.min(first[0], last[0]);
  const left = Math.min(first[1], last[1]);
  const rows = Math.abs(first[0] - last[0]) + 1;
  const cols = Math.abs(first[1] - last[1]) + 1;
  switch (tool) {
    case "label": {
      const labels = listOf(options.mark).filter((mark) => String(mark).startsWith("label"));
      return `label ${nameOf(last, options)}: ${"ABCDEFGHIJKLMNOPQRSTUVWXYZ"[labels.length % 26]}`;
    }
    case "dot":
      return `dot ${nameOf(last, options)}`;
    case "arrow":
      return `arrow ${nameOf(first, options)} ${nameOf(last, options)}`;
    case "region":
    case "block":
      return `${tool} ${nameOf([top, left], options)},${rows}x${cols}`;
    case "brace": {
      // A brace runs along the stroke, on the nearer side of the board, and says its own length.
      const brace = (side: string, start: number, length: number) => {
        const from = start + firstIndex(options);
        return `brace ${side} ${from}-${from + length - 1}: ${length}`;
      };
      if (cols >= rows)
        return brace(board && 2 * first[0] >= board.rows ? "bottom" : "top", left, cols);
      return brace(board && 2 * first[1] >= board.cols ? "right" : "left", top, rows);
    }
  }
}
