// The state of the page in its address, so that a link shares it.

import { COLOURS, withTile } from "./colours.js";
import { LARGEST_SOLVED, SIZES, config } from "./config.js";
import { board, canBeMissing, defectMoves, lastStep, opening, shelf, state } from "./state.js";
import { fits, isSame } from "./tiling.js";

/** @import {State, Work} from "./state.js" */
/** @import {Cell} from "./tiling.js" */

/** In milliseconds. Safari lets an address change 100 times in 30 seconds. */
const BETWEEN_ADDRESSES = 320;

/** @param {Work} work */
const tilesOf = ({ placed }) => placed.map(({ row, col, gap, colour }) => [row, col, gap, colour]).join(";");

function address() {
  const waiting = [...shelf].filter(([size, { work }]) => size !== state.size && work.placed.length > 0);
  const { solving, size, defect, byLevel, step, shaded, work } = state;
  const parts = {
    mode: solving ? "solve" : "explore",
    size: size || null,
    defect: defectMoves() ? defect : null,
    by: byLevel ? "level" : null,
    step,
    shaded: shaded === null ? null : Number(shaded),
    around: work.placed.length > 0 && !isSame(work.defect, defect) ? work.defect : null,
    tiles: tilesOf(work) || null,
    kept: waiting.map(([size, { work }]) => `${size}/${(size > 0 || !isSame(work.defect, config.defect) ? work.defect : "") ?? ""}/${tilesOf(work)}`).join("_") || null,
  };
  return `#${Object.entries(parts).flatMap(([key, value]) => (value === null ? [] : `${key}=${value}`)).join("&")}`;
}

let [resting, written] = [false, ""];

/** A frame starts from its first address whenever the page around it is reloaded, so it stores its latest. */
const frameKey = window.top === window ? null : `triomino ${location.href} ${JSON.stringify([config.size, config.defect, config.own?.given])}`;

function storedAddress() {
  try {
    return frameKey && written === "" ? sessionStorage.getItem(frameKey) : null;
  } catch {
    return null;
  }
}

/** At once, or else as soon as it may, however fast the state goes on changing. */
export function writeAddress() {
  if (resting || written === address()) return;
  [resting, written] = [true, address()];
  setTimeout(() => {
    resting = false;
    writeAddress();
  }, BETWEEN_ADDRESSES);
  try {
    history.replaceState(null, "", written);
    if (frameKey) sessionStorage.setItem(frameKey, written);
  } catch {
    // A sandboxed frame forbids it, and the page works without.
  }
}

/** @param {unknown} holds @returns {asserts holds} */
function expect(holds) {
  if (!holds) throw new RangeError("the address makes no sense");
}

/** @param {string} text @param {number[]} counts how many there may be */
function numbers(text, ...counts) {
  const all = text.split(",");
  expect(counts.includes(all.length) && all.every((each) => /^\d{1,4}$/.test(each)));
  return all.map(Number);
}

/** @param {string | null} text @param {number} size @param {Cell | null} usual */
function defectOf(text, size, usual) {
  if (text === null) return usual;
  const cell = /** @type {Cell} */ (numbers(text, 2));
  expect(canBeMissing(size, cell));
  return cell;
}

/** @param {string[]} tiles @param {number} size @param {Cell | null} defect @returns {Work} */
function workOf(tiles, size, defect) {
  /** @type {Work} */
  const work = { defect, placed: [] };
  for (const [row, col, gap, colour = work.placed.length] of tiles.map((tile) => numbers(tile, 3, 4))) {
    const tile = { row, col, gap, colour: colour % COLOURS };
    expect(size <= LARGEST_SOLVED && gap < 4 && fits(tile, board({ size, defect }), work.placed));
    work.placed = withTile(work.placed, tile);
  }
  return work;
}

/** @param {string[]} kept the size, the defect and the tiles of a board that waits */
function shelve([side, square, tiles = ""]) {
  const [size] = numbers(side, 1);
  expect(size === config.size || SIZES.includes(size));
  const defect = defectOf(square || null, size, size === 0 ? config.defect : [0, 0]);
  shelf.set(size, { defect, work: workOf(tiles.split(";"), size, defect), past: [] });
}

/** @param {URLSearchParams} parts @returns {State} */
function stateOf(parts) {
  const [size] = numbers(parts.get("size") ?? String(config.size), 1);
  expect(size === config.size || SIZES.includes(size));
  const mode = parts.get("mode") ?? (config.size === 0 ? "solve" : "explore");
  const solving = mode === "solve";
  expect(solving ? size <= LARGEST_SOLVED : mode === "explore" && !config.isTask);
  const defect = defectOf(parts.get("defect"), size, size === config.size ? config.defect : [0, 0]);
  const around = solving ? defect : defectOf(parts.get("around"), size, defect);
  const [step, shaded] = [parts.get("step"), parts.get("shaded")].map((text) => (text === null ? null : numbers(text, 1)[0]));
  const byLevel = size > 0 && parts.get("by") === "level";
  const work = workOf(parts.get("tiles")?.split(";") ?? [], size, around);
  const read = { solving, size, defect, byLevel, step, shaded: shaded === null ? null : shaded > 0, work };
  expect((step ?? 0) <= lastStep(read));
  for (const kept of parts.get("kept")?.split("_") ?? []) shelve(kept.split("/"));
  return read;
}

/** The page's own state, if any part of the address makes no sense. */
export function readAddress() {
  written = storedAddress() ?? location.hash;
  try {
    return stateOf(new URLSearchParams(written.slice(1)));
  } catch (error) {
    if (error instanceof RangeError) return opening();
    throw error;
  }
}
