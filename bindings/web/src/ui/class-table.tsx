// A class list as a table, in which the teacher picks the rows.

import type { ListRow, Survey } from "../core/survey.ts";
import { formatRows, holdsRow } from "../state/lesson.ts";
import { unlessEmpty } from "../state/recipe.ts";
import { say } from "../words/words.ts";
import { filledColumns, letterOf } from "./class-columns.tsx";
import { Control } from "./controls.tsx";
import { useForm } from "./form.ts";

export function ClassTable({ survey, isFile }: { survey: Survey; isFile: boolean }) {
  const form = useForm();
  const { rows, pupils } = survey;
  const columns = filledColumns(survey);
  const usedColumns = [...survey.nameColumns, survey.levelColumn];
  // The survey lags behind a tick, and the option does not.
  const chosenRows = form.options["list-rows"]?.toString();
  const isPicked = (row: ListRow) =>
    chosenRows ? holdsRow(chosenRows, row.number) : row.role === "pupil";
  const picked = rows.filter(isPicked).map((row) => row.number);
  const hasColumns = columns.length > 1;
  const needsALook = isFile || hasColumns || pupils === null || picked.length < rows.length;

  function toggleRow({ number }: ListRow): void {
    const numbers = picked.includes(number)
      ? picked.filter((other) => other !== number)
      : [...picked, number];
    // With its columns given by number, a row that is ticked is a pupil even if it looks like headings.
    const columns = {
      "name-column": unlessEmpty(survey.nameColumns.map(String)),
      "level-column": survey.levelColumn?.toString() ?? form.options["level-column"],
    };
    form.set({ ...columns, "list-rows": formatRows(numbers) });
  }

  return (
    <details class="pupils" open={needsALook}>
      <summary>{pupils ? say("pupils", { count: pupils.length }) : say("pupils-unknown")}</summary>
      <div class="table" tabIndex={0} role="group" aria-label={say("class-table")}>
        <table>
          {hasColumns && (
            <thead>
              <tr>
                <td />
                {columns.map((column) => (
                  <th key={column} scope="col">
                    {letterOf(column)}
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
                  <td key={column} dir="auto" data-used={usedColumns.includes(column)}>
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
