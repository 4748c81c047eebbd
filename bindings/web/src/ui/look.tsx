// The controls of look and size, which the tabs of figures share.

import { say } from "../words/words.ts";
import type { Options } from "../work/recipe.ts";
import { Chips, Control, Section, useForm } from "./controls.tsx";

const PALETTES = ["classic", "bold", "ocean", "orchard", "pastel", "grey"];
const SIZE_KEYS = ["width", "height", "cell", "dpi", "text-size"];
const PRESETS: Record<string, Options> = {
  free: {},
  slide: { width: 1920, height: 1080 },
  column: { width: "8cm", "text-size": "9pt" },
  web: { width: 800 },
};

export function Presets() {
  const form = useForm();
  const isChosen = (name: string) => SIZE_KEYS.every((key) => String(form.get(key)) === String(PRESETS[name][key]));
  const choose = (name: string) => form.set(Object.fromEntries(SIZE_KEYS.map((key) => [key, PRESETS[name][key]])));
  const names = Object.keys(PRESETS);
  return <Chips label={say("made-for")} choices={names.map((name) => [name, say(`preset-${name}`)])} chosen={names.filter(isChosen)} choose={choose} />;
}

export function Look() {
  return (
    <>
      <Section title="look">
        <div class="pair">
          <Control of="theme" />
          <Control of="palette" choices={Object.fromEntries(PALETTES.map((name) => [name, say(`word-${name}`)]))} />
        </div>
        <Control of="colouring" />
        <div class="pair"><Control of="labels" /><Control of="axes" /></div>
        {["grid", "chequer", "quadrants", "hatch"].map((key) => <Control key={key} of={key} />)}
      </Section>
      <Section title="words">
        <Control of="title" />
        <Control of="captions" placeholder="A|B|C" />
        <Control of="alt" />
        <Control of="math" />
      </Section>
      <Section title="exact-size">
        <div class="pair"><Control of="width" placeholder="800, 8cm" /><Control of="height" /></div>
        <div class="pair"><Control of="text-size" placeholder="24, 9pt" /><Control of="cell" /></div>
        <div class="pair"><Control of="layout" /><Control of="columns" isNumber /></div>
      </Section>
    </>
  );
}
