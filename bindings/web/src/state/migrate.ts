// Mends what version 1 of the studio's links and storage can hold, and today's studio never writes.
// They carry no version, so every figure that is loaded passes through here.

import { type Board, hasRoomFor } from "./board.ts";
import type { Recipe } from "./recipe.ts";

/** A painted board without the tiles that cannot lie on it, such as three squares in a line. */
function withoutImpossibleTiles(text: string): string {
  try {
    const painted: Board = JSON.parse(text);
    const board: Board = { ...painted, tiles: [] };
    for (const tile of painted.tiles) if (hasRoomFor(board, tile.cells)) board.tiles.push(tile);
    return JSON.stringify(board);
  } catch {
    return text;
  }
}

/** A figure, and each of its panels, with a board that can be read and so be edited. */
export function migrateFigure(figure: Recipe): Recipe {
  const text = figure.options["board-text"];
  // Only the studio writes a board in this form. Any other text is the user's, and stays as it is.
  const isPainted =
    typeof text === "string" && text.startsWith('{"rows":') && figure.command !== "check";
  const options = isPainted
    ? { ...figure.options, "board-text": withoutImpossibleTiles(text) }
    : figure.options;
  return { ...figure, options, parts: figure.parts.map(migrateFigure) };
}
