// The tab for one figure.

import { useRef, useState } from "preact/hooks";

import { panelName, say } from "../words/words.ts";
import { alone, edited, isOfPanel, switchTo, withPanel, withoutPanel } from "../work/panels.ts";
import { type Recipe, takes } from "../work/recipe.ts";
import { MARKS, TOOLS, type Tool } from "../work/tools.ts";
import { Chips, Control, type Form, Sides, useForm } from "./controls.tsx";
import { type Desk, fallbacks, ready, usePreview } from "./desk.ts";
import { Gallery } from "./gallery.tsx";
import { Halves } from "./layout.tsx";
import { Look, Presets } from "./look.tsx";
import { MarkList } from "./marks.tsx";
import { Pointer, ownBoards } from "./pointer.tsx";
import { Copy, FormatChoice, PICTURES, SaveBar } from "./saving.tsx";
import { Source } from "./source.tsx";
import { Stage } from "./stage.tsx";

function formatsOf({ command }: Recipe): string[] {
  return [...PICTURES, ...(command === "draw" ? ["txt", "json", "html"] : command.startsWith("lecture") ? ["txt"] : [])];
}

export function FigureTab({ desk }: { desk: Desk }) {
  const whole = desk.recipe;
  const [[chosenPanel, setPanel], [chosenTool, setTool]] = [useState<number>(), useState<Tool>("defect")];
  const [[chosenFormat, setFormat], [page, setPage]] = [useState("png"), useState(0)];
  const panel = chosenPanel !== undefined && chosenPanel < whole.parts.length ? chosenPanel : undefined;
  const [figure, formats] = [alone(whole, panel), formatsOf(whole)];
  const format = formats.includes(chosenFormat) ? chosenFormat : "png";
  const output = `figure.${PICTURES.includes(format) ? format : "png"}`;
  const saved = ready(format === "html" ? { ...whole, command: "play" } : whole);
  const shown = usePreview(desk.cores, { recipe: ready(figure), output, files: desk.files, page, fallbacks: figure.parts.length > 0 ? undefined : fallbacks(figure) });
  const [{ saver }, lastMark] = [desk, useRef<HTMLInputElement>(null)];

  const isWhole = figure.command === "compose";
  const form: Form = {
    takes: (key) => (key === "caption" ? panel !== undefined : takes(figure.command, key) && !(isWhole && isOfPanel(key) && key !== "captions")),
    get: (key) => (panel !== undefined && isOfPanel(key) ? whole.parts[panel].options[key] : undefined) ?? whole.options[key],
    set: (changes, group) => desk.replace(edited(whole, panel, changes), group),
    error: shown.error,
  };
  const become = (command: string, changes = switchTo(figure, command)) => desk.replace(edited(whole, panel, changes, command));
  const canPoint = form.takes("defect") && shown.picture !== undefined && ownBoards(shown.picture, shown.board).length > 0;
  const culprit = isWhole ? Number(/^part (\d+): /.exec(shown.error?.message ?? "")?.[1] ?? 0) - 1 : -1;
  const tools = (Object.keys(TOOLS) as Tool[]).filter((tool) => canPoint && (MARKS.includes(tool) ? form.takes("mark") : shown.board || tool === "defect"));
  const tool = tools.includes(chosenTool) ? chosenTool : "defect";

  const controls = (
    <>
      {!isWhole && <Gallery core={desk.cores.helper} chosen={figure.command} choose={become} />}
      <div class="fields">
        <Panels desk={desk} panel={panel} choose={setPanel} />
        <Control of="caption" />
        <Sides board={shown.board} />
        <Particulars />
        <MarkList last={lastMark} />
        <Presets />
      </div>
      <Look />
      <Source desk={desk} recipe={saved} output={`figure.${format}`} />
    </>
  );
  return (
    <Halves desk={desk} form={form} controls={controls}>
      {whole.parts.length > 0 && <PanelChoice count={whole.parts.length} panel={panel} choose={setPanel} />}
      {canPoint && (
        <div class="tools">
          <Chips label={say("tools")} choices={tools.map((tool) => [tool, say(`tool-${tool}`)])} chosen={[tool]} choose={(tool) => setTool(tool as Tool)} />
          <p class="help">{say(`help-${tool}`, {}, say(TOOLS[tool] === 1 ? "help-point" : "help-drag"))}</p>
        </div>
      )}
      <Stage shown={shown} page={page} turnTo={setPage}
        overlay={canPoint && <Pointer picture={shown.picture!} board={shown.board} options={figure.options} tool={tool} change={form.set} labelled={() => lastMark.current?.select()} />}>
        {shown.reason && (
          <div class="notice over" role="status">
            <p>{shown.reason}</p>
            <button type="button" onClick={() => become("draw", { unsolved: true, puzzle: undefined })}>{say("draw-unsolved")}</button>
            <button type="button" onClick={() => become("explain why", {})}>{say("show-why")}</button>
          </div>
        )}
        {culprit >= 0 && <div class="tools"><button type="button" onClick={() => setPanel(culprit)}>{say("panels")}: {panelName(culprit)}</button></div>}
      </Stage>
      <SaveBar saver={saver}>
        <Copy saver={saver} recipe={ready(whole)} />
        <FormatChoice formats={formats} format={format} choose={setFormat} />
        <button type="button" class="main" onClick={() => saver.save({ recipe: saved, output: `figure.${format}`, pages: shown.pages })}>{say("save")}</button>
      </SaveBar>
    </Halves>
  );
}

function PanelChoice({ count, panel, choose }: { count: number; panel?: number; choose: (panel?: number) => void }) {
  const letters = Array.from({ length: count }, (_, nth): [string, string] => [String(nth), panelName(nth)]);
  return (
    <div class="tools">
      <Chips label={say("panels")} choices={[["", say("all-panels")], ...letters]} chosen={[String(panel ?? "")]} choose={(nth) => choose(nth ? Number(nth) : undefined)} />
    </div>
  );
}

function Panels({ desk: { recipe, replace }, panel, choose }: { desk: Desk; panel?: number; choose: (panel?: number) => void }) {
  const add = () => {
    replace(withPanel(recipe));
    choose(undefined);
  };
  const remove = () => {
    replace(withoutPanel(recipe, panel!));
    choose(undefined);
  };
  return (
    <div class="panels">
      <button type="button" onClick={add}>+ {say("add-panel")}</button>
      {panel !== undefined && <button type="button" onClick={remove}>{say("remove")}</button>}
    </div>
  );
}

/** What only one figure or another can be told. */
function Particulars() {
  const form = useForm();
  const isRandom = (form.takes("shuffle") && form.get("shuffle")) || (form.takes("puzzle") && form.get("puzzle"));
  return (
    <>
      <Control of="by" />
      <Control of="discs" isNumber />
      {["values", "of", "overview", "search", "unsolved", "shuffle", "puzzle"].map((key) => <Control key={key} of={key} />)}
      {isRandom && <button type="button" onClick={() => form.set({ seed: Number(form.get("seed") ?? 0) + 1 })}>{say("another")}</button>}
    </>
  );
}
