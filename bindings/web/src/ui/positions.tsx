// The tab for every position of the defect: in one figure, or as a file each.

import { useState } from "preact/hooks";

import { say } from "../words/words.ts";
import { changed, listOf, recipe } from "../work/recipe.ts";
import { Chips, Control, Sides, toggled } from "./controls.tsx";
import { type Desk, fallbacks, ready, usePreview } from "./desk.ts";
import { Halves, formOf } from "./layout.tsx";
import { Look } from "./look.tsx";
import { FormatChoice, PICTURES, SaveBar, formatName } from "./saving.tsx";
import { Source } from "./source.tsx";
import { Stage } from "./stage.tsx";

const VIEWS = ["sheet", "works", "count", "batch"];
const FILE_FORMATS = [...PICTURES, "txt", "json"];
const ON_A_WEB_PAGE = ["png", "svg", "gif", "jpg", "webp"];

export function PositionsTab({ desk }: { desk: Desk }) {
  const { options } = desk.recipe;
  const [[format, setFormat], [page, setPage]] = [useState("png"), useState(0)];
  const isBatch = desk.recipe.command === "batch";
  const [sheet, one] = [ready(recipe("sheet", options)), ready(recipe("draw", { ...options, defect: [...listOf(options.defect), options["one-based"] ? "1,1" : "0,0"] }))];
  const wanted = isBatch ? { recipe: one, output: "one.png", fallbacks: fallbacks(one) } : { recipe: sheet, output: `sheet.${format}` };
  const shown = usePreview(desk.cores, { ...wanted, files: desk.files, page });
  const [saver, form] = [desk.saver, formOf(desk, [desk.recipe.command], shown.error)];

  const formats = options.format === undefined ? ["png"] : listOf(options.format).map(String);
  const gallery: Record<string, string> = formats.some((format) => ON_A_WEB_PAGE.includes(format)) ? { gallery: "index.html" } : {};
  const batch = ready(recipe("batch", { ...options, ...gallery, zip: "boards.zip" }));
  const view = isBatch ? "batch" : options.map === true ? "works" : String(options.map ?? "sheet");
  const choose = (view: string) => {
    const map = view === "sheet" || view === "batch" ? undefined : view;
    desk.replace(recipe(view === "batch" ? "batch" : "sheet", changed(options, { map })));
  };
  const order = isBatch ? { recipe: batch, output: "boards.zip" } : { recipe: sheet, output: `sheet.${format}`, pages: shown.pages };
  // The answers are a file of their own, so that the archive can be handed out.
  const keyOrder = { recipe: { ...batch, options: { ...batch.options, key: "key.csv" } }, output: "boards.zip", wanted: "key.csv" };
  const controls = (
    <>
      <div class="fields">
        <Sides />
        {isBatch && (
          <Chips label={say("format")} choices={FILE_FORMATS.map((format) => [format, formatName(format)])} chosen={formats} choose={(format) => form.set({ format: toggled(formats, format) })} />
        )}
        <Control of="unsolved" />
        <Control of="up-to-symmetry" />
      </div>
      <Look />
      <Source desk={desk} recipe={order.recipe} output={order.output} />
    </>
  );
  return (
    <Halves desk={desk} form={form} controls={controls}>
      <div class="tools"><Chips label={say("view")} choices={VIEWS.map((view) => [view, say(`view-${view}`)])} chosen={[view]} choose={choose} /></div>
      <Stage shown={shown} page={page} turnTo={setPage} />
      <SaveBar saver={saver}>
        {!isBatch && <FormatChoice formats={PICTURES} format={format} choose={setFormat} />}
        {isBatch && options.unsolved === true && <button type="button" onClick={() => saver.save(keyOrder)}>{say("save-key")}</button>}
        <button type="button" class="main" onClick={() => saver.save(order)}>{say(isBatch ? "save-zip" : "save")}</button>
      </SaveBar>
    </Halves>
  );
}
