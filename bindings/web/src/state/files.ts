// Matches the files that the user has opened with the paths that recipes name.

import { type Recipe, listOf } from "./recipe.ts";

export type Bytes = Uint8Array<ArrayBuffer>;
/** The contents of files, by their names. */
export type Files = Map<string, Bytes>;

/** The options whose values may be paths. */
const PATH_KEYS = ["board", "shape", "names", "font", "lang", "style"];

/** Every value of a recipe and of its parts that may be the path of a file. */
export function pathsOf({ options, parts, setAside = {} }: Recipe): string[] {
  const values = PATH_KEYS.flatMap((key) => [...listOf(options[key]), ...listOf(setAside[key])]);
  return [...values.map(String), ...parts.flatMap(pathsOf)];
}

export const lastNameOf = (path: string): string => path.replace(/^.*[/\\]/s, "");

/**
 * The files that some recipes name, under the paths that the recipes use. A browser tells only the
 * last part of a file's path, so `lists/7b.csv` is matched by a file that is called `7b.csv`.
 */
export function filesNamedIn(recipes: Recipe[], files: Files): Files {
  const named: Files = new Map();
  for (const path of recipes.flatMap(pathsOf)) {
    const bytes = files.get(path) ?? files.get(lastNameOf(path));
    if (bytes) named.set(path, bytes);
  }
  return named;
}
