// What pointing at squares does to a recipe. Whether the result makes sense is for the core to say.

import type { Board, Cell } from "../core/preview.ts";
import { type Changes, type Options, listOf } from "./recipe.ts";

/** Each tool, and how many squares it needs. */
export const TOOLS = { defect: 1, defects: 1, shape: 1, tile: 3, label: 1, dot: 1, region: 2, block: 2, brace: 2, arrow: 2 };
export type Tool = keyof typeof TOOLS;

export const MARKS: Tool[] = ["label", "dot", "region", "block", "brace", "arrow"];

/** The figure as it was when the first square was pointed at. A large board is not known square by square. */
export interface Start {
  options: Options;
  board?: Board;
}

export const isSame = (a: Cell, b: Cell): boolean => a[0] === b[0] && a[1] === b[1];
const has = (cells: Cell[], cell: Cell) => cells.some((other) => isSame(other, cell));
const without = (cells: Cell[], gone: Cell[]) => cells.filter((cell) => !has(gone, cell));
const distance = (a: Cell, b: Cell) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

/** `path` has the squares in the order that they were pointed at. `undefined` if it needs more. */
export function applied(tool: Tool, path: Cell[], { options, board }: Start): Changes | undefined {
  const [first, last] = [path[0], path.at(-1)!];
  const visited = path.filter((cell, nth) => !has(path.slice(0, nth), cell));
  const name = (cell: Cell) => cell.map((index) => index + (options["one-based"] ? 1 : 0)).join(",");
  if (MARKS.includes(tool)) {
    const marks = listOf(options.mark);
    if (TOOLS[tool] === 2 && (path.length < 2 || (tool === "arrow" && isSame(first, last)))) return undefined;
    return { mark: [...marks, mark(tool, first, last, name, board, marks.filter((mark) => String(mark).startsWith("label")).length)] };
  }
  if (!board) return tool === "defect" ? { defect: name(last) } : {};

  const cleared = (cells: Cell[]): Board => ({
    ...board,
    defects: without(board.defects, cells),
    outside: without(board.outside, cells),
    tiles: board.tiles.filter((tile) => !tile.cells.some((cell) => has(cells, cell))),
  });
  if (tool === "defect") {
    const nearest = board.defects.toSorted((a, b) => distance(a, first) - distance(b, first)).slice(0, 1);
    const rest = cleared([last]);
    return spelt({ ...rest, defects: [...without(rest.defects, nearest), last] }, name);
  }
  if (tool === "tile") {
    if (board.tiles.some((tile) => has(tile.cells, first))) return spelt(cleared([first]), name);
    const cells = visited.slice(0, TOOLS.tile);
    return cells.length < TOOLS.tile ? undefined : spelt({ ...board, tiles: [...board.tiles, { cells }] }, name);
  }
  // A stroke paints, or wipes if it starts on what it would paint.
  const list = tool === "shape" ? "outside" : "defects";
  if (has(board[list], first)) return spelt({ ...board, [list]: without(board[list], visited) }, name);
  const rest = cleared(visited);
  return spelt({ ...rest, [list]: [...rest[list], ...visited] }, name);
}

/** As a size and defects if it is a plain rectangle, since a command line can say that. */
function spelt({ rows, cols, defects, outside, tiles }: Board, name: (cell: Cell) => string): Changes {
  if (outside.length + tiles.length > 0) {
    const board = { rows, cols, defects, outside, tiles: tiles.map(({ cells }) => ({ cells })) };
    return { "board-text": JSON.stringify(board), defect: undefined };
  }
  const names = defects.map(name);
  return { size: rows === cols ? rows : `${rows}x${cols}`, defect: names.length > 1 ? names : (names[0] ?? "none") };
}

function mark(tool: Tool, first: Cell, last: Cell, name: (cell: Cell) => string, board: Board | undefined, count: number): string {
  const low: Cell = [Math.min(first[0], last[0]), Math.min(first[1], last[1])];
  const high: Cell = [Math.max(first[0], last[0]), Math.max(first[1], last[1])];
  const [rows, cols] = [high[0] - low[0] + 1, high[1] - low[1] + 1];
  if (tool === "label") return `label ${name(last)}: ${String.fromCharCode(65 + (count % 26))}`;
  if (tool === "dot") return `dot ${name(last)}`;
  if (tool === "arrow") return `arrow ${name(first)} ${name(last)}`;
  if (tool !== "brace") return `${tool} ${name(low)},${rows}x${cols}`;
  // A brace goes along the stroke, on the nearer side.
  const along = cols >= rows ? 1 : 0;
  const isFar = board !== undefined && 2 * first[1 - along] >= (along ? board.rows : board.cols);
  const side = [["left", "right"], ["top", "bottom"]][along][Number(isFar)];
  const [from, to] = [low, high].map((cell) => name(cell).split(",")[along]);
  return `brace ${side} ${from}-${to}: ${along ? cols : rows}`;
}
