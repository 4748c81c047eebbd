// The tab "Every position", which shows all positions of the defect in one figure, or saves a file
// for each.

import { useState } from "preact/hooks";

import { type Options, type Recipe, applyChanges, listOf, newRecipe } from "../state/recipe.ts";
import { say } from "../words/words.ts";
import { Control, SizeControl } from "./controls.tsx";
import { formOf } from "./form.ts";
import { usePreview } from "./hooks.ts";
import { TabLayout } from "./layout.tsx";
import { LookSections } from "./look.tsx";
import { RecipeEditor } from "./recipe-editor.tsx";
import { FormatMenu, PICTURE_FORMATS, SaveBar, formatChoices } from "./saving.tsx";
import { Stage } from "./stage.tsx";
import { type TabContext, fallbacksOf, runnable } from "./tab.ts";
import { Chips, toggle } from "./widgets.tsx";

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

const batchFormatsOf = (options: Options) => listOf(options.format ?? "png").map(String);

/** The batch as one archive, with a web page if that can show any of its pictures. */
function batchOf(options: Options): Recipe {
  const hasWebPage = batchFormatsOf(options).some((format) => WEB_FORMATS.includes(format));
  const gallery: Options = hasWebPage ? { gallery: "index.html" } : {};
  return runnable(newRecipe("batch", { ...options, ...gallery, zip: "boards.zip" }));
}

/** A batch is previewed by one of its pictures: that with the defect in the first square. */
function sampleOf(options: Options) {
  const defect = [...listOf(options.defect), options["one-based"] ? "1,1" : "0,0"];
  const recipe = runnable(newRecipe("draw", { ...options, defect }));
  return { recipe, output: "one.png", fallbacks: fallbacksOf(recipe) };
}

export function PositionsTab({ tab }: { tab: TabContext }) {
  const [sheetFormat, setSheetFormat] = useState("png");
  const [page, setPage] = useState(0);
  const { command, options } = tab.recipe;
  const isBatch = command === "batch";
  const recipe = isBatch ? batchOf(options) : runnable(tab.recipe);
  const output = isBatch ? "boards.zip" : `sheet.${sheetFormat}`;
  const previewed = isBatch ? sampleOf(options) : { recipe, output };
  const preview = usePreview(tab.cores.previewer, { ...previewed, files: tab.files, page });
  const form = formOf(tab, [command], preview.error);
  const batchFormats = batchFormatsOf(options);

  // The answers are a file of their own, so that the archive can be handed out.
  function saveKey(): void {
    const withKey = { ...recipe, options: { ...recipe.options, key: "key.csv" } };
    void tab.saver.save({ recipe: withKey, output, file: "key.csv" });
  }

  const controls = (
    <>
      <div class="fields">
        <SizeControl />
        {isBatch && (
          <Chips
            label={say("format")}
            choices={formatChoices(BATCH_FORMATS)}
            chosen={batchFormats}
            choose={(format) => form.set({ format: toggle(batchFormats, format) })}
          />
        )}
        <Control of="unsolved" />
        <Control of="up-to-symmetry" />
      </div>
      <LookSections />
      <RecipeEditor tab={tab} recipe={recipe} output={output} notes={preview.notes} />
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
      <Stage preview={preview} page={page} setPage={setPage} />
      <SaveBar saver={tab.saver} preview={preview}>
        {!isBatch && (
          <FormatMenu formats={PICTURE_FORMATS} format={sheetFormat} choose={setSheetFormat} />
        )}
        {isBatch && options.unsolved === true && (
          <button type="button" onClick={saveKey}>
            {say("save-key")}
          </button>
        )}
        <button
          type="button"
          class="main"
          onClick={() => tab.saver.save({ recipe, output, pages: preview.pages })}
        >
          {say(isBatch ? "save-zip" : "save")}
        </button>
      </SaveBar>
    </TabLayout>
  );
}
