// The page's address, which names the open tab and may hold its recipe, so that a link shares it.

import { DEFAULT_RECIPES, TABS, type Tab, type TabRecipes, sanitiseTabs } from "./tabs.ts";

/** The other tabs may hold pupils' names or work, which must not travel in a link. */
const SHAREABLE_TABS: Tab[] = ["figure", "positions"];

/** An untouched recipe is left out, so that a bookmark made on arrival leads to the latest work. */
export function formatAddress(tab: Tab, recipes: TabRecipes): string {
  if (!SHAREABLE_TABS.includes(tab) || recipes[tab] === DEFAULT_RECIPES[tab]) return `#${tab}`;
  return `#${tab}=${encodeURIComponent(JSON.stringify(recipes[tab]))}`;
}

/** The tab that an address names, and its recipe if the address holds a valid one. */
export function parseAddress(address: string): { tab?: Tab; recipes: Partial<TabRecipes> } {
  const [, name, data] = /^#(\w+)=?(.*)/s.exec(address) ?? [];
  const tab = TABS.find((tab) => tab === name);
  if (!tab || !SHAREABLE_TABS.includes(tab)) return { tab, recipes: {} };
  try {
    return { tab, recipes: sanitiseTabs({ [tab]: JSON.parse(decodeURIComponent(data)) }) };
  } catch {
    return { tab, recipes: {} };
  }
}
