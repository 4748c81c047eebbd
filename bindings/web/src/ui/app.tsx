// The page around the tabs. It owns their recipes with the history, the opened files and the language.

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import type { Files } from "../core/core.ts";
import { type Failure, TOO_LARGE, WRONG_COMMAND } from "../core/diagnostic.ts";
import { formatAddress, parseAddress } from "../state/address.ts";
import { filesNamedIn } from "../state/files.ts";
import { type History, record, redo, undo } from "../state/history.ts";
import { type Changes, type Recipe, applyChanges, withoutOutputs } from "../state/recipe.ts";
import { store, storeFiles } from "../state/storage.ts";
import { TABS, type Tab, type TabRecipes, tabOf, toEditable } from "../state/tabs.ts";
import { LANGUAGES, currentLanguage, say, setLanguage } from "../words/words.ts";
import { CheckTab } from "./check.tsx";
import { LIST_EXTENSIONS, changesForList } from "./class-list.tsx";
import { FigureTab } from "./figure.tsx";
import { HandoutTab } from "./handout.tsx";
import { Problem } from "./messages.tsx";
import { PositionsTab } from "./positions.tsx";
import { useSaver } from "./saver.ts";
import type { Cores, TabContext } from "./tab.ts";
import { FileButton } from "./widgets.tsx";

const TAB_COMPONENTS = {
  figure: FigureTab,
  positions: PositionsTab,
  handout: HandoutTab,
  check: CheckTab,
};
/** The core reads no larger file than this. */
const MAX_FILE_BYTES = 128 << 20;
/** The wait before the address is updated, in milliseconds. Browsers limit how often it may be. */
const ADDRESS_DELAY = 150;

/** The state that the page starts in. */
interface AppProps {
  cores: Cores;
  history: History<TabRecipes>;
  files: Files;
  tab: Tab;
}

