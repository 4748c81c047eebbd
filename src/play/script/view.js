// Brings the page's elements into line with the state.

import { writeAddress } from "./address.js";
import { commandLine, describeDefects, description, fillPlaceholders } from "./caption.js";
import { CUSTOM, config, element, inks, say, sentences } from "./config.js";
import { describeStep, holeLayers, splitsOfStep, stepLayers } from "./narration.js";
import {
  boardLayers,
  givenLayers,
  markup,
  outlineOf,
  pathOnEach,
  updateGroup,
  viewBox,
} from "./picture.js";
import {
  answer,
  board,
  defectCanMove,
  firstFit,
  isShaded,
  isStuck,
  session,
  squaresLeft,
  state,
} from "./state.js";
import { tileAt } from "./tiling.js";

/** @import {Layer} from "./picture.js" */
/** @import {Answer} from "./state.js" */
/** @import {Tile} from "./tiling.js" */

const levelFills = () => config.levelFills[Math.log2(state.size)];

/**
 * The board and the tiles that are on it now, with nothing that points at them.
 * @param {Answer} answer
 */
function tileLayers({ tiles, splits }) {
  const { solving, byLevel, step, attempt } = state;
  if (solving) return boardLayers(board(), attempt.placed, config.playerFills, inks());
  /** @param {number} index */
  const stepOfTile = (index) => (byLevel ? splits[index].level : index + 1);
  const laid = tiles.filter((_, index) => step === null || stepOfTile(index) <= step);
  return boardLayers(board(), laid, isShaded() ? levelFills() : config.fills, inks());
}

/**
 * @param {Tile | undefined} tile
 * @returns {Layer[]}
 */
const outlined = (tile) => [{ d: tile ? outlineOf(tile) : "", stroke: inks().accent, width: 0.1 }];

/**
 * A ring on the square that a hint has just spoken of.
 * @returns {Layer}
 */
function hintLayer() {
  const { hinted } = session;
  const squares = hinted?.attempt === state.attempt ? [hinted.square] : [];
  const ring = "m.28 .5a.22 .22 0 0 0 .44 0a.22 .22 0 0 0-.44 0z";
  return { d: pathOnEach(squares, ring), fill: inks().ground, stroke: inks().accent, width: 0.1 };
}

/**
 * What points at the tile under the cursor, or at what the last step did.
 * @param {Answer} answer
 */
function highlightLayers({ tiles, splits }) {
  const { solving, size, step, attempt } = state;
  if (solving) {
    if (squaresLeft() === 0) return [];
    return [...outlined(tileAt(attempt.placed, session.cursor)), hintLayer()];
  }
  if (size === CUSTOM) return outlined(step ? tiles[step - 1] : undefined);
  return stepLayers(splitsOfStep(splits));
}

/** All of the picture on screen, but for what follows the mouse. */
export function currentLayers() {
  const current = answer();
  return [...tileLayers(current), ...highlightLayers(current)];
}

/** In Solve, shows the square that is pointed at, and where the next tile would go. */
export function showPointer() {
  const cell = session.hover ?? session.cursor;
  const { accent } = inks();
  const next = state.solving ? firstFit(cell, session.nextGap, state.attempt.placed) : undefined;
  updateGroup(element("pointer"), [
    { d: next ? outlineOf(next) : "", fill: accent, opacity: 0.27 },
    {
      d: state.solving ? pathOnEach([cell], "m.1 .1h.8v.8h-.8z") : "",
      stroke: accent,
      width: 0.06,
    },
  ]);
}

/** @param {Answer} answer */
function showBoard(answer) {
  const svg = element("board");
  const box = viewBox(board()).join(" ");
  // Setting even the same box again would repaint the whole board.
  if (svg.getAttribute("viewBox") !== box) svg.setAttribute("viewBox", box);
  svg.setAttribute("aria-label", description());
  updateGroup(element("picture"), tileLayers(answer));
  updateGroup(element("newest"), highlightLayers(answer));
  showPointer();
}

/**
 * @param {Layer[]} symbol
 * @param {number} side The side of the symbol, in squares.
 * @param {string} meaning
 */
