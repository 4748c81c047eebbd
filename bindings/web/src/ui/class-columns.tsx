// The menus that say which columns of a class list hold the names and the levels.

import { useId } from "preact/hooks";

import type { Survey } from "../core/survey.ts";
import { USUAL_LEVEL } from "../state/lesson.ts";
import { type Changes, unlessEmpty } from "../state/recipe.ts";
import { say } from "../words/words.ts";
import { useForm } from "./form.ts";
import { type Choice, MenuOptions } from "./widgets.tsx";

/** A column's letter in a spreadsheet, from its number from 1. */
export function letterOf(column: number): string {
  const last = String.fromCharCode("A".charCodeAt(0) + ((column - 1) % 26));
  return column > 26 ? letterOf(Math.floor((column - 1) / 26)) + last : last;
}

/** The numbers of the columns that hold anything. */
export function filledColumns({ rows }: Survey): number[] {
  const width = Math.max(...rows.map((row) => row.cells.length));
  return Array.from({ length: width }, (_, index) => index + 1).filter((column) =>
    rows.some((row) => row.cells[column - 1]),
  );
}

/** A column holds one thing, so one that is chosen in a menu is given up by the others. */
export function ColumnMenus({ survey }: { survey: Survey }) {
  const form = useForm();
  const { nameColumns, levelColumn, rows } = survey;
  const columns = filledColumns(survey);
  const topRow = rows.find((row) => row.role !== "other") ?? rows[0];
  const choices = columns.map((column): Choice => [
    String(column),
    [letterOf(column), topRow.cells[column - 1]].filter(Boolean).join(": "),
  ]);
  // The survey leaves out a column that the list does not have, which must show to be given up.
  const askedLevels = String(levelColumn ?? form.options["level-column"] ?? "");
  const namesOf = (columns: (number | undefined)[]) =>
    unlessEmpty(columns.filter((column) => column !== undefined).map(String));

  // While no level is chosen, the core would take the list's own column unasked.
  const withoutLevels: Changes = {
    "level-column": undefined,
    difficulty: form.options.difficulty ?? [USUAL_LEVEL],
  };

  function chooseNames(place: number, column?: number): void {
    const names = nameColumns.map((other) => (other === column ? undefined : other));
    names[place] = column;
    form.set({ "name-column": namesOf(names), ...(column === levelColumn && withoutLevels) });
  }

  function chooseLevels(column?: number): void {
    if (column === undefined) return form.set(withoutLevels);
    const changes: Changes = { "level-column": String(column) };
    if (nameColumns.includes(column))
      changes["name-column"] = namesOf(nameColumns.filter((other) => other !== column));
    form.set(changes);
  }

  const nameMenu = (label: string, place: number) => (
    <ColumnMenu
      label={say(label)}
      choices={choices}
      chosen={String(nameColumns[place] ?? "")}
      choose={(column) => chooseNames(place, column)}
    />
  );
  return (
    <>
      {(columns.length > 1 || survey.pupils === null) && (
        <div class="pair">
          {nameMenu("option-name-column", 0)}
          {nameMenu("second-column", 1)}
        </div>
      )}
      {(form.takes("level-column") || (askedLevels !== "" && survey.pupils === null)) && (
        <ColumnMenu
          label={say("option-level-column")}
          choices={columns.length > 1 ? choices : []}
          chosen={askedLevels}
          choose={chooseLevels}
        />
      )}
    </>
  );
}

interface ColumnMenuProps {
  label: string;
  choices: Choice[];
  /** It is empty for no column. */
  chosen: string;
  choose: (column?: number) => void;
}

function ColumnMenu({ label, choices, chosen, choose }: ColumnMenuProps) {
  const id = useId();
  const entries: Choice[] = [["", say("word-default")], ...choices];
  if (!entries.some(([value]) => value === chosen)) entries.push([chosen, chosen]);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={chosen}
        disabled={entries.length === 1}
        onChange={(event) => choose(Number(event.currentTarget.value) || undefined)}
      >
        <MenuOptions choices={entries} />
      </select>
    </div>
  );
}
