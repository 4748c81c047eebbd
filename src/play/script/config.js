// What `triomino play` put into the page.

/** @import {Cell, Tile} from "./tiling.js" */
/** @import {Inks} from "./picture.js" */

/**
 * A board that the page cannot tile by itself. `defects` are those that stay. `answers` has, for each
 * place of the one that moves, packed tiles or an index into `reasons`. A task has no answers.
 * @typedef {{rows: number, cols: number, defects: Cell[], outside: Cell[], given: string,
 *   answers: Record<string, string | number>, reasons: string[], flags: string, namesDefect: boolean}} OwnBoard
 */

/** @param {string} id */
export const element = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/**
 * `size` is 0 for the own board. `shades` are the fills of the levels, by their number.
 * @type {{size: number, defect: Cell | null, own: OwnBoard | null, isTask: boolean, first: number,
 *   sizes: number[], largestSolved: number,
 *   colouring: string | null, palette: string[], fills: string[], shades: string[][], inks: Inks,
 *   flags: string, title: string, alt: string | null, words: Record<string, string>}}
 */
export const config = JSON.parse(element("config").textContent ?? "");

export const SIZES = config.isTask ? [] : config.sizes;
export const LARGEST_SOLVED = config.largestSolved;

/** A message, with its variables filled in. @param {string} id @param {Record<string, string | number>} values */
export const say = (id, values = {}) => config.words[id].replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));

/** A Chinese full stop has its own space. @param {(string | null | undefined)[]} all */
export const sentences = (...all) => all.filter(Boolean).join(" ").replace(/([。！]) /g, "$1");

/** @param {Cell} cell */
export const nameOf = ([row, col]) => say("square", { row: row + config.first, col: col + config.first });

/** @param {number} side */
export const sizeName = (side) => `${side}×${side}`;

/** Three hexadecimal digits a tile. @param {string} packed @returns {Tile[]} */
export function unpacked(packed) {
  return (packed.match(/.../g) ?? []).map((digits) => {
    const [row, col, look] = [...digits].map((digit) => parseInt(digit, 16));
    return { row, col, gap: look >> 2, colour: look & 3 };
  });
}
