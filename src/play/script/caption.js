// The board on screen in words: its title, its description, and the command that draws it.

import { config, nameOf, say, sentences } from "./config.js";
import { board, colouring, state } from "./state.js";
import { isSame } from "./tiling.js";

const FILES = "abcdefghijklmnopqrstuvwxyz";

/** The author's text, with `{row}`, `{col}` and `{chess}` filled in. @param {string} text */
export function aboutTheDefect(text) {
  const [{ defect }, { rows, cols }] = [state, board()];
  if (!defect) return text;
  const [row, col] = defect.map((index) => index + config.first);
  /** @type {Record<string, unknown>} */
  const values = { row, col, chess: cols <= FILES.length ? FILES[defect[1]] + (rows - defect[0]) : [row, col] };
  return text.replace(/\{(row|col|chess)(?::(0*[01]?\d|20)d*)?\}/g, (_, name, width = 0) => String(values[name]).padStart(width, "0"));
}

export function missingSquares() {
  const { defects } = board();
  if (defects.length === 1) return say("missing-one", { square: nameOf(defects[0]) });
  return defects.length > 1 ? say("missing-few", { squares: defects.map(nameOf).join(say("list-separator")) }) : "";
}

export function description() {
  const { rows, cols, outside } = board();
  return config.alt === null ? sentences(say(outside.length > 0 ? "play-shape" : "play-board", { rows, cols }), missingSquares()) : aboutTheDefect(config.alt);
}

/** @param {boolean} hasTiling @returns {string} nothing, once a defect has left the place that a file gives it */
export function command(hasTiling) {
  const { solving, size, defect, byLevel, step } = state;
  const { flags, namesDefect } = (size === 0 && config.own) || { flags: `--size ${size}`, namesDefect: true };
  if (!namesDefect && !isSame(defect, config.defect)) return "";
  const part = solving ? "--step 0" : step !== null && `${byLevel ? "--depth" : "--step"} ${step}`;
  const words = [
    `triomino draw ${hasTiling ? flags : flags.replace(/ --shuffle.*/, "")}`,
    namesDefect && defect && `--defect ${defect.map((index) => index + config.first)}`,
    !config.isTask && (hasTiling ? part : "--unsolved"),
    hasTiling && !solving && step !== 0 && colouring() && `--colouring ${colouring()}`,
    config.flags,
    "-o board.png",
  ];
  return words.filter(Boolean).join(" ");
}
