// Where work is kept between visits: in this browser, and a figure in the address too.
// Each tab's work and each file has an entry of its own, so that two windows do not undo each other.

import { createStore, entries } from "idb-keyval";

import type { Files } from "../core/core.ts";
import { FRESH, TABS, type Tab, type Work, soundWork } from "./work.ts";

/** The other tabs may hold pupils' names, which must not travel in a link. */
const SHARED: Tab[] = ["figure", "positions"];
/** Other pages of the same site share the storage. */
const PREFIX = "triomino ";
const fileStore = createStore("triomino", "files");

/** A private window may have no storage, and the studio works without it. */
const ifPossible = async <T>(use: () => T) => new Promise<T>((resolve) => resolve(use())).catch(() => undefined);

export async function kept(): Promise<{ work: Work; files: Files; language?: string }> {
  const read = async (key: string) => [key, await ifPossible(() => JSON.parse(localStorage[PREFIX + key]))];
  const stored = Object.fromEntries(await Promise.all([...TABS, "language"].map(read)));
  const files: Files = new Map(await ifPossible(() => entries<string>(fileStore)));
  return { work: { ...FRESH, ...soundWork(stored) }, files, language: stored.language };
}

/** Unlike a database, this storage is written at once, so that a reload cannot overtake it. */
export function keep(key: Tab | "language", value: unknown): void {
  void ifPossible(() => {
    // If it proves too large, an older one must not come back in its place.
    localStorage.removeItem(PREFIX + key);
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  });
}

/** Only what differs. A class list that was taken away does not stay in the browser. */
export function keepFiles(was: Files, now: Files): void {
  const changed = [...new Set([...was.keys(), ...now.keys()])].filter((name) => was.get(name) !== now.get(name));
  if (changed.length === 0) return;
  void ifPossible(() => fileStore("readwrite", (store) => {
    for (const name of changed) {
      if (now.has(name)) store.put(now.get(name), name);
      else store.delete(name);
    }
    // Otherwise it waits to hear from the page, which may be closing.
    store.transaction.commit();
  }));
}

/** The files that some work names, under the paths that it has for them: a browser tells only a file's last name. */
export function named(files: Files, work: Work): Files {
  const paths: string[] = [];
  JSON.stringify(work, (_, value) => (typeof value === "string" && paths.push(value), value));
  return new Map(paths.flatMap((path) => {
    const bytes = files.get(path.replace(/^.*[/\\]/s, "")) ?? files.get(path);
    return bytes ? [[path, bytes]] : [];
  }));
}

/** Untouched work is left out, so that a bookmark made on arrival leads to the latest. */
export function addressOf(tab: Tab, work: Work): string {
  return SHARED.includes(tab) && work[tab] !== FRESH[tab] ? `#${tab}=${encodeURIComponent(JSON.stringify(work[tab]))}` : `#${tab}`;
}

export function fromAddress(address: string): { tab?: Tab; work: Partial<Work> } {
  const [, name, data] = /^#(\w+)=?(.*)/s.exec(address) ?? [];
  const tab = TABS.find((tab) => tab === name);
  try {
    return { tab, work: tab && SHARED.includes(tab) ? soundWork({ [tab]: JSON.parse(decodeURIComponent(data)) }) : {} };
  } catch {
    return { tab, work: {} };
  }
}
