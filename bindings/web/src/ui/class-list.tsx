// The controls of a handout's class: pasted names or a file, how to read those, and whom to print for.
//
// A control for reading the list shows only while the list offers a choice, or while one is set.

import { useId, useRef } from "preact/hooks";

import type { Survey } from "../core/survey.ts";
import { LIST_EXTENSIONS, acceptOf } from "../state/file-kinds.ts";
import { LIST_READING_KEYS, OWN_LEVELS, changesForList } from "../state/lesson.ts";
import { removalOf } from "../state/recipe.ts";
import { say } from "../words/words.ts";
import { ColumnMenus } from "./class-columns.tsx";
import { ClassTable } from "./class-table.tsx";
import { Control } from "./controls.tsx";
import { useForm } from "./form.ts";
import { OptionProblem } from "./messages.tsx";
import type { TabContext } from "./tab.ts";
import { Checkbox, type Choice, FileButton, Removable } from "./widgets.tsx";

/** `survey` has a column of levels only if the lesson uses it. */
export function ClassList({ tab, survey }: { tab: TabContext; survey?: Survey }) {
  const form = useForm();
  const { options } = form;
  const file = options.names?.toString();
  const typed = options["names-text"]?.toString();
  const hasList = file !== undefined || typed !== undefined;
  const encodings = (survey?.encodings ?? []).map(([label, sample]): Choice => [
    label,
    `${sample} (${label})`,
  ]);
  const sheets = (survey?.sheets ?? []).map((name): Choice => [name, name]);
  const showsEncoding = encodings.length > 0 || "encoding" in options;
  const showsSheet = sheets.length > 1 || "list-sheet" in options;
  // While no sheet is chosen, the menu names the one that is read.
  const defaultSheet: Choice = [
    "",
    "list-sheet" in options ? say("word-default") : (survey?.sheet ?? ""),
  ];
  const otherSheets = sheets.filter(([name]) => name !== defaultSheet[1]);
  return (
    <>
      {file === undefined ? (
        <NamesField text={typed ?? ""} />
      ) : (
        <Removable name={file} remove={() => form.set(changesForList())} />
      )}
      <FileButton
        label={say("names-file")}
        accept={acceptOf(LIST_EXTENSIONS)}
        onFiles={async ([file]) => form.set(changesForList(await tab.addFile(file)))}
      />
      {showsEncoding && <Control of="encoding" choices={[["", "UTF-8"], ...encodings]} />}
      {showsSheet && <Control of="list-sheet" choices={[defaultSheet, ...otherSheets]} />}
      <OptionProblem
        keys={[
          "names",
          "names-text",
          "name-column",
          "level-column",
          ...(showsEncoding ? [] : ["encoding"]),
        ]}
      />
      {survey && survey.rows.length > 0 && (
        <>
          <ColumnMenus survey={survey} />
          <ClassTable survey={survey} isFile={file !== undefined} />
        </>
      )}
      <div class="pair">
        {(!hasList || "copies" in options) && <Control of="copies" isNumber placeholder="1" />}
        {(hasList || "copies" in options || "only" in options) && (
          <Control of="only" placeholder="17, 3-5" separator=", " />
        )}
      </div>
      {(hasList || tab.keepsClass) && (
        <Checkbox
          label={say("keep-class")}
          isChecked={tab.keepsClass}
          onChange={tab.setKeepsClass}
        />
      )}
      <p class="help">{say(tab.keepsClass ? "names-kept" : "names-private")}</p>
    </>
  );
}

/** The field into which names are typed or pasted. */
function NamesField({ text }: { text: string }) {
  const form = useForm();
  const id = useId();

  /** Whether the next input replaces all the text, and so starts another list. */
  const replacesAll = useRef(false);

  function noteSelection({ selectionStart, selectionEnd, value }: HTMLTextAreaElement): void {
    replacesAll.current = selectionEnd - selectionStart === value.length;
  }

  function setText(newText: string): void {
    const isEmpty = newText.trim() === "";
    const isNewList = replacesAll.current || text === "";
    const changes = removalOf(isNewList || isEmpty ? ["copies", ...LIST_READING_KEYS] : ["copies"]);
    if (isNewList && !isEmpty) changes["level-column"] = OWN_LEVELS;
    // With a line more or fewer, the rows that were picked would be other pupils.
    if (newText.split("\n").length !== text.split("\n").length) changes["list-rows"] = undefined;
    replacesAll.current = false;
    form.set({ ...changes, "names-text": isEmpty ? undefined : newText }, "names");
  }

  return (
    <div class="field">
      <label for={id}>{say("option-names")}</label>
      <textarea
        id={id}
        name="names"
        dir="auto"
        rows={4}
        autocomplete="off"
        spellcheck={false}
        placeholder={say("names-help")}
        value={text}
        onPaste={(event) => noteSelection(event.currentTarget)}
        onInput={(event) => setText(event.currentTarget.value)}
      />
    </div>
  );
}
