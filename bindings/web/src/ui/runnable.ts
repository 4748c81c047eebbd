// How a tab's recipe is prepared for the core.

import type { PreviewRequest } from "../core/preview.ts";
import { BOARD_KEYS } from "../state/board.ts";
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
