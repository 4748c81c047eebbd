// Edits a figure of one panel or of several, a panel at a time.
//
// A figure of several panels is a `compose` recipe. Each of its parts has its own board and marks,
// and all of them share the look of the whole.

import { isOwnBoardKey, switchFigure } from "./gallery.ts";
import {
  type Changes,
  type Recipe,
  applyChanges,
  changeRecipe,
  declarations,
  filterKeys,
  newRecipe,
  takes,
} from "./recipe.ts";

/** The options that belong to the whole though they are no part of a style. */
const WHOLE_KEYS = ["layout", "columns", "delay", "output"];
/** The options that each panel has for itself, whether or not they are part of a style. */
const PANEL_KEYS = ["mark", "captions", "step", "depth", "highlight", "window"];
/** The options of the whole that do not apply to a panel that is shown by itself. */
const PAGE_KEYS = [...WHOLE_KEYS, "title", "alt", "captions", "width", "height", "cell"];

/** Whether an option is set for each panel, and not for the whole. */
export function isPanelOption(key: string): boolean {
  if (PANEL_KEYS.includes(key)) return true;
  return !declarations.get(key)?.isStyle && !WHOLE_KEYS.includes(key);
}

const inheritedOptions = (whole: Recipe) =>
  filterKeys(whole.options, (key) => !PAGE_KEYS.includes(key));

/** A panel with the options that it gets from the whole. With no index, it is the whole. */
export function panelAsFigure(whole: Recipe, index?: number): Recipe {
  if (index === undefined) return whole;
  const panel = whole.parts[index];
  return { ...panel, options: applyChanges(inheritedOptions(whole), panel.options) };
}

/** The recipe that shows one panel by itself, with its caption. */
export function panelAlone(whole: Recipe, index: number): Recipe {
  const options = { ...inheritedOptions(whole), letters: "none" };
  return newRecipe("compose", options, [whole.parts[index]]);
}

/** Replaces the panel at an index, or else the whole, with what a function makes of it. */
export function updatePanel(
  whole: Recipe,
  index: number | undefined,
  update: (figure: Recipe) => Recipe,
): Recipe {
  if (index === undefined) return update(whole);
  return { ...whole, parts: whole.parts.with(index, update(whole.parts[index])) };
}

/** Changes a figure's options. Once its board is changed, that is no longer the gallery's example. */
function changeFigure(figure: Recipe, changes: Changes): Recipe {
  const changed = changeRecipe(figure, changes);
  return Object.keys(changes).some(isOwnBoardKey) ? { ...changed, isExample: undefined } : changed;
}

/**
 * Applies changes to the panel at an index or else to the whole. A change to an option that panels
 * share always goes to the whole.
 */
export function editFigure(whole: Recipe, index: number | undefined, changes: Changes): Recipe {
  if (index === undefined) return changeFigure(whole, changes);
  const own = filterKeys(changes, isPanelOption);
  const shared = filterKeys(changes, (key) => !isPanelOption(key));
  return updatePanel(changeRecipe(whole, shared), index, (panel) => changeFigure(panel, own));
}

/** Adds a copy of the figure's last panel. */
export function addPanel(figure: Recipe): Recipe {
  if (figure.parts.length > 0) return { ...figure, parts: [...figure.parts, figure.parts.at(-1)!] };
  const panel = { ...figure, options: filterKeys(figure.options, isPanelOption) };
  const shared = filterKeys(figure.options, (key) => !isPanelOption(key));
  return newRecipe("compose", shared, [panel, panel]);
}

/** Removes a panel. If only one is left and it has no caption, that becomes the figure. */
export function removePanel(whole: Recipe, index: number): Recipe {
  const parts = whole.parts.toSpliced(index, 1);
  if (parts.length !== 1 || "caption" in parts[0].options) return { ...whole, parts };
  return { ...parts[0], options: applyChanges(whole.options, parts[0].options) };
}

/** A figure with a new board, and none of the tiles of the old. A figure of panels gets one more. */
export function withBoard(figure: Recipe, changes: Changes): Recipe {
  if (figure.parts.length > 0)
    return { ...figure, parts: [...figure.parts, changeRecipe(newRecipe("draw"), changes)] };
  const showsAnyBoard = takes(figure.command, "tile") && !figure.command.startsWith("explain");
  return editFigure(switchFigure(figure, showsAnyBoard ? figure.command : "draw"), undefined, {
    ...changes,
    tile: undefined,
  });
}
