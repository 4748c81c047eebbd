// Small components that know nothing of recipes.

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

import { say } from "../words/words.ts";

/** A value that can be chosen, and its name. */
export type Choice = [value: string, name: string];

/** The `option` elements of a menu. */
export function MenuOptions({ choices }: { choices: Choice[] }) {
  return (
    <>
      {choices.map(([value, name]) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </>
  );
}

interface ChipsProps {
  label: string;
  choices: Choice[];
  chosen: string[];
  choose: (value: string) => void;
}

/** A row of buttons, of which the chosen ones are pressed. */
export function Chips({ label, choices, chosen, choose }: ChipsProps) {
  return (
    <div class="chips" role="group" aria-label={label}>
      {choices.map(([value, name]) => (
        <button
          key={value}
          type="button"
          aria-pressed={chosen.includes(value)}
          onClick={() => choose(value)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

/** Adds a value to those that are chosen, or removes it unless it is the only one. */
export function toggle(chosen: string[], value: string): string[] {
  if (!chosen.includes(value)) return [...chosen, value];
  return chosen.length > 1 ? chosen.filter((other) => other !== value) : chosen;
}

/** A group of controls that is folded away at first. */
export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <details>
      <summary>{title}</summary>
      <div class="fields">{children}</div>
    </details>
  );
}

/** A name, such as a file's, with a button that removes it. */
export function Removable({ name, remove }: { name: string; remove: () => void }) {
  return (
    <div class="removable">
      <bdi>{name}</bdi>
      <button type="button" aria-label={`${say("remove")}: ${name}`} onClick={remove}>
        ×
      </button>
    </div>
  );
}

interface FileButtonProps {
  label: string;
  /** The extensions that the dialog offers, with commas between them. By default it offers all. */
  accept?: string;
  onFile: (file: File) => void;
}

/** A button that opens the browser's dialog for choosing a file. */
export function FileButton({ label, accept, onFile }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  const onChange = () => {
    for (const file of input.current!.files ?? []) onFile(file);
    // Otherwise choosing the same file again would be no change.
    input.current!.value = "";
  };
  return (
    <>
      <button type="button" onClick={() => input.current!.click()}>
        {label}
      </button>
      <input ref={input} type="file" accept={accept} hidden onChange={onChange} />
    </>
  );
}
