// The page's header: the tabs, Undo and Redo, "Open…" and the language.

import type { ComponentChildren } from "preact";

import type { History } from "../state/history.ts";
import type { Recipe } from "../state/recipe.ts";
import { TABS, type Tab } from "../state/tabs.ts";
import { LANGUAGES, currentLanguage, say } from "../words/words.ts";
import { FileButton } from "./widgets.tsx";

export type HistoryAction = "undo" | "redo";

interface HeaderProps {
  tab: Tab;
  /** The history of that tab. */
  history: History<Recipe>;
  showTab: (tab: Tab) => void;
  travel: (action: HistoryAction) => void;
  open: (files: File[]) => void;
  chooseLanguage: (code: string) => void;
  /** What stands at its foot. */
  children: ComponentChildren;
}

export function Header({
  tab,
  history,
  showTab,
  travel,
  open,
  chooseLanguage,
  children,
}: HeaderProps) {
  const historyButton = (action: HistoryAction, steps: Recipe[]) => (
    <button
      type="button"
      title={say(action)}
      aria-label={say(action)}
      disabled={steps.length === 0}
      onClick={() => travel(action)}
    >
      <svg class={`history-arrow ${action}`} viewBox="0 0 20 20" aria-hidden="true">
        <path d="M7 3 3 7l4 4M3 7h9a5 5 0 0 1 0 10H8" />
      </svg>
    </button>
  );
  return (
    <header>
      <h1>
        <svg viewBox="0 0 2 2" aria-hidden="true">
          <path d="M0 0h1v1h1v1H0z" />
        </svg>
        <span>triomino</span>
      </h1>
      <nav aria-label={say("tabs")}>
        {TABS.map((name) => (
          <button
            key={name}
            type="button"
            aria-current={name === tab}
            onClick={() => showTab(name)}
          >
            {say(`tab-${name}`)}
          </button>
        ))}
      </nav>
      <div class="common">
        {historyButton("undo", history.past)}
        {historyButton("redo", history.future)}
        <FileButton label={say("open")} isMultiple onFiles={open} />
        <select
          name="language"
          aria-label={say("option-lang")}
          value={currentLanguage()}
          onChange={(event) => chooseLanguage(event.currentTarget.value)}
        >
          {Object.entries(LANGUAGES).map(([code, name]) => (
            <option key={code} value={code} lang={code}>
              {name}
            </option>
          ))}
        </select>
      </div>
      {children}
    </header>
  );
}
