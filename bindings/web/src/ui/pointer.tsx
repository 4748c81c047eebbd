// A layer over the preview on which the user points at squares, with a mouse, a finger or the keys.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { BoardArea, Picture } from "../core/preview.ts";
import { type Board, firstIndex } from "../state/board.ts";
import { type Cell, cellsOnTheWay, distance, isSameCell } from "../state/cells.ts";
import type { Options } from "../state/recipe.ts";
import { type Edit, type Stroke, type Tool, applyTool } from "../state/tools.ts";
import { say } from "../words/words.ts";

interface PointerProps {
  picture: Picture;
  /** The areas of the picture that show the board. There is at least one. */
  areas: BoardArea[];
  board: Board;
  options: Options;
  tool: Tool;
  onEdit: (edit: Edit, group: string) => void;
  /** Called when a mouse has placed a label, whose text the user will type next. */
  onLabelPlaced: () => void;
}

interface ActiveStroke extends Stroke {
  /** The group in the history, which makes the whole stroke one step to undo. */
  group: string;
  /** Whether it has had enough squares to change the recipe. */
  hasApplied: boolean;
}

/** A square, and the index of the area in which it is pointed at. A figure of steps has several. */
interface Cursor {
  cell: Cell;
  areaIndex: number;
}

/** Where the boards are on the screen. */
interface Geometry {
  /** The picture's rectangle on the screen. */
  box: DOMRect;
  picture: Picture;
  areas: BoardArea[];
}

const ARROW_STEPS: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
let strokeCount = 0;

/** The square of an area that is nearest to a given one. */
function clamp([row, col]: Cell, area: BoardArea): Cell {
  return [
    Math.min(Math.max(row, area.row), area.row + area.rows - 1),
    Math.min(Math.max(col, area.col), area.col + area.cols - 1),
  ];
}

/** The square of an area that is under a pointer, and may lie beyond that area. */
function cellAt(event: PointerEvent, { box, picture }: Geometry, area: BoardArea): Cell {
  const x = ((event.clientX - box.left) / box.width) * picture.width;
  const y = ((event.clientY - box.top) / box.height) * picture.height;
  return [
    area.row + Math.floor((y - area.y) / area.pitch),
    area.col + Math.floor((x - area.x) / area.pitch),
  ];
}

/** The square under a pointer, if that is over a board. */
function hitTest(event: PointerEvent, geometry: Geometry): Cursor | undefined {
  for (const [areaIndex, area] of geometry.areas.entries()) {
    const cell = cellAt(event, geometry, area);
    if (isSameCell(cell, clamp(cell, area))) return { cell, areaIndex };
  }
  return undefined;
}

/** The next square that shows in a direction, which may lie beyond a gap. At the edge it stays. */
function stepFrom(cursor: Cursor, step: Cell, areas: BoardArea[]): Cursor {
  const [row, col] = cursor.cell;
  const wanted: Cell = [row + step[0], col + step[1]];
  const isAhead = ({ cell }: Cursor) =>
    Math.sign(cell[0] - row) === step[0] && Math.sign(cell[1] - col) === step[1];
  const cost = ({ cell, areaIndex }: Cursor) =>
    2 * distance(cell, wanted) + Number(areaIndex !== cursor.areaIndex);
  const candidates = areas.map((area, areaIndex) => ({ cell: clamp(wanted, area), areaIndex }));
  return candidates.filter(isAhead).toSorted((a, b) => cost(a) - cost(b))[0] ?? cursor;
}

/** The style that lays an element over a square. */
function styleOver([row, col]: Cell, area: BoardArea, picture: Picture) {
  const percent = (length: number, whole: number) => `${(100 * length) / whole}%`;
  return {
    left: percent(area.x + (col - area.col) * area.pitch, picture.width),
    top: percent(area.y + (row - area.row) * area.pitch, picture.height),
    width: percent(area.pitch, picture.width),
    height: percent(area.pitch, picture.height),
  };
}

