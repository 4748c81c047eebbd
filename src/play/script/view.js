// Shows the state.

import { writeAddress } from "./address.js";
import { aboutTheDefect, command, description, missingSquares } from "./caption.js";
import { LARGEST_SOLVED, config, element, say, sentences } from "./config.js";
import { asMissing, justSplit, story, storyLayers } from "./lesson.js";
import { givenLayers, layersOf, markup, onEach, outlineOf, update, viewBox } from "./picture.js";
import { answer, board, defectMoves, fitting, isShaded, session, squaresLeft, state } from "./state.js";
import { tileAt } from "./tiling.js";

/** @import {Layer} from "./picture.js" */
/** @import {Tile} from "./tiling.js" */
/** @typedef {ReturnType<typeof answer>} Answer */

const levelFills = () => config.shades[Math.log2(state.size)];

/** The board and its tiles, with nothing that points at them. @param {Answer} answer */
export function layers({ tiles, splits } = answer()) {
  const { solving, byLevel, step, work } = state;
  if (solving) return layersOf(board(), work.placed, config.palette, config.inks);
  const laid = tiles.filter((_, nth) => (byLevel ? splits[nth].level : nth + 1) <= (step ?? Infinity));
  return layersOf(board(), laid, isShaded() ? levelFills() : config.fills, config.inks);
}

/** @param {Tile | undefined} tile @returns {Layer} */
const outlined = (tile) => ({ d: tile ? outlineOf(tile) : "", stroke: config.inks.accent, width: 0.1 });

/** Where the next tile would go. */
export function showPointer() {
  const [cell, { accent }] = [session.hover ?? session.cursor, config.inks];
  const ghost = state.solving ? fitting(cell, session.held, state.work.placed) : undefined;
  update(element("pointer"), [
    { d: ghost ? outlineOf(ghost) : "", fill: `${accent}44` },
    { d: state.solving ? onEach([cell], "m.1 .1h.8v.8h-.8z") : "", stroke: accent, width: 0.06 },
  ]);
}

/** @param {Answer} answer */
function showBoard(answer) {
  const { solving, size, step, work } = state;
  // Setting even the same box again would repaint the whole board.
  const box = viewBox(board()).join(" ");
  if (element("board").getAttribute("viewBox") !== box) element("board").setAttribute("viewBox", box);
  element("board").setAttribute("aria-label", description());
  update(element("picture"), layers(answer));
  const chosen = solving ? tileAt(squaresLeft() > 0 ? work.placed : [], session.cursor) : answer.tiles[(step ?? 0) - 1];
  update(element("newest"), !solving && size > 0 ? storyLayers(justSplit(answer.splits)) : [outlined(chosen)]);
  showPointer();
}

function showKey() {
  const { solving, size, step } = state;
  /** @param {Layer[]} sign @param {number} side @param {string} words */
  const entry = (sign, side, words) => {
    const item = Object.assign(document.createElement("li"), { innerHTML: `<svg viewBox="0 0 ${side} ${side}" aria-hidden="true">${markup(sign)}</svg>` });
    item.append(words);
    return item;
  };
  /** @param {string} fill @param {number} nth */
  const level = (fill, nth) => entry([{ d: "M0 0h1v1h-1z", fill, stroke: config.inks.border, width: 0.1 }], 1, say("step-level", { number: nth + 1 }));
  element("key").replaceChildren(
    ...(!solving && isShaded() ? levelFills().map(level) : []),
    ...(!solving && size > 2 && step !== null ? [entry(asMissing([[-0.15, -0.15]]), 0.7, say("play-key-missing"))] : []),
    ...(board().given.length > 0 ? [entry(givenLayers([{ row: 0, col: 0, gap: 1, colour: 0 }], config.inks, 0.1), 2, say("play-key-given"))] : []),
  );
}

/** @param {Answer} answer */
function showControls({ tiles }) {
  const { solving, size, byLevel, step } = state;
  element("explore").setAttribute("aria-pressed", String(!solving));
  element("solve").setAttribute("aria-pressed", String(solving));
  element("size").value = String(size);
  for (const option of element("size").querySelectorAll("option")) option.disabled = solving && Number(option.value) > LARGEST_SOLVED;
  const total = byLevel ? Math.log2(size) : tiles.length;
  const shown = Math.min(step ?? total, total);
  Object.assign(element("step"), { max: total, value: shown, disabled: total === 0 });
  for (const id of ["back", "play", "forward"]) element(id).setAttribute("aria-disabled", String(total === 0));
  element("unit").textContent = say(byLevel ? "play-levels" : "play-tiles");
  element("count").textContent = say("play-count", { shown, total });
  element("by").value = byLevel ? "level" : "tile";
  element("shaded").checked = isShaded();
  element("play").textContent = say(session.player ? "play-pause" : "play-play");
  element("held").setAttribute("d", outlineOf({ row: 0, col: 0, gap: session.held, colour: 0 }));
  element("undo").setAttribute("aria-disabled", String(session.past.length === 0));
}

/** What there is to say of the board in Explore. @param {Answer} answer */
function narration({ tiles, splits, reason }) {
  const { size, step } = state;
  if (reason || step === null) return sentences(missingSquares(), reason);
  return size > 0 ? story(justSplit(splits)) : say("play-laid", { shown: step, total: tiles.length });
}

/** @param {string} message what has just happened */
export function show(message = "") {
  const [{ solving, size }, found] = [state, answer()];
  const isSolved = solving && squaresLeft() === 0;
  const classes = { solving, exploring: !solving, solved: isSolved, task: config.isTask, recursive: size > 0, moving: defectMoves() };
  for (const [name, applies] of Object.entries(classes)) document.body.classList.toggle(name, applies);
  document.title = element("title").textContent = aboutTheDefect(config.title);
  showBoard(found);
  showKey();
  showControls(found);
  // A screen reader could not keep up with the playing.
  element("status").setAttribute("aria-live", session.player ? "off" : "polite");
  element("status").textContent = isSolved ? say("play-solved") : sentences(message, solving ? "" : narration(found));
  const words = command(!found.reason).split(/(?<= )/);
  element("command").replaceChildren(...words.map((textContent) => Object.assign(document.createElement("span"), { textContent })));
  writeAddress();
}
