// The controls of options. Each shows any error that its option has caused.

import { useId, useState } from "preact/hooks";

import { type Declaration, declarations, enableMathFor } from "../state/recipe.ts";
import { say, wordName } from "../words/words.ts";
import { useForm } from "./form.ts";
import { OptionProblem } from "./messages.tsx";
import { type Choice, MenuOptions } from "./widgets.tsx";

interface ControlProps {
  /** The option's key. */
  of: string;
  /** A menu's entries, in place of the words that the core declares. */
  choices?: Choice[];
  placeholder?: string;
  /** Whether a phone should offer digits. */
  isNumber?: boolean;
}

/** A menu's entries, with the present value if it is not among them, and a way to unset the option. */
function menuOf(choices: Choice[], current: string, declaration: Declaration): Choice[] {
  const has = (value: string) => choices.some(([choice]) => choice === value);
  const extra: Choice[] = [];
  if (!has("") && (declaration.default === null || current === ""))
    extra.push(["", say("word-default")]);
  if (current !== "" && !has(current)) extra.push([current, current]);
  return [...extra, ...choices];
}

/** A checkbox, a menu or a text field, as the option needs. It shows only if the form takes it. */
export function Control({ of: key, choices, placeholder, isNumber }: ControlProps) {
  const form = useForm();
  const id = useId();
  if (!form.takes(key)) return null;
  const declaration = declarations.get(key)!;
  const value = form.get(key);
  const isAtFault = form.error?.option === key;
  const attributes = {
    id,
    name: key,
    "aria-invalid": isAtFault,
    "aria-describedby": isAtFault ? `${id}-problem` : undefined,
  };
  const label = <label for={id}>{say(`option-${key}`)}</label>;
  const problem = <OptionProblem keys={[key]} id={`${id}-problem`} />;

  if (declaration.isSwitch) {
    return (
      <div class="switch">
        <input
          {...attributes}
          type="checkbox"
          checked={value === true}
          onChange={(event) => form.set({ [key]: event.currentTarget.checked || undefined })}
        />
        {label}
        {problem}
      </div>
    );
  }

  const entries = choices ?? declaration.words.map((word): Choice => [word, wordName(word)]);
  if (entries.length > 0) {
    const current = String(value ?? declaration.default ?? "");
    const choose = (word: string) => {
      const isDefault = word === "" || word === String(declaration.default);
      form.set({ [key]: isDefault ? undefined : word }, key);
    };
    return (
      <div class="field">
        {label}
        <select
          {...attributes}
          value={current}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          <MenuOptions choices={menuOf(entries, current, declaration)} />
        </select>
        {problem}
      </div>
    );
  }

  const setText = (text: string) =>
    form.set({ [key]: text || undefined, ...enableMathFor(String(value), text) }, key);
  return (
    <div class="field">
      {label}
      <input
        {...attributes}
        type="text"
        inputMode={isNumber ? "numeric" : "text"}
        dir="auto"
        value={String(value ?? "")}
        placeholder={placeholder ?? String(declaration.default ?? "")}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {problem}
    </div>
  );
}

/** The field for one side of the board. It may be empty while the user types another number. */
function SideField({
  name,
  value,
  onChange,
}: {
  name: string;
  value: string;
  onChange: (value: string) => void;
}) {
  const form = useForm();
  const id = useId();
  const [isCleared, setCleared] = useState(false);
  const onInput = (text: string) => {
    setCleared(text === "");
    if (text !== "") onChange(text);
  };
  return (
    <div class="field">
      <label for={id}>{say(name)}</label>
      <input
        id={id}
        name={name}
        type="number"
        min={1}
        value={isCleared ? "" : value}
        aria-invalid={form.error?.option === "size"}
        onBlur={() => setCleared(false)}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </div>
  );
}

/** The rows and the columns. `board` supplies them if the option `size` is not set. */
export function SizeControl({ board }: { board?: { rows: number; cols: number } }) {
  const form = useForm();
  if (!form.takes("size")) return null;
  const size = form.get("size") ?? (board ? `${board.rows}x${board.cols}` : "");
  const [rows, cols = rows] = String(size).split("x");
  // A new size starts a new board.
  const setSize = (rows: string, cols: string) => {
    const size = rows === cols ? rows : `${rows}x${cols}`;
    form.set({ size, defect: undefined, "board-text": undefined, order: undefined }, "size");
  };
  // A square board stays square until its columns are set apart.
  const setRows = (value: string) => setSize(value, rows === cols ? value : cols);
  return (
    <>
      <div class="pair">
        <SideField name="rows" value={rows} onChange={setRows} />
        <SideField name="columns" value={cols} onChange={(value) => setSize(rows, value)} />
      </div>
      <OptionProblem keys={["size", "order", "defect", "board-text", "board"]} />
    </>
  );
}

/** A button that moves on to the next seed, for another random tiling or other puzzles. */
export function NextSeedButton({ label }: { label: string }) {
  const form = useForm();
  return (
    <button type="button" onClick={() => form.set({ seed: Number(form.get("seed") ?? 0) + 1 })}>
      {label}
    </button>
  );
}
