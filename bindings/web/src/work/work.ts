// All that the user has made: a recipe for each tab.

import { type Options, type Recipe, recipe, sound } from "./recipe.ts";

export const TABS = ["figure", "positions", "handout", "check"] as const;
export type Tab = (typeof TABS)[number];
export type Work = Record<Tab, Recipe>;

export const FRESH: Work = {
  figure: recipe("draw", { size: 8, defect: "2,5" }),
  positions: recipe("sheet", { size: 8 }),
  handout: recipe("handout", {}, [recipe("handout ladder")]),
  check: recipe("check", { "board-text": "1 1 2 2\n1 0 3 2\n4 3 3 5\n4 4 4 5\n", labels: "number", axes: "index" }),
};

const CHESSBOARD = { size: 8, defect: "2,5" };

/** The figures to start from, each with the board that shows it best. */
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

export function tabOf({ command }: Recipe): Tab | undefined {
  if (command in GALLERY || command === "compose" || command === "play") return "figure";
  if (command === "sheet" || command === "batch") return "positions";
  return command.startsWith("handout") ? "handout" : command === "check" ? "check" : undefined;
}

/** In the form that its tab edits. */
export function adopted(opened: Recipe): Recipe {
  if (opened.command === "play") return { ...opened, command: "draw" };
  return opened.command.startsWith("handout ") ? recipe("handout", opened.options, [recipe(opened.command)]) : opened;
}

/** Those of some recipes that are sound and in their right tabs. */
export function soundWork(data: unknown): Partial<Work> {
  const recipes = TABS.map((tab) => [tab, sound(Object(data)[tab])] as const);
  return Object.fromEntries(recipes.flatMap(([tab, found]) => (found && tabOf(found) === tab ? [[tab, adopted(found)]] : [])));
}