export function App(initial: AppProps) {
  const { cores } = initial;
  const [history, setHistory] = useState(initial.history);
  const [openedFiles, setOpenedFiles] = useState(initial.files);
  const [tab, setTab] = useState(initial.tab);
  const [language, setLanguageState] = useState(currentLanguage());
  /** Why the last file could not be opened. */
  const [openError, setOpenError] = useState<Failure>();

  const recipes = history.present;
  const usedFiles = filesNamedIn(recipes, openedFiles);
  // A new map starts a new preview, so this one is kept until its contents change.
  const files = useMemo(
    () => new Map([...openedFiles, ...usedFiles]),
    [openedFiles, String([...usedFiles.keys()])],
  );
  const saver = useSaver(cores, files);

  function updateRecipes(
    change: (recipes: TabRecipes) => Partial<TabRecipes>,
    group?: string,
  ): void {
    setHistory((history) =>
      record(history, { ...history.present, ...change(history.present) }, group),
    );
  }

  function changeOptions(changes: Changes): void {
    updateRecipes((recipes) => ({
      [tab]: { ...recipes[tab], options: applyChanges(recipes[tab].options, changes) },
    }));
  }

  async function addFile(file: File): Promise<string> {
    // One byte beyond the limit is enough for the core to refuse the file.
    const bytes = new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
    setOpenedFiles((files) => new Map(files).set(file.name, bytes));
    return file.name;
  }

  /** A file's text. The core decodes it, so that a file which the command refuses is refused here. */
  async function decode(
    file: File,
    decoder: "decode" | "decode_board",
  ): Promise<string | undefined> {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const { text, error } = await cores.queries.call<{ text: string }>(
      decoder,
      {},
      new Map([[file.name, bytes]]),
    );
    setOpenError(error ?? undefined);
    return text;
  }

  /** A recipe replaces that of its tab, and a style is added to the open tab's recipe. */
  async function openToml(text: string): Promise<void> {
    const isRecipe = /^\s*command\s*=/im.test(text);
    const { data, error } = isRecipe
      ? await cores.queries.call<{ data: Recipe }>("convert_recipe", { recipe: text })
      : await cores.queries.call<{ data: Recipe }>("read_style", { style: text });
    if (!data) return setOpenError(error ?? undefined);
    if (!isRecipe) return changeOptions(data.options);
    const itsTab = tabOf(data);
    if (!itsTab) return setOpenError(WRONG_COMMAND);
    updateRecipes(() => ({ [itsTab]: toEditable(withoutOutputs(data)) }));
    setTab(itsTab);
  }

  /** Opens a recipe, a style, a class list or a tiling. Any other file is kept for a recipe to name. */
  async function open(file: File): Promise<void> {
    if (file.size > MAX_FILE_BYTES) return setOpenError(TOO_LARGE);
    setOpenError(undefined);
    const extension = file.name.toLowerCase().replace(/.*\./, ".");
    if (extension === ".toml") {
      await addFile(file);
      const text = await decode(file, "decode");
      if (text !== undefined) await openToml(text);
    } else if (tab === "check") {
      const text = await decode(file, "decode_board");
      if (text !== undefined) changeOptions({ "board-text": text });
    } else {
      const name = await addFile(file);
      const isNamedAlready = filesNamedIn(recipes, new Map([[name, new Uint8Array()]])).size > 0;
      const isClassList = tab === "handout" && LIST_EXTENSIONS.includes(extension);
      if (isClassList && !isNamedAlready) changeOptions(changesForList(name));
    }
  }

  // What has changed since this baseline gets stored. A recipe from a link joins the baseline, so
  // merely looking at a link does not replace the stored work.
  const baseline = useRef({ recipes, files: initial.files });
  useLayoutEffect(() => {
    for (const tab of TABS) {
      if (recipes[tab] !== baseline.current.recipes[tab]) store(tab, recipes[tab]);
    }
    void storeFiles(baseline.current.files, usedFiles);
    baseline.current = { recipes, files: usedFiles };
  }, [recipes, openedFiles]);

  useLayoutEffect(() => saver.reset(), [tab]);

  useEffect(() => {
    const timer = setTimeout(() => {
      try {
        window.history.replaceState(null, "", formatAddress(tab, recipes));
      } catch {
        // A sandboxed frame forbids this, and the page works without it.
      }
    }, ADDRESS_DELAY);
    return () => clearTimeout(timer);
  }, [tab, recipes]);

  useLayoutEffect(() => {
    const followAddress = () => {
      const link = parseAddress(location.hash);
      baseline.current.recipes = { ...baseline.current.recipes, ...link.recipes };
      updateRecipes(() => link.recipes);
      setTab((tab) => link.tab ?? tab);
    };
    const undoOrRedo = (event: KeyboardEvent) => {
      const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
      // A text field has an undo of its own.
      const isTyping = (event.target as Element).matches("input[type=text], textarea");
      if ((key !== "z" && key !== "y") || isTyping) return;
      event.preventDefault();
      setHistory(key === "y" || event.shiftKey ? redo : undo);
    };
    const listeners = new AbortController();
    addEventListener("hashchange", followAddress, { signal: listeners.signal });
    addEventListener("keydown", undoOrRedo, { signal: listeners.signal });
    return () => listeners.abort();
  }, []);

  function chooseLanguage(code: string): void {
    setLanguage(code);
    store("language", code);
    setLanguageState(code);
  }

  /** Handles both `dragover` and `drop`. Only a drop comes with its files. */
  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    for (const file of event.dataTransfer.files) void open(file);
  }

  const context: TabContext = {
    cores,
    recipe: recipes[tab],
    setRecipe: (recipe, group) => updateRecipes(() => ({ [tab]: recipe }), group),
    files,
    addFile,
    saver,
  };
  const OpenTab = TAB_COMPONENTS[tab];
  return (
    <div class="app" onDragOver={onDrag} onDrop={onDrag}>
      <header>
        <h1>
          <svg viewBox="0 0 2 2" aria-hidden="true">
            <path d="M0 0h1v1h1v1H0z" />
          </svg>
          triomino
        </h1>
        <nav aria-label={say("tabs")}>
          {TABS.map((name) => (
            <button
              key={name}
              type="button"
              aria-current={name === tab}
              onClick={() => setTab(name)}
            >
              {say(`tab-${name}`)}
            </button>
          ))}
        </nav>
        <div class="common">
          <HistoryButton
            action="undo"
            disabled={history.past.length === 0}
            onClick={() => setHistory(undo)}
          />
          <HistoryButton
            action="redo"
            disabled={history.future.length === 0}
            onClick={() => setHistory(redo)}
          />
          <FileButton label={say("open")} onFile={open} />
          <select
            name="language"
            aria-label={say("option-lang")}
            value={language}
            onChange={(event) => chooseLanguage(event.currentTarget.value)}
          >
            {Object.entries(LANGUAGES).map(([code, name]) => (
              <option key={code} value={code} lang={code}>
                {name}
              </option>
            ))}
          </select>
        </div>
        {openError && (
          <div class="removable">
            <Problem error={openError} />
            <button
              type="button"
              aria-label={say("remove")}
              onClick={() => setOpenError(undefined)}
            >
              ×
            </button>
          </div>
        )}
      </header>
      <main>
        <OpenTab key={tab} tab={context} />
      </main>
    </div>
  );
}

function HistoryButton({
  action,
  disabled,
  onClick,
}: {
  action: "undo" | "redo";
  disabled: boolean;
  onClick: () => void;
}) {
  return (
    <button
      type="button"
      title={say(action)}
      aria-label={say(action)}
      disabled={disabled}
      onClick={onClick}
    >
      <svg class={`history-arrow ${action}`} viewBox="0 0 20 20" aria-hidden="true">
        <path d="M7 3 3 7l4 4M3 7h9a5 5 0 0 1 0 10H8" />
      </svg>
    </button>
  );
}
