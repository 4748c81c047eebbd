// Where work is kept between visits: in this browser, and a figure in the address too.
// Each tab's work and each file has an entry of its own, so that two windows do not undo each other.

import { del, entries, set } from "idb-keyval";

import type { Files } from "../core/core.ts";
import { FRESH, TABS, type Tab, type Work, soundWork } from "./work.ts";

/** The other tabs may hold pupils' names, which must not travel in a link. */
const SHARED: Tab[] = ["figure", "positions"];
const FILE = "file ";

/** A private window may have no storage, and the studio works without it. */
export async function kept(): Promise<{ work: Work; files: Files; language?: string }> {
  const read = async () => entries<string>();
  const all = await read().catch(() => []);
  const files = all.flatMap(([key, bytes]) => (String(key).startsWith(FILE) ? [[key.slice(FILE.length), bytes] as const] : []));
  const stored = Object.fromEntries(all);
  return { work: { ...FRESH, ...soundWork(stored) }, files: new Map(files), language: stored.language };
}

/** `undefined` forgets it. */
export function keep(key: string, value: unknown): void {
  const write = async () => (value === undefined ? del(key) : set(key, value));
  write().catch(() => undefined);
}

/** Only what differs. A class list that was taken away does not stay in the browser. */
export function keepFiles(was: Files, now: Files): void {
  for (const name of new Set([...was.keys(), ...now.keys()])) if (was.get(name) !== now.get(name)) keep(FILE + name, now.get(name));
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
