// The picture of a board as a few SVG paths, in units of one square.

import { cellsOf } from "./tiling.js";

/** @import {Board, Cell, Tile} from "./tiling.js" */

/**
 * One path.
 * @typedef {object} Layer
 * @property {string} d Its SVG data.
 * @property {string} [fill]
 * @property {string} [stroke]
 * @property {number} [width] The width of the stroke.
 * @property {boolean} [round] Whether the stroke has round caps.
 * @property {number} [opacity] The opacity of the fill.
 */

/**
 * The colours of all but the tiles.
 * @typedef {object} Inks
 * @property {string} ground The page behind the board.
 * @property {string | null} background The same in a saved file, or null if that is transparent.
 * @property {string} paper A free square.
 * @property {string} rule The lines between free squares.
 * @property {string} wall The outline of a tile.
 * @property {string} border The outline of the board.
 * @property {string} defect
 * @property {string} mark The mark on a defect.
 * @property {string} markKind The shape of that mark: "cross", "dot" or "none".
 * @property {string} accent Whatever points at something.
 * @property {string} given The fill of a fixed tile.
 * @property {string} pin The dots on a fixed tile.
 */

/** The space around the board. */
export const MARGIN = 0.15;
/** The side of the blocks of squares whose tiles share paths. */
const BLOCK = 4;
/** A stroke with round caps makes a dot of this, in the middle of a square. */
const DOT = "m.5 .5h.001";
/** The outline of a tile from the corner of its box, for each position of its gap. */
const OUTLINES = ["m1 0h1v2h-2v-1h1z", "h1v1h1v1h-2z", "h2v2h-1v-1h-1z", "h2v1h-1v1h-1z"];
/** @type {Record<string, {path: string, width: number} | undefined>} */
const DEFECT_MARKS = {
  cross: { path: "m.29 .29l.42 .42m0-.42l-.42 .42", width: 0.11 },
  dot: { path: DOT, width: 0.4 },
};

/** @param {Tile} tile */
export const outlineOf = ({ row, col, gap }) => `M${col} ${row}${OUTLINES[gap]}`;

/**
 * Repeats a relative path from the top-left corner of each of some squares.
 * @param {Cell[]} cells
 * @param {string} path
 */
export const pathOnEach = (cells, path) =>
  cells.map(([row, col]) => `M${col} ${row}${path}`).join("");

/**
 * Fixed tiles have a pin in each square, so that they differ from the others even in grey.
 * @param {Tile[]} given
 * @param {Inks} inks
 * @param {number} width
 * @returns {Layer[]}
 */
export const givenLayers = (given, inks, width) => [
  { d: given.map(outlineOf).join(""), fill: inks.given, stroke: inks.wall, width },
  { d: pathOnEach(given.flatMap(cellsOf), DOT), stroke: inks.pin, width: 0.14, round: true },
];

/**
 * The paths of the squares that no tile covers, and of the board's outline.
 * @param {Board} board
 * @param {Tile[]} tiles
 */
function boardPaths({ rows, cols, outside, given }, tiles) {
  const absent = new Set(outside.map(([row, col]) => row * cols + col));
  /** @type {(row: number, col: number) => boolean} */
  const has = (row, col) =>
    row >= 0 && col >= 0 && row < rows && col < cols && !absent.has(row * cols + col);
  const covered = new Uint8Array(rows * cols);
  for (const tile of [...given, ...tiles]) {
    for (const [row, col] of cellsOf(tile)) covered[row * cols + col] = 1;
  }
  let uncovered = "";
  let outline = "";
  for (let row = 0; row <= rows; row++) {
    for (let col = 0; col <= cols; col++) {
      if (has(row, col) && !covered[row * cols + col]) uncovered += `M${col} ${row}h1v1h-1z`;
      if (has(row, col) !== has(row - 1, col)) outline += `M${col} ${row}h1`;
      if (has(row, col) !== has(row, col - 1)) outline += `M${col} ${row}v1`;
    }
  }
  return { uncovered, outline };
}

/**
 * The whole picture. The tiles have a path for each colour in each block of squares. Moving the
 * defect changes few of those, and a browser repaints only where a path has changed.
 * @param {Board} board
 * @param {Tile[]} tiles
 * @param {string[]} fills
 * @param {Inks} inks
 * @returns {Layer[]}
 */
export function boardLayers(board, tiles, fills, inks) {
  const { rows, cols, defects, given } = board;
  const width = 0.04 + Math.max(rows, cols) / 1600;
  const { uncovered, outline } = boardPaths(board, tiles);
  const blocksAcross = Math.ceil(cols / BLOCK);
  const tilePaths = Array(Math.ceil(rows / BLOCK) * blocksAcross * fills.length).fill("");
  for (const tile of tiles) {
    const block = Math.floor(tile.row / BLOCK) * blocksAcross + Math.floor(tile.col / BLOCK);
    tilePaths[block * fills.length + tile.colour] += outlineOf(tile);
  }
  const mark = DEFECT_MARKS[inks.markKind];
  return [
    { d: uncovered, fill: inks.paper, stroke: inks.rule, width: width / 2 },
    { d: outline, stroke: inks.border, width, round: true },
    ...givenLayers(given, inks, width),
    ...tilePaths.map((d, index) => ({
      d,
      fill: fills[index % fills.length],
      stroke: inks.wall,
      width,
    })),
    { d: pathOnEach(defects, "h1v1h-1z"), fill: inks.defect, stroke: inks.wall, width },
    {
      d: mark ? pathOnEach(defects, mark.path) : "",
      stroke: inks.mark,
      width: mark?.width,
      round: true,
    },
  ];
}

/**
 * The SVG elements of some layers. An empty layer has none.
 * @param {Layer[]} layers
 */
export function markup(layers) {
  let text = "";
  for (const { d, fill = "none", stroke = "none", width = 0, round, opacity } of layers) {
    const caps = round ? ' stroke-linecap="round" stroke-linejoin="round"' : "";
    const faded = opacity ? ` fill-opacity="${opacity}"` : "";
    if (d)
      text += `<path d="${d}" fill="${fill}" stroke="${stroke}" stroke-width="${width}"${caps}${faded}/>`;
  }
  return text;
}

/**
 * The markup of each layer that an SVG group shows.
 * @type {WeakMap<Element, string[]>}
 */
const shownMarkup = new WeakMap();

/**
 * Shows layers in an SVG group, and replaces only those that have changed.
 * @param {Element} group
 * @param {Layer[]} layers
 */
export function updateGroup(group, layers) {
  const before = shownMarkup.get(group) ?? [];
  const now = layers.map((layer) => markup([layer]));
  if (before.length === now.length) {
    for (const [index, path] of now.entries()) {
      if (path !== before[index]) group.children[index].innerHTML = path;
    }
  } else {
    group.innerHTML = now.map((path) => `<g>${path}</g>`).join("");
  }
  shownMarkup.set(group, now);
}

/** @param {Board} board */
export const viewBox = ({ rows, cols }) => [-MARGIN, -MARGIN, cols + 2 * MARGIN, rows + 2 * MARGIN];
