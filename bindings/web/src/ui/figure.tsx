// The tab "Figure", which edits one figure of one or more panels.

import { useRef, useState } from "preact/hooks";

import { type Failure, partAtFault } from "../core/diagnostic.ts";
import {
  addPanel,
  changesToBecome,
  editFigure,
  isPanelOption,
  panelAsFigure,
  removePanel,
} from "../state/panels.ts";
import { type Changes, type Recipe, takes } from "../state/recipe.ts";
import { TOOLS, type Tool, isMarkTool } from "../state/tools.ts";
import { lookUp, panelName, say } from "../words/words.ts";
import { Control, NextSeedButton, SizeControl } from "./controls.tsx";
import { type Form, useForm } from "./form.ts";
import { Gallery } from "./gallery.tsx";
import { usePreview } from "./hooks.ts";
import { TabLayout } from "./layout.tsx";
import { LookSections, SizePresets } from "./look.tsx";
import { MarkList } from "./marks.tsx";
import { Pointer, editableAreas } from "./pointer.tsx";
import { RecipeEditor } from "./recipe-editor.tsx";
import { CopyButton, FormatMenu, PICTURE_FORMATS, SaveBar } from "./saving.tsx";
import { Stage } from "./stage.tsx";
import { type TabContext, fallbacksOf, runnable } from "./tab.ts";
import { type Choice, Chips } from "./widgets.tsx";

/** The formats that a figure can be saved in. `html` is the page of `play`. */
function formatsOf({ command }: Recipe): string[] {
  if (command === "draw") return [...PICTURE_FORMATS, "txt", "json", "html"];
  if (command.startsWith("lecture")) return [...PICTURE_FORMATS, "txt"];
  return PICTURE_FORMATS;
}

/** The form of the panel at an index, or of the whole figure if there is no index. */
function figureForm(tab: TabContext, panel: number | undefined, error?: Failure): Form {
  const whole = tab.recipe;
  const part = panel === undefined ? undefined : whole.parts[panel];
  const { command } = part ?? whole;
  return {
    takes(key) {
      if (key === "caption") return part !== undefined;
      // The options of panels are edited a panel at a time, but the whole can caption them all.
      if (command === "compose" && isPanelOption(key) && key !== "captions") return false;
      return takes(command, key);
    },
    get: (key) => (isPanelOption(key) ? part?.options[key] : undefined) ?? whole.options[key],
    set: (changes, group) => tab.setRecipe(editFigure(whole, panel, changes), group),
    error,
  };
}

