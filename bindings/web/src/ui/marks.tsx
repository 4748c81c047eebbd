// The lists of a figure's placed tiles and marks, in which each gets its text and its look.

import type { Ref } from "preact";
import { useState } from "preact/hooks";

import {
  LINE_WORDS,
  type Mark,
  SIDES,
  formatMark,
  isColour,
  joinRegions,
  parseMark,
  withLook,
} from "../state/marks.ts";
import { enableMathFor, listOf, unlessEmpty } from "../state/recipe.ts";
import { lookUp, say, wordName } from "../words/words.ts";
import { useForm } from "./form.ts";
import { OptionProblem } from "./messages.tsx";
import { Checkbox, type Choice, ColourWell, MenuOptions } from "./widgets.tsx";

/** A mark by its tool and its place, such as "Arrow 0,0 → 3,3". */
function nameOf({ kind = "tile", place }: Mark): string {
  const squares = place.filter((word) => /\d/.test(word));
  const separator = kind === "arrow" || kind === "line" ? " → " : " ";
  return `${lookUp(`tool-${kind}`) ?? kind} ${squares.join(separator)}`;
}

interface MarkListProps {
  of: "mark" | "tile";
  /** Is given the text field of the newest mark, so that the tab can focus it. */
  lastInput?: Ref<HTMLInputElement>;
}

export function MarkList({ of: key, lastInput }: MarkListProps) {
  const form = useForm();
  const values = listOf(form.options[key]).map(String);
  const [openIndex, setOpenIndex] = useState<number>();
  if (!form.takes(key) || values.length === 0) return null;
  const marks = values.map((value) => parseMark(value, key));

  function setValues(newValues: string[], group?: string): void {
    const math = enableMathFor(String(values), String(newValues));
    form.set({ [key]: unlessEmpty(newValues), ...math }, group);
  }

  /** Replaces some marks from an index on. Those after them move, so none stays open. */
  function replace(index: number, count: number, ...added: Mark[]): void {
    setValues(values.toSpliced(index, count, ...added.map(formatMark)));
    setOpenIndex(undefined);
  }

  return (
    <div class="marks" role="group" aria-label={say(`option-${key}`)}>
      {marks.map((mark, index) => {
        const name = nameOf(mark);
        const setMark = (mark: Mark, group?: string) =>
          setValues(values.with(index, formatMark(mark)), group && `${group} ${key} ${index}`);
        const previous = marks[index - 1];
        const canJoin = mark.kind === "region" && previous?.kind === "region";
        return (
          <div key={index}>
            <div class="removable mark">
              <label>
                <span>{name}</span>
                <input
                  ref={index === marks.length - 1 ? lastInput : undefined}
                  type="text"
                  dir="auto"
                  value={mark.text}
                  placeholder={say("mark-text")}
                  hidden={mark.kind === "gap"}
                  onInput={(event) => setMark({ ...mark, text: event.currentTarget.value }, "text")}
                />
              </label>
              <button
                type="button"
                aria-label={`${say("look")}: ${name}`}
                aria-expanded={index === openIndex}
                onClick={() => setOpenIndex(index === openIndex ? undefined : index)}
              >
                ⋯
              </button>
              <button
                type="button"
                aria-label={`${say("remove")}: ${name}`}
                onClick={() => replace(index, 1)}
              >
                ×
              </button>
            </div>
            {index === openIndex && (
              <div class="mark-look">
                <MarkLook mark={mark} setMark={setMark} />
                {canJoin && (
                  <button
                    type="button"
                    onClick={() => replace(index - 1, 2, joinRegions(previous, mark))}
                  >
                    {say("join-outlines")}
                  </button>
                )}
              </div>
            )}
          </div>
        );
      })}
      <OptionProblem keys={[key]} />
    </div>
  );
}

/** A colour of CSS as `#rrggbb`, which is all that a picker takes. */
function toHex(colour: string): string {
  const context = document.createElement("canvas").getContext("2d")!;
  context.fillStyle = colour;
  return context.fillStyle;
}

function MarkLook({
  mark,
  setMark,
}: {
  mark: Mark;
  setMark: (mark: Mark, group?: string) => void;
}) {
  const colour = mark.look.find(isColour);
  const isSide = (word: string) => SIDES.includes(word);
  const sides = SIDES.map((side): Choice => [side, wordName(side)]);
  const isTile = mark.kind === undefined;
  const hasSide = !isTile && mark.kind !== "brace" && mark.kind !== "gap";
  return (
    <>
      <ColourWell
        label={say("mark-colour")}
        colour={toHex(colour ?? "grey")}
        onChange={(colour) => setMark(withLook(mark, isColour, colour), "colour")}
      />
      {colour && (
        <button type="button" onClick={() => setMark(withLook(mark, isColour))}>
          {say("reset-colour")}
        </button>
      )}
      {!isTile &&
        LINE_WORDS.map((word) => (
          <Checkbox
            key={word}
            label={wordName(word)}
            isChecked={mark.look.includes(word)}
            onChange={(isChecked) =>
              setMark(withLook(mark, (other) => other === word, isChecked ? word : undefined))
            }
          />
        ))}
      {hasSide && (
        <select
          aria-label={say("mark-side")}
          value={mark.look.find(isSide) ?? ""}
          onChange={(event) => setMark(withLook(mark, isSide, event.currentTarget.value))}
        >
          <MenuOptions choices={[["", say("mark-side")], ...sides]} />
        </select>
      )}
    </>
  );
}
