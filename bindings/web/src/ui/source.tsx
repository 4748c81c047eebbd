// The recipe behind a tab: its command line, and its text to edit and to save.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { Failure } from "../core/core.ts";
import { say } from "../words/words.ts";
import { type Recipe, declared, only, toLines, toToml } from "../work/recipe.ts";
import { adopted, tabOf } from "../work/work.ts";
import { Problem, Section } from "./controls.tsx";
import { type Desk, useResult } from "./desk.ts";
import { download } from "./saving.tsx";

export interface Spelt {
  data?: Recipe;
  text?: string;
  line?: string | null;
}

/** Where a recipe's files go is chosen when they are saved. */
export function withoutOutputs(recipe: Recipe): Recipe {
  const outputs = ["output", "key", "guide", "zip", "gallery", "resume", "shard"];
  return { ...recipe, options: only(recipe.options, (key) => !outputs.includes(key)) };
}

/** `recipe` is the tab's own as it is run, and `output` what it would be saved as. */
export function Source({ desk, recipe, output }: { desk: Desk; recipe: Recipe; output: string }) {
  const request = { recipe: toToml(recipe), output };
  const spelt = useResult([request.recipe, output], () => desk.cores.helper.call<Spelt>("spell", request));
  const [draft, setDraft] = useState<{ text: string; error?: Failure }>();
  const [name, text] = [output.replace(/\.\w+$/, ".toml"), spelt?.text ?? request.recipe];
  const area = useRef<HTMLTextAreaElement>(null);
  // A faulty draft must not outlive work done elsewhere, which mending it would then undo.
  useLayoutEffect(() => void (document.activeElement === area.current || setDraft(undefined)), [request.recipe]);

  async function edit(text: string) {
    setDraft({ text });
    const { data, error } = await desk.cores.helper.call<Spelt>("spell", { recipe: text });
    const isHere = data !== undefined && tabOf(data) === tabOf(desk.recipe);
    if (isHere) desk.replace(adopted(withoutOutputs(data)), "recipe");
    setDraft((draft) => draft && { ...draft, error: isHere ? undefined : (error ?? { kind: "Elsewhere", message: "", hints: [] }) });
  }
  const style = only(recipe.options, (key) => declared.get(key)!.isStyle && key !== "mark");
  return (
    <Section title="source">
      <code dir="ltr" id="command">{spelt?.line ?? `triomino run ${name}`}</code>
      <label class="field">
        {say("recipe")}
        <textarea ref={area} name="recipe" dir="ltr" rows={9} spellcheck={false} value={draft?.text ?? text}
          onInput={(event) => edit(event.currentTarget.value)} onBlur={() => setDraft((draft) => (draft?.error ? draft : undefined))} />
      </label>
      {draft?.error && <Problem error={draft.error} />}
      <div class="pair">
        <button type="button" onClick={() => download(name, text)}>{say("save-recipe")}</button>
        <button type="button" onClick={() => download("style.toml", toLines(style))}>{say("save-style")}</button>
      </div>
    </Section>
  );
}
