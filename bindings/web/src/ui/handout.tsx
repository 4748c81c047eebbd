// The tab "Handouts", which makes a lesson for a class with its key and guide, or a puzzle book.

import { useLayoutEffect, useState } from "preact/hooks";

import { NO_PAGES } from "../core/diagnostic.ts";
import { tellsOfOwnLevels } from "../core/survey.ts";
import {
  USUAL_LEVEL,
  documentsOf,
  isBook,
  kindsOffered,
  needsClassFacts,
  printedParts,
  printingRecipe,
  toBook,
  toggleKind,
} from "../state/lesson.ts";
import { changeRecipe, declarations } from "../state/recipe.ts";
import { LANGUAGES, currentLanguage, say, wordName } from "../words/words.ts";
import { BoardControls } from "./board-controls.tsx";
import { ClassList } from "./class-list.tsx";
import { useClassSurvey } from "./class-survey.ts";
import { Control, ListChips, SeedControl } from "./controls.tsx";
import { formOf, useForm } from "./form.ts";
import { type LivePreview, usePreview } from "./hooks.ts";
import { TabLayout } from "./layout.tsx";
import { removePrintedPages } from "./printing.ts";
import { RecipeEditor } from "./recipe-editor.tsx";
import { runnable } from "./runnable.ts";
import { SaveBar, SaveButton, canSave } from "./saving.tsx";
import { Stage } from "./stage.tsx";
import type { TabContext } from "./tab.ts";
import { type Choice, Chips, Section, UnusualOrder } from "./widgets.tsx";

const PAPERS: Choice[] = [
  ["a4", "A4"],
  ["a5", "A5"],
  ["letter", "Letter"],
  ["a3", "A3"],
];
/** What shows while no kind of page is ticked. */
const NO_PREVIEW: LivePreview = { warnings: [], notes: [], error: NO_PAGES, isStale: false };

export function HandoutTab({ tab }: { tab: TabContext }) {
  const [chosenDocument, setDocument] = useState("");
  const [page, setPage] = useState(0);
  const lesson = tab.recipe;
  const documents = documentsOf(lesson);
  const document = Math.max(documents.indexOf(chosenDocument), 0);
  const liveClass = useClassSurvey(tab);
  const job = {
    recipe: runnable(printingRecipe(lesson, liveClass)),
    output: `${documents[0]}.pdf`,
  };
  const kinds = printedParts(lesson).map((part) => part.command);
  const livePreview = usePreview(
    tab.cores.previewer,
    { ...job, files: tab.files, document, page },
    liveClass.isStale && needsClassFacts(lesson),
  );
  const preview = kinds.length > 0 ? livePreview : NO_PREVIEW;
  const form = formOf(tab, kinds.length > 0 ? kinds : ["handout ladder"], preview.error);
  const levels = declarations.get("difficulty")!.words;
  // The list may have a column of levels that the lesson does not use.
  const usesLevelColumn = "level-column" in job.recipe.options || tellsOfOwnLevels(preview.notes);
  const survey = liveClass.survey && {
    ...liveClass.survey,
    levelColumn: usesLevelColumn ? liveClass.survey.levelColumn : null,
  };
  useLayoutEffect(() => removePrintedPages, [JSON.stringify(job), tab.files, document]);

  function showDocument(name: string): void {
    setDocument(name);
    setPage(0);
  }

  const controls = (
    <>
      <div class="fields">
        <Chips
          label={say("made-for")}
          choices={["class", "book"].map((reader) => [reader, say(`for-${reader}`)])}
          chosen={[isBook(lesson) ? "book" : "class"]}
          choose={(reader) =>
            tab.setRecipe(
              reader === "book" ? toBook(lesson) : changeRecipe(lesson, { book: undefined }),
            )
          }
        />
        <Kinds tab={tab} kinds={kinds} />
        <ListChips
          of="difficulty"
          choices={levels.map((level) => [level, wordName(level)])}
          byDefault={isBook(lesson) ? levels : [USUAL_LEVEL]}
        />
        {usesLevelColumn && <p class="help">{say("levels-from-list")}</p>}
        <div class="pair">
          <Control of="paper" choices={PAPERS} />
          <LanguageControl />
        </div>
        {isBook(lesson) ? (
          <Control of="puzzles" isNumber />
        ) : (
          <ClassList tab={tab} survey={survey} />
        )}
      </div>
      <Section title={say("more")}>
        <BoardControls tab={tab} />
        <Control of="title" placeholder={isBook(lesson) ? "" : "{name}"} />
        <div class="pair">
          <Control of="per-page" isNumber />
          <Control of="cell" placeholder="15mm" />
          <Control of="text-size" placeholder="11pt" />
        </div>
        <Control of="duplex" />
        <SeedControl nextLabel={say("other-puzzles")} />
      </Section>
      <RecipeEditor tab={tab} job={job} />
    </>
  );
  return (
    <TabLayout tab={tab} form={form} controls={controls}>
      {documents.length > 1 && (
        <div class="tools">
          <Chips
            label={say("view")}
            choices={documents.map((name) => [name, say(name)])}
            chosen={[documents[document]]}
            choose={showDocument}
          />
        </div>
      )}
      <OtherSetNotice />
      <Stage preview={preview} paging={{ page, setPage }} />
      <SaveBar tab={tab} preview={preview} job={job}>
        <button
          type="button"
          disabled={!canSave(preview)}
          onClick={() => tab.saver.print(job, document)}
        >
          {say(`print-${documents[document]}`)}
        </button>
        {documents.toReversed().map((name) => (
          <SaveButton
            key={name}
            saver={tab.saver}
            preview={preview}
            request={{ ...job, file: `${name}.pdf` }}
            label={`save-${name}`}
            isMinor={name !== documents[0]}
          />
        ))}
      </SaveBar>
    </TabLayout>
  );
}

/** Says that the puzzles are not the first set. The control for that is folded away, and it lasts. */
function OtherSetNotice() {
  const form = useForm();
  const { seed = 0 } = form.options;
  if (Number(seed) === 0 || form.error?.option === "seed") return null;
  return (
    <div class="notice" role="status">
      <p>{say("other-set", { number: String(seed) })}</p>
      <button type="button" onClick={() => form.set({ seed: undefined })}>
        {say("first-set")}
      </button>
    </div>
  );
}

/** The kinds of page, of which `kinds` are ticked. */
function Kinds({ tab, kinds }: { tab: TabContext; kinds: string[] }) {
  const offered = kindsOffered(tab.recipe);
  return (
    <>
      <h2>{say(isBook(tab.recipe) ? "book-kinds" : "kinds")}</h2>
      <div class="kinds">
        {offered.map((kind) => (
          <label key={kind} class="kind">
            <input
              type="checkbox"
              checked={kinds.includes(kind)}
              onChange={() => tab.setRecipe(toggleKind(tab.recipe, kind))}
            />
            <span>
              <strong>{say(kind)}</strong> {say(`${kind} help`)}
            </span>
          </label>
        ))}
      </div>
      <UnusualOrder chosen={kinds} offered={offered} nameOf={(kind) => say(kind)} />
    </>
  );
}

/** The language of the sheets. While it is not set, they follow the page's, which is listed first. */
function LanguageControl() {
  const form = useForm();
  const others = Object.entries(LANGUAGES).filter(
    ([code]) => code !== currentLanguage() || code === form.options.lang,
  );
  return <Control of="lang" choices={[["", LANGUAGES[currentLanguage()]], ...others]} />;
}
