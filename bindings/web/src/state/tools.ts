// What pointing at squares does to a recipe. The core judges whether the result makes sense.

import {
  type Board,
  SQUARE_KEYS,
  changesForBoard,
  firstIndex,
  hasRoomFor,
  nameOf,
  squaresOfTile,
} from "./board.ts";
import {
  type Cell,
  boundsOf,
  contains,
  distance,
  distinct,
  fitInOneTile,
  isSameCell,
  isTileShaped,
  without,
} from "./cells.ts";
import { type Changes, type Options, listOf, unlessEmpty } from "./recipe.ts";

export const BOARD_TOOLS = ["defect", "defects", "shape", "tile"] as const;
/** The tools that add a mark, each with the number of squares that it needs. */
export const MARK_TOOLS = {
  label: 1,
  dot: 1,
  cross: 1,
  ghost: 3,
  region: 2,
  block: 2,
  brace: 2,
  arrow: 2,
  line: 2,
  gap: 2,
};
export type MarkTool = keyof typeof MARK_TOOLS;
export type Tool = (typeof BOARD_TOOLS)[number] | MarkTool;

export const isMarkTool = (tool: Tool): tool is MarkTool => tool in MARK_TOOLS;

/** One use of a tool: a click, a drag, or several clicks for a tool that needs several squares. */
export interface Stroke {
  /** The squares, in the order in which they were pointed at. */
  path: Cell[];
  /** The figure's options and its board, as they were before the stroke changed them. */
  options: Options;
  board: Board;
}

/** What a stroke has done: its changes, with the board that they give. */
export interface Edit {
  changes: Changes;
  board: Board;
}

/** An edit, or the squares that the tool holds while it waits for more. */
export type StrokeResult = Edit | { pending: Cell[] };

export function applyTool(tool: Tool, stroke: Stroke): StrokeResult {
  if (isMarkTool(tool)) return addMark(tool, stroke);
  switch (tool) {
    case "defect":
      return moveDefect(stroke);
    case "defects":
      return paint("defects", stroke);
    case "shape":
      return paint("outside", stroke);
    case "tile":
      return toggleTile(stroke);
  }
}

/** The user's tiles, each with its value of the option `tile`. */
function placedTiles({ options, board }: Stroke): { value: string; cells: Cell[] }[] {
  const values = listOf(options.tile).map(String);
  return values.map((value) => ({ value, cells: squaresOfTile(value, board, options) }));
}

/** The edit that gives a board, without any tile that covers one of some squares. */
function editFreeing(cells: Cell[], board: Board, stroke: Stroke): Edit {
  const isClear = (tile: { cells: Cell[] }) => !tile.cells.some((cell) => contains(cells, cell));
  const edited = { ...board, tiles: board.tiles.filter(isClear) };
  const isSameBoard = JSON.stringify(edited) === JSON.stringify(stroke.board);
  // Earlier squares of the stroke may have changed the options, so these are set again.
  const asItWas = Object.fromEntries(SQUARE_KEYS.map((key) => [key, stroke.options[key]]));
  const tiles = placedTiles(stroke).filter(isClear);
  const changes = {
    ...(isSameBoard ? asItWas : changesForBoard(edited, stroke.options)),
    tile: unlessEmpty(tiles.map((tile) => tile.value)),
  };
  return { changes, board: edited };
}

/** Moves the defect that is nearest to the stroke's start onto its end. */
function moveDefect(stroke: Stroke): StrokeResult {
  const { path, board, options } = stroke;
  const to = path.findLast((cell) => !contains(board.outside, cell));
  if (!to) return { pending: [] };
  const byDistance = board.defects.toSorted((a, b) => distance(a, path[0]) - distance(b, path[0]));
  const moved = {
    ...board,
    defects: [...without(board.defects, [to, ...byDistance.slice(0, 1)]), to],
  };
  if (!board.isLarge) return editFreeing([to], moved, stroke);
  const defect = moved.defects.map((cell) => nameOf(cell, options));
  return { changes: { defect }, board: moved };
}

