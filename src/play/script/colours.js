// The colours of a player's tiles: neighbours differ, and a tile keeps its own as long as it can.

import { cellsOf } from "./tiling.js";

/** @import {Tile} from "./tiling.js" */

export const COLOURS = 4;

/** For each tile, the indices of those that share an edge with it. @param {Tile[]} tiles */
function neighboursOf(tiles) {
  const owners = new Map(tiles.flatMap((tile, nth) => cellsOf(tile).map((cell) => [String(cell), nth])));
  return tiles.map((tile, nth) => {
    const beside = cellsOf(tile).flatMap(([row, col]) => [[row - 1, col], [row + 1, col], [row, col - 1], [row, col + 1]]);
    return beside.flatMap((cell) => owners.get(String(cell)) ?? []).filter((other) => other !== nth);
  });
}

/**
 * Others change only if the new tile touches all four colours. Then ever wider rings around it may,
 * which ends, since four colours are enough for any map.
 * @param {Tile[]} placed @param {Tile} tile in the colour that it would like
 * @returns {Tile[]} all of them, with the new one last
 */
export function withTile(placed, tile) {
  const tiles = [...placed, tile];
  const neighbours = neighboursOf(tiles);
  for (let loose = [placed.length]; ; loose = [...new Set([...loose, ...loose.flatMap((nth) => neighbours[nth])])]) {
    const colours = tiles.map(({ colour }, nth) => (loose.includes(nth) ? -1 : colour));
    /** @param {number[]} rest @returns {boolean} */
    const paint = ([nth, ...rest]) => {
      if (nth === undefined) return true;
      for (let turn = 0; turn < COLOURS; turn++) {
        colours[nth] = (tiles[nth].colour + turn) % COLOURS;
        if (neighbours[nth].every((other) => colours[other] !== colours[nth]) && paint(rest)) return true;
      }
      colours[nth] = -1;
      return false;
    };
    if (paint(loose)) return tiles.map((each, nth) => ({ ...each, colour: colours[nth] }));
  }
}
