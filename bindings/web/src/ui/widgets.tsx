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

interface UnusualOrderProps {
  chosen: string[];
  offered: string[];
  nameOf: (value: string) => string;
}

/** Spells out a list from a recipe whose order or repeats its checkboxes or chips cannot show. */
export function UnusualOrder({ chosen, offered, nameOf }: UnusualOrderProps) {
  const asOffered = offered.filter((value) => chosen.includes(value));
  if (String(chosen) === String(asOffered)) return null;
  return <p class="help">{say("in-order", { list: chosen.map(nameOf).join(" · ") })}</p>;
}

interface CheckboxProps {
  label: string;
  isChecked: boolean;
  onChange: (isChecked: boolean) => void;
}

export function Checkbox({ label, isChecked, onChange }: CheckboxProps) {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={isChecked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

interface ColourWellProps {
  label: string;
  /** As `#rrggbb`. */
  colour: string;
  onChange: (colour: string) => void;
}

/** The browser's picker for one colour. */
export function ColourWell({ label, colour, onChange }: ColourWellProps) {
  return (
    <input
      type="color"
      title={label}
      aria-label={label}
      value={colour}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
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
  /** Whether several files can be chosen at once. */
  isMultiple?: boolean;
  onFiles: (files: File[]) => void;
}

/** A button that opens the browser's dialog for choosing a file. */
export function FileButton({ label, accept, isMultiple, onFiles }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  const onChange = () => {
    const files = [...(input.current!.files ?? [])];
    if (files.length > 0) onFiles(files);
    // Otherwise choosing the same file again would be no change.
    input.current!.value = "";
  };
  return (
    <>
      <button type="button" onClick={() => input.current!.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        accept={accept}
        multiple={isMultiple}
        hidden
        onChange={onChange}
      />
    </>
  );
}
