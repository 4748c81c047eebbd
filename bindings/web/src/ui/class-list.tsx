// The controls of a handout's class: pasted names or a file, how to read those, and the pupils found.
//
// A control for reading the list shows only while the list offers a choice, or while one is set.

import { useId } from "preact/hooks";

import { type Changes, listOf } from "../state/recipe.ts";
import { say } from "../words/words.ts";
import { Control } from "./controls.tsx";
import { useForm } from "./form.ts";
import { useAsync } from "./hooks.ts";
import { OptionProblem } from "./messages.tsx";
import type { TabContext } from "./tab.ts";
import { type Choice, FileButton, MenuOptions, Removable } from "./widgets.tsx";

/** What the core can tell of a list, even one from which it cannot yet read the pupils. */
interface Survey {
  /** The cells of the row of headings, or else of the widest of the first rows. */
  columns: string[];
  /** If the list is not Unicode, each common encoding with a few names as that would read them. */
  encodings: [label: string, sample: string][];
  /** The sheets of a workbook. */
  sheets: string[];
  /** The names, or null if a choice has yet to be made. */
  pupils: string[] | null;
}

export const LIST_EXTENSIONS = [".csv", ".tsv", ".txt", ".xlsx", ".ods"];

/** Removes the options that belong to one list, and must go when it does. */
const CLEAR_LIST_OPTIONS: Changes = {
  "name-column": undefined,
  "level-column": undefined,
  "list-rows": undefined,
  "list-sheet": undefined,
  encoding: undefined,
  copies: undefined,
};

/** The changes that make a file the class list. */
export const changesForList = (names: string): Changes => ({ ...CLEAR_LIST_OPTIONS, names });

/** A column is chosen by its heading, or by its number if the list has no headings. */
const areHeadings = (chosen: string[]) => !chosen.some((column) => /^\d+$/.test(column));

/** The columns that are not empty, each with the value that chooses it. */
function columnChoices(columns: string[], hasHeadings: boolean): Choice[] {
  const choices = columns.map((cell, index): Choice => [
    hasHeadings ? cell : String(index + 1),
    cell,
  ]);
  return choices.filter(([, cell]) => cell !== "");
}

export function ClassList({ tab }: { tab: TabContext }) {
  const form = useForm();
  const textOf = (key: string) => form.get(key)?.toString();
  const file = textOf("names");
  const typed = textOf("names-text");
  const encoding = textOf("encoding");
  const sheet = textOf("list-sheet");
  const rows = textOf("list-rows");
  const nameColumns = listOf(form.get("name-column")).map(String);

  const survey = useAsync(async () => {
    const bytes =
      file === undefined ? typed && new TextEncoder().encode(typed) : tab.files.get(file);
    if (!bytes) return undefined;
    const request = { encoding, sheet, rows, columns: nameColumns };
    const answer = await tab.cores.queries.call<{ survey: Survey }>(
      "read_class",
      request,
      new Map([["list", bytes]]),
    );
    return answer.survey;
  }, [file, typed, encoding, sheet, rows, String(nameColumns), tab.files]);

  const encodings = (survey?.encodings ?? []).map(([label, sample]): Choice => [
    label,
    `${sample} (${label})`,
  ]);
  const sheets = (survey?.sheets ?? []).map((name): Choice => [name, name]);
  const columns = columnChoices(survey?.columns ?? [], areHeadings(nameColumns));
  const showsEncoding = encodings.length > 0 || encoding !== undefined;
  const showsSheet = sheets.length > 1 || sheet !== undefined;
  const showsLevels = columns.length > 1 || form.get("level-column") !== undefined;
  const showsRows = file !== undefined || rows !== undefined || form.error?.option === "list-rows";
  return (
    <>
      {file === undefined ? (
        <NamesField text={typed ?? ""} />
      ) : (
        <Removable
          name={file}
          remove={() => form.set({ ...CLEAR_LIST_OPTIONS, names: undefined })}
        />
      )}
      <FileButton
        label={say("names-file")}
        accept={LIST_EXTENSIONS.join(",")}
        onFile={async (file) => form.set(changesForList(await tab.addFile(file)))}
      />
      <p class="help">{say("names-private")}</p>
      {showsEncoding && <Control of="encoding" choices={[["", "UTF-8"], ...encodings]} />}
      {showsSheet && <Control of="list-sheet" choices={[["", say("word-default")], ...sheets]} />}
      <NameColumns cells={survey?.columns ?? []} chosen={nameColumns} />
      {showsLevels && <Control of="level-column" choices={[["", say("word-none")], ...columns]} />}
      {showsRows && <Control of="list-rows" placeholder="3-30,32" />}
      <OptionProblem
        keys={["names", "names-text", "name-column", ...(showsEncoding ? [] : ["encoding"])]}
      />
      {survey?.pupils && (
        <details class="pupils" open={file !== undefined}>
          <summary>{say("pupils", { count: survey.pupils.length })}</summary>
          <ol tabIndex={0}>
            {survey.pupils.map((name, index) => (
              <li key={index} dir="auto">
                {name}
              </li>
            ))}
          </ol>
        </details>
      )}
      {file === undefined && typed === undefined && (
        <Control of="copies" isNumber placeholder="1" />
      )}
    </>
  );
}

