// The two halves of every tab: its result, and its controls.

import type { ComponentChildren } from "preact";
import { useReducer } from "preact/hooks";

import { FONT_EXTENSIONS, acceptOf } from "../state/file-kinds.ts";
import { listOf, unlessEmpty } from "../state/recipe.ts";
import { say } from "../words/words.ts";
import { ErrorShownContext, type Form, FormContext } from "./form.ts";
import { OptionProblem } from "./messages.tsx";
import type { TabContext } from "./tab.ts";
import { FileButton, Removable } from "./widgets.tsx";

const FONT_FOLDERS = "C:\\Windows\\Fonts · /System/Library/Fonts · /usr/share/fonts";

interface TabLayoutProps {
  tab: TabContext;
  form: Form;
  controls: ComponentChildren;
  /** The result. */
  children: ComponentChildren;
}

/** Lays out a tab, and gives its controls their form. Any tab may need fonts, so they are here. */
export function TabLayout({ tab, form, controls, children }: TabLayoutProps) {
  const needsFont = form.error?.message?.id === "missing-glyph";
  const [shownCount, count] = useReducer((sum: number, change: number) => sum + change, 0);
  const fonts = listOf(form.options.font).map(String);
  const setFonts = (fonts: string[]) => form.set({ font: unlessEmpty(fonts) });
  const addFont = async ([file]: File[]) => setFonts([...fonts, await tab.addFile(file)]);
  // A missing font is no fault of the text that needs it, so no control is to show that error.
  return (
    <FormContext.Provider value={needsFont ? { ...form, error: undefined } : form}>
      <ErrorShownContext.Provider value={{ isShown: shownCount > 0, count }}>
        <section class="result" aria-label={say("result")}>
          {needsFont && (
            <div class="notice">
              <p>
                {say("font-needed")} <span dir="ltr">{FONT_FOLDERS}</span>
              </p>
              <FileButton
                label={say("font-choose")}
                accept={acceptOf(FONT_EXTENSIONS)}
                onFiles={addFont}
              />
            </div>
          )}
          {children}
        </section>
        <section class="controls" aria-label={say("controls")}>
          {fonts.length > 0 && (
            <div class="fields">
              {fonts.map((font, index) => (
                <Removable
                  key={index}
                  name={font}
                  remove={() => setFonts(fonts.toSpliced(index, 1))}
                />
              ))}
              <OptionProblem keys={["font"]} />
            </div>
          )}
          {controls}
        </section>
      </ErrorShownContext.Provider>
    </FormContext.Provider>
  );
}
