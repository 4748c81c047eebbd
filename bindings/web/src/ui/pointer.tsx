// Pointing at the squares of a picture, by mouse, touch or keys.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { Board, Cell, Picture, Seen } from "../core/preview.ts";
import { say } from "../words/words.ts";
import type { Changes, Options } from "../work/recipe.ts";
import { type Start, type Tool, applied, isSame } from "../work/tools.ts";

interface PointerProps {
  picture: Picture;
  board?: Board;
  options: Options;
  tool: Tool;
  change: (changes: Changes, group: string) => void;
  /** A mouse has placed a label, whose text comes next. */
  labelled: () => void;
}

interface Stroke extends Start {
  path: Cell[];
  id: string;
  /** Whether it has had enough squares to do something. */
  isWhole: boolean;
}

const ARROWS: Record<string, Cell> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
let strokes = 0;

/** The boards in a picture that are the figure's own, and not a quarter of it or an example. */
export function ownBoards({ boards }: Picture, board?: Board): Seen[] {
  return boards.length === 1 ? boards : boards.filter(({ rows, cols }) => rows === board?.rows && cols === board.cols);
}

const clamped = ([row, col]: Cell, seen: Seen): Cell => [
  Math.min(Math.max(row, seen.row), seen.row + seen.rows - 1),
  Math.min(Math.max(col, seen.col), seen.col + seen.cols - 1),
];

export function Pointer({ picture, board, options, tool, change, labelled }: PointerProps) {
  const boards = ownBoards(picture, board);
  const [cursor, setCursor] = useState<{ cell: Cell; nth: number }>({ cell: [0, 0], nth: 0 });
  const [pending, setPending] = useState<Cell[]>([]);
  const stroke = useRef<Stroke>(undefined);
  /** The picture may shift under a drag, as when a brace makes room, and squares stay where they were. */
  const held = useRef<{ box: DOMRect; picture: Picture; nth: number; seen: Seen }>(undefined);
  const end = () => {
    stroke.current = undefined;
    setPending([]);
  };
  // A later effect could end a stroke that the new tool has begun.
  useLayoutEffect(end, [tool]);
  if (boards.length === 0) return null;
  const seen = boards[Math.min(cursor.nth, boards.length - 1)];

  function extend(cell: Cell): void {
    const now = (stroke.current ??= { options, board, path: [], id: `stroke ${strokes++}`, isWhole: false });
    now.path.push(cell);
    const changes = applied(tool, now.path, now);
    now.isWhole ||= changes !== undefined;
    setPending(now.isWhole ? [] : [...now.path]);
    if (changes) change(changes, now.id);
  }

  const cellAt = (event: PointerEvent, box: DOMRect, { width, height }: Picture, { x, y, pitch, row, col }: Seen): Cell => [
    row + Math.floor((((event.clientY - box.top) / box.height) * height - y) / pitch),
    col + Math.floor((((event.clientX - box.left) / box.width) * width - x) / pitch),
  ];

  function under(event: PointerEvent) {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const cells = boards.map((seen) => cellAt(event, box, picture, seen));
    const nth = cells.findIndex((cell, nth) => isSame(cell, clamped(cell, boards[nth])));
    return nth < 0 ? undefined : { box, picture, nth, seen: boards[nth], cell: cells[nth] };
  }

  function down(event: PointerEvent): void {
    const found = event.button === 0 ? under(event) : undefined;
    if (!found) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    held.current = found;
    setCursor(found);
    // A finger may be starting to scroll, which cancels it before it has done anything.
    if (event.pointerType !== "touch" || tool !== "defect") extend(found.cell);
  }

  function move(event: PointerEvent): void {
    const hold = held.current;
    const found = hold ? { nth: hold.nth, cell: clamped(cellAt(event, hold.box, hold.picture, hold.seen), hold.seen) } : under(event);
    if (!found || (found.nth === cursor.nth && isSame(found.cell, cursor.cell))) return;
    setCursor(found);
    if (hold) extend(found.cell);
  }

  function up(event: PointerEvent): void {
    if (held.current && !stroke.current && event.type === "pointerup") extend(cursor.cell);
    if (held.current && tool === "label" && event.pointerType === "mouse") labelled();
    held.current = undefined;
    if (stroke.current?.isWhole) end();
  }

  function press(event: KeyboardEvent): void {
    const [step, cell] = [ARROWS[event.key], clamped(cursor.cell, seen)];
    if (step) setCursor({ ...cursor, cell: clamped([cell[0] + step[0], cell[1] + step[1]], seen) });
    else if (event.key === "Enter" || event.key === " ") extend(cell);
    else if (event.key === "Escape") end();
    else return;
    event.preventDefault();
    if (stroke.current?.isWhole) end();
  }

  const share = (length: number, whole: number) => `${(100 * length) / whole}%`;
  const place = ([row, col]: Cell) => ({
    left: share(seen.x + (col - seen.col) * seen.pitch, picture.width),
    top: share(seen.y + (row - seen.row) * seen.pitch, picture.height),
    width: share(seen.pitch, picture.width),
    height: share(seen.pitch, picture.height),
  });
  const [row, col] = clamped(cursor.cell, seen);
  return (
    <div class="pointer" data-tool={tool} role="application" tabIndex={0} aria-label={say("board-keys")}
      onPointerDown={down} onPointerMove={move} onPointerUp={up} onPointerCancel={up} onKeyDown={press}>
      {pending.map((cell) => <div key={String(cell)} class="pending" style={place(cell)} />)}
      <div class="cursor" style={place([row, col])} />
      <span class="unseen" aria-live="polite">{say("square", { row: String(row), col: String(col) })}</span>
    </div>
  );
}
