// The tab "Check", which judges the tiling that a program has printed.

import { useState } from "preact/hooks";

import { sentenceOf } from "../words/diagnostics.ts";
import { say } from "../words/words.ts";
import { Control } from "./controls.tsx";
import { formOf } from "./form.ts";
import { usePreview } from "./hooks.ts";
import { TabLayout } from "./layout.tsx";
import { OptionProblem, SentenceText } from "./messages.tsx";
import { RecipeEditor } from "./recipe-editor.tsx";
import { CopyButton, FormatMenu, PICTURE_FORMATS, SaveBar } from "./saving.tsx";
import { Stage } from "./stage.tsx";
import { type TabContext, runnable } from "./tab.ts";

export function CheckTab({ tab }: { tab: TabContext }) {
  const [format, setFormat] = useState("png");
  const recipe = runnable(tab.recipe);
  const output = `checked.${format}`;
  const preview = usePreview(tab.cores.previewer, { recipe, output, files: tab.files, page: 0 });
  const form = formOf(tab, ["check"], preview.error);
  const { verdict } = preview;
  const isValid = verdict?.faults === 0;

  const controls = (
    <>
      <div class="fields">
        <label class="field">
          {say("check-paste")}
          <textarea
            name="tiling"
            class="grid"
            dir="ltr"
            rows={8}
            wrap="off"
            spellcheck={false}
            value={String(form.get("board-text") ?? "")}
            onInput={(event) => form.set({ "board-text": event.currentTarget.value }, "board-text")}
          />
        </label>
        <OptionProblem keys={["board-text", "board"]} />
        {verdict && (
          <div class="verdict" data-valid={isValid}>
            <ul>
              {verdict.lines.map((line, index) => (
                <li key={index}>
                  <SentenceText sentence={sentenceOf(line)} />
                </li>
              ))}
            </ul>
          </div>
        )}
        <div class="pair">
          <Control of="labels" />
          <Control of="axes" />
        </div>
        <Control of="one-based" />
      </div>
      <RecipeEditor tab={tab} recipe={recipe} output={output} notes={preview.notes} />
    </>
  );
  return (
    <TabLayout tab={tab} form={form} controls={controls}>
      <p class="verdict-summary" data-valid={isValid} role="status">
        {verdict && (isValid ? say("check-valid") : say("check-faults", { count: verdict.faults }))}
      </p>
      <Stage preview={preview} />
      <SaveBar saver={tab.saver} preview={preview}>
        <CopyButton saver={tab.saver} recipe={recipe} />
        <FormatMenu formats={PICTURE_FORMATS} format={format} choose={setFormat} />
        <button type="button" class="main" onClick={() => tab.saver.save({ recipe, output })}>
          {say("save")}
        </button>
      </SaveBar>
    </TabLayout>
  );
}
