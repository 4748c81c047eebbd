// The controls of a figure's colours: a theme, a palette, and pickers for the user's own.

import { useRef } from "preact/hooks";

import type { Colours } from "../core/preview.ts";
import { type Value, builtIn, removalOf } from "../state/recipe.ts";
import { say, wordName } from "../words/words.ts";
import { Control } from "./controls.tsx";
import { useForm } from "./form.ts";
import { OptionProblem } from "./messages.tsx";
import { type Choice, Checkbox, ColourWell } from "./widgets.tsx";

const COLOUR_KEYS = ["palette", "defect-colour", "background"];

/** An option's value if a picker can show it as it is, which spares the wait for the preview. */
const ifHex = (value?: Value) => (/^#[\da-f]{6}$/i.test(String(value)) ? String(value) : undefined);

/** `colours` are those that the preview is painted with. After an error it has none. */
export function ColourControls({ colours }: { colours?: Colours }) {
  const form = useForm();
  const lastColours = useRef(colours);
  lastColours.current = colours ?? lastColours.current;
  const palettes = builtIn.palettes.map((name): Choice => [name, wordName(name)]);
  const palette = String(form.options.palette ?? "");
  if (palette.includes(",")) palettes.push([palette, say("word-own")]);
  return (
    <>
      <div class="pair">
        <Control of="theme" />
        <Control of="palette" choices={palettes} />
      </div>
      {lastColours.current && <Pickers colours={lastColours.current} />}
      <OptionProblem keys={["defect-colour", "background"]} />
    </>
  );
}

function Pickers({ colours }: { colours: Colours }) {
  const { options, set, takes } = useForm();
  const given = Array.isArray(options.palette) ? options.palette : [];
  const palette = colours.palette.map((colour, index) => ifHex(given[index]) ?? colour);
  const isTransparent = options.background === "none";
  const picker = (key: string, colour: string) =>
    takes(key) && (
      <label class="field">
        {say(`option-${key}`)}
        <ColourWell
          label={say(`option-${key}`)}
          colour={ifHex(options[key]) ?? colour}
          onChange={(colour) => set({ [key]: colour }, key)}
        />
      </label>
    );
  return (
    <>
      <div class="wells">
        <div class="field">
          {say("tile-colours")}
          <div class="wells">
            {palette.map((colour, index) => (
              <ColourWell
                key={index}
                label={say("tile-colour", { number: index + 1 })}
                colour={colour}
                onChange={(colour) =>
                  set({ palette: palette.with(index, colour) }, `colour ${index}`)
                }
              />
            ))}
          </div>
        </div>
        {picker("defect-colour", colours.defect)}
        {picker("background", colours.background ?? "#ffffff")}
      </div>
      <Checkbox
        label={say("transparent")}
        isChecked={isTransparent}
        onChange={(isChecked) => set({ background: isChecked ? "none" : undefined })}
      />
      {COLOUR_KEYS.some((key) => key in options) && (
        <button type="button" onClick={() => set(removalOf(COLOUR_KEYS))}>
          {say("reset-colours")}
        </button>
      )}
    </>
  );
}
