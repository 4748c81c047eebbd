// What every tab has to work with.

import { useEffect, useRef, useState } from "preact/hooks";

import type { Core, Files } from "../core/core.ts";
import type { Preview, Previewer, Wanted } from "../core/preview.ts";
import { spoken } from "../words/words.ts";
import { type Recipe, changed, fitted, only, recipe, takes } from "../work/recipe.ts";
import type { Saver } from "./saving.tsx";

export interface Cores {
  previewer: Previewer;
  /** For small jobs that must not wait for the preview. */
  helper: Core;
  /** For files to save. */
  maker: Core;
}

export interface Desk {
  cores: Cores;
  recipe: Recipe;
  /** Changes in one `group` are undone together. */
  replace: (recipe: Recipe, group?: string) => void;
  files: Files;
  /** Keeps a file for recipes to read, and gives its name. */
  addFile: (file: File) => Promise<string>;
  saver: Saver;
}

/** As it is run: in the page's language, unless it has its own. */
export function ready(recipe: Recipe): Recipe {
  const lang = spoken();
  return fitted(lang === "en" ? recipe : { ...recipe, options: { lang, ...recipe.options } });
}

const BOARD_KEYS = ["size", "order", "defect", "board", "board-text", "free", "one-based", "lang"];

/** Figures of its board that need no tiling. */
export function fallbacks({ command, options }: Recipe): Wanted["fallbacks"] {
  if (!takes(command, "defect")) return undefined;
  const bare = changed(options, { unsolved: true, puzzle: undefined, quadrants: undefined, colouring: undefined });
  return { unsolved: ready(recipe("draw", bare)), why: ready(recipe("explain why", only(options, (key) => BOARD_KEYS.includes(key)))) };
}

export interface Shown extends Preview {
  /** Whether it is of an earlier state, and the present one is on its way. */
  isStale: boolean;
}

/** After an error, the last good picture stays. */
export function usePreview({ previewer }: Cores, wanted: Wanted): Shown {
  const key = JSON.stringify({ ...wanted, files: [...wanted.files.keys()] });
  const [shown, show] = useState<Preview & { key?: string }>({ printed: "", remarks: [] });
  const asked = useRef<{ key: string; files: Files }>(undefined);
  // It is asked for while rendering, since an effect would wait for the next frame.
  if (asked.current?.key !== key || asked.current.files !== wanted.files) {
    asked.current = { key, files: wanted.files };
    previewer.want(wanted, (now) => show((was) => ({ ...now, key, picture: now.picture ?? was.picture, board: now.picture ? now.board : was.board })));
  }
  return { ...shown, isStale: shown.key !== key };
}

/** The result of some work, which is done again whenever `key` changes. */
export function useResult<T>(key: unknown[], work: () => Promise<T>): T | undefined {
  const [result, setResult] = useState<T>();
  useEffect(() => {
    let isWanted = true;
    void work().then((result) => isWanted && setResult(() => result));
    return () => void (isWanted = false);
  }, key);
  return result;
}
