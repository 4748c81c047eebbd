// Hooks that write the work to the browser's storage and to the address whenever it changes.

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

import type { Core } from "../core/core.ts";
import { surveyList } from "../core/survey.ts";
import { formatAddress } from "../state/address.ts";
import { classOf, holdsOnlyNames, storeClass } from "../state/class-storage.ts";
import { type Files, filesNamedIn } from "../state/files.ts";
import type { Recipe } from "../state/recipe.ts";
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

/** Stores the names and levels of a lesson's class, and nothing else of its list. */
export function useStoredClass(core: Core, lesson: Recipe, files: Files, isKept: boolean): void {
  const pupils = classOf(lesson.options);
  const key = JSON.stringify(pupils);
  const firstKey = useRef(key);
  useLayoutEffect(() => {
    const typed = pupils["names-text"] ?? "";
    // These need no answer from the core, for which a reload would not wait.
    if (!("names" in pupils) && holdsOnlyNames(String(typed))) return storeClass(pupils, isKept);
    let isCurrent = true;
    void surveyList(core, pupils, files).then((survey) => {
      if (!isCurrent) return;
      const only = "only" in pupils ? { only: pupils.only } : undefined;
      if (survey?.minimal) storeClass({ ...survey.minimal, ...only }, isKept);
      // A list in doubt cannot be cut down, so it is not stored. One that was stored before stays.
      else if (key !== firstKey.current) storeClass({}, isKept);
    });
    return () => {
      isCurrent = false;
    };
  }, [key, files, isKept]);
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
