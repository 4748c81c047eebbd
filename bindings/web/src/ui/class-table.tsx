// A class list as a table, in which the teacher picks the columns and the rows.

import type { ListRow, Survey } from "../core/survey.ts";
import { formatRows, holdsRow } from "../state/lesson.ts";
import { unlessEmpty } from "../state/recipe.ts";
import { say } from "../words/words.ts";
import { Control } from "./controls.tsx";
import { useForm } from "./form.ts";
import { type Choice, MenuOptions } from "./widgets.tsx";

/** What a column can hold. A name may be in two, of which `name` is printed first. */
type Role = "name" | "second-name" | "level" | "";

/** A column's letter in a spreadsheet, from its number from 1. */
function letterOf(column: number): string {
  const last = String.fromCharCode("A".charCodeAt(0) + ((column - 1) % 26));
  return column > 26 ? letterOf(Math.floor((column - 1) / 26)) + last : last;
}

export function ClassTable({ survey, isFile }: { survey: Survey; isFile: boolean }) {
  const form = useForm();
  const { rows, pupils } = survey;
  const width = Math.max(...rows.map((row) => row.cells.length));
  const columns = Array.from({ length: width }, (_, index) => index + 1).filter((column) =>
    rows.some((row) => row.cells[column - 1]),
  );
  // The survey lags behind a tick, and the option does not.
  const chosenRows = form.options["list-rows"]?.toString();
  const isPicked = (row: ListRow) =>
    chosenRows ? holdsRow(chosenRows, row.number) : row.role === "pupil";
  const picked = rows.filter(isPicked).map((row) => row.number);
  // A chosen column that the list does not have must show, so that it can be given up.
  const isColumnAtFault = ["name-column", "level-column"].includes(form.error?.option ?? "");
  const hasMenus = columns.length > 1 || isColumnAtFault;
  const needsALook = isFile || hasMenus || pupils === null || picked.length < rows.length;

  function toggleRow({ number }: ListRow): void {
    const numbers = picked.includes(number)
      ? picked.filter((other) => other !== number)
      : [...picked, number];
    // With its columns given by number, a row that is ticked is a pupil even if it looks like headings.
    const columns = {
      "name-column": unlessEmpty(survey.nameColumns.map(String)),
      "level-column": survey.levelColumn?.toString(),
    };
    form.set({ ...columns, "list-rows": formatRows(numbers) });
  }

  return (
    <details class="pupils" open={needsALook}>
      <summary>{pupils ? say("pupils", { count: pupils.length }) : say("pupils-unknown")}</summary>
      <div class="table" tabIndex={0} role="group" aria-label={say("class-table")}>
        <table>
          {hasMenus && (
            <thead>
              <tr>
                <td />
                {columns.map((column) => (
                  <th key={column}>
                    <RoleMenu column={column} survey={survey} />
                  </th>
                ))}
              </tr>
            </thead>
          )}
          <tbody>
            {rows.map((row) => (
              <tr key={row.number} data-role={row.role}>
                <th scope="row">
                  <label class="switch">
                    <input
                      type="checkbox"
                      aria-label={say("list-row", { number: String(row.number) })}
                      checked={isPicked(row)}
                      disabled={isPicked(row) && picked.length === 1}
                      onChange={() => toggleRow(row)}
                    />
                    {row.number}
                  </label>
                </th>
                {columns.map((column) => (
                  <td key={column} dir="auto" data-used={roleOf(column, survey) !== ""}>
                    {row.cells[column - 1]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Control of="list-rows" placeholder={formatRows(picked)} />
    </details>
  );
}

function roleOf(column: number, { nameColumns, levelColumn }: Survey): Role {
  if (nameColumns.includes(column)) return nameColumns[0] === column ? "name" : "second-name";
  return levelColumn === column ? "level" : "";
}

/** Says what a column holds. Any other column that held the same gives it up. */
function RoleMenu({ column, survey }: { column: number; survey: Survey }) {
  const form = useForm();
  const choices: Choice[] = [
    ["", say("word-default")],
    ["name", say("option-names")],
    ["second-name", say("second-column")],
  ];
  if (form.takes("level-column") || survey.levelColumn === column)
    choices.push(["level", say("option-difficulty")]);

  function choose(role: Role): void {
    const holderOf = (wanted: Role, holder?: number | null) => {
      if (role === wanted) return String(column);
      return holder && holder !== column ? String(holder) : undefined;
    };
    const [first, second, ...rest] = survey.nameColumns;
    const names = [holderOf("name", first), holderOf("second-name", second)];
    const others = rest.filter((other) => other !== column).map(String);
    form.set({
      "name-column": unlessEmpty([...names.filter((name) => name !== undefined), ...others]),
      "level-column": holderOf("level", survey.levelColumn),
    });
  }

  return (
    <select
      aria-label={say("list-column", { letter: letterOf(column) })}
      value={roleOf(column, survey)}
      onChange={(event) => choose(event.currentTarget.value as Role)}
    >
      <MenuOptions choices={choices} />
    </select>
  );
}
