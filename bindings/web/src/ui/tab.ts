// What the page gives to each tab.

import type { Cores } from "../core/cores.ts";
import type { Files } from "../state/files.ts";
import type { Recipe } from "../state/recipe.ts";
import type { ClassKeeping } from "./keeping.ts";
import type { Saver } from "./saver.ts";

export interface TabContext extends ClassKeeping {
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
}
