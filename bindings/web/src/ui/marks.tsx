// The marks of a figure, to give them their text or take them away.

import type { Ref } from "preact";

import { say } from "../words/words.ts";
import { listOf, mathFor } from "../work/recipe.ts";
import { ProblemOf, useForm } from "./controls.tsx";

export function MarkList({ last }: { last: Ref<HTMLInputElement> }) {
  const form = useForm();
  const marks = listOf(form.get("mark")).map(String);
  if (!form.takes("mark") || marks.length === 0) return null;
  const set = (all: string[], group?: string) => form.set({ mark: all.length > 0 ? all : undefined, ...mathFor(String(marks), String(all)) }, group);
  return (
    <div class="marks" role="group" aria-label={say("option-mark")}>
      {marks.map((mark, nth) => {
        const [, head, text] = /^([^:]*):? ?(.*)$/s.exec(mark)!;
        const [kind, ...place] = head.trim().split(" ");
        const name = `${say(`tool-${kind}`, {}, kind)} ${place.filter((word) => /\d/.test(word)).join(" → ")}`;
        const write = (text: string) => set(marks.with(nth, text ? `${head}: ${text}` : head), `mark ${nth}`);
        return (
          <div key={nth} class="mark">
            <label>
              <span>{name}</span>
              <input ref={nth === marks.length - 1 ? last : undefined} type="text" dir="auto" value={text} placeholder={say("mark-text")} onInput={(event) => write(event.currentTarget.value)} />
            </label>
            <button type="button" aria-label={`${say("remove")}: ${name}`} onClick={() => set(marks.toSpliced(nth, 1))}>×</button>
          </div>
        );
      })}
      <ProblemOf keys={["mark"]} />
    </div>
  );
}
