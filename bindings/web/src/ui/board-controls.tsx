// The controls of a board's shape and size.

import { useId, useRef, useState } from "preact/hooks";

import {
  type Board,
  SQUARE_KEYS,
  changesForShape,
  changesForSize,
  isDrawn,
} from "../state/board.ts";
import { PICTURE_EXTENSIONS, acceptOf } from "../state/file-kinds.ts";
import { type Options, applyChanges, builtIn, listOf } from "../state/recipe.ts";
import { say, wordName } from "../words/words.ts";
import { useForm } from "./form.ts";
import { OptionProblem } from "./messages.tsx";
import type { TabContext } from "./tab.ts";
import { type Choice, MenuOptions } from "./widgets.tsx";

/** The entries of the menu of shapes that are no value of the option. No file has such a name. */
const DRAWN = "/drawn";
const FROM_PICTURE = "/picture";

/** `board` is the one that the form's options give, if it is known. */
export function BoardControls({ tab, board }: { tab: TabContext; board?: Board }) {
  const form = useForm();
  if (!form.takes("size")) return null;
  return (
    <>
      <div class="pair">
        {form.takes("shape") && <ShapeMenu tab={tab} board={board} />}
        <SizeFields board={board} />
      </div>
      <OptionProblem keys={SQUARE_KEYS} />
    </>
  );
}

function ShapeMenu({ tab, board }: { tab: TabContext; board?: Board }) {
  const form = useForm();
  const id = useId();
  const fileInput = useRef<HTMLInputElement>(null);
  const current = isDrawn(form.options) ? DRAWN : listOf(form.options.shape).join(", ");
  const choices: Choice[] = [
    ["", say("shape-rectangle")],
    ...builtIn.shapes.map((shape): Choice => [shape, wordName(shape)]),
  ];
  if (!choices.some(([value]) => value === current))
    choices.push([current, current === DRAWN ? say("word-own") : current]);
  choices.push([FROM_PICTURE, say("shape-picture")]);

  const setShape = (shape?: string) => form.set(changesForShape(shape, form.options, board));

  function choose(menu: HTMLSelectElement): void {
    if (menu.value !== FROM_PICTURE) return setShape(menu.value || undefined);
    // The dialog may be closed with no file.
    menu.value = current;
    fileInput.current!.click();
  }

  async function takePicture(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    input.value = "";
    if (file) setShape(await tab.addFile(file));
  }

  return (
    <div class="field wide">
      <label for={id}>{say("option-shape")}</label>
      <select
        id={id}
        name="shape"
        value={current}
        onChange={(event) => choose(event.currentTarget)}
      >
        <MenuOptions choices={choices} />
      </select>
      <input
        ref={fileInput}
        type="file"
        accept={acceptOf(PICTURE_EXTENSIONS)}
        hidden
        onChange={(event) => takePicture(event.currentTarget)}
      />
    </div>
  );
}

/** A run of changes of size. Each starts from the board before the first, so no square is lost on the way. */
interface Resizing {
  options: Options;
  board?: Board;
  /** The options after the last change. If something else has changed them since, the run is over. */
  result: string;
}

function SizeFields({ board }: { board?: Board }) {
  const form = useForm();
  const { options } = form;
  const resizing = useRef<Resizing>(undefined);
  /** The two sides before the first keystroke in a field, while that field has the focus. */
  const sidesBefore = useRef<{ rows: string; cols: string }>(undefined);
  const size = options.size ?? (board ? `${board.rows}x${board.cols}` : "");
  const [rows, cols = rows] = String(size).split("x");
  const squaresOf = (options: Options) => JSON.stringify(SQUARE_KEYS.map((key) => options[key]));

  function setSide(side: "rows" | "columns", text: string): void {
    const goesOn = resizing.current?.result === squaresOf(options);
    const start = goesOn ? resizing.current! : { options, board };
    const before = (goesOn && sidesBefore.current) || { rows, cols };
    // A square board stays square until its columns are set apart. Queens have no other.
    const staysSquare = (side === "rows" && before.rows === before.cols) || !form.takes("shape");
    const newRows = side === "rows" ? text : before.rows || text;
    const newCols = side === "columns" || staysSquare ? text : before.cols;
    const changes = changesForSize(Number(newRows), Number(newCols), start.options, start.board);
    resizing.current = { ...start, result: squaresOf(applyChanges(options, changes)) };
    sidesBefore.current = before;
    form.set(changes, "size");
  }

  // Without all its squares, a board that was drawn cannot be cut to another size.
  const isFixed =
    isDrawn(options) &&
    (!board || board.isLarge === true) &&
    resizing.current?.result !== squaresOf(options);
  const field = (side: "rows" | "columns", value: string) => (
    <SideField
      name={side}
      value={value}
      isFixed={isFixed}
      onChange={(text) => setSide(side, text)}
      onDone={() => (sidesBefore.current = undefined)}
    />
  );
  return (
    <>
      {field("rows", rows)}
      {form.takes("shape") && field("columns", cols)}
    </>
  );
}

interface SideFieldProps {
  name: string;
  value: string;
  isFixed: boolean;
  onChange: (value: string) => void;
  onDone: () => void;
}

/** The field for one side of the board. It shows what is being typed, even if that is no number. */
function SideField({ name, value, isFixed, onChange, onDone }: SideFieldProps) {
  const form = useForm();
  const id = useId();
  const [draft, setDraft] = useState<string>();

  function onInput(text: string): void {
    const isUsable = text !== "" && (Number(text) >= 1 || !isDrawn(form.options));
    setDraft(isUsable ? undefined : text);
    if (isUsable) onChange(text);
  }

  function onBlur(): void {
    setDraft(undefined);
    onDone();
  }

  return (
    <div class="field">
      <label for={id}>{say(name)}</label>
      <input
        id={id}
        name={name}
        type="number"
        min={1}
        value={draft ?? value}
        readOnly={isFixed}
        aria-invalid={form.error?.option === "size"}
        onBlur={onBlur}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </div>
  );
}
