// The tab "Check", which judges the tiling that a program has printed, or the files of a class.

import { useState } from "preact/hooks";

import type { Grade, Verdict } from "../core/preview.ts";
import { savedExtension } from "../state/formats.ts";
import { changeRecipe, filterKeys, listOf, unlessEmpty } from "../state/recipe.ts";
import { sentenceOf } from "../words/diagnostics.ts";
import { say } from "../words/words.ts";
import { Control } from "./controls.tsx";
import { formOf, useForm } from "./form.ts";
import { usePreview } from "./hooks.ts";
import { TabLayout } from "./layout.tsx";
import { OptionProblem, SentenceText } from "./messages.tsx";
import { RecipeEditor } from "./recipe-editor.tsx";
import { runnable } from "./runnable.ts";
import { CopyButton, FormatMenu, SaveBar, SaveButton } from "./saving.tsx";
import { Stage } from "./stage.tsx";
import type { TabContext } from "./tab.ts";
import { FileButton } from "./widgets.tsx";

const REPORT = "report.csv";
/** The options that a verdict follows from. The others only change its picture. */
const JUDGING_KEYS = [
  "board",
  "size",
  "order",
  "shape",
  "defect",
  "recursive",
  "free",
  "one-based",
];

export function CheckTab({ tab }: { tab: TabContext }) {
  const [chosenFile, setFile] = useState("");
  const files = listOf(tab.recipe.options.board).map(String);
  const file = files.includes(chosenFile) ? chosenFile : files.at(0);
  const recipe = runnable(changeRecipe(tab.recipe, { board: file }));
  const output = `checked.${savedExtension(tab.recipe)}`;
  const judging = filterKeys(tab.recipe.options, (key) => JUDGING_KEYS.includes(key));
  const grading = { recipe: { ...tab.recipe, options: { ...judging, report: REPORT } } };
  const whole = file === undefined ? undefined : grading;
  const preview = usePreview(tab.cores.previewer, {
    recipe,
    output,
    whole,
    files: tab.files,
    page: 0,
  });
  const form = formOf(tab, ["check"], preview.error);
  const { verdict } = preview;
  const isValid = verdict?.faults === 0;

  const controls = (
    <>
      <div class="fields">
        {file === undefined ? (
          <OutputField />
        ) : (
          <Grades
            files={files}
            grades={preview.whole?.grades ?? []}
            chosen={file}
            choose={setFile}
          />
        )}
        <OptionProblem keys={["board-text", "board"]} />
        {verdict && <VerdictLines verdict={verdict} file={file} />}
        <FileButton label={say("check-files")} isMultiple onFiles={tab.open} />
        <h2>{say("check-set")}</h2>
        <div class="pair">
          <Control of="size" placeholder={say("check-any")} />
          <Control of="defect" placeholder={say("check-any")} separator=" " />
        </div>
        <Control of="recursive" />
        <Control of="one-based" />
        <div class="pair">
          <Control of="labels" />
          <Control of="axes" />
        </div>
      </div>
      <RecipeEditor tab={tab} job={whole ?? { recipe, output }} />
    </>
  );
  const gradingPreview = { ...preview, pages: preview.whole?.pages };
  return (
    <TabLayout tab={tab} form={form} controls={controls}>
      <p class="summary" data-valid={verdict && isValid} role="status">
        {file !== undefined && <bdi>{file}</bdi>}{" "}
        {verdict && (isValid ? say("check-valid") : say("check-faults", { count: verdict.faults }))}
      </p>
      <Stage preview={preview} />
      <SaveBar tab={tab} preview={preview} job={whole ?? { recipe, output }}>
        <CopyButton saver={tab.saver} preview={preview} recipe={recipe} />
        <FormatMenu tab={tab} />
        <SaveButton
          saver={tab.saver}
          preview={preview}
          request={{ recipe, output }}
          isMinor={whole !== undefined}
        />
        {whole && (
          <SaveButton
            saver={tab.saver}
            preview={gradingPreview}
            request={{ ...whole, file: REPORT }}
            label="save-report"
          />
        )}
      </SaveBar>
    </TabLayout>
  );
}

function OutputField() {
  const form = useForm();
  return (
    <label class="field">
      {say("check-paste")}
      <textarea
        name="tiling"
        class="grid"
        dir="ltr"
        rows={8}
        wrap="off"
        spellcheck={false}
        value={String(form.options["board-text"] ?? "")}
        onInput={(event) => form.set({ "board-text": event.currentTarget.value }, "board-text")}
      />
    </label>
  );
}

function VerdictLines({
  verdict: { faults, lines, more },
  file,
}: {
  verdict: Verdict;
  file?: string;
}) {
  return (
    <div class="verdict" data-valid={faults === 0} tabIndex={0}>
      {file !== undefined && (
        <strong>
          <bdi>{file}</bdi>
        </strong>
      )}
      <ul>
        {lines.map((line, index) => (
          <li key={index}>
            <SentenceText sentence={sentenceOf(line)} />
          </li>
        ))}
        {more > 0 && <li>{say("check-more", { count: more })}</li>}
      </ul>
    </div>
  );
}

interface GradesProps {
  files: string[];
  grades: Grade[];
  chosen: string;
  choose: (file: string) => void;
}

/** The files of a class, each with its verdict once that is known. Choosing one shows its picture. */
function Grades({ files, grades, chosen, choose }: GradesProps) {
  const form = useForm();
  const gradeOf = new Map(grades.map((grade) => [grade.file, grade]));
  const count = (verdict: Grade["verdict"]) =>
    grades.filter((grade) => grade.verdict === verdict).length;
  const counts = { valid: count("valid"), wrong: count("wrong"), unread: count("unread") };

  function keepOnly(files: string[]): void {
    form.set({ board: unlessEmpty(files), "board-text": files.length > 0 ? undefined : "" });
  }

  return (
    <>
      <div class="removable">
        <h2>{grades.length > 0 && say("check-counts", counts)}</h2>
        <button
          type="button"
          aria-label={say("remove-all")}
          title={say("remove-all")}
          onClick={() => keepOnly([])}
        >
          ×
        </button>
      </div>
      <ul class="grades">
        {files.map((file) => {
          const grade = gradeOf.get(file);
          return (
            <li key={file} class="removable" data-verdict={grade?.verdict}>
              <button type="button" aria-pressed={file === chosen} onClick={() => choose(file)}>
                <bdi>{file}</bdi> <strong>{grade && say(`verdict-${grade.verdict}`)}</strong>
                {grade && grade.verdict !== "valid" && (
                  <SentenceText sentence={sentenceOf(grade.message)} />
                )}
              </button>
              <button
                type="button"
                aria-label={`${say("remove")}: ${file}`}
                onClick={() => keepOnly(files.filter((other) => other !== file))}
              >
                ×
              </button>
            </li>
          );
        })}
      </ul>
    </>
  );
}
