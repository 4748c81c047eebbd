// The tab "Handouts", which makes a lesson to print: sheets for a class, a key and a guide.

import { useState } from "preact/hooks";

import { declarations, listOf, newRecipe } from "../state/recipe.ts";
import { LANGUAGES, currentLanguage, say, wordName } from "../words/words.ts";
import { ClassList } from "./class-list.tsx";
import { Control, NextSeedButton, SizeControl } from "./controls.tsx";
import { formOf, useForm } from "./form.ts";
import { usePreview } from "./hooks.ts";
import { TabLayout } from "./layout.tsx";
import { OptionProblem } from "./messages.tsx";
import { RecipeEditor } from "./recipe-editor.tsx";
import { SaveBar } from "./saving.tsx";
import { Stage } from "./stage.tsx";
import { type TabContext, runnable } from "./tab.ts";
import { type Choice, Chips, Section, toggle } from "./widgets.tsx";

/** The command of each kind of sheet. */
const KINDS = ["ladder", "cutout", "pencil", "unique", "possible", "which", "trace"].map(
  (kind) => `handout ${kind}`,
);
/** The documents of a lesson, in the order in which the core numbers its pictures. */
const DOCUMENTS = ["sheets", "key", "guide"];
const PAPERS: Choice[] = [
  ["a4", "A4"],
  ["a5", "A5"],
  ["letter", "Letter"],
  ["a3", "A3"],
];

export function HandoutTab({ tab }: { tab: TabContext }) {
  const [document, setDocument] = useState(0);
  const [page, setPage] = useState(0);
  const { options, parts } = tab.recipe;
  const recipe = runnable(
    newRecipe("handout", { ...options, key: "key.pdf", guide: "guide.pdf" }, parts),
  );
  const output = "sheets.pdf";
  const preview = usePreview(tab.cores.previewer, {
    recipe,
    output,
    files: tab.files,
    document,
    page,
  });
  const kinds = parts.map((part) => part.command);
  const form = formOf(tab, kinds, preview.error);

  function toggleKind(kind: string): void {
    // A kind that stays keeps its own options.
    const partOf = (command: string) =>
      parts.find((part) => part.command === command) ?? newRecipe(command);
    tab.setRecipe({ ...tab.recipe, parts: toggle(kinds, kind).map(partOf) });
  }

  function showDocument(name: string): void {
    setDocument(DOCUMENTS.indexOf(name));
    setPage(0);
  }

  const save = (name: string) =>
    tab.saver.save({ recipe, output, file: `${name}.pdf`, pages: preview.pages });

  const controls = (
    <>
      <div class="fields">
        <h2>{say("kinds")}</h2>
        <div class="kinds">
          {KINDS.map((kind) => (
            <label key={kind} class="kind">
              <input
                type="checkbox"
                checked={kinds.includes(kind)}
                onChange={() => toggleKind(kind)}
              />
              <span>
                <strong>{say(kind)}</strong> {say(`${kind} help`)}
              </span>
            </label>
          ))}
        </div>
        <LevelChips />
        <div class="pair">
          <Control of="paper" choices={PAPERS} />
          <LanguageControl />
        </div>
        <ClassList tab={tab} />
      </div>
      <Section title={say("more")}>
        <SizeControl />
        <Control of="title" placeholder="{name}" />
        <div class="pair">
          <Control of="per-page" isNumber />
          <Control of="cell" placeholder="15mm" />
        </div>
        <Control of="duplex" />
        <NextSeedButton label={say("other-puzzles")} />
      </Section>
      <RecipeEditor tab={tab} recipe={recipe} output={output} notes={preview.notes} />
    </>
  );
  return (
    <TabLayout tab={tab} form={form} controls={controls}>
      <div class="tools">
        <Chips
          label={say("view")}
          choices={DOCUMENTS.map((name) => [name, say(name)])}
          chosen={[DOCUMENTS[document]]}
          choose={showDocument}
        />
      </div>
      <Stage preview={preview} page={page} setPage={setPage} />
      <SaveBar saver={tab.saver} preview={preview}>
        {DOCUMENTS.toReversed().map((name) => (
          <button
            key={name}
            type="button"
            class={name === "sheets" ? "main" : ""}
            onClick={() => save(name)}
          >
            {say(`save-${name}`)}
          </button>
        ))}
      </SaveBar>
    </TabLayout>
  );
}

/** The levels of difficulty, of which several can be chosen. */
function LevelChips() {
  const form = useForm();
  if (!form.takes("difficulty")) return null;
  const levels = declarations.get("difficulty")!.words;
  const chosen = listOf(form.get("difficulty") ?? "medium").map(String);
  return (
    <>
      <h2>{say("option-difficulty")}</h2>
      <Chips
        label={say("option-difficulty")}
        choices={levels.map((level) => [level, wordName(level)])}
        chosen={chosen}
        choose={(level) => form.set({ difficulty: toggle(chosen, level) })}
      />
      <OptionProblem keys={["difficulty"]} />
    </>
  );
}

/** The language of the sheets. While it is not set, they follow the page's, which is listed first. */
function LanguageControl() {
  const form = useForm();
  const others = Object.entries(LANGUAGES).filter(
    ([code]) => code !== currentLanguage() || code === form.get("lang"),
  );
  return <Control of="lang" choices={[["", LANGUAGES[currentLanguage()]], ...others]} />;
}
