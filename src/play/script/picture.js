// The picture as a few paths, in units of one square, and those paths as SVG or PNG.

import { cellsOf } from "./tiling.js";

/** @import {Board, Cell, Tile} from "./tiling.js" */
/**
 * @typedef {{d: string, fill?: string, stroke?: string, width?: number, round?: boolean}} Layer
 * @typedef {Record<"ground" | "paper" | "rule" | "wall" | "border" | "defect" | "mark" | "accent" | "given" | "pin", string>
 *   & {background: string | null, markKind: string}} Inks
 */

const MARGIN = 0.15;
const BLOCK = 4;
const DOT = "m.5 .5h.001";
const OUTLINES = ["m1 0h1v2h-2v-1h1z", "h1v1h1v1h-2z", "h2v2h-1v-1h-1z", "h2v1h-1v1h-1z"];

/** @param {Tile} tile */
export function outlineOf({ row, col, gap }) {
  return `M${col} ${row}${OUTLINES[gap]}`;
}

/** The same steps from the top-left corner of each square. @param {Cell[]} cells @param {string} steps */
export const onEach = (cells, steps) => cells.map(([row, col]) => `M${col} ${row}${steps}`).join("");

/** Pinned down, so that they differ from the others in grey too. @param {Tile[]} given @param {Inks} inks @param {number} width @returns {Layer[]} */
export const givenLayers = (given, inks, width) => [
  { d: given.map(outlineOf).join(""), fill: inks.given, stroke: inks.wall, width },
  { d: onEach(given.flatMap(cellsOf), DOT), stroke: inks.pin, width: 0.14, round: true },
];

/**
 * A path for each colour in each block of squares. Moving the defect changes few of them, and a
 * browser repaints only where a path has changed.
 * @param {Board} board @param {Tile[]} tiles @param {string[]} fills @param {Inks} inks
 * @returns {Layer[]}
 */
export function layersOf({ rows, cols, defects, outside, given }, tiles, fills, inks) {
  const width = 0.04 + Math.max(rows, cols) / 1600;
  const absent = new Set(outside.map(([row, col]) => row * cols + col));
  /** @param {number} row @param {number} col */
  const has = (row, col) => row >= 0 && col >= 0 && row < rows && col < cols && !absent.has(row * cols + col);
  const covered = new Uint8Array(rows * cols);
  for (const tile of [...given, ...tiles]) for (const [row, col] of cellsOf(tile)) covered[row * cols + col] = 1;
  let [bare, rim] = ["", ""];
  for (let row = 0; row <= rows; row++) {
    for (let col = 0; col <= cols; col++) {
      if (has(row, col) && !covered[row * cols + col]) bare += `M${col} ${row}h1v1h-1z`;
      if (has(row, col) !== has(row - 1, col)) rim += `M${col} ${row}h1`;
      if (has(row, col) !== has(row, col - 1)) rim += `M${col} ${row}v1`;
    }
  }
  const across = Math.ceil(cols / BLOCK);
  const paths = Array(Math.ceil(rows / BLOCK) * across * fills.length).fill("");
  for (const tile of tiles) {
    const block = Math.floor(tile.row / BLOCK) * across + Math.floor(tile.col / BLOCK);
    paths[block * fills.length + tile.colour] += outlineOf(tile);
  }
  /** @type {Record<string, [string, number]>} */
  const marks = { cross: ["m.29 .29l.42 .42m0-.42l-.42 .42", 0.11], dot: [DOT, 0.4] };
  const mark = marks[inks.markKind];
  return [
    { d: bare, fill: inks.paper, stroke: inks.rule, width: width / 2 },
    { d: rim, stroke: inks.border, width, round: true },
    ...givenLayers(given, inks, width),
    ...paths.map((d, at) => ({ d, fill: fills[at % fills.length], stroke: inks.wall, width })),
    { d: onEach(defects, "h1v1h-1z"), fill: inks.defect, stroke: inks.wall, width },
    { d: mark ? onEach(defects, mark[0]) : "", stroke: inks.mark, width: mark?.[1], round: true },
  ];
}

/** @param {Layer[]} layers */
export function markup(layers) {
  /** @param {Layer} layer */
  const path = ({ d, fill = "none", stroke = "none", width = 0, round }) =>
    `<path d="${d}" fill="${fill}" stroke="${stroke}" stroke-width="${width}"` +
    `${round ? ' stroke-linecap="round" stroke-linejoin="round"' : ""}/>`;
  return layers.filter(({ d }) => d).map(path).join("");
}

/** What each group was last given to show. @type {WeakMap<Element, string[]>} */
const shownIn = new WeakMap();

/** Shows layers in a group, and touches only those that differ from the last time. @param {Element} group @param {Layer[]} layers */
export function update(group, layers) {
  const [before, now] = [shownIn.get(group) ?? [], layers.map((layer) => markup([layer]))];
  if (before.length !== now.length) group.innerHTML = now.map((path) => `<g>${path}</g>`).join("");
  else now.forEach((path, at) => path !== before[at] && (group.children[at].innerHTML = path));
  shownIn.set(group, now);
}

/** @param {Board} board */
export function viewBox({ rows, cols }) {
  return [-MARGIN, -MARGIN, cols + 2 * MARGIN, rows + 2 * MARGIN];
}

/** The size in pixels, and the layers on their background. @param {Board} board @param {Layer[]} layers @param {Inks} inks */
function sheetOf(board, layers, inks) {
  const [x, y, across, down] = viewBox(board);
  const scale = Math.ceil(1000 / Math.max(across, down));
  const ground = inks.background ? [{ d: `M${x} ${y}h${across}v${down}h${-across}z`, fill: inks.background }] : [];
  return { scale, width: Math.round(across * scale), height: Math.round(down * scale), all: [...ground, ...layers] };
}

/** @param {Board} board @param {Layer[]} layers @param {Inks} inks @param {string} alt */
export function svgFile(board, layers, inks, alt) {
  const { width, height, all } = sheetOf(board, layers, inks);
  const title = alt.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  const size = `width="${width}" height="${height}" viewBox="${viewBox(board).join(" ")}"`;
  const text = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><title>${title}</title>${markup(all)}</svg>\n`;
  return new Blob([text], { type: "image/svg+xml" });
}

/** @param {Board} board @param {Layer[]} layers @param {Inks} inks @returns {Promise<Blob | null>} */
export function pngFile(board, layers, inks) {
  const { scale, width, height, all } = sheetOf(board, layers, inks);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.setTransform(scale, 0, 0, scale, Math.round(MARGIN * scale), Math.round(MARGIN * scale));
  for (const { d, fill, stroke, width, round } of /** @type {Layer[]} */ (all)) {
    Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth: width });
    Object.assign(pen, { lineCap: round ? "round" : "butt", lineJoin: round ? "round" : "miter" });
    if (fill) pen.fill(new Path2D(d));
    if (stroke) pen.stroke(new Path2D(d));
  }
  return new Promise((resolve) => canvas.toBlob(resolve));
}
