// A tab's two halves: its controls, and its result.

import type { ComponentChildren } from "preact";

import type { Failure } from "../core/core.ts";
import { say } from "../words/words.ts";
import { changed, listOf, takes } from "../work/recipe.ts";
import { FileButton, type Form, FormContext, ProblemOf, Removable } from "./controls.tsx";
import type { Desk } from "./desk.ts";

/** For a recipe that is edited whole, with the options that any of some commands take. */
export function formOf({ recipe, replace }: Desk, commands: string[], error?: Failure): Form {
  return {
    takes: (key) => commands.some((command) => takes(command, key)),
    get: (key) => recipe.options[key],
    set: (changes, group) => replace({ ...recipe, options: changed(recipe.options, changes) }, group),
    error,
  };
}

interface HalvesProps {
  desk: Desk;
  form: Form;
  controls: ComponentChildren;
  children: ComponentChildren;
}

export function Halves({ desk, form, controls, children }: HalvesProps) {
  const lacksFont = form.error?.message.includes("no font has");
  const fonts = listOf(form.get("font")).map(String);
  const setFonts = (fonts: string[]) => form.set({ font: fonts.length > 0 ? fonts : undefined });
  const addFont = async (file: File) => setFonts([...fonts, await desk.addFile(file)]);
  return (
    <FormContext.Provider value={lacksFont ? { ...form, error: undefined } : form}>
      <section class="result" aria-label={say("result")}>
        {lacksFont && (
          <div class="notice">
            <p>{say("font-needed")} <span dir="ltr">C:\Windows\Fonts · /System/Library/Fonts · /usr/share/fonts</span></p>
            <FileButton label={say("font-choose")} accept=".ttf,.otf,.ttc" take={addFont} />
          </div>
        )}
        {children}
      </section>
      <section class="controls" aria-label={say("controls")}>
        {fonts.length > 0 && (
          <div class="fields">
            {fonts.map((font, nth) => <Removable key={nth} name={font} remove={() => setFonts(fonts.toSpliced(nth, 1))} />)}
            <ProblemOf keys={["font"]} />
          </div>
        )}
        {controls}
      </section>
    </FormContext.Provider>
  );
}
