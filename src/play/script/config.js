// The data that `src/play/config.rs` has put into the page, and the page's words.

/** @import {Cell, Tile} from "./tiling.js" */
/** @import {Inks} from "./picture.js" */

/**
 * A board that the recursion does not cover, which Rust has tiled in advance.
 * @typedef {object} CustomBoard
 * @property {number} rows
 * @property {number} cols
 * @property {Cell[]} defects The defects that do not move.
 * @property {Cell[]} outside
 * @property {string} given The fixed tiles, packed.
 * @property {Record<string, string | number>} answers For each position of the defect that moves,
 *   packed tiles or an index into `reasons`. A task has no answers.
 * @property {string[]} reasons Why there is no tiling.
 * @property {string} flags The options of `draw` that give this board.
 * @property {boolean} needsDefectFlag Whether `flags` leaves out the defect that moves.
 */

/**
 * @typedef {object} Config
 * @property {number} size The side of the board that the page opens with, or `CUSTOM`.
 * @property {Cell | null} defect The defect that moves, as the page opens.
 * @property {CustomBoard | null} custom
 * @property {boolean} isTask Whether the board is only to be solved.
 * @property {number} firstIndex The number of the first row and column: 0 or 1.
 * @property {number[]} sizes The sides that the script can tile.
 * @property {number} maxSolvedSide The side of the largest board that can be solved by hand.
 * @property {string | null} colouring The colouring that the author chose.
 * @property {string[]} playerFills The fills of a player's tiles.
 * @property {string[]} fills The fills of the answer's tiles.
 * @property {string[][]} levelFills The fills of the levels, by the number of levels.
 * @property {Inks} inks
 * @property {Inks | null} darkInks The inks for a reader with a dark setting, if the theme follows it.
 * @property {string} darkQuery The media query for that setting.
 * @property {string} flags The options of `draw` that give this look.
 * @property {string} title
 * @property {string | null} alt
 * @property {Record<string, string>} words A template for each id.
 */

/**
 * The element with an id. It is typed as an input, since that has every property that is needed.
 * @param {string} id
 */
export const element = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @type {Config} */
export const config = JSON.parse(element("config").textContent ?? "");

/** Whether the reader has a dark setting, which may change while the page is open. */
export const darkSetting = matchMedia(config.darkQuery);

/** The inks that suit the reader's setting now. */
export const inks = () => (darkSetting.matches && config.darkInks) || config.inks;

/** Stands for the custom board wherever a size is expected, addresses included. */
export const CUSTOM = 0;
/** The sizes that the reader can switch to. */
export const SIZES = config.isTask ? [] : config.sizes;

/**
 * The words that have an id, with their variables filled in.
 * @param {string} id
 * @param {Record<string, string | number>} values
 */
export function say(id, values = {}) {
  return config.words[id].replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/**
 * Joins sentences, and skips the empty ones. A Chinese full stop needs no space after it.
 * @param {(string | null | undefined)[]} all
 */
export const sentences = (...all) =>
  all
    .filter(Boolean)
    .join(" ")
    .replace(/([。！]) /g, "$1");

/** @param {Cell} cell */
export function squareName([row, col]) {
  return say("square", { row: row + config.firstIndex, col: col + config.firstIndex });
}

/** @param {number} side */
export const sizeName = (side) => `${side}×${side}`;

/**
 * Reads tiles of three hexadecimal digits each: the row, the column, and 4 × the gap + the colour.
 * @param {string} packed
 * @returns {Tile[]}
 */
export function unpackTiles(packed) {
  return (packed.match(/.../g) ?? []).map((digits) => {
    const [row, col, gapAndColour] = [...digits].map((digit) => parseInt(digit, 16));
    return { row, col, gap: gapAndColour >> 2, colour: gapAndColour & 3 };
  });
}
