// Solve: placing tiles, turning them, and taking them back.

import { COLOURS, withTile } from "./colours.js";
import { element, nameOf, say, sentences } from "./config.js";
import { completion } from "./hint.js";
import { answer, board, fitting, session, squaresLeft, state, turned } from "./state.js";
import { cellsOf, elbowOf, freeSquares, tileAt } from "./tiling.js";
import { show } from "./view.js";

/** @import {Cell, Tile} from "./tiling.js" */

/** In milliseconds: how long a search may keep the page waiting. */
const SLICE = 8;

/** @param {Tile[]} placed @param {string} message */
function record(placed, message) {
  session.past.push(state.work);
  state.work = { ...state.work, placed };
  const left = squaresLeft();
  show(sentences(message, left % 3 === 0 ? say("play-to-go", { count: left / 3 }) : ""));
  if (left === 0) element("status").scrollIntoView({ block: "nearest" });
}

/** The tile becomes the chosen one, which Turn acts on. @param {Tile[]} others @param {Tile} tile @param {number} colour @param {string} message */
function lay(others, tile, colour, message) {
  session.cursor = elbowOf(tile);
  record(withTile(others, { ...tile, colour: colour % COLOURS }), message);
}

/** @param {Tile} tile */
const allBut = (tile) => state.work.placed.filter((other) => other !== tile);

/** @param {Cell} cell */
export function remove(cell) {
  const tile = tileAt(state.work.placed, cell);
  if (tile) record(allBut(tile), say("play-removed"));
}

/** @param {Cell} cell */
export function placeOrRemove(cell) {
  const { placed } = state.work;
  session.cursor = cell;
  if (tileAt(placed, cell)) return remove(cell);
  const tile = fitting(cell, session.held, placed);
  if (tile) lay(placed, tile, placed.length, say("play-placed", { square: nameOf(cell) }));
  else show(say(tileAt(board().given, cell) ? "play-given" : "play-no-room"));
}

/** Turns the tile on a square about its corner, or if there is none, the one in hand. @param {Cell} cell */
export function turn(cell) {
  const old = tileAt(state.work.placed, cell);
  if (!old) {
    session.held = turned(session.held);
    return show(say("play-next", { corner: say(["top-left", "top-right", "bottom-left", "bottom-right"][session.held]) }));
  }
  const tile = fitting(elbowOf(old), turned(old.gap), allBut(old));
  if (tile && tile.gap !== old.gap) lay(allBut(old), tile, old.colour, say("play-turned"));
  else show(say("play-stuck"));
}

export function undo() {
  const work = session.past.pop();
  if (!work) return;
  Object.assign(state, { work, defect: work.defect });
  show(say("play-undone"));
}

export function clear() {
  if (state.work.placed.length > 0) record([], say("play-cleared"));
}

/** @param {Cell} cell */
export function moveCursor(cell) {
  Object.assign(session, { cursor: cell, hover: null });
  const isFree = freeSquares(board(), state.work.placed)[cell[0] * board().cols + cell[1]];
  show(say(isFree ? "play-on-free" : "play-on-taken", { square: nameOf(cell) }));
}

/** @param {Tile[]} placed @returns {Promise<Tile[] | null | undefined>} undefined if the player went on meanwhile */
async function completed(placed) {
  const [{ work }, search] = [state, completion(freeSquares(board(), placed), board().cols)];
  let progress = search.next();
  while (!progress.done) {
    element("status").textContent = say("play-thinking");
    await new Promise((resolve) => setTimeout(resolve));
    if (work !== state.work || !state.solving) return undefined;
    for (const start = performance.now(); !progress.done && performance.now() - start < SLICE; ) progress = search.next();
  }
  return progress.value;
}

export async function hint() {
  const [{ work }, { tiles, reason }] = [state, answer()];
  if (squaresLeft() === 0) return;
  if (reason) return show(reason);
  const rest = await completed(work.placed);
  // Taking tiles back is poor advice on a board that has no tiling at all.
  const whole = rest === null && tiles.length === 0 ? await completed([]) : rest;
  if (work !== state.work || whole === undefined) return;
  if (rest) lay(work.placed, rest[0], work.placed.length, say("play-hinted", { square: nameOf(cellsOf(rest[0])[0]) }));
  else show(say(whole || tiles.length > 0 ? "play-dead-end" : "play-impossible"));
}
