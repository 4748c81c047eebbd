// A control for any option, with any error that the option has caused.

import { type ComponentChildren, createContext } from "preact";
import { useContext, useId, useLayoutEffect, useRef, useState } from "preact/hooks";

import type { Failure } from "../core/core.ts";
import { details, say } from "../words/words.ts";
import { type Changes, type Value, declared, mathFor } from "../work/recipe.ts";

export interface Form {
  takes: (key: string) => boolean;
  get: (key: string) => Value | undefined;
  set: (changes: Changes, group?: string) => void;
  error?: Failure;
}

export const FormContext = createContext<Form>(null!);
export const useForm = (): Form => useContext(FormContext);

export function Problem({ error, id }: { error: Failure; id?: string }) {
  const more = details(error);
  return (
    <p class="problem" id={id} role="alert">
      <strong>{say(`error-${error.kind}`, {}, say("error-Input"))}</strong> {more && <span lang="en" dir="ltr">{more}</span>}
    </p>
  );
}

/** The error of one of some options. It opens any section that it is in. */
export function ProblemOf({ keys, id }: { keys: string[]; id?: string }) {
  const { error } = useForm();
  const [place, isOwn] = [useRef<HTMLDivElement>(null), keys.includes(error?.option ?? "")];
  useLayoutEffect(() => place.current?.closest("details")?.setAttribute("open", ""), [isOwn]);
  return isOwn ? <div ref={place} class="own-problem"><Problem error={error!} id={id} /></div> : null;
}

interface ControlProps {
  of: string;
  /** In place of the words that the core lists. */
  choices?: Record<string, string>;
  placeholder?: string;
  isNumber?: boolean;
}

/** It is there only if the command takes its option. */
export function Control({ of: key, choices, placeholder, isNumber }: ControlProps) {
  const [form, id, option] = [useForm(), useId(), declared.get(key)!];
  if (!form.takes(key)) return null;
  const [value, isWrong] = [form.get(key), form.error?.option === key];
  const shared = { id, name: key, "aria-invalid": isWrong, "aria-describedby": isWrong ? `${id}-problem` : undefined };
  const set = (text: string) => form.set({ [key]: text === "" || text === String(option.usual) ? undefined : text }, key);
  const label = <label for={id}>{say(`option-${key}`)}</label>;
  const problem = <ProblemOf keys={[key]} id={`${id}-problem`} />;

  if (option.isSwitch) {
    const toggle = (isOn: boolean) => form.set({ [key]: isOn || undefined });
    return <div class="switch"><input {...shared} type="checkbox" checked={value === true} onChange={(event) => toggle(event.currentTarget.checked)} />{label}{problem}</div>;
  }
  const words = choices ?? Object.fromEntries(option.words.map((word) => [word, say(`word-${word}`, {}, word)]));
  if (Object.keys(words).length > 0) {
    const shown = String(value ?? option.usual ?? "");
    const all = shown in words ? words : { [shown]: shown || say("word-usual"), ...words };
    const none = option.usual === null && !("" in all) ? { "": say("word-usual") } : {};
    return (
      <div class="field">
        {label}
        <select {...shared} value={shown} onChange={(event) => set(event.currentTarget.value)}>
          {Object.entries({ ...none, ...all }).map(([word, name]) => <option key={word} value={word}>{name}</option>)}
        </select>
        {problem}
      </div>
    );
  }
  const keepAsTyped = (text: string) => form.set({ [key]: text || undefined, ...mathFor(String(value), text) }, key);
  return (
    <div class="field">
      {label}
      <input {...shared} type="text" inputMode={isNumber ? "numeric" : "text"} dir="auto" value={String(value ?? "")} placeholder={placeholder ?? String(option.usual ?? "")} onInput={(event) => keepAsTyped(event.currentTarget.value)} />
      {problem}
    </div>
  );
}

/** The rows and columns. A new size starts a new board. */
export function Sides({ board }: { board?: { rows: number; cols: number } }) {
  const [form, id, [emptied, setEmptied]] = [useForm(), useId(), useState<string>()];
  if (!form.takes("size")) return null;
  const typed = form.get("size") ?? (board ? `${board.rows}x${board.cols}` : "");
  const [rows, cols = rows] = String(typed).split("x");
  const set = (rows: string, cols: string) => {
    const size = rows === cols ? rows : `${rows}x${cols}`;
    form.set({ size, defect: undefined, "board-text": undefined, order: undefined }, "size");
  };
  const input = (name: string, value: string, change: (value: string) => void) => (
    <div class="field">
      <label for={id + name}>{say(name)}</label>
      <input id={id + name} name={name} type="number" min={1} value={emptied === name ? "" : value} aria-invalid={form.error?.option === "size"} onBlur={() => setEmptied(undefined)}
        onInput={({ currentTarget: { value } }) => {
          setEmptied(value ? undefined : name);
          if (value) change(value);
        }} />
    </div>
  );
  return (
    <>
      {/* A square board stays square until its columns are set apart. */}
      <div class="pair">{input("rows", rows, (value) => set(value, rows === cols ? value : cols))}{input("columns", cols, (value) => set(rows, value))}</div>
      <ProblemOf keys={["size", "order", "defect", "board-text", "board"]} />
    </>
  );
}

interface ChipsProps {
  label: string;
  /** Each with its name. */
  choices: [string, string][];
  chosen: string[];
  choose: (choice: string) => void;
}

export function Chips({ label, choices, chosen, choose }: ChipsProps) {
  return (
    <div class="chips" role="group" aria-label={label}>
      {choices.map(([choice, name]) => <button key={choice} type="button" aria-pressed={chosen.includes(choice)} onClick={() => choose(choice)}>{name}</button>)}
    </div>
  );
}

/** With a choice added or taken away. The last one stays. */
export const toggled = (chosen: string[], choice: string): string[] =>
  !chosen.includes(choice) ? [...chosen, choice] : chosen.length > 1 ? chosen.filter((other) => other !== choice) : chosen;

export function Section({ title, isOpen, children }: { title: string; isOpen?: boolean; children: ComponentChildren }) {
  return <details open={isOpen}><summary>{say(title)}</summary><div class="fields">{children}</div></details>;
}

export function Removable({ name, remove }: { name: string; remove: () => void }) {
  return <div class="mark"><bdi>{name}</bdi><button type="button" aria-label={`${say("remove")}: ${name}`} onClick={remove}>×</button></div>;
}

export function FileButton({ label, accept, take }: { label: string; accept: string; take: (file: File) => void }) {
  const input = useRef<HTMLInputElement>(null);
  const choose = () => {
    [...(input.current!.files ?? [])].forEach(take);
    input.current!.value = "";
  };
  return (
    <>
      <button type="button" onClick={() => input.current!.click()}>{label}</button>
      <input ref={input} type="file" accept={accept} hidden onChange={choose} />
    </>
  );
}
