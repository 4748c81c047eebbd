// The class: pasted names or a file, and the pupils as they were read.

import { useId } from "preact/hooks";

import { say } from "../words/words.ts";
import { listOf } from "../work/recipe.ts";
import { Control, FileButton, ProblemOf, Removable, useForm } from "./controls.tsx";
import { type Desk, useResult } from "./desk.ts";

interface Survey {
  columns: string[];
  /** If it is not Unicode: each common encoding, with a few names as that reads them. */
  encodings: [label: string, sample: string][];
  sheets: string[];
  pupils: string[] | null;
}

/** The options that belong to one list, and go when it does. */
const CHOICES = { "name-column": undefined, "level-column": undefined, "list-rows": undefined, "list-sheet": undefined, encoding: undefined, copies: undefined };

export const LISTS = ".csv,.tsv,.txt,.xlsx,.ods";
export const withList = (names: string) => ({ ...CHOICES, names });

export function Class({ desk }: { desk: Desk }) {
  const [form, id] = [useForm(), useId()];
  const [file, typed, encoding, sheet, rows] = ["names", "names-text", "encoding", "list-sheet", "list-rows"].map((key) => form.get(key)?.toString());
  const chosen = listOf(form.get("name-column")).map(String);
  const survey = useResult([file, typed, encoding, sheet, rows, String(chosen), desk.files], async () => {
    const bytes = file === undefined ? typed && new TextEncoder().encode(typed) : desk.files.get(file);
    if (!bytes) return undefined;
    return (await desk.cores.helper.call<{ survey?: Survey }>("read_class", { encoding, sheet, rows, columns: chosen }, new Map([["list", bytes]]))).survey;
  });
  const columns = survey?.columns.filter(Boolean) ?? [];
  const encodings = (survey?.encodings ?? []).map(([label, sample]) => [label, `${sample} (${label})`]);
  const sheets = (survey?.sheets ?? []).map((name) => [name, name]);
  const hasHeadings = !chosen.some((column) => /^\d+$/.test(column));
  const valueOf = (column: string, isHeading = hasHeadings) => (isHeading ? column : String(survey!.columns.indexOf(column) + 1));
  const choices = Object.fromEntries(columns.map((column) => [valueOf(column), column]));
  const setColumns = (all: string[]) => form.set({ "name-column": all.some(Boolean) ? all.filter(Boolean) : undefined });
  const column = (nth: number) => (
    <label class="field">
      {say(nth === 0 ? "option-name-column" : "second-column")}
      <select name={`name-column-${nth}`} value={chosen[nth] ?? ""} onChange={(event) => setColumns([chosen[0], chosen[1]].with(nth, event.currentTarget.value))}>
        {Object.entries({ "": say(nth === 0 ? "word-usual" : "word-none"), ...(chosen[nth] && { [chosen[nth]]: chosen[nth] }), ...choices }).map(([value, name]) => <option key={value} value={value}>{name}</option>)}
      </select>
    </label>
  );
  return (
    <>
      {file === undefined ? (
        <div class="field">
          <label for={id}>{say("option-names")}</label>
          <textarea id={id} name="names" dir="auto" rows={4} placeholder={say("names-help")} value={typed ?? ""}
            onPaste={() => form.set(CHOICES, "names")} onInput={({ currentTarget: { value } }) => form.set({ ...(!value && CHOICES), "names-text": value.trim() ? value : undefined, copies: undefined }, "names")} />
        </div>
      ) : (
        <Removable name={file} remove={() => form.set({ ...CHOICES, names: undefined })} />
      )}
      <FileButton label={say("names-file")} accept={LISTS} take={async (file) => form.set(withList(await desk.addFile(file)))} />
      <p class="help">{say("names-private")}</p>
      {(encodings.length > 0 || encoding !== undefined) && <Control of="encoding" choices={{ "": "UTF-8", ...Object.fromEntries(encodings) }} />}
      {(sheets.length > 1 || sheet !== undefined) && <Control of="list-sheet" choices={Object.fromEntries([["", say("word-usual")], ...sheets])} />}
      {(columns.length > 1 || chosen.length > 0) && <div class="pair">{column(0)}{column(1)}</div>}
      {columns.length > 1 && chosen.length > 0 && (
        <label class="switch">
          <input type="checkbox" checked={hasHeadings} onChange={() => setColumns(chosen.map((value) => valueOf(choices[value], !hasHeadings)))} />
          {say("has-headings")}
        </label>
      )}
      {(columns.length > 1 || form.get("level-column")) && <Control of="level-column" choices={{ "": say("word-none"), ...choices }} />}
      {(file !== undefined || rows !== undefined || form.error?.option === "list-rows") && <Control of="list-rows" placeholder="3-30,32" />}
      <ProblemOf keys={["names", "names-text", "name-column", ...(encodings.length > 0 || encoding !== undefined ? [] : ["encoding"])]} />
      {survey?.pupils && (
        <details class="pupils" open={file !== undefined}>
          <summary>{say("pupils", { count: survey.pupils.length })}</summary>
          <ol tabIndex={0}>{survey.pupils.map((name, nth) => <li key={nth} dir="auto">{name}</li>)}</ol>
        </details>
      )}
      {file === undefined && typed === undefined && <Control of="copies" isNumber placeholder="1" />}
    </>
  );
}
