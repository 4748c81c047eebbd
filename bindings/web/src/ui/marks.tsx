// The list of a figure's marks, in which each can be given its text or be removed.

import type { Ref } from "preact";

import { enableMathFor, listOf } from "../state/recipe.ts";
import { lookUp, say } from "../words/words.ts";
import { useForm } from "./form.ts";
import { OptionProblem } from "./messages.tsx";

/** Splits a mark such as `arrow 0,0 3,3 red: P` at its colon, and names it by its tool and squares. */
function parseMark(mark: string) {
  const [, shape, text] = /^([^:]*):? ?(.*)$/s.exec(mark)!;
  const [kind, ...words] = shape.trim().split(" ");
  const squares = words.filter((word) => /\d/.test(word));
  return { shape, text, name: `${lookUp(`tool-${kind}`) ?? kind} ${squares.join(" → ")}` };
}

/** `lastInput` is given the text field of the newest mark, so that the tab can focus it. */
export function MarkList({ lastInput }: { lastInput: Ref<HTMLInputElement> }) {
  const form = useForm();
  const marks = listOf(form.get("mark")).map(String);
  if (!form.takes("mark") || marks.length === 0) return null;

  function setMarks(newMarks: string[], group?: string): void {
    const math = enableMathFor(String(marks), String(newMarks));
    form.set({ mark: newMarks.length > 0 ? newMarks : undefined, ...math }, group);
  }

  return (
    <div class="marks" role="group" aria-label={say("option-mark")}>
      {marks.map((mark, index) => {
        const { shape, text, name } = parseMark(mark);
        const setText = (text: string) =>
          setMarks(marks.with(index, text ? `${shape}: ${text}` : shape), `mark ${index}`);
        return (
          <div key={index} class="removable mark">
            <label>
              <span>{name}</span>
              <input
                ref={index === marks.length - 1 ? lastInput : undefined}
                type="text"
                dir="auto"
                value={text}
                placeholder={say("mark-text")}
                onInput={(event) => setText(event.currentTarget.value)}
              />
            </label>
            <button
              type="button"
              aria-label={`${say("remove")}: ${name}`}
              onClick={() => setMarks(marks.toSpliced(index, 1))}
            >
              ×
            </button>
          </div>
        );
      })}
      <OptionProblem keys={["mark"]} />
    </div>
  );
}
