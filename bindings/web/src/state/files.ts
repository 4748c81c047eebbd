// Matches the files that the user has opened with the paths that recipes name.

import type { Files } from "../core/core.ts";
import type { Recipe } from "./recipe.ts";
import type { TabRecipes } from "./tabs.ts";

/** Every text among the values of a recipe and of its parts. Any of them may be a path. */
function textsOf({ options, parts }: Recipe): string[] {
  const values: unknown[] = Object.values(options);
  const texts = values.flat(2).filter((value) => typeof value === "string");
  return [...texts, ...parts.flatMap(textsOf)];
}

/**
 * The files that some recipes name, under the paths that the recipes use. A browser tells only the
 * last part of a file's path, so `lists/7b.csv` is matched by a file that is called `7b.csv`.
 */
export function filesNamedIn(recipes: TabRecipes, files: Files): Files {
  const named: Files = new Map();
  for (const path of Object.values(recipes).flatMap(textsOf)) {
    const bytes = files.get(path.replace(/^.*[/\\]/s, "")) ?? files.get(path);
    if (bytes) named.set(path, bytes);
  }
  return named;
}
