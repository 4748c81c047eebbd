// The page around the tabs. It owns their recipes with their histories, the files and the language.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import type { Cores } from "../core/cores.ts";
import { BROKEN_LINK, type Failure } from "../core/diagnostic.ts";
import { parseAddress } from "../state/address.ts";
import { filesNamedIn } from "../state/files.ts";
import { type History, record, redo, undo } from "../state/history.ts";
import type { Recipe } from "../state/recipe.ts";
import type { Work } from "../state/restore.ts";
import { store } from "../state/storage.ts";
import { type Tab, forEachTab } from "../state/tabs.ts";
import { currentLanguage, say, setLanguage } from "../words/words.ts";
import { CheckTab } from "./check.tsx";
import { type NamedFile, droppedFiles } from "./dropping.ts";
import { FigureTab } from "./figure.tsx";
import { HandoutTab } from "./handout.tsx";
import { Header, type HistoryAction } from "./header.tsx";
import { useAddress, useStoredClass, useStoredRecipes } from "./keeping.ts";
import { Problem } from "./messages.tsx";
import { bytesOf, openFiles } from "./opening.ts";
import { PositionsTab } from "./positions.tsx";
import { useSaver } from "./saver.ts";
import type { TabContext } from "./tab.ts";

const TAB_COMPONENTS = {
  figure: FigureTab,
  positions: PositionsTab,
  handout: HandoutTab,
  check: CheckTab,
};

/** `work` is what the page starts with. */
export function App({ cores, work }: { cores: Cores; work: Work }) {
  const [histories, setHistories] = useState(work.histories);
  const [openedFiles, setOpenedFiles] = useState(work.files);
  const [tab, setTab] = useState(work.tab);
  const [, setLanguageState] = useState(currentLanguage());
  /** Why the last files or the last link could not be opened. Whatever the user does next ends this. */
  const [openErrors, setOpenErrors] = useState<Failure[]>(work.isLinkBroken ? [BROKEN_LINK] : []);
  const linked = useRef<Recipe>(undefined);

  const recipes = useMemo(() => forEachTab((tab) => histories[tab].present), [histories]);
  const namedFiles = filesNamedIn(Object.values(recipes), openedFiles);
  const otherPaths = [...namedFiles.keys()].filter((path) => !openedFiles.has(path));
  // A new map starts a new preview, so this one is kept until its contents change.
  const files = useMemo(
    () => new Map([...openedFiles, ...namedFiles]),
    [openedFiles, String(otherPaths)],
  );
  const saver = useSaver(cores, files, recipes[tab]);
  useStoredRecipes(recipes, files, linked.current);
  const classKeeping = useStoredClass(cores.queries, recipes.handout, files);
  useAddress(tab, recipes[tab]);

  function updateHistory(tab: Tab, update: (history: History<Recipe>) => History<Recipe>): void {
    setHistories((histories) => ({ ...histories, [tab]: update(histories[tab]) }));
    setOpenErrors([]);
  }

  const travel = (action: HistoryAction) => updateHistory(tab, action === "undo" ? undo : redo);

  function showTab(tab: Tab): void {
    setTab(tab);
    setOpenErrors([]);
  }

  async function addFile(file: File): Promise<string> {
    const bytes = await bytesOf(file);
    setOpenedFiles((files) => new Map(files).set(file.name, bytes));
    return file.name;
  }

  async function open(chosen: NamedFile[]): Promise<void> {
    const opened = await openFiles(chosen, tab, { recipes, files }, cores.queries);
    // All the files of one drop are one step to undo.
    const group = `open ${performance.now()}`;
    if (opened.files.size > 0) setOpenedFiles((files) => new Map([...files, ...opened.files]));
    for (const [tab, update] of opened.updates)
      updateHistory(tab, (history) => record(history, update(history.present), group));
    setTab(opened.tab);
    setOpenErrors(opened.errors);
  }

  const openChosen = (files: File[]) => open(files.map((file) => ({ name: file.name, file })));

  /** Handles both `dragover` and `drop`. Only a drop comes with its files. */
  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") void droppedFiles(event.dataTransfer).then(open);
  }

  function followAddress(): void {
    const { tab, recipe, isBroken } = parseAddress(location.hash);
    linked.current = recipe;
    if (tab && recipe) updateHistory(tab, (history) => record(history, recipe));
    if (tab) setTab(tab);
    setOpenErrors(isBroken ? [BROKEN_LINK] : []);
  }

  function undoOrRedo(event: KeyboardEvent): void {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    // A text field has an undo of its own.
    const isTyping = (event.target as Element).matches("input[type=text], textarea");
    if ((key !== "z" && key !== "y") || isTyping) return;
    event.preventDefault();
    travel(key === "y" || event.shiftKey ? "redo" : "undo");
  }

  useLayoutEffect(() => {
    const listeners = new AbortController();
    addEventListener("hashchange", followAddress, { signal: listeners.signal });
    addEventListener("keydown", undoOrRedo, { signal: listeners.signal });
    return () => listeners.abort();
  }, [tab]);

  function chooseLanguage(code: string): void {
    setLanguage(code);
    store("lasting", "language", code);
    setLanguageState(code);
  }

  const context: TabContext = {
    cores,
    recipe: recipes[tab],
    setRecipe: (recipe, group) => updateHistory(tab, (history) => record(history, recipe, group)),
    files,
    addFile,
    open: openChosen,
    saver,
    ...classKeeping,
  };
  const OpenTab = TAB_COMPONENTS[tab];
  return (
    <div class="app" onDragOver={onDrag} onDrop={onDrag}>
      <Header
        tab={tab}
        history={histories[tab]}
        showTab={showTab}
        travel={travel}
        open={openChosen}
        chooseLanguage={chooseLanguage}
      >
        {openErrors.length > 0 && (
          <div class="removable">
            <div class="remarks" tabIndex={0}>
              {openErrors.map((error, index) => (
                <Problem key={index} error={error} />
              ))}
            </div>
            <button type="button" aria-label={say("remove")} onClick={() => setOpenErrors([])}>
              ×
            </button>
          </div>
        )}
      </Header>
      <main>
        <OpenTab key={tab} tab={context} />
      </main>
    </div>
  );
}
