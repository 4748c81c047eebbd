// The controls of a figure's look, words and size, which the tabs "Figure" and "Every position" share.

import type { Colours } from "../core/preview.ts";
import type { Options } from "../state/recipe.ts";
import { say } from "../words/words.ts";
import { ColourControls } from "./colours.tsx";
import { Control } from "./controls.tsx";
import { useForm } from "./form.ts";
import { Chips, Section } from "./widgets.tsx";

/** The options that a preset decides. It removes those for which it has no value. */
const SIZE_KEYS = ["width", "height", "cell", "dpi", "text-size"];
const PRESETS: Record<string, Options> = {
  free: {},
  slide: { width: 1920, height: 1080 },
  column: { width: "8cm", "text-size": "9pt" },
  web: { width: 800 },
};

/** Sizes a figure for a slide, a column of a paper, or the web. */
export function SizePresets() {
  const form = useForm();
  const isChosen = (name: string) =>
    SIZE_KEYS.every((key) => String(form.options[key]) === String(PRESETS[name][key]));
  const choose = (name: string) =>
    form.set(Object.fromEntries(SIZE_KEYS.map((key) => [key, PRESETS[name][key]])));
  const names = Object.keys(PRESETS);
  if (!form.takes("width")) return null;
  return (
    <Chips
      label={say("made-for")}
      choices={names.map((name) => [name, say(`preset-${name}`)])}
      chosen={names.filter(isChosen)}
      choose={choose}
    />
  );
}

export function LookSections({ colours }: { colours?: Colours }) {
  const form = useForm();
  return (
    <>
      <Section title={say("look")}>
        <ColourControls colours={colours} />
        <Control of="colouring" />
        <div class="pair">
          <Control of="labels" />
          <Control of="axes" />
        </div>
        {["grid", "chequer", "quadrants", "hatch"].map((key) => (
          <Control key={key} of={key} />
        ))}
      </Section>
      <Section title={say("words")}>
        <Control of="title" />
        <Control of="captions" placeholder="A|B|C" separator="|" />
        <Control of="alt" />
        <Control of="math" />
      </Section>
      {form.takes("width") && (
        <Section title={say("exact-size")}>
          <div class="pair">
            <Control of="width" placeholder="800, 8cm" />
            <Control of="height" />
          </div>
          <div class="pair">
            <Control of="text-size" placeholder="24, 9pt" />
            <Control of="cell" />
          </div>
          <div class="pair">
            <Control of="layout" />
            <Control of="columns" isNumber />
          </div>
          <div class="pair">
            <Control of="letters" />
            <Control of="delay" isNumber />
          </div>
        </Section>
      )}
    </>
  );
}
