// The section "Recipe and command": a tab's command line, and its recipe as text.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { Core } from "../core/core.ts";
import { type Failure, WRONG_COMMAND } from "../core/diagnostic.ts";
import { type Recipe, changeRecipe, declarations, filterKeys } from "../state/recipe.ts";
import { tabOf, toEditable } from "../state/tabs.ts";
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

/** A recipe's text and command line. One with a mistake has only its text, in which to mend that. */
async function convert(core: Core, recipe: Recipe, output?: string) {
  const { text, line } = await core.call<Conversion>("convert_recipe", { recipe, output });
  return { text: text ?? (await toToml(core, recipe)), line };
}

interface RecipeEditorProps {
  tab: TabContext;
  /** The tab's recipe as it is run. */
  recipe: Recipe;
  /** The name that its result would be saved under. */
  output?: string;
}

export function RecipeEditor({ tab, recipe, output }: RecipeEditorProps) {
  const core = tab.cores.queries;
  const recipeKey = JSON.stringify(recipe);
  const converted = useAsync(() => convert(core, recipe, output), [recipeKey, output]);
  /** The text as the user is typing it, which the core's own writing must not replace. */
  const [draft, setDraft] = useState<{ text: string; error?: Failure }>();
  const textArea = useRef<HTMLTextAreaElement>(null);
  const fileName = output?.replace(/\.\w+$/, ".toml") ?? "recipe.toml";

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
    if (isAccepted) tab.setRecipe(withUnshownWork(toEditable(data)), "recipe");
    setDraft(
      (draft) => draft && { ...draft, error: isAccepted ? undefined : (error ?? WRONG_COMMAND) },
    );
  }

  async function saveRecipe(): Promise<void> {
    download(fileName, (await convert(core, recipe, output)).text);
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
      <code dir="ltr" id="command">
        {converted?.line ?? `triomino run ${fileName}`}
      </code>
      <label class="field">
        {say("recipe")}
        <textarea
          ref={textArea}
          name="recipe"
          dir="ltr"
          rows={9}
          spellcheck={false}
          value={draft?.text ?? converted?.text ?? ""}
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
