// A figure of one panel or of several, edited a panel at a time.

import { type Changes, type Recipe, changed, declared, only, recipe, takes } from "./recipe.ts";
import { GALLERY } from "./work.ts";

const OF_ANY_BOARD = ["draw", "steps"];
const OF_THE_WHOLE = ["layout", "columns", "delay"];
const OF_A_PANEL = ["mark", "captions", "step", "depth", "highlight", "window"];
/** What a panel does not show by itself. */
const OF_THE_PAGE = [...OF_THE_WHOLE, "title", "alt", "captions", "caption", "width", "height", "cell"];

export const isOfPanel = (key: string): boolean =>
  OF_A_PANEL.includes(key) || (!declared.get(key)?.isStyle && !OF_THE_WHOLE.includes(key));

/** A panel as a figure of its own, with the look of the whole. With no such panel, the whole. */
export function alone(figure: Recipe, nth?: number): Recipe {
  const part = nth === undefined ? undefined : figure.parts[nth];
  if (!part) return figure;
  const options = changed(only(figure.options, (key) => !OF_THE_PAGE.includes(key)), part.options);
  return recipe(part.command, only(options, (key) => key !== "caption"));
}

export function edited(figure: Recipe, nth: number | undefined, changes: Changes, command?: string): Recipe {
  const part = nth === undefined ? undefined : figure.parts[nth];
  if (!part) return recipe(command ?? figure.command, changed(figure.options, changes), figure.parts);
  const those = (wanted: boolean) => Object.fromEntries(Object.entries(changes).filter(([key]) => isOfPanel(key) === wanted));
  const parts = figure.parts.with(nth!, recipe(command ?? part.command, changed(part.options, those(true))));
  return recipe("compose", changed(figure.options, those(false)), parts);
}

/** What turns a figure into another of the gallery. Its board stays if the other can show it. */
export function switchTo(from: Recipe, command: string): Changes {
  const [was, is] = [GALLERY[from.command] ?? {}, GALLERY[command]];
  const isAlike = was.size === is.size && was.defect === is.defect && from.options.size === was.size;
  const keepsBoard = isAlike || [from.command, command].every((one) => OF_ANY_BOARD.includes(one));
  const board = ["size", "order", "defect", "board-text", "mark"];
  const dropped = [...Object.keys(was), "unsolved", "puzzle", "shuffle", "depth", "captions", ...board];
  const changes: Changes = { ...Object.fromEntries(dropped.map((key) => [key, undefined])), ...is };
  // Only the recursion has levels.
  const left = isAlike ? board : [...board, "by"];
  return keepsBoard ? { by: undefined, ...Object.fromEntries(Object.entries(changes).filter(([key]) => !left.includes(key))) } : changes;
}

/** With a copy of its last panel after that. */
export function withPanel(figure: Recipe): Recipe {
  if (figure.parts.length > 0) return { ...figure, parts: [...figure.parts, figure.parts.at(-1)!] };
  const part = recipe(figure.command, only(figure.options, (key) => isOfPanel(key) && takes(figure.command, key)));
  return recipe("compose", only(figure.options, (key) => !isOfPanel(key)), [part, part]);
}

export function withoutPanel(figure: Recipe, nth: number): Recipe {
  const parts = figure.parts.toSpliced(nth, 1);
  if (parts.length !== 1) return { ...figure, parts };
  return recipe(parts[0].command, only(changed(figure.options, parts[0].options), (key) => key !== "caption"));
}