function legendEntry(symbol, side, meaning) {
  const item = document.createElement("li");
  item.innerHTML = `<svg viewBox="0 0 ${side} ${side}" aria-hidden="true">${markup(symbol)}</svg>`;
  item.append(meaning);
  return item;
}

/** Explains the shades of the levels, the holes of a step, and the fixed tiles, where those show. */
function showLegend() {
  const { solving, size, step } = state;
  const entries = [];
  if (!solving && isShaded()) {
    for (const [index, fill] of levelFills().entries()) {
      const swatch = { d: "M0 0h1v1h-1z", fill, stroke: inks().border, width: 0.1 };
      entries.push(legendEntry([swatch], 1, say("step-level", { number: index + 1 })));
    }
  }
  if (!solving && size > 2 && step !== null) {
    entries.push(legendEntry(holeLayers([[-0.15, -0.15]]), 0.7, say("play-key-missing")));
  }
  if (board().given.length > 0) {
    const tile = { row: 0, col: 0, gap: 1, colour: 0 };
    entries.push(legendEntry(givenLayers([tile], inks(), 0.1), 2, say("play-key-given")));
  }
  element("key").replaceChildren(...entries);
}

/** @param {Answer} answer */
function showControls({ tiles }) {
  const { solving, size, byLevel, step } = state;
  element("explore").setAttribute("aria-pressed", String(!solving));
  element("solve").setAttribute("aria-pressed", String(solving));
  element("size").value = String(size);
  for (const option of element("size").querySelectorAll("option")) {
    option.disabled = solving && Number(option.value) > config.maxSolvedSide;
  }

  const total = byLevel ? Math.log2(size) : tiles.length;
  const shown = Math.min(step ?? total, total);
  const slider = element("step");
  slider.max = String(total);
  slider.value = String(shown);
  slider.disabled = total === 0;
  for (const id of ["back", "play", "forward"]) {
    element(id).setAttribute("aria-disabled", String(total === 0));
  }
  element("unit").textContent = say(byLevel ? "play-levels" : "play-tiles");
  element("count").textContent = say("play-count", { shown, total });
  element("by").value = byLevel ? "level" : "tile";
  element("shaded").checked = isShaded();
  element("play").textContent = say(session.playTimer ? "play-pause" : "play-play");

  element("held").setAttribute("d", outlineOf({ row: 0, col: 0, gap: session.nextGap, colour: 0 }));
  element("undo").setAttribute("aria-disabled", String(session.undoStack.length === 0));
}

/**
 * What the status line says of the board in Explore.
 * @param {Answer} answer
 */
function exploringStatus({ tiles, splits, reason }) {
  const { size, step } = state;
  if (reason || step === null) return sentences(describeDefects(), reason);
  if (size === CUSTOM) return say("play-laid", { shown: step, total: tiles.length });
  return describeStep(splitsOfStep(splits));
}

/**
 * Each word gets an element of its own, so that the style can keep a line from breaking at a dash.
 * @param {string} line
 */
function showCommandLine(line) {
  const words = line.split(/(?<= )/).map((word) => {
    const span = document.createElement("span");
    span.textContent = word;
    return span;
  });
  element("command").replaceChildren(...words);
}

/**
 * Shows the whole state, and writes it to the address.
 * @param {string} message What has just happened, for the status line.
 */
export function show(message = "") {
  const { solving, size } = state;
  const current = answer();
  const isSolved = solving && squaresLeft() === 0;
  const classes = {
    solving,
    exploring: !solving,
    solved: isSolved,
    task: config.isTask,
    recursive: size !== CUSTOM,
    moving: defectCanMove(),
  };
  for (const [name, applies] of Object.entries(classes)) {
    document.body.classList.toggle(name, applies);
  }
  const title = fillPlaceholders(config.title);
  document.title = title;
  element("title").textContent = title;
  showBoard(current);
  showLegend();
  showControls(current);

  const status = element("status");
  // A screen reader could not keep up while the steps are playing.
  status.setAttribute("aria-live", session.playTimer ? "off" : "polite");
  if (isSolved) status.textContent = say("play-solved");
  else if (solving) status.textContent = sentences(message, isStuck() ? say("play-no-move") : "");
  else status.textContent = sentences(message, exploringStatus(current));
  showCommandLine(commandLine(!current.reason));
  writeAddress();
}
