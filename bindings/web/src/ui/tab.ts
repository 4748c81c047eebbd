// What the page gives to each tab, and how a tab's recipe is prepared for the core.

import type { Core } from "../core/core.ts";
import type { PreviewRequest, Previewer } from "../core/preview.ts";
import { BOARD_KEYS } from "../state/board.ts";
import type { Files } from "../state/files.ts";
import {
  type Options,
  type Recipe,
  applyChanges,
  filterKeys,
  newRecipe,
  removalOf,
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
  /** Opens files as if they had been dropped on the tab. */
  open: (files: File[]) => void;
  saver: Saver;
  /** Whether the class is kept for later visits. */
  keepsClass: boolean;
  setKeepsClass: (keepsClass: boolean) => void;
}

/** A recipe as the core is to run it: with only its command's options, and in the page's language. */
export function runnable(recipe: Recipe): Recipe {
  const lang = currentLanguage();
  const options = filterKeys(recipe.options, (key) => key !== "output");
  return withoutForeignOptions({
    ...recipe,
    options: lang === "en" ? options : { lang, ...options },
  });
}

/** The options that need a tiling. */
const TILING_KEYS = ["puzzle", "quadrants", "colouring", "highlight"];

/**
 * What to show of a figure's board when its recipe fails: as much as can be drawn without a tiling,
 * or else less and less. So there is always a board to point at, and to mend.
 */
export function fallbacksOf({
  command,
  options,
}: Recipe): Pick<PreviewRequest, "fallbacks" | "why"> {
  if (!takes(command, "defect") || command === "compose") return {};
  const only = (keys: string[]) => filterKeys(options, (key) => keys.includes(key));
  const unsolved = (options: Options) =>
    runnable(
      newRecipe("draw", applyChanges(options, { ...removalOf(TILING_KEYS), unsolved: true })),
    );
  const withTiles = only([...BOARD_KEYS, "tile", "lang"]);
  return {
    fallbacks: [options, withTiles, only(BOARD_KEYS)].map(unsolved),
    why: runnable(newRecipe("explain why", withTiles)),
  };
}