/** The field into which names are typed or pasted. Pasting, or emptying it, starts a new list. */
function NamesField({ text }: { text: string }) {
  const form = useForm();
  const id = useId();
  const setText = (text: string) => {
    const cleared = text === "" ? CLEAR_LIST_OPTIONS : { copies: undefined };
    form.set({ ...cleared, "names-text": text.trim() ? text : undefined }, "names");
  };
  return (
    <div class="field">
      <label for={id}>{say("option-names")}</label>
      <textarea
        id={id}
        name="names"
        dir="auto"
        rows={4}
        placeholder={say("names-help")}
        value={text}
        onPaste={() => form.set(CLEAR_LIST_OPTIONS, "names")}
        onInput={(event) => setText(event.currentTarget.value)}
      />
    </div>
  );
}

/** The one or two columns that hold the names, and whether `cells` are headings or a pupil's row. */
function NameColumns({ cells, chosen }: { cells: string[]; chosen: string[] }) {
  const form = useForm();
  const hasHeadings = areHeadings(chosen);
  const choices = columnChoices(cells, hasHeadings);
  if (choices.length <= 1 && chosen.length === 0) return null;

  function setChosen(columns: string[]): void {
    const given = columns.filter(Boolean);
    form.set({ "name-column": given.length > 0 ? given : undefined });
  }

  function toggleHeadings(): void {
    const convert = (column: string) =>
      hasHeadings ? String(cells.indexOf(column) + 1) : cells[Number(column) - 1];
    setChosen(chosen.map(convert));
  }

  function menu(index: number, label: string, unsetName: string) {
    const current = chosen[index] ?? "";
    const entries: Choice[] = [["", unsetName], ...choices];
    // A column that the list no longer has must still show, so that it can be changed.
    if (!entries.some(([value]) => value === current)) entries.push([current, current]);
    return (
      <label class="field">
        {label}
        <select
          name={`name-column-${index}`}
          value={current}
          onChange={(event) =>
            setChosen([chosen[0], chosen[1]].with(index, event.currentTarget.value))
          }
        >
          <MenuOptions choices={entries} />
        </select>
      </label>
    );
  }

  return (
    <>
      <div class="pair">
        {menu(0, say("option-name-column"), say("word-default"))}
        {menu(1, say("second-column"), say("word-none"))}
      </div>
      {choices.length > 1 && chosen.length > 0 && (
        <label class="switch">
          <input type="checkbox" checked={hasHeadings} onChange={toggleHeadings} />
          {say("has-headings")}
        </label>
      )}
    </>
  );
}
