// The colours of a player's tiles. Neighbours differ, and a tile keeps its colour as long as it can.

import { cellsOf } from "./tiling.js";

/** @import {Tile} from "./tiling.js" */

export const COLOURS = 4;
const UNCOLOURED = -1;

/**
 * For each tile, the indices of the tiles that share an edge with it.
 * @param {Tile[]} tiles
 */
function neighboursOf(tiles) {
  /** @type {Map<string, number>} */
  const owners = new Map();
  tiles.forEach((tile, index) => {
    for (const cell of cellsOf(tile)) owners.set(String(cell), index);
  });
  return tiles.map((tile, index) => {
    const beside = cellsOf(tile).flatMap(([row, col]) => [
      [row - 1, col],
      [row + 1, col],
      [row, col - 1],
      [row, col + 1],
    ]);
    return beside
      .flatMap((cell) => owners.get(String(cell)) ?? [])
      .filter((other) => other !== index);
  });
}

/**
 * Adds a tile, in its own colour if its neighbours allow that. If it touches all four colours, ever
 * wider rings of tiles around it may change theirs. That ends, since four are enough for any map.
 * @param {Tile[]} placed
 * @param {Tile} tile
 * @returns {Tile[]} All the tiles, with the new one last.
 */
export function withTile(placed, tile) {
  const tiles = [...placed, tile];
  const neighbours = neighboursOf(tiles);
  let changeable = [placed.length];
  for (;;) {
    const colours = tiles.map(({ colour }, index) =>
      changeable.includes(index) ? UNCOLOURED : colour,
    );
    /**
     * Colours some tiles by backtracking, and tries each one's present colour first.
     * @type {(indices: number[]) => boolean}
     */
    const paint = ([index, ...rest]) => {
      if (index === undefined) return true;
      for (let shift = 0; shift < COLOURS; shift++) {
        colours[index] = (tiles[index].colour + shift) % COLOURS;
        const isAllowed = neighbours[index].every((other) => colours[other] !== colours[index]);
        if (isAllowed && paint(rest)) return true;
      }
      colours[index] = UNCOLOURED;
      return false;
    };
    if (paint(changeable)) return tiles.map((each, index) => ({ ...each, colour: colours[index] }));
    changeable = [...new Set([...changeable, ...changeable.flatMap((index) => neighbours[index])])];
  }
}
