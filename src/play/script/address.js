// Keeps the state of the page in its address, so that a link shares it.
//
// An address looks like `#mode=solve&size=8&defect=2,5&tiles=0,0,3,1;0,2,2,0`. Each tile is its row,
// column, gap and colour. `around` is the defect of those tiles, if the defect has moved since.
// `kept` has the saved boards, each as `size/defect/tiles`, with `_` between them.

import { COLOURS, withTile } from "./colours.js";
import { CUSTOM, SIZES, config } from "./config.js";
import {
  board,
  canBeDefect,
  defectCanMove,
  initialState,
  lastStep,
  savedBoards,
  state,
} from "./state.js";
import { fits, isSameCell } from "./tiling.js";

/** @import {Attempt, State} from "./state.js" */
/** @import {Cell} from "./tiling.js" */

/** The least time between two writes, in milliseconds. Safari allows 100 in 30 seconds. */
const WRITE_INTERVAL = 320;

let lastWritten = "";
let isThrottled = false;

/**
 * A frame starts from its first address whenever the page around it is reloaded. So a page in a
 * frame also keeps its address in the session's storage, under this key.
 */
const frameKey =
  window.top === window
    ? null
    : `triomino ${location.href} ${JSON.stringify([config.size, config.defect, config.custom?.given])}`;

/** @param {Attempt} attempt */
function formatTiles({ placed }) {
  return placed.map(({ row, col, gap, colour }) => [row, col, gap, colour]).join(";");
}

/** The value of `kept`: every saved board that has tiles on it. */
function formatSavedBoards() {
  const entries = [];
  for (const [size, { attempt }] of savedBoards) {
    if (size === state.size || attempt.placed.length === 0) continue;
    const isImplied = size === CUSTOM && isSameCell(attempt.defect, config.defect);
    const defect = isImplied ? "" : (attempt.defect ?? "");
    entries.push(`${size}/${defect}/${formatTiles(attempt)}`);
  }
  return entries.join("_");
}

/** The address of the present state. */
function formatAddress() {
  const { solving, size, defect, byLevel, step, shaded, attempt } = state;
  const hasMoved = attempt.placed.length > 0 && !isSameCell(attempt.defect, defect);
  const fields = {
    mode: solving ? "solve" : "explore",
    size: size === CUSTOM ? null : size,
    defect: defectCanMove() ? defect : null,
    by: byLevel ? "level" : null,
    step,
    shaded: shaded === null ? null : Number(shaded),
    around: hasMoved ? attempt.defect : null,
    tiles: formatTiles(attempt) || null,
    kept: formatSavedBoards() || null,
  };
  const given = Object.entries(fields).filter(([, value]) => value !== null);
  return `#${given.map(([key, value]) => `${key}=${value}`).join("&")}`;
}

/** Writes the address at once, or else as soon as the interval since the last write has passed. */
export function writeAddress() {
  if (isThrottled) return;
  const address = formatAddress();
  if (address === lastWritten) return;
  lastWritten = address;
  isThrottled = true;
  setTimeout(() => {
    isThrottled = false;
    writeAddress();
  }, WRITE_INTERVAL);
  try {
    history.replaceState(null, "", address);
    if (frameKey) sessionStorage.setItem(frameKey, address);
  } catch {
    // A sandboxed frame forbids both, and the page works without them.
  }
}

/** The address that a frame had before it was reloaded. It counts only as the page opens. */
function storedAddress() {
  try {
    return frameKey && lastWritten === "" ? sessionStorage.getItem(frameKey) : null;
  } catch {
    return null;
  }
}

/**
 * Gives up on the address unless a condition holds.
 * @param {unknown} condition
 * @returns {asserts condition}
 */
function expect(condition) {
  if (!condition) throw new RangeError("the address makes no sense");
}

/**
 * Reads numbers with commas between them.
 * @param {string} text
 * @param {number[]} allowedCounts
 */
function parseNumbers(text, ...allowedCounts) {
  const words = text.split(",");
  expect(allowedCounts.includes(words.length) && words.every((word) => /^\d{1,4}$/.test(word)));
  return words.map(Number);
}

/** @param {string | null} text */
const parseOptionalNumber = (text) => (text === null ? null : parseNumbers(text, 1)[0]);

/** @param {string} text */
function parseSize(text) {
  const [size] = parseNumbers(text, 1);
  expect(size === config.size || SIZES.includes(size));
  return size;
}

/**
 * @param {string | null} text
 * @param {number} size
 * @param {Cell | null} fallback The defect if there is no text.
 */
function parseDefect(text, size, fallback) {
  if (text === null) return fallback;
  const cell = /** @type {Cell} */ (parseNumbers(text, 2));
  expect(canBeDefect(size, cell));
  return cell;
}

/**
 * Lays the tiles of an address one by one, each of which must fit.
 * @param {string[]} tiles
 * @param {number} size
 * @param {Cell | null} defect
 * @returns {Attempt}
 */
function parseAttempt(tiles, size, defect) {
  /** @type {Attempt["placed"]} */
  let placed = [];
  for (const text of tiles) {
    const [row, col, gap, colour = placed.length] = parseNumbers(text, 3, 4);
    const tile = { row, col, gap, colour: colour % COLOURS };
    expect(size <= config.maxSolvedSide && gap < 4 && fits(tile, board({ size, defect }), placed));
    placed = withTile(placed, tile);
  }
  return { defect, placed };
}

/**
 * Adds one entry of `kept` to the saved boards.
 * @param {string} entry
 */
function restoreSavedBoard(entry) {
  const [side, square, tiles = ""] = entry.split("/");
  const size = parseSize(side);
  const defect = parseDefect(square || null, size, size === CUSTOM ? config.defect : [0, 0]);
  savedBoards.set(size, {
    defect,
    attempt: parseAttempt(tiles.split(";"), size, defect),
    undoStack: [],
  });
}

/**
 * @param {URLSearchParams} fields
 * @returns {State}
 */
function parseState(fields) {
  const size = parseSize(fields.get("size") ?? String(config.size));
  const mode = fields.get("mode") ?? (config.size === CUSTOM ? "solve" : "explore");
  const solving = mode === "solve";
  expect(solving ? size <= config.maxSolvedSide : mode === "explore" && !config.isTask);
  const defect = parseDefect(
    fields.get("defect"),
    size,
    size === config.size ? config.defect : [0, 0],
  );
  const around = solving ? defect : parseDefect(fields.get("around"), size, defect);
  const shaded = parseOptionalNumber(fields.get("shaded"));
  const parsed = {
    solving,
    size,
    defect,
    byLevel: size !== CUSTOM && fields.get("by") === "level",
    step: parseOptionalNumber(fields.get("step")),
    shaded: shaded === null ? null : shaded > 0,
    attempt: parseAttempt(fields.get("tiles")?.split(";") ?? [], size, around),
  };
  expect((parsed.step ?? 0) <= lastStep(parsed));
  return parsed;
}

/**
 * Returns the state that the address holds, and restores its saved boards. If any part of the
 * address makes no sense, it returns the page's initial state.
 */
export function readAddress() {
  lastWritten = storedAddress() ?? location.hash;
  const fields = new URLSearchParams(lastWritten.slice(1));
  try {
    const parsed = parseState(fields);
    for (const entry of fields.get("kept")?.split("_") ?? []) restoreSavedBoard(entry);
    return parsed;
  } catch (error) {
    if (error instanceof RangeError) return initialState();
    throw error;
  }
}
