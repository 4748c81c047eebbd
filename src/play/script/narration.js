// What a step of the recursion does, in words and as marks over the board.

import { inks, say, sentences, sizeName, squareName } from "./config.js";
import { outlineOf, pathOnEach } from "./picture.js";
import { isShaded, state } from "./state.js";
import { cellsOf, isSameCell } from "./tiling.js";

/** @import {Layer} from "./picture.js" */
/** @import {Cell, Split} from "./tiling.js" */

/**
 * Picks the splits that the step on screen has made: one, or all those of a level.
 * @param {Split[]} splits
 */
export function splitsOfStep(splits) {
  const { byLevel, step } = state;
  return splits.filter(({ level }, index) => step === (byLevel ? level : index + 1));
}

/** @param {Split[]} splits The splits of one step. */
export function describeStep(splits) {
  if (splits.length === 0) return say("play-start", { size: sizeName(state.size) });
  const [{ top, left, side, level }] = splits;
  const id = (side > 2 ? "play-split" : "play-base") + (splits.length > 1 ? "-all" : "");
  return sentences(
    say("play-level", { level, levels: Math.log2(state.size) }),
    say(id, { size: sizeName(side), square: squareName([top, left]) }),
  );
}

/**
 * Draws a small defect on each square that the recursion treats as missing.
 * @param {Cell[]} cells
 * @returns {Layer[]}
 */
export function holeLayers(cells) {
  const { defect, mark } = inks();
  return [
    { d: pathOnEach(cells, "m.2 .2h.6v.6h-.6z"), fill: defect, stroke: mark, width: 0.04 },
    {
      d: pathOnEach(cells, "m.38 .38l.24 .24m0-.24l-.24 .24"),
      stroke: mark,
      width: 0.07,
      round: true,
    },
  ];
}

/**
 * The lines between a split's quarters, as dashes that stop short of the centre tile.
 * @param {Split} split
 */
function cutsOf({ top, left, side }) {
  const half = side / 2;
  const down = "m0 .2v.6m0 .2".repeat(half - 1);
  const across = "m.2 0h.6m.2 0".repeat(half - 1);
  return `M${left + half} ${top}${down}m0 2${down}M${left} ${top + half}${across}m2 0${across}`;
}

/**
 * Outlines the squares that a step splits, with their cuts and holes. The rest is dimmed, unless
 * tiles are shaded by level: a dimmed shade would pass for that of another level.
 * @param {Split[]} splits The splits of one step.
 * @returns {Layer[]}
 */
export function stepLayers(splits) {
  const { size, defect } = state;
  const { accent, ground } = inks();
  const width = 0.06 + size / 300;
  const outlines = splits
    .map(({ top, left, side }) => `M${left} ${top}h${side}v${side}h${-side}z`)
    .join("");
  // The outlines wind the other way from the square around the board, and so are holes in it.
  const around = `M-.05 -.05v${size + 0.1}h${size + 0.1}v${-size - 0.1}z`;
  const dimmed = outlines && !isShaded() ? around + outlines : "";
  const holes = splits.flatMap(({ side, hole, tile }) => [
    hole,
    ...(side > 2 ? cellsOf(tile) : []),
  ]);
  return [
    { d: dimmed, fill: ground, opacity: 0.53 },
    { d: splits.map(cutsOf).join(""), stroke: accent, width: width * 0.7 },
    { d: outlines, stroke: accent, width },
    { d: splits.length === 1 ? outlineOf(splits[0].tile) : "", stroke: accent, width },
    ...holeLayers(holes.filter((hole) => !isSameCell(hole, defect))),
  ];
}
