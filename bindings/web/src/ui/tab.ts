// What the page gives to each tab, and how a tab's recipe is prepared for the core.

import type { Core, Files } from "../core/core.ts";
import type { PreviewRequest, Previewer } from "../core/preview.ts";
import {
  type Recipe,
  applyChanges,
  filterKeys,
  newRecipe,
  takes,
  withoutForeignOptions,
} from "../state/recipe.ts";
import { currentLanguage } from "../words/words.ts";
import type { Saver } from "./saver.ts";

/** The three instances of the core, each in a worker of its own. */
export interface Cores {
  previewer: Previewer;
  /** Answers small questions, which must not wait for a preview. */
  queries: Core;
  /** Makes the files that the user saves. */
  saving: Core;
}

export interface TabContext {
  cores: Cores;
  /** The tab's recipe, as the user has edited it. */
  recipe: Recipe;
  /** Replaces the recipe. Successive changes with the same `group` are undone together. */
  setRecipe: (recipe: Recipe, group?: string) => void;
  /** The files that a recipe can read. */
  files: Files;
  /** Keeps a file for recipes to read, and returns its name. */
  addFile: (file: File) => Promise<string>;
  saver: Saver;
}

/** A recipe as the core is to run it: with only its command's options, and in the page's language. */
export function runnable(recipe: Recipe): Recipe {
  const lang = currentLanguage();
  const options = lang === "en" ? recipe.options : { lang, ...recipe.options };
  return withoutForeignOptions({ ...recipe, options });
}

/** The options that `explain why` needs to argue about the same board. */
const WHY_KEYS = ["size", "order", "defect", "board", "board-text", "free", "one-based", "lang"];

/** The figures of a recipe's board that need no tiling, if the recipe has a board. */
export function fallbacksOf({ command, options }: Recipe): PreviewRequest["fallbacks"] {
  if (!takes(command, "defect")) return undefined;
  const unsolved = applyChanges(options, {
    unsolved: true,
    puzzle: undefined,
    quadrants: undefined,
    colouring: undefined,
  });
  const board = filterKeys(options, (key) => WHY_KEYS.includes(key));
  return {
    unsolved: runnable(newRecipe("draw", unsolved)),
    why: runnable(newRecipe("explain why", board)),
  };
}
