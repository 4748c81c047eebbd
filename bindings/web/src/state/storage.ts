// Keeps the user's work in the browser between visits: recipes in `localStorage`, files in IndexedDB.
//
// Each tab's recipe and each file has an entry of its own, so that two windows do not undo each
// other. A private window may have no storage, so every failure here is ignored.

import { createStore, entries } from "idb-keyval";

import type { Files } from "../core/core.ts";
import { DEFAULT_RECIPES, TABS, type Tab, type TabRecipes, sanitiseTabs } from "./tabs.ts";

type Key = Tab | "language";

/** Other pages of the same site share the storage. */
const PREFIX = "triomino ";
const fileStore = createStore("triomino", "files");

function load(key: Key): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

async function loadFiles(): Promise<Files> {
  try {
    return new Map(await entries<string>(fileStore));
  } catch {
    return new Map();
  }
}

/** All that was stored, with the default recipe for each tab that has none. */
export async function loadStored(): Promise<{
  recipes: TabRecipes;
  files: Files;
  language: string;
}> {
  const stored = sanitiseTabs(Object.fromEntries(TABS.map((tab) => [tab, load(tab)])));
  return {
    recipes: { ...DEFAULT_RECIPES, ...stored },
    files: await loadFiles(),
    language: String(load("language")),
  };
}

/** Stores a value. Unlike a database, `localStorage` writes at once, so no reload can overtake it. */
export function store(key: Key, value: unknown): void {
  try {
    // If the value proves too large, an older one must not come back in its place.
    localStorage.removeItem(PREFIX + key);
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // The studio works without storage.
  }
}

/** Stores the files that have changed, and deletes those that are gone, such as a class list. */
export async function storeFiles(before: Files, after: Files): Promise<void> {
  const names = new Set([...before.keys(), ...after.keys()]);
  const changed = [...names].filter((name) => before.get(name) !== after.get(name));
  if (changed.length === 0) return;
  try {
    await fileStore("readwrite", (files) => {
      for (const name of changed) {
        if (after.has(name)) files.put(after.get(name), name);
        else files.delete(name);
      }
      // The transaction would otherwise wait to hear from the page, which may be closing.
      files.transaction.commit();
    });
  } catch {
    // The studio works without storage.
  }
}
