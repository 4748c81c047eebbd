// The tab "Figure", which edits one figure of one or more panels.

import { useRef, useState } from "preact/hooks";

import { type Failure, partAtFault } from "../core/diagnostic.ts";
import type { BoardArea, Picture, PreviewRequest } from "../core/preview.ts";
import type { Board } from "../state/board.ts";
import { PICTURE_FORMATS, changesForTrace, savedExtension } from "../state/formats.ts";
import { showExample, switchFigure } from "../state/gallery.ts";
import {
  addPanel,
  editFigure,
  isPanelOption,
  panelAlone,
  panelAsFigure,
  removePanel,
  updatePanel,
} from "../state/panels.ts";
import { type Recipe, applyChanges, filterKeys, takes } from "../state/recipe.ts";
import { BOARD_TOOLS, type Edit, MARK_TOOLS, type Tool, isMarkTool } from "../state/tools.ts";
import { panelName, say } from "../words/words.ts";
import { BoardControls } from "./board-controls.tsx";
import { Control, SeedControl } from "./controls.tsx";
import { type Form, useForm } from "./form.ts";
import { Gallery } from "./gallery.tsx";
import { type LivePreview, useBoard, usePreview } from "./hooks.ts";
import { TabLayout } from "./layout.tsx";
import { LookSections, SizePresets } from "./look.tsx";
import { MarkList } from "./marks.tsx";
import { Pointer } from "./pointer.tsx";
import { RecipeEditor } from "./recipe-editor.tsx";
import { fallbacksOf, runnable } from "./runnable.ts";
import { CopyButton, FormatMenu, LinkButton, SaveBar, SaveButton } from "./saving.tsx";
import { Stage } from "./stage.tsx";
import type { TabContext } from "./tab.ts";
import { Toolbar } from "./toolbar.tsx";
import { type Choice, Chips } from "./widgets.tsx";

/** The commands that show any board, and nothing else. */
const ANY_BOARD_COMMANDS = ["draw", "steps"];

const isPageToPlay = (whole: Recipe) => savedExtension(whole) === "html";

/** The form of the panel at an index, or of the whole figure if there is no index. */
function figureForm(tab: TabContext, panel: number | undefined, error?: Failure): Form {
  const whole = tab.recipe;
  const part = panel === undefined ? undefined : whole.parts[panel];
  const command = isPageToPlay(whole) ? "play" : (part ?? whole).command;
  return {
    takes(key) {
      if (key === "caption") return part !== undefined;
      // The options of panels are edited a panel at a time, but the whole can caption them all.
      if (command === "compose" && isPanelOption(key) && key !== "captions") return false;
      return takes(part && !isPanelOption(key) ? "compose" : command, key);
    },
    options: applyChanges(whole.options, filterKeys(part?.options ?? {}, isPanelOption)),
    set: (changes, group) => tab.setRecipe(editFigure(whole, panel, changes), group),
    error,
  };
}

/** What to preview: the whole figure or one panel, with only what its format will hold. */
function previewedJob(whole: Recipe, panel?: number): Omit<PreviewRequest, "files" | "page"> {
  const extension = savedExtension(whole);
  const output = `figure.${PICTURE_FORMATS.includes(extension) ? extension : "png"}`;
  const fallbacks = fallbacksOf(panelAsFigure(whole, panel));
  if (panel !== undefined) {
    const recipe = runnable(panelAlone(whole, panel));
    return { recipe, output, whole: { recipe: runnable(whole), output }, ...fallbacks };
  }
  const isShown = (key: string) => !isPageToPlay(whole) || takes("play", key);
  const recipe = runnable({ ...whole, options: filterKeys(whole.options, isShown) });
  return { recipe, output, ...fallbacks };
}

/** The picture of one panel, with what the core says of the figure that is saved, which is the whole. */
function withRemarksOfWhole(preview: LivePreview): LivePreview {
  const { whole } = preview;
  if (!whole) return preview;
  const places = preview.error?.places?.filter((place) => place.kind !== "part");
  const error = preview.error ? { ...preview.error, places } : whole.error;
  return { ...preview, pages: whole.pages, warnings: whole.warnings, notes: whole.notes, error };
}

