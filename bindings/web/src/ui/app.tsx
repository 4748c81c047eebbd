// The frame around the tabs: their work with its history, files, and the language.

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { type Failure, type Files, TOO_LARGE } from "../core/core.ts";
import { LANGUAGES, say, speak, spoken } from "../words/words.ts";
import { type History, recorded, redone, undone } from "../work/history.ts";
import { addressOf, fromAddress, keep, keepFiles, named } from "../work/keeping.ts";
import { type Changes, changed } from "../work/recipe.ts";
import { TABS, type Tab, type Work, adopted, tabOf } from "../work/work.ts";
import { CheckTab } from "./check.tsx";
import { LISTS, withList } from "./class.tsx";
import { FileButton, Problem } from "./controls.tsx";
import type { Cores, Desk } from "./desk.ts";
import { FigureTab } from "./figure.tsx";
import { HandoutTab } from "./handout.tsx";
import { PositionsTab } from "./positions.tsx";
import { useSaver } from "./saving.tsx";
import { type Spelt, withoutOutputs } from "./source.tsx";

const VIEWS = { figure: FigureTab, positions: PositionsTab, handout: HandoutTab, check: CheckTab };
/** The core reads no larger file. */
const MOST_BYTES = 128 << 20;
/** Browsers limit how often the address may change. */
const ADDRESS_DELAY = 150;

export function App(start: { cores: Cores; history: History<Work>; files: Files; tab: Tab }) {
  const [[history, setHistory], [files, setFiles], [tab, setTab]] = [useState(start.history), useState(start.files), useState(start.tab)];
  const [[, setLanguage], [failure, setFailure]] = [useState(spoken()), useState<Failure>()];
  const [work, { cores }] = [history.now, start];
  const used = named(files, work);
  const readable = useMemo(() => new Map([...files, ...used]), [files, String([...used.keys()])]);
  const saver = useSaver(cores.maker, cores.helper, readable);
  const update = (change: (work: Work) => Partial<Work>, group?: string) => setHistory((was) => recorded(was, { ...was.now, ...change(was.now) }, group));
  const setOptions = (tab: Tab, changes: Changes) => update((work) => ({ [tab]: { ...work[tab], options: changed(work[tab].options, changes) } }));

  async function addFile(file: File): Promise<string> {
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES + 1).arrayBuffer());
    setFiles((files) => new Map(files).set(file.name, bytes));
    return file.name;
  }

  /** The core decodes it, so that a file which the command refuses is refused here too. */
  async function textOf(file: File, decoder: "decode" | "decode_board"): Promise<string | undefined> {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const { text, error } = await cores.helper.call<{ text?: string }>(decoder, {}, new Map([[file.name, bytes]]));
    setFailure(error ?? undefined);
    return text;
  }

  /** A recipe, a style, a class list or a tiling to check. Any other file is kept for a recipe that names it. */
  async function open(file: File): Promise<void> {
    const extension = file.name.toLowerCase().replace(/.*\./, ".");
    setFailure(file.size > MOST_BYTES ? TOO_LARGE : undefined);
    if (file.size > MOST_BYTES) return;
    if (tab === "check" && extension !== ".toml") {
      const board = await textOf(file, "decode_board");
      return board === undefined ? undefined : setOptions("check", { "board-text": board });
    }
    const name = await addFile(file);
    const isAwaited = named(new Map([[name, new Uint8Array()]]), work).size > 0;
    if (tab === "handout" && LISTS.includes(extension) && !isAwaited) return setOptions("handout", withList(name));
    if (extension !== ".toml") return;

    const decoded = await textOf(file, "decode");
    if (decoded === undefined) return;
    const request = { recipe: decoded };
    const isRecipe = /^\s*command\s*=/im.test(request.recipe);
    const { data, error } = await cores.helper.call<Spelt>(isRecipe ? "spell" : "read_style", request);
    const home = data && tabOf(data);
    if (!data || !home) return setFailure(error ?? { kind: "Elsewhere", message: "", hints: [] });
    if (!isRecipe) return setOptions(tab, data.options);
    update(() => ({ [home]: adopted(withoutOutputs(data)) }));
    setTab(home);
  }

  // What came by a link is stored only once it is changed, so that looking at one costs nothing.
  const seen = useRef({ work, files: start.files });
  useLayoutEffect(() => {
    for (const tab of TABS) if (work[tab] !== seen.current.work[tab]) keep(tab, work[tab]);
    keepFiles(seen.current.files, used);
    seen.current = { work, files: used };
  }, [work, files]);
  useLayoutEffect(() => saver.tell(), [tab]);
  useEffect(() => {
    // A sandboxed frame forbids it, and the page works without.
    const write = async () => window.history.replaceState(null, "", addressOf(tab, work));
    const timer = setTimeout(() => write().catch(() => undefined), ADDRESS_DELAY);
    return () => clearTimeout(timer);
  }, [tab, work]);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const follow = () => {
      const link = fromAddress(location.hash);
      seen.current.work = { ...seen.current.work, ...link.work };
      update(() => link.work);
      setTab((tab) => link.tab ?? tab);
    };
    addEventListener("hashchange", follow, { signal });
    addEventListener("keydown", (event) => {
      const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
      // Text being typed has an undo of its own.
      if ((key !== "z" && key !== "y") || (event.target as Element).matches("input[type=text], textarea")) return;
      event.preventDefault();
      setHistory(key === "y" || event.shiftKey ? redone : undone);
    }, { signal });
    return () => listening.abort();
  }, []);

  const chooseLanguage = (code: string) => {
    speak(code);
    keep("language", code);
    setLanguage(code);
  };
  const drop = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    [...event.dataTransfer.files].forEach(open);
  };
  const desk: Desk = { cores, recipe: work[tab], replace: (recipe, group) => update(() => ({ [tab]: recipe }), group), files: readable, addFile, saver };
  const View = VIEWS[tab];
  return (
    <div class="app" onDragOver={drop} onDrop={drop}>
      <header>
        <h1><svg viewBox="0 0 2 2" aria-hidden="true"><path d="M0 0h1v1h1v1H0z" /></svg>triomino</h1>
        <nav aria-label={say("tabs")}>
          {TABS.map((name) => <button key={name} type="button" aria-current={name === tab} onClick={() => setTab(name)}>{say(`tab-${name}`)}</button>)}
        </nav>
        <div class="common">
          <button type="button" title={say("undo")} aria-label={say("undo")} disabled={history.past.length === 0} onClick={() => setHistory(undone)}><Turn /></button>
          <button type="button" title={say("redo")} aria-label={say("redo")} disabled={history.future.length === 0} onClick={() => setHistory(redone)}><Turn isForward /></button>
          <FileButton label={say("open")} accept="" take={open} />
          <select name="language" aria-label={say("option-lang")} value={spoken()} onChange={(event) => chooseLanguage(event.currentTarget.value)}>
            {Object.entries(LANGUAGES).map(([code, name]) => <option key={code} value={code} lang={code}>{name}</option>)}
          </select>
        </div>
        {failure && <div class="mark"><Problem error={failure} /><button type="button" aria-label={say("remove")} onClick={() => setFailure(undefined)}>×</button></div>}
      </header>
      <main><View key={tab} desk={desk} /></main>
    </div>
  );
}

function Turn({ isForward }: { isForward?: boolean }) {
  return <svg class={isForward ? "turn forward" : "turn"} viewBox="0 0 20 20" aria-hidden="true"><path d="M7 3 3 7l4 4M3 7h9a5 5 0 0 1 0 10H8" /></svg>;
}