export function Pointer(props: PointerProps) {
  const { picture, areas, board, options, tool, onEdit, onLabelPlaced } = props;
  const [movedCursor, setCursor] = useState<Cursor>({ cell: [0, 0], areaIndex: 0 });
  /** The squares of a stroke that needs more of them. */
  const [pending, setPending] = useState<Cell[]>([]);
  const stroke = useRef<ActiveStroke>(undefined);
  /**
   * The geometry at the start of a drag, and the square that it has reached. The picture may shift
   * meanwhile, as when a brace makes room for itself, and the squares must stay where they were.
   */
  const drag = useRef<{ geometry: Geometry; start: Cell; reached: Cursor }>(undefined);

  function endStroke(): void {
    stroke.current = undefined;
    setPending([]);
  }
  // An ordinary effect runs later, and could end a stroke that the new tool has already begun.
  useLayoutEffect(endStroke, [tool, board.rows, board.cols]);

  const areaIndex = Math.min(movedCursor.areaIndex, areas.length - 1);
  const cursor = { areaIndex, cell: clamp(movedCursor.cell, areas[areaIndex]) };
  /** The area that shows a square, which is the cursor's if that does. */
  const areaOf = (cell: Cell) =>
    [areas[areaIndex], ...areas].find((area) => isSameCell(cell, clamp(cell, area))) ?? areas[0];

  function extendStroke(cells: Cell[]): void {
    const path = [...(stroke.current?.path ?? []), ...cells];
    const group = stroke.current?.group ?? `stroke ${strokeCount++}`;
    // Between the clicks of one stroke, the user may have changed something else.
    const before = stroke.current?.hasApplied ? stroke.current : { options, board };
    const result = applyTool(tool, { ...before, path });
    const isPending = "pending" in result;
    const hasApplied = !isPending || stroke.current?.hasApplied === true;
    stroke.current = { ...before, path: hasApplied ? path : result.pending, group, hasApplied };
    if (!isPending) onEdit(result, group);
    setPending(hasApplied ? [] : stroke.current.path);
  }

  function geometryAt(event: PointerEvent): Geometry {
    return { box: (event.currentTarget as Element).getBoundingClientRect(), picture, areas };
  }

  /** With this tool a finger may be starting to scroll, so the defect moves only when it lifts. */
  const mayScroll = (event: PointerEvent) => event.pointerType === "touch" && tool === "defect";

  function onPointerDown(event: PointerEvent): void {
    const geometry = geometryAt(event);
    const hit = event.button === 0 && event.isPrimary ? hitTest(event, geometry) : undefined;
    if (!hit) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    drag.current = { geometry, start: hit.cell, reached: hit };
    setCursor(hit);
    if (!mayScroll(event)) extendStroke([hit.cell]);
  }

  function onPointerMove(event: PointerEvent): void {
    if (!event.isPrimary) return;
    if (!drag.current) {
      const hit = hitTest(event, geometryAt(event));
      if (hit && String([hit.areaIndex, hit.cell]) !== String([areaIndex, cursor.cell]))
        setCursor(hit);
      return;
    }
    const { geometry, reached } = drag.current;
    const area = geometry.areas[reached.areaIndex];
    const next = hitTest(event, geometry) ?? {
      ...reached,
      cell: clamp(cellAt(event, geometry, area), area),
    };
    if (isSameCell(next.cell, reached.cell)) return;
    drag.current.reached = next;
    setCursor(next);
    if (mayScroll(event)) return;
    // A quick stroke passes over squares at which the browser reports nothing.
    const isSameArea = next.areaIndex === reached.areaIndex;
    extendStroke(isSameArea ? cellsOnTheWay(reached.cell, next.cell) : [next.cell]);
  }

  /** Handles both `pointerup` and `pointercancel`, which a browser sends when it starts to scroll. */
  function onPointerEnd(event: PointerEvent): void {
    if (drag.current) {
      const { start, reached } = drag.current;
      if (mayScroll(event) && event.type === "pointerup") extendStroke([start, reached.cell]);
      if (tool === "label" && event.pointerType === "mouse") onLabelPlaced();
    }
    drag.current = undefined;
    if (stroke.current?.hasApplied) endStroke();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROW_STEPS[event.key];
    if (step) setCursor(stepFrom(cursor, step, areas));
    else if (event.key === "Enter" || event.key === " ") extendStroke([cursor.cell]);
    else if (event.key === "Escape") endStroke();
    else return;
    event.preventDefault();
    if (stroke.current?.hasApplied) endStroke();
  }

  const [row, col] = cursor.cell.map((index) => String(index + firstIndex(options)));
  return (
    <div
      class="pointer"
      data-tool={tool}
      role="application"
      tabIndex={0}
      aria-label={say("board-keys")}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerEnd}
      onPointerCancel={onPointerEnd}
      onKeyDown={onKeyDown}
    >
      {pending.map((cell) => (
        <div key={String(cell)} class="pending" style={styleOver(cell, areaOf(cell), picture)} />
      ))}
      <div class="cursor" style={styleOver(cursor.cell, areas[areaIndex], picture)} />
      <span class="visually-hidden" aria-live="polite">
        {say("square", { row, col })}
      </span>
    </div>
  );
}