/** The areas of a picture that show the figure's own board, and not a quarter of it or an example. */
function editableAreas({ boards }: Picture, board: Board, command: string): BoardArea[] {
  if (boards.length === 1 || ANY_BOARD_COMMANDS.includes(command)) return boards;
  return boards.filter(({ rows, cols }) => rows === board.rows && cols === board.cols);
}

function usableTools(form: Form, board: Board): Tool[] {
  const isUsable = (tool: Tool) => {
    if (isMarkTool(tool)) return form.takes("mark");
    return tool === "tile" ? form.takes("tile") : tool === "defect" || !board.isLarge;
  };
  return [...BOARD_TOOLS, ...(Object.keys(MARK_TOOLS) as Tool[])].filter(isUsable);
}

export function FigureTab({ tab }: { tab: TabContext }) {
  const [chosenPanel, setPanel] = useState<number>();
  const [chosenTool, setTool] = useState<Tool>("defect");
  const [page, setPage] = useState(0);
  const lastMarkInput = useRef<HTMLInputElement>(null);

  // After an undo or a change of figure, a chosen panel or tool may no longer exist.
  const whole = tab.recipe;
  const panel =
    chosenPanel !== undefined && chosenPanel < whole.parts.length ? chosenPanel : undefined;
  const figure = panelAsFigure(whole, panel);
  const showsAllPanels = figure.command === "compose";

  const request = { ...previewedJob(whole, panel), files: tab.files, page };
  const liveBoard = useBoard(tab.cores.queries, figure, tab.files);
  const { board } = liveBoard;
  const shown = usePreview(tab.cores.previewer, request);
  const preview = { ...withRemarksOfWhole(shown), isStale: shown.isStale || liveBoard.isStale };
  const { picture } = preview;
  const faultyPanel = partAtFault(preview.error);
  const isErrorHere = faultyPanel === undefined && preview.reason === undefined;
  const form = figureForm(tab, panel, isErrorHere ? preview.error : undefined);

  const areas = picture && board ? editableAreas(picture, board, figure.command) : [];
  const tools = board ? usableTools(form, board) : [];
  const tool = tools.includes(chosenTool) ? chosenTool : "defect";

  const recipe = runnable(isPageToPlay(whole) ? { ...whole, command: "play" } : whole);
  const output = `figure.${savedExtension(whole)}`;
  const updateFigure = (update: (figure: Recipe) => Recipe) =>
    tab.setRecipe(updatePanel(whole, panel, update));

  function setPanels(recipe: Recipe): void {
    tab.setRecipe(recipe);
    setPanel(undefined);
  }

  function applyEdit({ changes, board }: Edit, group: string): void {
    if (liveBoard.isStale) return;
    liveBoard.foretell(applyChanges(figure.options, changes), board);
    form.set(changes, group);
  }

  const controls = (
    <>
      {!showsAllPanels && (
        <Gallery
          core={tab.cores.queries}
          chosen={figure.command}
          choose={(command) => {
            if (command !== figure.command) updateFigure((figure) => switchFigure(figure, command));
          }}
        />
      )}
      <div class="fields">
        <div class="panels">
          <button type="button" onClick={() => setPanels(addPanel(whole))}>
            + {say("add-panel")}
          </button>
          {panel !== undefined && whole.parts.length > 1 && (
            <button type="button" onClick={() => setPanels(removePanel(whole, panel))}>
              {say("remove")}
            </button>
          )}
        </div>
        <Control of="caption" />
        <BoardControls tab={tab} board={board} />
        <CommandControls whole={whole} />
        <MarkList of="tile" />
        <MarkList of="mark" lastInput={lastMarkInput} />
        <SizePresets />
      </div>
      <LookSections colours={preview.colours} />
      <RecipeEditor tab={tab} job={{ recipe, output }} />
    </>
  );
  const pointer = picture && board && areas.length > 0 && (
    <Pointer
      picture={picture}
      areas={areas}
      board={board}
      options={figure.options}
      tool={tool}
      onEdit={applyEdit}
      onLabelPlaced={() => lastMarkInput.current?.select()}
    />
  );
  return (
    <TabLayout tab={tab} form={form} controls={controls}>
      {whole.parts.length > 0 && (
        <PanelChips count={whole.parts.length} panel={panel} choose={setPanel} />
      )}
      {pointer && <Toolbar tools={tools} tool={tool} choose={setTool} />}
      <Stage preview={preview} paging={{ page, setPage, arePlayable: true }} overlay={pointer}>
        <BoardNotice figure={figure} preview={preview} updateFigure={updateFigure} />
        {faultyPanel !== undefined && (
          <div class="tools">
            <button type="button" onClick={() => setPanel(faultyPanel)}>
              {say("panels")}: {panelName(faultyPanel)}
            </button>
          </div>
        )}
      </Stage>
      <SaveBar tab={tab} preview={preview} job={{ recipe, output }}>
        <LinkButton tab={tab} name="figure" />
        <CopyButton saver={tab.saver} preview={preview} recipe={runnable(whole)} />
        <FormatMenu tab={tab} />
        <SaveButton saver={tab.saver} preview={preview} request={{ recipe, output }} />
      </SaveBar>
    </TabLayout>
  );
}

