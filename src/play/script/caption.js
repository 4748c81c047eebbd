// The board on screen in words: its title, its description, and the command line that draws it.

import { CUSTOM, config, say, sentences, squareName } from "./config.js";
import { board, colouring, position, state } from "./state.js";
import { isSameCell } from "./tiling.js";

const CHESS_FILES = "abcdefghijklmnopqrstuvwxyz";
/** A placeholder, perhaps with a width of up to 20 to pad it to, as in `{row:02}` or `{row:02d}`. */
const PLACEHOLDER = /\{(row|col|chess)(?::(0*[01]?\d|20)d*)?\}/g;

/**
 * The author's text, with `{row}`, `{col}` and `{chess}` filled in for the defect.
 * @param {string} text
 */
export function fillPlaceholders(text) {
  const { defect } = position();
  if (!defect) return text;
  const { rows, cols } = board();
  const [row, col] = defect.map((index) => index + config.firstIndex);
  const hasChessName = cols <= CHESS_FILES.length;
  const chess = hasChessName ? CHESS_FILES[defect[1]] + (rows - defect[0]) : `${row},${col}`;
  /** @type {Record<string, string | number>} */
  const values = { row, col, chess };
  return text.replace(PLACEHOLDER, (_, name, width = 0) =>
    String(values[name]).padStart(width, "0"),
  );
}

/** A sentence that says where the defects are, or nothing if there are none. */
export function describeDefects() {
  const names = board().defects.map(squareName);
  if (names.length === 0) return "";
  if (names.length === 1) return say("missing-one", { square: names[0] });
  return say("missing-few", { squares: names.join(say("list-separator")) });
}

/** The board's alt text. */
export function description() {
  if (config.alt !== null) return fillPlaceholders(config.alt);
  const { rows, cols, outside } = board();
  return sentences(
    say(outside.length > 0 ? "play-shape" : "play-board", { rows, cols }),
    describeDefects(),
  );
}

/**
 * The command line that draws the board on screen. There is none once a defect has left the square
 * that a board's file gives it, since no option removes a defect.
 * @param {boolean} hasTiling
 */
export function commandLine(hasTiling) {
  const { solving, byLevel, step } = state;
  const { size, defect } = position();
  const custom = size === CUSTOM ? config.custom : null;
  const needsDefectFlag = custom?.needsDefectFlag ?? true;
  if (!needsDefectFlag && !isSameCell(defect, config.defect)) return "";

  const flags = custom?.flags ?? `--size ${size}`;
  // The options of shuffling come last, and make no sense without a tiling.
  const words = ["triomino draw", hasTiling ? flags : flags.replace(/ --shuffle.*/, "")];
  if (needsDefectFlag && defect)
    words.push(`--defect ${defect.map((index) => index + config.firstIndex)}`);
  if (!config.isTask) {
    if (!hasTiling) words.push("--unsolved");
    else if (solving) words.push("--step 0");
    else if (step !== null) words.push(`${byLevel ? "--depth" : "--step"} ${step}`);
  }
  const showsTiles = hasTiling && !solving && step !== 0;
  if (showsTiles && colouring()) words.push(`--colouring ${colouring()}`);
  if (config.flags) words.push(config.flags);
  words.push("-o board.png");
  return words.join(" ");
}