export function FigureTab({ tab }: { tab: TabContext }) {
  const [chosenPanel, setPanel] = useState<number>();
  const [chosenTool, setTool] = useState<Tool>("defect");
  const [chosenFormat, setFormat] = useState("png");
  const [page, setPage] = useState(0);
  const lastMarkInput = useRef<HTMLInputElement>(null);

  // After an undo or a change of figure, a chosen panel, format or tool may no longer exist.
  const whole = tab.recipe;
  const panel =
    chosenPanel !== undefined && chosenPanel < whole.parts.length ? chosenPanel : undefined;
  const formats = formatsOf(whole);
  const format = formats.includes(chosenFormat) ? chosenFormat : "png";

  const figure = panelAsFigure(whole, panel);
  const showsAllPanels = figure.command === "compose";
  const preview = usePreview(tab.cores.previewer, {
    recipe: runnable(figure),
    output: `figure.${PICTURE_FORMATS.includes(format) ? format : "png"}`,
    files: tab.files,
    page,
    fallbacks: figure.parts.length > 0 ? undefined : fallbacksOf(figure),
  });
  const { picture, board } = preview;
  const form = figureForm(tab, panel, preview.error);
  const faultyPanel = showsAllPanels ? partAtFault(preview.error) : undefined;

  const canPoint =
    form.takes("defect") && picture !== undefined && editableAreas(picture, board).length > 0;
  // A board that is too large to be known square by square can only have its defect moved.
  const isUsable = (tool: Tool) =>
    isMarkTool(tool) ? form.takes("mark") : board !== undefined || tool === "defect";
  const tools = (Object.keys(TOOLS) as Tool[]).filter(isUsable);
  const tool = tools.includes(chosenTool) ? chosenTool : "defect";

  const recipe = runnable(format === "html" ? { ...whole, command: "play" } : whole);
  const output = `figure.${format}`;
  const setCommand = (command: string, changes: Changes) =>
    tab.setRecipe(editFigure(whole, panel, changes, command));
  const setPanels = (recipe: Recipe) => {
    tab.setRecipe(recipe);
    setPanel(undefined);
  };

  const controls = (
    <>
      {!showsAllPanels && (
        <Gallery
          core={tab.cores.queries}
          chosen={figure.command}
          choose={(command) => setCommand(command, changesToBecome(figure, command))}
        />
      )}
      <div class="fields">
        <div class="panels">
          <button type="button" onClick={() => setPanels(addPanel(whole))}>
            + {say("add-panel")}
          </button>
          {panel !== undefined && (
            <button type="button" onClick={() => setPanels(removePanel(whole, panel))}>
              {say("remove")}
            </button>
          )}
        </div>
        <Control of="caption" />
        <SizeControl board={board} />
        <CommandControls />
        <MarkList lastInput={lastMarkInput} />
        <SizePresets />
      </div>
      <LookSections />
      <RecipeEditor tab={tab} recipe={recipe} output={output} notes={preview.notes} />
    </>
  );
  const pointer = canPoint && (
    <Pointer
      picture={picture}
      board={board}
      options={figure.options}
      tool={tool}
      onChange={form.set}
      onLabelPlaced={() => lastMarkInput.current?.select()}
    />
  );
  return (
    <TabLayout tab={tab} form={form} controls={controls}>
      {whole.parts.length > 0 && (
        <PanelChips count={whole.parts.length} panel={panel} choose={setPanel} />
      )}
      {canPoint && <ToolChips tools={tools} tool={tool} choose={setTool} />}
      <Stage preview={preview} page={page} setPage={setPage} overlay={pointer}>
        {preview.reason && (
          <div class="notice over" role="status">
            <p>{preview.reason}</p>
            <button
              type="button"
              onClick={() => setCommand("draw", { unsolved: true, puzzle: undefined })}
            >
              {say("draw-unsolved")}
            </button>
            <button type="button" onClick={() => setCommand("explain why", {})}>
              {say("show-why")}
            </button>
          </div>
        )}
        {faultyPanel !== undefined && (
          <div class="tools">
            <button type="button" onClick={() => setPanel(faultyPanel)}>
              {say("panels")}: {panelName(faultyPanel)}
            </button>
          </div>
        )}
      </Stage>
      <SaveBar saver={tab.saver} preview={preview}>
        <CopyButton saver={tab.saver} recipe={runnable(whole)} />
        <FormatMenu formats={formats} format={format} choose={setFormat} />
        <button
          type="button"
          class="main"
          onClick={() => tab.saver.save({ recipe, output, pages: preview.pages })}
        >
          {say("save")}
        </button>
      </SaveBar>
    </TabLayout>
  );
}

/** Chooses the panel to edit, or all of them together. */
function PanelChips({
  count,
  panel,
  choose,
}: {
  count: number;
  panel?: number;
  choose: (panel?: number) => void;
}) {
  const panels = Array.from({ length: count }, (_, index): Choice => [
    String(index),
    panelName(index),
  ]);
  return (
    <div class="tools">
      <Chips
        label={say("panels")}
        choices={[["", say("all-panels")], ...panels]}
        chosen={[String(panel ?? "")]}
        choose={(value) => choose(value === "" ? undefined : Number(value))}
      />
    </div>
  );
}

/** Chooses what pointing at the board does, and says how to use that tool. */
function ToolChips({
  tools,
  tool,
  choose,
}: {
  tools: Tool[];
  tool: Tool;
  choose: (tool: Tool) => void;
}) {
  const help = lookUp(`help-${tool}`) ?? say(TOOLS[tool] === 1 ? "help-point" : "help-drag");
  return (
    <div class="tools">
      <Chips
        label={say("tools")}
        choices={tools.map((tool) => [tool, say(`tool-${tool}`)])}
        chosen={[tool]}
        choose={(tool) => choose(tool as Tool)}
      />
      <p class="help">{help}</p>
    </div>
  );
}

/** The controls of options that only some commands take. */
function CommandControls() {
  const form = useForm();
  const isRandom = ["shuffle", "puzzle"].some((key) => form.takes(key) && form.get(key));
  return (
    <>
      <Control of="by" />
      <Control of="discs" isNumber />
      {["values", "of", "overview", "search", "unsolved", "shuffle", "puzzle"].map((key) => (
        <Control key={key} of={key} />
      ))}
      {isRandom && <NextSeedButton label={say("another")} />}
    </>
  );
}
