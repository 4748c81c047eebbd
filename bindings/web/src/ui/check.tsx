// The tab that judges a program's output.

import { useState } from "preact/hooks";

import { say } from "../words/words.ts";
import { Control, ProblemOf } from "./controls.tsx";
import { type Desk, ready, usePreview } from "./desk.ts";
import { Halves, formOf } from "./layout.tsx";
import { Copy, FormatChoice, PICTURES, SaveBar } from "./saving.tsx";
import { Source } from "./source.tsx";
import { Stage } from "./stage.tsx";

/** More would bury the picture. */
const MOST_FAULTS = 50;

export function CheckTab({ desk }: { desk: Desk }) {
  const [format, setFormat] = useState("png");
  const [recipe, output] = [ready(desk.recipe), `checked.${format}`];
  const shown = usePreview(desk.cores, { recipe, output, files: desk.files, page: 0 });
  const [saver, form] = [desk.saver, formOf(desk, ["check"], shown.error)];
  const lines = shown.printed.split("\n").filter(Boolean);
  // Of several boards, each line says which it is about.
  const faults = lines.filter((line) => !/(^|: )valid: /.test(line));
  const isValid = lines.length > 0 && faults.length === 0;
  const controls = (
    <>
      <div class="fields">
        <label class="field">
          {say("check-paste")}
          <textarea name="tiling" class="grid" dir="ltr" rows={8} wrap="off" spellcheck={false} value={String(form.get("board-text") ?? "")}
            onInput={(event) => form.set({ "board-text": event.currentTarget.value }, "board-text")} />
        </label>
        <ProblemOf keys={["board-text", "board"]} />
        {lines.length > 0 && (
          <div class="verdict" data-valid={isValid}>
            <ul lang="en" dir="ltr">{lines.slice(0, MOST_FAULTS).map((line) => <li key={line}>{line.replace(/^valid: /, "")}</li>)}</ul>
          </div>
        )}
        <div class="pair"><Control of="labels" /><Control of="axes" /></div>
        <Control of="one-based" />
      </div>
      <Source desk={desk} recipe={recipe} output={output} />
    </>
  );
  return (
    <Halves desk={desk} form={form} controls={controls}>
      <p class="ruling" data-valid={isValid} role="status">{lines.length > 0 && (isValid ? say("check-valid") : say("check-faults", { count: faults.length }))}</p>
      <Stage shown={shown} page={0} turnTo={() => undefined} />
      <SaveBar saver={saver}>
        <Copy saver={saver} recipe={recipe} />
        <FormatChoice formats={PICTURES} format={format} choose={setFormat} />
        <button type="button" class="main" onClick={() => saver.save({ recipe, output })}>{say("save")}</button>
      </SaveBar>
    </Halves>
  );
}
