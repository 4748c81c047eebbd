// Squares, and the little geometry that pointing at them needs.

export type Cell = [row: number, col: number];

export const isSameCell = (a: Cell, b: Cell): boolean => a[0] === b[0] && a[1] === b[1];

export const contains = (cells: Cell[], cell: Cell): boolean =>
  cells.some((other) => isSameCell(other, cell));

export const without = (cells: Cell[], gone: Cell[]): Cell[] =>
  cells.filter((cell) => !contains(gone, cell));

export const distinct = (cells: Cell[]): Cell[] => [
  ...new Map(cells.map((cell) => [String(cell), cell])).values(),
];

/** The number of steps along rows and columns from one square to another. */
export const distance = (a: Cell, b: Cell): number => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

/** The smallest rectangle that holds some squares. */
export function boundsOf(cells: Cell[]): { top: number; left: number; rows: number; cols: number } {
  const rows = cells.map(([row]) => row);
  const cols = cells.map(([, col]) => col);
  const top = Math.min(...rows);
  const left = Math.min(...cols);
  return { top, left, rows: Math.max(...rows) - top + 1, cols: Math.max(...cols) - left + 1 };
}

/** Whether some squares could all belong to one L. */
export function fitInOneTile(cells: Cell[]): boolean {
  const { rows, cols } = boundsOf(cells);
  return cells.length <= 3 && rows <= 2 && cols <= 2;
}

export const isTileShaped = (cells: Cell[]): boolean =>
  distinct(cells).length === 3 && fitInOneTile(cells);

/** The squares on a straight way from one square to another, without the first. */
export function cellsOnTheWay(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  const along = (axis: number, step: number) =>
    from[axis] + Math.round(((to[axis] - from[axis]) * step) / steps);
  return Array.from({ length: steps }, (_, step) => [along(0, step + 1), along(1, step + 1)]);
}
