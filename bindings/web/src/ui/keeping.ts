// Hooks that write the work to the browser's storage and to the address whenever it changes.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import type { Core } from "../core/core.ts";
import { surveyList } from "../core/survey.ts";
import { formatAddress } from "../state/address.ts";
import {
  classOf,
  hasClass,
  holdsOnlyNames,
  storeClass,
  storeLastingClass,
} from "../state/class-storage.ts";
import { type Files, filesNamedIn } from "../state/files.ts";
import { OWN_LEVELS } from "../state/lesson.ts";
import { type Options, type Recipe, filterKeys } from "../state/recipe.ts";
import { store, storeFiles, withoutPupilsData } from "../state/storage.ts";
import { TABS, type Tab, type TabRecipes } from "../state/tabs.ts";

/** The wait before the address is updated, in milliseconds. Browsers limit how often it may be. */
const ADDRESS_DELAY = 150;

/**
 * Stores the recipes and their files. A recipe lasts only once the user has changed it, so merely
 * looking at a link does not replace the stored work. `linked` is the last recipe from a link.
 */
export function useStoredRecipes(recipes: TabRecipes, files: Files, linked?: Recipe): void {
  const previous = useRef<{ recipes?: TabRecipes; files: Files }>({ files });
  useLayoutEffect(() => {
    const before = previous.current;
    for (const tab of TABS.filter((tab) => recipes[tab] !== before.recipes?.[tab])) {
      const recipe = withoutPupilsData(recipes[tab]);
      store("window", tab, recipe);
      if (before.recipes && recipes[tab] !== linked) store("lasting", tab, recipe);
    }
    const named = filesNamedIn(
      TABS.map((tab) => withoutPupilsData(recipes[tab])),
      files,
    );
    void storeFiles(before.files, named);
    previous.current = { recipes, files: named };
  }, [recipes, files]);
}

/** Whether a class is kept for later visits. All windows share this choice. */
export interface ClassKeeping {
  keepsClass: boolean;
  setKeepsClass: (keepsClass: boolean) => void;
}

/** Stores the names and levels of a lesson's class, and nothing else of its list. */
export function useStoredClass(core: Core, lesson: Recipe, files: Files): ClassKeeping {
  const pupils = classOf(lesson.options);
  const [keepsClass, setKeepsClassState] = useState(() => hasClass("lasting"));
  const [timesAsked, setTimesAsked] = useState(0);
  const state = JSON.stringify([pupils, timesAsked]);
  /** The state at a reload, which must not replace the class that another window has kept since. */
  const [reloadedState] = useState(() => (hasClass("window") ? state : undefined));

  useLayoutEffect(() => {
    const follow = () => setKeepsClassState(hasClass("lasting"));
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);

  useLayoutEffect(() => {
    let isCurrent = true;
    const keep = (options: Options) =>
      storeClass(options, hasClass("lasting") && state !== reloadedState);
    const isStillMeant = (key: string) =>
      key === "only" || (key === "level-column" && pupils[key] === OWN_LEVELS);
    // Plain names need no answer from the core, for which a reload would not wait.
    if (!("names" in pupils) && holdsOnlyNames(String(pupils["names-text"] ?? ""))) keep(pupils);
    else
      void surveyList(core, pupils, files).then((survey) => {
        if (!isCurrent) return;
        if (survey?.minimal) keep({ ...survey.minimal, ...filterKeys(pupils, isStillMeant) });
        // A list in doubt cannot be cut down, so it is not stored, and the kept class stays.
        else store("window", "class", undefined);
      });
    return () => {
      isCurrent = false;
    };
  }, [state, files.get(String(pupils.names))]);

  function setKeepsClass(keepsClass: boolean): void {
    storeLastingClass(keepsClass ? {} : undefined);
    setKeepsClassState(keepsClass);
    setTimesAsked(timesAsked + 1);
  }
  return { keepsClass, setKeepsClass };
}

export function useAddress(tab: Tab, recipe: Recipe): void {
  useEffect(() => {
    const timer = setTimeout(() => {
      try {
        history.replaceState(null, "", formatAddress(tab, recipe));
      } catch {
        // A sandboxed frame forbids this, and the page works without it.
      }
    }, ADDRESS_DELAY);
    return () => clearTimeout(timer);
  }, [tab, recipe]);
}
