// Keeps the user's work in the browser: recipes in Web Storage, and the files they name in IndexedDB.
//
// Each recipe is kept twice. The window's own copy is what a reload shows, so two windows never undo
// each other. The lasting copy is the one that was changed last, and is what a new window shows.
//
// Any page of the same site can read all this, and for a page on a disk that may be any other such
// page. So pupils' data is no part of a stored recipe: `class-storage.ts` keeps the least of it.
//
// A private window may have no storage, so every failure here is ignored.

import { createStore, entries } from "idb-keyval";

import { type Files, filesNamedIn } from "./files.ts";
import { CLASS_KEYS } from "./lesson.ts";
import { type Recipe, filterKeys } from "./recipe.ts";
import { type Tab, sanitiseFor } from "./tabs.ts";

/** How long an entry lives: as long as the window or the browser's tab, or until it is removed. */
export type Lifetime = "window" | "lasting";
type Key = Tab | "language" | "class";

/** Other pages of the same site share the storage. */
const PREFIX = "triomino ";
const MAX_SPARE_BYTES = 32 << 20;
const fileStore = createStore("triomino", "files");

const storageFor = (lifetime: Lifetime) => (lifetime === "window" ? sessionStorage : localStorage);

export function load(lifetime: Lifetime, key: Key): unknown {
  try {
    return JSON.parse(storageFor(lifetime).getItem(PREFIX + key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stores a value, or removes it. Web Storage writes at once, so no reload can overtake it. */
export function store(lifetime: Lifetime, key: Key, value: unknown): void {
  try {
    // If the value proves too large, an older one must not come back in its place.
    storageFor(lifetime).removeItem(PREFIX + key);
    if (value !== undefined) storageFor(lifetime).setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // The studio works without storage.
  }
}

export const loadRecipe = (lifetime: Lifetime, tab: Tab): Recipe | undefined =>
  sanitiseFor(tab, load(lifetime, tab));

/** A recipe without a class list, and without the files that pupils have handed in. */
export function withoutPupilsData(recipe: Recipe): Recipe {
  const privateKeys = recipe.command === "check" ? ["board"] : CLASS_KEYS;
  return { ...recipe, options: filterKeys(recipe.options, (key) => !privateKeys.includes(key)) };
}

export async function loadFiles(): Promise<Files> {
  try {
    return new Map(await entries<string>(fileStore));
  } catch {
    return new Map();
  }
}

async function changeFiles(change: (files: IDBObjectStore) => void): Promise<void> {
  try {
    await fileStore("readwrite", (files) => {
      change(files);
      // The transaction would otherwise wait to hear from the page, which may be closing.
      files.transaction.commit();
    });
  } catch {
    // The studio works without storage.
  }
}

/** Stores the files that have changed. None is deleted here, since another window may need it. */
export async function storeFiles(before: Files, after: Files): Promise<void> {
  const changed = [...after].filter(([name, bytes]) => before.get(name) !== bytes);
  if (changed.length === 0) return;
  await changeFiles((files) => changed.forEach(([name, bytes]) => files.put(bytes, name)));
}

export async function deleteFiles(names: string[]): Promise<void> {
  if (names.length > 0) await changeFiles((files) => names.forEach((name) => files.delete(name)));
}

/**
 * Deletes the stored files that none of some recipes names, once there are many. Another window may
 * still need some of them, and cannot be asked.
 */
export async function pruneFiles(stored: Files, recipes: Recipe[]): Promise<void> {
  const needed = new Set(filesNamedIn(recipes, stored).values());
  const spare = [...stored].filter(([, bytes]) => !needed.has(bytes));
  const spareBytes = spare.reduce((sum, [, bytes]) => sum + bytes.length, 0);
  if (spareBytes > MAX_SPARE_BYTES) await deleteFiles(spare.map(([name]) => name));
}
