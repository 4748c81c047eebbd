// A layer over the preview on which the user points at squares, with a mouse, a finger or the keys.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { Board, BoardArea, Cell, Picture } from "../core/preview.ts";
import type { Changes, Options } from "../state/recipe.ts";
import { type Stroke, type Tool, applyTool, isSameCell } from "../state/tools.ts";
import { say } from "../words/words.ts";

interface PointerProps {
  picture: Picture;
  board?: Board;
  options: Options;
  tool: Tool;
  onChange: (changes: Changes, group: string) => void;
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

/** Where a board is on the screen. */
interface Geometry {
  /** The picture's rectangle on the screen. */
  box: DOMRect;
  picture: Picture;
  area: BoardArea;
}

const ARROW_STEPS: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
let strokeCount = 0;

/** The areas of a picture that show the figure's own board, and not a quarter of it or an example. */
export function editableAreas({ boards }: Picture, board?: Board): BoardArea[] {
  if (boards.length === 1) return boards;
  return boards.filter(({ rows, cols }) => rows === board?.rows && cols === board.cols);
}

/** The square of an area that is nearest to a given one. */
function clamp([row, col]: Cell, area: BoardArea): Cell {
  return [
    Math.min(Math.max(row, area.row), area.row + area.rows - 1),
    Math.min(Math.max(col, area.col), area.col + area.cols - 1),
  ];
}

/** The square under a pointer, which may lie beyond the board. */
function cellAt(event: PointerEvent, { box, picture, area }: Geometry): Cell {
  const x = ((event.clientX - box.left) / box.width) * picture.width;
  const y = ((event.clientY - box.top) / box.height) * picture.height;
  return [
    area.row + Math.floor((y - area.y) / area.pitch),
    area.col + Math.floor((x - area.x) / area.pitch),
  ];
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

export function Pointer({ picture, board, options, tool, onChange, onLabelPlaced }: PointerProps) {
  const [cursor, setCursor] = useState<Cursor>({ cell: [0, 0], areaIndex: 0 });
  /** The squares of a stroke that needs more of them. */
  const [pending, setPending] = useState<Cell[]>([]);
  const stroke = useRef<ActiveStroke>(undefined);
  /**
   * The geometry at the start of a drag. The picture may shift meanwhile, as when a brace makes room
   * for itself, and the squares must stay where they were for the pointer.
   */
  const drag = useRef<Geometry & { areaIndex: number }>(undefined);

  function endStroke(): void {
    stroke.current = undefined;
    setPending([]);
  }
  // An ordinary effect runs later, and could end a stroke that the new tool has already begun.
  useLayoutEffect(endStroke, [tool]);

  const areas = editableAreas(picture, board);
  if (areas.length === 0) return null;
  const area = areas[Math.min(cursor.areaIndex, areas.length - 1)];
  const [row, col] = clamp(cursor.cell, area);

  function extendStroke(cell: Cell): void {
    stroke.current ??= {
      options,
      board,
      path: [],
      group: `stroke ${strokeCount++}`,
      hasApplied: false,
    };
    const current = stroke.current;
    current.path.push(cell);
    const changes = applyTool(tool, current);
    if (changes) {
      current.hasApplied = true;
      onChange(changes, current.group);
    }
    setPending(current.hasApplied ? [] : [...current.path]);
  }

  /** The square under the pointer, with its geometry, if the pointer is over a board. */
  function hitTest(event: PointerEvent): (Cursor & Geometry) | undefined {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    for (const [areaIndex, area] of areas.entries()) {
      const cell = cellAt(event, { box, picture, area });
      if (isSameCell(cell, clamp(cell, area))) return { cell, areaIndex, box, picture, area };
    }
    return undefined;
  }

  function onPointerDown(event: PointerEvent): void {
    const hit = event.button === 0 ? hitTest(event) : undefined;
    if (!hit) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    drag.current = hit;
    setCursor(hit);
    // With this tool a finger may be starting to scroll, so the defect moves only when it lifts.
    const mayScroll = event.pointerType === "touch" && tool === "defect";
    if (!mayScroll) extendStroke(hit.cell);
  }

  function onPointerMove(event: PointerEvent): void {
    const start = drag.current;
    const next = start
      ? { areaIndex: start.areaIndex, cell: clamp(cellAt(event, start), start.area) }
      : hitTest(event);
    if (!next || (next.areaIndex === cursor.areaIndex && isSameCell(next.cell, cursor.cell)))
      return;
    setCursor(next);
    if (start) extendStroke(next.cell);
  }

  /** Handles both `pointerup` and `pointercancel`, which a browser sends when it starts to scroll. */
  function onPointerEnd(event: PointerEvent): void {
    if (drag.current) {
      const isTap = !stroke.current && event.type === "pointerup";
      if (isTap) extendStroke(cursor.cell);
      if (tool === "label" && event.pointerType === "mouse") onLabelPlaced();
    }
    drag.current = undefined;
    if (stroke.current?.hasApplied) endStroke();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROW_STEPS[event.key];
    if (step) setCursor({ ...cursor, cell: clamp([row + step[0], col + step[1]], area) });
    else if (event.key === "Enter" || event.key === " ") extendStroke([row, col]);
    else if (event.key === "Escape") endStroke();
    else return;
    event.preventDefault();
    if (stroke.current?.hasApplied) endStroke();
  }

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
        <div key={String(cell)} class="pending" style={styleOver(cell, area, picture)} />
      ))}
      <div class="cursor" style={styleOver([row, col], area, picture)} />
      <span class="visually-hidden" aria-live="polite">
        {say("square", { row: String(row), col: String(col) })}
      </span>
    </div>
  );
}
