// The tab for a lesson to print.

import { useState } from "preact/hooks";

import { LANGUAGES, say, spoken } from "../words/words.ts";
import { declared, listOf, recipe } from "../work/recipe.ts";
import { Class } from "./class.tsx";
import { Chips, Control, ProblemOf, Section, Sides, toggled } from "./controls.tsx";
import { type Desk, ready, usePreview } from "./desk.ts";
import { Halves, formOf } from "./layout.tsx";
import { SaveBar } from "./saving.tsx";
import { Source } from "./source.tsx";
import { Stage } from "./stage.tsx";

const KINDS = ["ladder", "cutout", "pencil", "unique", "possible", "which"].map((kind) => `handout ${kind}`);
/** In the order of the core's pictures. */
const DOCUMENTS = ["sheets", "key", "guide"];

export function HandoutTab({ desk }: { desk: Desk }) {
  const { options, parts } = desk.recipe;
  const [[document, setDocument], [page, setPage]] = [useState(0), useState(0)];
  const lesson = ready(recipe("handout", { ...options, key: "key.pdf", guide: "guide.pdf" }, parts));
  const shown = usePreview(desk.cores, { recipe: lesson, output: "sheets.pdf", files: desk.files, document, page });
  const kinds = parts.map((part) => part.command);
  const [saver, form] = [desk.saver, formOf(desk, kinds, shown.error)];

  const toggleKind = (kind: string) => {
    const kept = toggled(kinds, kind).map((command) => parts.find((part) => part.command === command) ?? recipe(command));
    desk.replace({ ...desk.recipe, parts: kept });
  };
  const levels = options.difficulty === undefined ? ["medium"] : listOf(options.difficulty).map(String);
  const show = (name: string) => {
    setDocument(DOCUMENTS.indexOf(name));
    setPage(0);
  };
  const controls = (
    <>
      <div class="fields">
        <h2>{say("kinds")}</h2>
        <div class="kinds">
          {KINDS.map((kind) => (
            <label key={kind} class="kind">
              <input type="checkbox" checked={kinds.includes(kind)} onChange={() => toggleKind(kind)} />
              <span><strong>{say(kind)}</strong> {say(`${kind} help`)}</span>
            </label>
          ))}
        </div>
        {form.takes("difficulty") && (
          <>
            <h2>{say("option-difficulty")}</h2>
            <Chips label={say("option-difficulty")} choices={declared.get("difficulty")!.words.map((level) => [level, say(`word-${level}`)])}
              chosen={levels} choose={(level) => form.set({ difficulty: toggled(levels, level) })} />
            <ProblemOf keys={["difficulty"]} />
          </>
        )}
        <div class="pair">
          <Control of="paper" choices={{ a4: "A4", letter: "Letter", a3: "A3" }} />
          <Control of="lang" choices={{ "": LANGUAGES[spoken()], ...Object.fromEntries(Object.entries(LANGUAGES).filter(([code]) => code !== spoken() || options.lang === code)) }} />
        </div>
        <Class desk={desk} />
      </div>
      <Section title="more">
        <Sides />
        <Control of="title" placeholder="{name}" />
        <div class="pair"><Control of="per-page" isNumber /><Control of="cell" placeholder="15mm" /></div>
        <Control of="duplex" />
        <button type="button" onClick={() => form.set({ seed: Number(options.seed ?? 0) + 1 })}>{say("other-puzzles")}</button>
      </Section>
      <Source desk={desk} recipe={lesson} output="sheets.pdf" />
    </>
  );
  const save = (name: string) => saver.save({ recipe: lesson, output: "sheets.pdf", wanted: `${name}.pdf`, pages: shown.pages });
  return (
    <Halves desk={desk} form={form} controls={controls}>
      <div class="tools"><Chips label={say("view")} choices={DOCUMENTS.map((name) => [name, say(name)])} chosen={[DOCUMENTS[document]]} choose={show} /></div>
      <Stage shown={shown} page={page} turnTo={setPage} />
      <SaveBar saver={saver}>
        {DOCUMENTS.toReversed().map((name) => <button key={name} type="button" class={name === "sheets" ? "main" : ""} onClick={() => save(name)}>{say(`save-${name}`)}</button>)}
      </SaveBar>
    </Halves>
  );
}
