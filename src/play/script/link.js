// The state of the page as the text of an address, and back.
//
// An address looks like `#mode=solve&size=8&defect=2,5&tiles=0,0,3,1;0,2,2,0`. Each tile is its row,
// column, gap and colour. `defect` is the one on screen. If the two modes differ in theirs, `around`
// is that of Solve, or `next` that of Explore. `kept` has the saved boards with `_` between them,
// each as `size/defect/tiles`, and then `/next` if need be.
//
// Each part is read by itself, so that one which makes no sense costs nothing else.

import { COLOURS, withTile } from "./colours.js";
import { CUSTOM, SIZES, config } from "./config.js";
import {
  board,
  canBeDefect,
  defectCanMove,
  lastStep,
  position,
  savedBoards,
  state,
} from "./state.js";
import { fits, freeCells, isSameCell, tileAt } from "./tiling.js";

/** @import {Attempt, SavedBoard, State} from "./state.js" */
/** @import {Cell, Tile} from "./tiling.js" */

/** @param {Attempt} attempt */
function formatTiles({ placed }) {
  return placed.map(({ row, col, gap, colour }) => [row, col, gap, colour]).join(";");
}

/** The value of `kept`: every saved board that has tiles on it. */
function formatSavedBoards() {
  const entries = [];
  for (const [size, { defect, attempt }] of savedBoards) {
    if (attempt.placed.length === 0) continue;
    const isImplied = size === CUSTOM && isSameCell(attempt.defect, config.defect);
    const parts = [size, isImplied ? "" : attempt.defect, formatTiles(attempt)];
    if (!isSameCell(defect, attempt.defect)) parts.push(defect);
    entries.push(parts.join("/"));
  }
  return entries.join("_");
}

/** The address of the present state. */
export function formatAddress() {
  const { solving, size, defect, byLevel, step, shaded, attempt } = state;
  const hasMoved = !isSameCell(attempt.defect, defect);
  const fields = {
    mode: solving ? "solve" : "explore",
    size: size === CUSTOM ? null : size,
    defect: defectCanMove() ? position().defect : null,
    by: byLevel ? "level" : null,
    step,
    shaded: shaded === null ? null : Number(shaded),
    around: hasMoved && !solving && attempt.placed.length > 0 ? attempt.defect : null,
    next: hasMoved && solving ? defect : null,
    tiles: formatTiles(attempt) || null,
    kept: formatSavedBoards() || null,
  };
  const given = Object.entries(fields).filter(([, value]) => value !== null);
  return `#${given.map(([key, value]) => `${key}=${value}`).join("&")}`;
}

/**
 * Reads numbers with commas between them. Any other text gives no numbers.
 * @param {string} text
 * @param {number[]} allowedCounts
 */
function parseNumbers(text, ...allowedCounts) {
  const words = text.split(",");
  const areNumbers = words.every((word) => /^\d{1,4}$/.test(word));
  return areNumbers && allowedCounts.includes(words.length) ? words.map(Number) : [];
}

/** @param {string} text */
const parseNumber = (text) => parseNumbers(text, 1).at(0);

/** @param {string} text */
const parseSize = (text) => [config.size, ...SIZES].find((size) => size === parseNumber(text));

/**
 * @param {string} text
 * @param {number} size
 */
function parseDefect(text, size) {
  const cell = /** @type {Cell} */ (parseNumbers(text, 2));
  return cell.length > 0 && canBeDefect(size, cell) ? cell : undefined;
}

/**
 * @param {string} text
 * @param {number} index The tile's place in its list, which chooses the colour if the text has none.
 * @returns {Tile | undefined}
 */
function parseTile(text, index) {
  const [row, col, gap, colour = index] = parseNumbers(text, 3, 4);
  return gap < 4 ? { row, col, gap, colour: colour % COLOURS } : undefined;
}

/**
 * The defect of a board whose address names none: the usual one, unless a tile is there.
 * @param {number} size
 * @param {Tile[]} tiles
 * @returns {Cell | null}
 */