interface BoardNoticeProps {
  figure: Recipe;
  preview: LivePreview;
  updateFigure: (update: (figure: Recipe) => Recipe) => void;
}

/** The ways on when the figure cannot show the user's board, and the way back from an example. */
function BoardNotice({ figure, preview, updateFigure }: BoardNoticeProps) {
  const { command, setAside, isExample } = figure;
  const action = (id: string, update: (figure: Recipe) => Recipe) => (
    <button type="button" onClick={() => updateFigure(update)}>
      {say(id)}
    </button>
  );
  const notice = (text: string, ...actions: ReturnType<typeof action>[]) => (
    <div class="notice beside" role="status">
      <p>{text}</p>
      {actions}
    </div>
  );
  // These act on the board in the picture, even if another has been set aside.
  const become = (command: string) => (figure: Recipe) => ({ ...figure, command });
  const drawUnsolved = (figure: Recipe) =>
    editFigure(become("draw")(figure), undefined, { unsolved: true, puzzle: undefined });

  const needsItsOwnBoard = takes(command, "defect") && command.startsWith("explain") && !isExample;
  const example = needsItsOwnBoard
    ? [action("show-example", (figure) => showExample(figure, command))]
    : [];

  if (preview.reason !== undefined) {
    const ways = [action("draw-unsolved", drawUnsolved), action("show-why", become("explain why"))];
    return notice(preview.reason, ...ways, ...example);
  }
  if (preview.isFallback && needsItsOwnBoard) return notice(say("board-unsuited"), ...example);
  if (setAside && takes(command, "defect"))
    return notice(
      say("board-set-aside"),
      action("back-to-board", (figure) => switchFigure(figure, "draw")),
    );
  return null;
}

interface PanelChipsProps {
  count: number;
  panel?: number;
  choose: (panel?: number) => void;
}

/** Chooses the panel to edit, or all of them together. */
function PanelChips({ count, panel, choose }: PanelChipsProps) {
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

/** The controls of options that only some commands take. */
function CommandControls({ whole }: { whole: Recipe }) {
  const form = useForm();
  const isRandom = ["shuffle", "puzzle"].some((key) => form.takes(key) && form.options[key]);
  // A trace has a smaller example of its own, so the usual default would be false.
  const placeholder = form.options.trace ? "" : undefined;
  return (
    <>
      <Control of="by" />
      <Control of="discs" isNumber placeholder={placeholder} />
      <Control of="values" placeholder={placeholder} />
      <Control of="of" placeholder={placeholder} />
      <Control of="trace" whenOn={changesForTrace(whole)} />
      {["overview", "search", "unsolved", "shuffle", "puzzle"].map((key) => (
        <Control key={key} of={key} />
      ))}
      {isRandom && <SeedControl nextLabel={say("another")} />}
    </>
  );
}
