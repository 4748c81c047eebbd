// What a step of the recursion does, as words and as marks over the board.

import { config, nameOf, say, sentences, sizeName } from "./config.js";
import { onEach, outlineOf } from "./picture.js";
import { state } from "./state.js";
import { cellsOf } from "./tiling.js";

/** @import {Layer} from "./picture.js" */
/** @import {Cell, Split} from "./tiling.js" */

/** The boards that the step on screen has split. @param {Split[]} splits */
export function justSplit(splits) {
  const { byLevel, step } = state;
  return splits.filter(({ level }, nth) => step === (byLevel ? level : nth + 1));
}

/** @param {Split[]} splits those of one step */
export function story(splits) {
  if (splits.length === 0) return say("play-start", { size: sizeName(state.size) });
  const [{ top, left, side, level }] = splits;
  const id = (side > 2 ? "play-split" : "play-base") + (splits.length > 1 ? "-all" : "");
  return sentences(say("play-level", { level, levels: Math.log2(state.size) }), say(id, { size: sizeName(side), square: nameOf([top, left]) }));
}

/** A small defect on each. @param {Cell[]} cells @returns {Layer[]} */
export const asMissing = (cells) => [
  { d: onEach(cells, "m.2 .2h.6v.6h-.6z"), fill: config.inks.defect, stroke: config.inks.mark, width: 0.04 },
  { d: onEach(cells, "m.38 .38l.24 .24m0-.24l-.24 .24"), stroke: config.inks.mark, width: 0.07, round: true },
];

/** The line between the quarters, in dashes that stop short of the centre tile. @param {Split} split */
function cutsOf({ top, left, side }) {
  const [half, dashes] = [side / 2, (/** @type {string} */ dash) => dash.repeat(side / 2 - 1)];
  const [down, across] = [dashes("m0 .2v.6m0 .2"), dashes("m.2 0h.6m.2 0")];
  return `M${left + half} ${top}${down}m0 2${down}M${left} ${top + half}${across}m2 0${across}`;
}

/** @param {Split[]} splits those of one step @returns {Layer[]} */
export function storyLayers(splits) {
  const [{ size, defect }, { accent, ground }] = [state, config.inks];
  const width = 0.06 + size / 300;
  const frames = splits.map(({ top, left, side }) => `M${left} ${top}h${side}v${side}h${-side}z`).join("");
  const holes = splits.flatMap(({ side, hole, tile }) => [hole, ...(side > 2 ? cellsOf(tile) : [])]);
  return [
    // A veil over the rest: the frames are wound the other way, and so are holes in it.
    { d: frames && `M-1 -1v${size + 2}h${size + 2}v${-size - 2}z${frames}`, fill: `${ground}88` },
    { d: splits.map(cutsOf).join(""), stroke: accent, width: width * 0.7 },
    { d: frames, stroke: accent, width },
    { d: splits.length === 1 ? outlineOf(splits[0].tile) : "", stroke: accent, width },
    ...asMissing(holes.filter(([row, col]) => row !== defect?.[0] || col !== defect[1])),
  ];
}
