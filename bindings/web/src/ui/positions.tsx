// The tab "Every position", which shows all positions of the defect in one figure, or saves a file
// for each.

import { useState } from "preact/hooks";

import type { BatchSize } from "../core/preview.ts";
import { PICTURE_FORMATS, savedExtension } from "../state/formats.ts";
import {
  type Options,
  type Recipe,
  applyChanges,
  changeRecipe,
  listOf,
  newRecipe,
} from "../state/recipe.ts";
import { currentLanguage, say } from "../words/words.ts";
import { BoardControls } from "./board-controls.tsx";
import { Control, ListChips } from "./controls.tsx";
import { formOf } from "./form.ts";
import { useBoard, usePreview } from "./hooks.ts";
import { TabLayout } from "./layout.tsx";
import { LookSections } from "./look.tsx";
import { RecipeEditor } from "./recipe-editor.tsx";
import { runnable } from "./runnable.ts";
import { FormatMenu, LinkButton, SaveBar, SaveButton, formatChoices } from "./saving.tsx";
import { Stage } from "./stage.tsx";
import type { TabContext } from "./tab.ts";
import { Chips } from "./widgets.tsx";

/** What the tab can make. `works` and `count` are the two values of the sheet's option `map`. */
const VIEWS = ["sheet", "works", "count", "batch"];
const BATCH_FORMATS = [...PICTURE_FORMATS, "txt", "json"];
/** The formats that the web page in a batch can show. */
const WEB_FORMATS = ["png", "svg", "gif", "jpg", "webp"];

function viewOf({ command, options }: Recipe): string {
  if (command === "batch") return "batch";
  return options.map === true ? "works" : String(options.map ?? "sheet");
}

function withView({ options }: Recipe, view: string): Recipe {
  const isMap = view === "works" || view === "count";
  return newRecipe(
    view === "batch" ? "batch" : "sheet",
    applyChanges(options, { map: isMap ? view : undefined }),
  );
}

/** The batch as one archive, with a web page if that can show any of its pictures. */
function batchOf(options: Options): Recipe {
  const formats = listOf(options.format ?? "png").flatMap((format) => String(format).split(","));
  const hasWebPage = formats.some((format) => WEB_FORMATS.includes(format));
  const gallery: Options = hasWebPage ? { gallery: "index.html" } : {};
  return runnable(newRecipe("batch", { ...options, ...gallery, zip: "boards.zip" }));
}

export function PositionsTab({ tab }: { tab: TabContext }) {
  const [page, setPage] = useState(0);
  const { command, options } = tab.recipe;
  const isBatch = command === "batch";
  // The option `format` holds the formats of the batch, and a sheet has its own.
  const recipe = isBatch
    ? batchOf(options)
    : runnable(changeRecipe(tab.recipe, { format: undefined }));
  const output = isBatch ? "boards.zip" : `sheet.${savedExtension(tab.recipe)}`;
  const preview = usePreview(tab.cores.previewer, { recipe, output, files: tab.files, page });
  const { board } = useBoard(tab.cores.queries, tab.recipe, tab.files);
  const form = formOf(tab, [command], preview.error);
  const saving = { saver: tab.saver, preview };
  // The answers are a file of their own, so that the archive can be handed out.
  const key = { recipe: changeRecipe(recipe, { key: "key.csv" }), output, file: "key.csv" };

  const controls = (
    <>
      <div class="fields">
        <BoardControls tab={tab} board={board} />
        {isBatch && (
          <ListChips of="format" choices={formatChoices(BATCH_FORMATS)} byDefault={["png"]} />
        )}
        <Control of="unsolved" />
        <Control of="up-to-symmetry" />
      </div>
      <LookSections colours={preview.colours} />
      <RecipeEditor tab={tab} job={{ recipe, output }} />
    </>
  );
  return (
    <TabLayout tab={tab} form={form} controls={controls}>
      <div class="tools">
        <Chips
          label={say("view")}
          choices={VIEWS.map((view) => [view, say(`view-${view}`)])}
          chosen={[viewOf(tab.recipe)]}
          choose={(view) => tab.setRecipe(withView(tab.recipe, view))}
        />
      </div>
      <Stage preview={preview} paging={{ page, setPage, arePlayable: true }}>
        {preview.batch && <BatchSummary batch={preview.batch} />}
      </Stage>
      <SaveBar tab={tab} preview={preview} job={{ recipe, output }}>
        <LinkButton tab={tab} name="positions" />
        {!isBatch && <FormatMenu tab={tab} />}
        {isBatch && options.unsolved === true && (
          <SaveButton {...saving} request={key} label="save-key" isMinor />
        )}
        <SaveButton
          {...saving}
          request={{ recipe, output }}
          label={isBatch ? "save-zip" : "save"}
        />
      </SaveBar>
    </TabLayout>
  );
}

/** A size in bytes as people say it, such as "1.2 MB". */
function formatBytes(bytes: number): string {
  const units = ["kilobyte", "megabyte", "gigabyte", "terabyte"];
  const power = Math.min(Math.max(Math.floor(Math.log10(bytes) / 3), 1), units.length);
  const format = { style: "unit", unit: units[power - 1], maximumSignificantDigits: 2 } as const;
  return (bytes / 1000 ** power).toLocaleString(currentLanguage(), format).replace(" ", "\u00a0");
}

/** What a batch will hold, which shows before it is made. */
function BatchSummary({ batch: { positions, drawn, bytes } }: { batch: BatchSize }) {
  const isPartial = drawn !== null && drawn < positions;
  return (
    <p class="summary" role="status">
      {isPartial
        ? say("batch-partial", { drawn, positions })
        : say("batch-positions", { positions })}{" "}
      {bytes !== null && drawn !== 0 && say("batch-size", { size: formatBytes(bytes) })}
    </p>
  );
}
