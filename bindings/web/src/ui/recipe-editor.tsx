// The section "Recipe and command": a tab's command line, and its recipe as text.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { Core } from "../core/core.ts";
import { type Failure, WRONG_COMMAND } from "../core/diagnostic.ts";
import type { Job } from "../core/preview.ts";
import { type Recipe, changeRecipe, declarations, filterKeys } from "../state/recipe.ts";
import { fromText, tabOf } from "../state/tabs.ts";
import { say } from "../words/words.ts";
import { useAsync } from "./hooks.ts";
import { Problem } from "./messages.tsx";
import { download } from "./saver.ts";
import type { TabContext } from "./tab.ts";
import { Section } from "./widgets.tsx";

/** The answer of `convert_recipe`. `line` is null if only a file can express the recipe. */
interface Conversion {
  data: Recipe;
  text: string;
  line: string | null;
}

/** Some data as TOML, whether or not the core would accept it as a recipe or a style. */
async function toToml(core: Core, recipe: Partial<Recipe>): Promise<string> {
  const { text } = await core.call<{ text: string }>("write_toml", { recipe });
  return text ?? "";
}

/** A recipe's text. One with a mistake has it too, so that the mistake can be mended there. */
async function textOf(core: Core, job: Job): Promise<string> {
  const { text } = await core.call<Conversion>("convert_recipe", job);
  return text ?? toToml(core, job.recipe);
}

const fileNameOf = ({ output = "recipe.toml" }: Job) => output.replace(/\.\w+$/, ".toml");

/** The command that does a job. If only a file can express its recipe, the command runs that. */
export function CommandLine({ core, job, id }: { core: Core; job: Job; id?: string }) {
  const converted = useAsync(
    () => core.call<Conversion>("convert_recipe", job),
    [JSON.stringify(job)],
  );
  return (
    <code dir="ltr" id={id}>
      {converted?.line ?? `triomino run ${fileNameOf(job)}`}
    </code>
  );
}

/** `job` has the tab's recipe as it is run. */
export function RecipeEditor({ tab, job }: { tab: TabContext; job: Job }) {
  const { recipe } = job;
  const core = tab.cores.queries;
  const recipeKey = JSON.stringify(recipe);
  const text = useAsync(() => textOf(core, job), [recipeKey, job.output]);
  /** The text as the user is typing it, which the core's own writing must not replace. */
  const [draft, setDraft] = useState<{ text: string; error?: Failure }>();
  const textArea = useRef<HTMLTextAreaElement>(null);

  // A faulty draft must not outlive a change made elsewhere, or mending it would undo that change.
  useLayoutEffect(() => {
    if (document.activeElement !== textArea.current) setDraft(undefined);
  }, [recipeKey]);

  /** The text shows only what the command takes, and editing it must not cost the rest. */
  function withUnshownWork(edited: Recipe): Recipe {
    const { options, setAside } = tab.recipe;
    const unshown = filterKeys(options, (key) => !(key in recipe.options));
    return { ...changeRecipe({ ...edited, options: unshown }, edited.options), setAside };
  }

  async function edit(text: string): Promise<void> {
    setDraft({ text });
    const { data, error } = await core.call<Conversion>("convert_recipe", { recipe: text });
    const isAccepted = data !== undefined && tabOf(data) === tabOf(tab.recipe);
    if (isAccepted) tab.setRecipe(withUnshownWork(fromText(data)), "recipe");
    setDraft(
      (draft) => draft && { ...draft, error: isAccepted ? undefined : (error ?? WRONG_COMMAND) },
    );
  }

  async function saveRecipe(): Promise<void> {
    download(fileNameOf(job), await textOf(core, job));
  }

  async function saveStyle(): Promise<void> {
    // Marks belong to one figure, and a style is for many.
    const options = filterKeys(
      recipe.options,
      (key) => declarations.get(key)!.isStyle && key !== "mark",
    );
    download("style.toml", await toToml(core, { options }));
  }

  return (
    <Section title={say("source")}>
      <CommandLine core={core} job={job} id="command" />
      <label class="field">
        {say("recipe")}
        <textarea
          ref={textArea}
          name="recipe"
          dir="ltr"
          rows={9}
          spellcheck={false}
          value={draft?.text ?? text ?? ""}
          onInput={(event) => edit(event.currentTarget.value)}
          onBlur={() => setDraft((draft) => (draft?.error ? draft : undefined))}
        />
      </label>
      {draft?.error && <Problem error={draft.error} />}
      <div class="pair">
        <button type="button" onClick={saveRecipe}>
          {say("save-recipe")}
        </button>
        <button type="button" onClick={saveStyle}>
          {say("save-style")}
        </button>
      </div>
    </Section>
  );
}