/** Adds squares to a list of the board, or erases them from it if the first is in it already. */
function paint(list: "defects" | "outside", stroke: Stroke): Edit {
  const { board } = stroke;
  const cells = distinct(stroke.path);
  if (contains(board[list], cells[0]))
    return editFreeing([], { ...board, [list]: without(board[list], cells) }, stroke);
  const freed = {
    ...board,
    defects: without(board.defects, cells),
    outside: without(board.outside, cells),
  };
  return editFreeing(cells, { ...freed, [list]: [...freed[list], ...cells] }, stroke);
}

/** The first three squares in a row of a path that form an L, or else those that still could. */
function findTile(path: Cell[]): Cell[] {
  let cells: Cell[] = [];
  for (const cell of path) {
    cells = [...without(cells, [cell]), cell];
    while (!fitInOneTile(cells)) cells.shift();
    if (isTileShaped(cells)) break;
  }
  return cells;
}

/** Removes the tile on which the stroke starts, or else lays one on three free squares. */
function toggleTile(stroke: Stroke): StrokeResult {
  const { path, board, options } = stroke;
  const tiles = [...board.tiles, ...placedTiles(stroke)];
  const covered = tiles.flatMap((tile) => tile.cells);
  if (contains(covered, path[0])) return editFreeing([path[0]], board, stroke);
  const cells = findTile(without(path, [...covered, ...board.defects, ...board.outside]));
  if (!hasRoomFor(board, cells)) return { pending: cells };
  const tile = cells.map((cell) => nameOf(cell, options)).join(" ");
  return { changes: { tile: [...listOf(options.tile), tile] }, board };
}

function addMark(tool: MarkTool, stroke: Stroke): StrokeResult {
  const { options, board } = stroke;
  const path = tool === "ghost" ? findTile(stroke.path) : stroke.path;
  const hasNoLength = (tool === "arrow" || tool === "line") && isSameCell(path[0], path.at(-1)!);
  if (hasNoLength) return { pending: [path[0]] };
  if (path.length < MARK_TOOLS[tool]) return { pending: path };
  const mark = markOf(tool, { ...stroke, path });
  return { changes: { mark: [...listOf(options.mark), mark] }, board };
}

/** The value of the option `mark` for a stroke. */
function markOf(tool: MarkTool, { path, options, board }: Stroke): string {
  const name = (cell: Cell) => nameOf(cell, options);
  const first = path[0];
  const last = path.at(-1)!;
  const { top, left, rows, cols } = boundsOf([first, last]);
  // A brace or a gap runs along the stroke.
  const isAcross = cols >= rows;
  const length = isAcross ? cols : rows;
  const start = (isAcross ? left : top) + firstIndex(options);
  const range = `${start}-${start + length - 1}`;
  switch (tool) {
    case "label": {
      const labels = listOf(options.mark).filter((mark) => String(mark).startsWith("label"));
      return `label ${name(last)}: ${"ABCDEFGHIJKLMNOPQRSTUVWXYZ"[labels.length % 26]}`;
    }
    case "dot":
    case "cross":
      return `${tool} ${name(last)}`;
    case "ghost":
      return `ghost ${path.map(name).join(" ")}`;
    case "arrow":
    case "line":
      return `${tool} ${name(first)} ${name(last)}`;
    case "region":
    case "block":
      return `${tool} ${name([top, left])},${rows}x${cols}`;
    case "gap":
      return `gap ${isAcross ? "cols" : "rows"} ${range}`;
    case "brace": {
      const nearerEnd = 2 * first[0] >= board.rows ? "bottom" : "top";
      const nearerSide = 2 * first[1] >= board.cols ? "right" : "left";
      return `brace ${isAcross ? nearerEnd : nearerSide} ${range}: ${length}`;
    }
  }
}
