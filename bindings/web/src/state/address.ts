// The page's address, which names the open tab and may hold its recipe, so that a link shares it.

import type { Recipe } from "./recipe.ts";
import { DEFAULT_RECIPES, TABS, type Tab, sanitiseFor } from "./tabs.ts";

/** The other tabs may hold pupils' names or work, which must not travel in a link. */
const SHAREABLE_TABS: Tab[] = ["figure", "positions"];

/** What an address says. */
export interface Link {
  tab?: Tab;
  recipe?: Recipe;
  /** Whether it holds something that cannot be read, as when a mail program has cut it short. */
  isBroken: boolean;
}

/** The part of a link, from its `#` on, that opens a recipe. */
export const formatLink = (tab: Tab, recipe: Recipe): string =>
  `#${tab}=${encodeURIComponent(JSON.stringify(recipe))}`;

/** An untouched recipe is left out, so that a bookmark made on arrival leads to the latest work. */
export function formatAddress(tab: Tab, recipe: Recipe): string {
  const isShown = SHAREABLE_TABS.includes(tab) && recipe !== DEFAULT_RECIPES[tab];
  return isShown ? formatLink(tab, recipe) : `#${tab}`;
}

function parseRecipe(tab: Tab, data: string): Recipe | undefined {
  try {
    return sanitiseFor(tab, JSON.parse(decodeURIComponent(data)));
  } catch {
    return undefined;
  }
}

export function parseAddress(address: string): Link {
  const [, name, data] = /^#(\w+)=?(.*)/s.exec(address) ?? [];
  const tab = TABS.find((tab) => tab === name);
  if (!data) return { tab, isBroken: false };
  const recipe = tab && SHAREABLE_TABS.includes(tab) ? parseRecipe(tab, data) : undefined;
  return { tab, recipe, isBroken: !recipe };
}

/** Whether the page comes from this machine, so that its address means nothing on another. */
export function isLocal({ protocol, hostname }: Location): boolean {
  return !protocol.startsWith("http") || ["localhost", "127.0.0.1", "[::1]"].includes(hostname);
}
