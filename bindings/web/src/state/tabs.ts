// The studio's tabs, the recipes that they start with, and which tab edits which command.

import { type Options, type Recipe, newRecipe, sanitise } from "./recipe.ts";

export const TABS = ["figure", "positions", "handout", "check"] as const;
export type Tab = (typeof TABS)[number];
/** All that the user has made: a recipe for each tab. */
export type TabRecipes = Record<Tab, Recipe>;

export const DEFAULT_RECIPES: TabRecipes = {
  figure: newRecipe("draw", { size: 8, defect: "2,5" }),
  positions: newRecipe("sheet", { size: 8 }),
  handout: newRecipe("handout", {}, [newRecipe("handout ladder")]),
  check: newRecipe("check", {
    "board-text": "1 1 2 2\n1 0 3 2\n4 3 3 5\n4 4 4 5\n",
    labels: "number",
    axes: "index",
  }),
};

const CHESSBOARD = { size: 8, defect: "2,5" };

/** The figures to start from, by their commands, each with the options that show it best. */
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

/** The tab that edits a recipe, if any does. */
export function tabOf({ command }: Recipe): Tab | undefined {
  if (command in GALLERY || command === "compose" || command === "play") return "figure";
  if (command === "sheet" || command === "batch") return "positions";
  if (command.startsWith("handout")) return "handout";
  return command === "check" ? "check" : undefined;
}

/**
 * A recipe in the form that its tab edits. There, a page to play with is only a format in which a
 * `draw` is saved, and a handout always has its kinds as parts.
 */
export function toEditable(recipe: Recipe): Recipe {
  if (recipe.command === "play") return { ...recipe, command: "draw" };
  if (recipe.command.startsWith("handout "))
    return newRecipe("handout", recipe.options, [newRecipe(recipe.command)]);
  return recipe;
}

/** Takes from untrusted data each recipe that is valid and stands under the name of its own tab. */
export function sanitiseTabs(data: Partial<Record<Tab, unknown>>): Partial<TabRecipes> {
  const recipes: Partial<TabRecipes> = {};
  for (const tab of TABS) {
    const recipe = sanitise(data[tab]);
    if (recipe && tabOf(recipe) === tab) recipes[tab] = toEditable(recipe);
  }
  return recipes;
}
