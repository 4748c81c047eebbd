// The studio's tabs, the recipes that they start with, and which tab edits which command.

import { GALLERY } from "./gallery.ts";
import { paperOptions } from "./lesson.ts";
import { migrateFigure } from "./migrate.ts";
import { type Recipe, filterKeys, listOf, newRecipe, sanitise } from "./recipe.ts";

export const TABS = ["figure", "positions", "handout", "check"] as const;
export type Tab = (typeof TABS)[number];
/** All that the user has made: a recipe for each tab. */
export type TabRecipes = Record<Tab, Recipe>;

export const DEFAULT_RECIPES: TabRecipes = {
  figure: { ...newRecipe("draw", GALLERY.draw), isExample: true },
  positions: newRecipe("sheet", { size: 8 }),
  handout: newRecipe("handout", paperOptions(navigator.languages), [newRecipe("handout ladder")]),
  check: newRecipe("check", {
    "board-text": "1 1 2 2\n1 0 3 2\n4 3 3 5\n4 4 4 5\n",
    labels: "number",
    axes: "index",
  }),
};

/** The options that say where files go, which the studio decides when it saves. */
const OUTPUT_KEYS = ["output", "key", "guide", "report", "zip", "gallery", "resume", "shard"];

/** A value for each tab. */
export function forEachTab<T>(valueOf: (tab: Tab) => T): Record<Tab, T> {
  return Object.fromEntries(TABS.map((tab) => [tab, valueOf(tab)])) as Record<Tab, T>;
}

/** The tab that edits a recipe, if any does. */
export function tabOf({ command }: Recipe): Tab | undefined {
  if (command in GALLERY || command === "compose" || command === "play") return "figure";
  if (command === "sheet" || command === "batch") return "positions";
  if (command.startsWith("handout")) return "handout";
  return command === "check" ? "check" : undefined;
}

/**
 * A recipe in the form that its tab edits. There, an output only says which format is saved, a page
 * to play with is a format of `draw`, and a handout always has its kinds as parts.
 */
function toEditable(recipe: Recipe): Recipe {
  const { command } = recipe;
  const options = filterKeys(recipe.options, (key) => !OUTPUT_KEYS.includes(key));
  if (command === "play") return newRecipe("draw", { ...options, output: "figure.html" });
  if (command.startsWith("handout ")) return newRecipe("handout", options, [newRecipe(command)]);
  const [output] = listOf(recipe.options.output);
  if (output !== undefined && command !== "handout") options.output = output;
  return { ...recipe, options };
}

/** A recipe from a file or from the editor, as its tab edits it. There a bare `handout` is `cutout`. */
export function fromText(recipe: Recipe): Recipe {
  const isBareHandout = recipe.command === "handout" && recipe.parts.length === 0;
  return toEditable(isBareHandout ? { ...recipe, command: "handout cutout" } : recipe);
}

/** A recipe for a tab, if untrusted data holds one. */
export function sanitiseFor(tab: Tab, data: unknown): Recipe | undefined {
  const recipe = sanitise(data);
  return recipe && tabOf(recipe) === tab ? migrateFigure(toEditable(recipe)) : undefined;
}
