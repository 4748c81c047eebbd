// The work that the page opens with, from storage and from its address.

import { parseAddress } from "./address.ts";
import { loadClass, migrateClass } from "./class-storage.ts";
import type { Files } from "./files.ts";
import { type History, record } from "./history.ts";
import type { Recipe } from "./recipe.ts";
import { loadFiles, loadRecipe, pruneFiles } from "./storage.ts";
import { DEFAULT_RECIPES, TABS, type Tab, forEachTab } from "./tabs.ts";

export interface Work {
  tab: Tab;
  /** Each tab has its own history, so that Undo never changes one that is out of sight. */
  histories: Record<Tab, History<Recipe>>;
  files: Files;
  isLinkBroken: boolean;
}

function isReload(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === "reload";
}

export async function restoreWork(): Promise<Work> {
  migrateClass();
  const link = parseAddress(location.hash);
  const pupils = loadClass();

  function historyOf(tab: Tab): History<Recipe> {
    const lasting = loadRecipe("lasting", tab) ?? DEFAULT_RECIPES[tab];
    const own = loadRecipe("window", tab);
    if (tab === "handout") {
      const lesson = own ?? lasting;
      const present = { ...lesson, options: { ...lesson.options, ...pupils } };
      return { past: [], present, future: [] };
    }
    // The address is written a moment after each change, so at a reload it may be behind.
    const linked = link.tab === tab ? link.recipe : undefined;
    const shown = isReload() ? (own ?? linked) : (linked ?? own);
    // What is shown is a step on top of the lasting work, so that Undo brings that back.
    return record({ past: [], present: lasting, future: [] }, shown ?? lasting);
  }

  const histories = forEachTab(historyOf);
  const files = await loadFiles();
  const lasting = TABS.flatMap((tab) => loadRecipe("lasting", tab) ?? []);
  void pruneFiles(files, [...lasting, ...TABS.map((tab) => histories[tab].present)]);
  return {
    tab: link.tab ?? "figure",
    histories,
    files,
    isLinkBroken: link.isBroken,
  };
}
