// The figures to start from, and what becomes of the user's board when one is exchanged for another.
//
// Until the user touches the board, each figure shows the example that suits it. From then on the
// board is the user's, and every figure shows that. One that cannot sets it aside for the next.

import { SQUARE_KEYS } from "./board.ts";
import { type Options, type Recipe, applyChanges, filterKeys, takes } from "./recipe.ts";

const CHESSBOARD = { size: 8, defect: "2,5" };

/** The figures by their commands, each with the options that show it best. */
export const GALLERY: Record<string, Options> = {
  draw: CHESSBOARD,
  steps: { ...CHESSBOARD, by: "level" },
  "explain induction": CHESSBOARD,
  "explain tree": CHESSBOARD,
  "explain recurrence": CHESSBOARD,
  "explain blocks": { size: 11, defect: "2,2" },
  "explain why": { size: 5, defect: "1,2" },
  "explain pieces": {},
  "explain base-cases": {},
  "explain rep-tile": {},
  "lecture hanoi": { discs: 4, overview: true },
  "lecture merge-sort": {},
  "lecture permutations": {},
  "lecture queens": { size: 8 },
};

/** The options that go wherever the board goes: its squares, and all that lies on them. */
const OWN_BOARD_KEYS = [...SQUARE_KEYS, "tile", "mark", "window", "highlight"];
/** The options that mean something else in each figure. Steps go by level on only some boards. */
const FIGURE_KEYS = ["depth", "step", "by"];

export const isOwnBoardKey = (key: string): boolean => OWN_BOARD_KEYS.includes(key);

/** The board that the user has made, if there is one yet. */
function ownBoard(figure: Recipe): Options | undefined {
  if (figure.setAside) return figure.setAside;
  const isOwn = !figure.isExample && takes(figure.command, "defect");
  return isOwn ? filterKeys(figure.options, isOwnBoardKey) : undefined;
}

const withoutBoard = ({ options }: Recipe) =>
  filterKeys(options, (key) => !isOwnBoardKey(key) && !FIGURE_KEYS.includes(key));

/** A figure as a command of the gallery with its example. Any board of the user's is set aside. */
export function showExample(figure: Recipe, command: string): Recipe {
  const options = withoutBoard(figure);
  // A figure's own settings, such as its discs, stay as the user left them.
  const wasShownBefore = Object.keys(GALLERY[command]).some((key) => key in options);
  return {
    command,
    options: wasShownBefore ? options : applyChanges(options, GALLERY[command]),
    parts: [],
    isExample: true,
    setAside: ownBoard(figure),
  };
}

/** A figure as another of the gallery, with the user's board if that is a figure of a board. */
export function switchFigure(figure: Recipe, command: string): Recipe {
  const board = ownBoard(figure);
  if (!board || !takes(command, "defect")) return showExample(figure, command);
  return { command, options: { ...withoutBoard(figure), ...board }, parts: [] };
}
