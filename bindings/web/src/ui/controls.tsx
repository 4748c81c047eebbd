// The controls of options. Each shows any error that its option has caused.

import { useId } from "preact/hooks";

import {
  type Changes,
  type Declaration,
  declarations,
  enableMathFor,
  listOf,
} from "../state/recipe.ts";
import { say, wordName } from "../words/words.ts";
import { useForm } from "./form.ts";
import { OptionProblem } from "./messages.tsx";
import { type Choice, Chips, MenuOptions, UnusualOrder } from "./widgets.tsx";

interface ControlProps {
  /** The option's key. */
  of: string;
  /** A menu's entries, in place of the words that the core declares. */
  choices?: Choice[];
  placeholder?: string;
  /** Whether a phone should offer digits. */
  isNumber?: boolean;
  /** What stands between the values of a list in a text field. */
  separator?: string;
  /** All that turning a switch on changes, if that is more than the switch. */
  whenOn?: Changes;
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
export function Control({
  of: key,
  choices,
  placeholder,
  isNumber,
  separator,
  whenOn,
}: ControlProps) {
  const form = useForm();
  const id = useId();
  if (!form.takes(key)) return null;
  const declaration = declarations.get(key)!;
  const value = form.options[key];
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
          onChange={(event) =>
            form.set(
              event.currentTarget.checked ? { [key]: true, ...whenOn } : { [key]: undefined },
            )
          }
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
        value={listOf(value).join(separator)}
        placeholder={placeholder ?? String(declaration.default ?? "")}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {problem}
    </div>
  );
}

/** The number of a random tiling or of a set of puzzles, with a button for the next. */
export function SeedControl({ nextLabel }: { nextLabel: string }) {
  const form = useForm();
  const next = () => form.set({ seed: (Number(form.options.seed) || 0) + 1 });
  return (
    <div class="pair ends">
      <Control of="seed" isNumber />
      <button type="button" onClick={next}>
        {nextLabel}
      </button>
    </div>
  );
}

interface ListChipsProps {
  /** The key of an option that takes a list. */
  of: string;
  choices: Choice[];
  /** The values while the option is not set. */
  byDefault: string[];
}

/** Chips of which one or more are chosen. The list is in their order, whatever the order of clicks. */
export function ListChips({ of: key, choices, byDefault }: ListChipsProps) {
  const form = useForm();
  if (!form.takes(key)) return null;
  const values = choices.map(([value]) => value);
  const chosen = listOf(form.options[key] ?? byDefault).flatMap((value) =>
    String(value).split(","),
  );
  function toggle(toggled: string): void {
    const next = values.filter((value) => chosen.includes(value) !== (value === toggled));
    if (next.length > 0) form.set({ [key]: next });
  }
  const nameOf = (value: string) => choices.find((choice) => choice[0] === value)?.[1] ?? value;
  return (
    <>
      <h2>{say(`option-${key}`)}</h2>
      <Chips label={say(`option-${key}`)} choices={choices} chosen={chosen} choose={toggle} />
      <UnusualOrder chosen={chosen} offered={values} nameOf={nameOf} />
      <OptionProblem keys={[key]} />
    </>
  );
}
