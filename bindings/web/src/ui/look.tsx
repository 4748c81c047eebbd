// The controls of a figure's look, words and size, which the tabs "Figure" and "Every position" share.

import type { Options } from "../state/recipe.ts";
import { say, wordName } from "../words/words.ts";
import { Control } from "./controls.tsx";
import { useForm } from "./form.ts";
import { Chips, Section } from "./widgets.tsx";

const PALETTES = ["classic", "bold", "ocean", "orchard", "pastel", "grey"];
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
    SIZE_KEYS.every((key) => String(form.get(key)) === String(PRESETS[name][key]));
  const choose = (name: string) =>
    form.set(Object.fromEntries(SIZE_KEYS.map((key) => [key, PRESETS[name][key]])));
  const names = Object.keys(PRESETS);
  return (
    <Chips
      label={say("made-for")}
      choices={names.map((name) => [name, say(`preset-${name}`)])}
      chosen={names.filter(isChosen)}
      choose={choose}
    />
  );
}

export function LookSections() {
  return (
    <>
      <Section title={say("look")}>
        <div class="pair">
          <Control of="theme" />
          <Control of="palette" choices={PALETTES.map((name) => [name, wordName(name)])} />
        </div>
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
        <Control of="captions" placeholder="A|B|C" />
        <Control of="alt" />
        <Control of="math" />
      </Section>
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
      </Section>
    </>
  );
}