function spareDefect(size, tiles) {
  /** @type {Cell | null} */
  const usual = size === config.size ? config.defect : [0, 0];
  if (!usual || !tileAt(tiles, usual)) return usual;
  const squares = freeCells(board({ size, defect: null }), []);
  return squares.find((cell) => canBeDefect(size, cell) && !tileAt(tiles, cell)) ?? usual;
}

/** Reads the parts of an address, and notes whether any makes no sense. */
class Reader {
  hasBadPart = false;

  /**
   * The value of a part. It is undefined if the part is absent, or if `parse` finds no value in it.
   * @template T
   * @param {string | undefined} text
   * @param {(text: string) => T | undefined} parse
   */
  part(text, parse) {
    if (text === undefined) return undefined;
    const value = parse(text);
    if (value === undefined) this.hasBadPart = true;
    return value;
  }

  /**
   * @param {string | undefined} text
   * @param {number} size
   */
  defect(text, size) {
    return this.part(text, (text) => parseDefect(text, size));
  }

  /**
   * Lays tiles one by one, and skips those that do not fit.
   * @param {number} size
   * @param {string | undefined} defectText
   * @param {string | undefined} tilesText
   * @returns {Attempt}
   */
  attempt(size, defectText, tilesText) {
    const texts = tilesText?.split(";") ?? [];
    const tiles =
      size > config.maxSolvedSide
        ? []
        : texts.flatMap((text, index) => parseTile(text, index) ?? []);
    const defect =
      this.defect(defectText, size) ?? spareDefect(size, defectText === undefined ? [] : tiles);
    /** @type {Tile[]} */
    let placed = [];
    for (const tile of tiles) {
      if (fits(tile, board({ size, defect }), placed)) placed = withTile(placed, tile);
    }
    if (placed.length < texts.length) this.hasBadPart = true;
    return { defect, placed };
  }

  /**
   * @param {Record<string, string | undefined>} fields
   * @returns {State}
   */
  state(fields) {
    const size = this.part(fields.size, parseSize) ?? config.size;
    const canSolve = size <= config.maxSolvedSide;
    const mode = this.part(fields.mode, (text) =>
      (text === "solve" && canSolve) || (text === "explore" && !config.isTask) ? text : undefined,
    );
    const solving = mode ? mode === "solve" : config.size === CUSTOM && canSolve;
    const around = solving ? undefined : fields.around;
    const attempt = this.attempt(size, around ?? fields.defect, fields.tiles);
    const explored = around === undefined ? fields.next : fields.defect;
    const usual = around === undefined ? attempt.defect : spareDefect(size, []);
    const defect = this.defect(explored, size) ?? usual;
    const byLevel = size !== CUSTOM && fields.by === "level";
    const step = this.part(fields.step, (text) => {
      const step = parseNumber(text);
      return step !== undefined && step <= lastStep({ size, defect, byLevel }) ? step : undefined;
    });
    const shaded = this.part(fields.shaded, parseNumber);
    return {
      solving,
      size,
      defect,
      byLevel,
      step: step ?? null,
      shaded: shaded === undefined ? null : shaded > 0,
      attempt,
    };
  }

  /**
   * @param {string | undefined} text The value of `kept`.
   * @returns {Map<number, SavedBoard>}
   */
  savedBoards(text) {
    const boards = new Map();
    for (const entry of text?.split("_") ?? []) {
      const [side, around, tiles = "", next] = entry.split("/");
      const size = this.part(side, parseSize);
      if (size === undefined) continue;
      const attempt = this.attempt(size, around || undefined, tiles);
      const defect = this.defect(next, size) ?? attempt.defect;
      boards.set(size, { defect, attempt, undoStack: [] });
    }
    return boards;
  }
}

/**
 * The state and the saved boards that an address holds, less the parts that make no sense.
 * @param {string} address
 */
export function parseAddress(address) {
  const fields = Object.fromEntries(new URLSearchParams(address.slice(1)));
  const reader = new Reader();
  const linked = reader.state(fields);
  const kept = reader.savedBoards(fields.kept);
  kept.delete(linked.size);
  return { linked, kept, hasBadPart: reader.hasBadPart };
}
