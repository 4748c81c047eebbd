// The controls of a handout's class: pasted names or a file, how to read those, and whom to print for.
//
// A control for reading the list shows only while the list offers a choice, or while one is set.

import { useId, useRef } from "preact/hooks";

import type { Remark } from "../core/diagnostic.ts";
import { surveyList } from "../core/survey.ts";
import { classOf } from "../state/class-storage.ts";
import { LIST_EXTENSIONS, acceptOf } from "../state/file-kinds.ts";
import { LIST_READING_KEYS, changesForList } from "../state/lesson.ts";
import { removalOf } from "../state/recipe.ts";
import { say } from "../words/words.ts";
import { ClassTable } from "./class-table.tsx";
import { Control } from "./controls.tsx";
import { useForm } from "./form.ts";
import { useAsync } from "./hooks.ts";
import { OptionProblem } from "./messages.tsx";
import type { TabContext } from "./tab.ts";
import { Checkbox, type Choice, FileButton, Removable } from "./widgets.tsx";

/** `notes` are those of the preview. */
export function ClassList({ tab, notes }: { tab: TabContext; notes: Remark[] }) {
  const form = useForm();
  const { options } = form;
  const file = options.names?.toString();
  const typed = options["names-text"]?.toString();
  const hasList = file !== undefined || typed !== undefined;
  const survey = useAsync(
    () => surveyList(tab.cores.queries, options, tab.files),
    [JSON.stringify(classOf(options)), tab.files],
  );

  // The list may have a column of levels that the lesson does not use unasked.
  const usesLevels =
    "level-column" in options || notes.some((note) => note.message.id === "levels-taken");
  const levelColumn = usesLevels ? (survey?.levelColumn ?? null) : null;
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
        <ClassTable survey={{ ...survey, levelColumn }} isFile={file !== undefined} />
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
    const outdated = ["copies"];
    if (replacesAll.current || newText === "") outdated.push(...LIST_READING_KEYS);
    // With a line more or fewer, the rows that were picked would be other pupils.
    if (newText.split("\n").length !== text.split("\n").length) outdated.push("list-rows");
    replacesAll.current = false;
    form.set(
      { ...removalOf(outdated), "names-text": newText.trim() ? newText : undefined },
      "names",
    );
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
