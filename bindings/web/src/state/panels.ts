// Edits a figure of one panel or of several, a panel at a time.
//
// A figure of several panels is a `compose` recipe. Each of its parts has its own board and marks,
// and all of them share the look of the whole.

import {
  type Changes,
  type Recipe,
  applyChanges,
  declarations,
  filterKeys,
  newRecipe,
  takes,
} from "./recipe.ts";
import { GALLERY } from "./tabs.ts";

/** The commands that can show any board. */
const ANY_BOARD_COMMANDS = ["draw", "steps"];
/** The options that arrange panels, and so belong to the whole though they are no part of a style. */
const ARRANGEMENT_KEYS = ["layout", "columns", "delay"];
/** The options that each panel has for itself, whether or not they are part of a style. */
const PANEL_KEYS = ["mark", "captions", "step", "depth", "highlight", "window"];
/** The options of the whole that do not apply to a panel that is shown by itself. */
const PAGE_KEYS = [
  ...ARRANGEMENT_KEYS,
  "title",
  "alt",
  "captions",
  "caption",
  "width",
  "height",
  "cell",
];
/** The options that say which board a figure shows. */
const BOARD_KEYS = ["size", "order", "defect", "board-text", "mark"];
/** The options that make sense for only the figure that they were set for. */
const FIGURE_KEYS = ["unsolved", "puzzle", "shuffle", "depth", "captions"];

/** Whether an option is set for each panel, and not for the whole. */
export function isPanelOption(key: string): boolean {
  if (PANEL_KEYS.includes(key)) return true;
  return !declarations.get(key)?.isStyle && !ARRANGEMENT_KEYS.includes(key);
}

/** A panel as a figure of its own, with the look of the whole. With no index, it is the whole. */
export function panelAsFigure(whole: Recipe, index?: number): Recipe {
  if (index === undefined) return whole;
  const panel = whole.parts[index];
  const inherited = filterKeys(whole.options, (key) => !PAGE_KEYS.includes(key));
  const options = applyChanges(inherited, panel.options);
  return newRecipe(
    panel.command,
    filterKeys(options, (key) => key !== "caption"),
  );
}

/**
 * Applies changes, and perhaps a new command, to the panel at an index or else to the whole. A change
 * to an option that panels share always goes to the whole.
 */
export function editFigure(
  whole: Recipe,
  index: number | undefined,
  changes: Changes,
  command?: string,
): Recipe {
  if (index === undefined)
    return newRecipe(command ?? whole.command, applyChanges(whole.options, changes), whole.parts);
  const panel = whole.parts[index];
  const panelOptions = applyChanges(panel.options, filterKeys(changes, isPanelOption));
  const sharedOptions = applyChanges(
    whole.options,
    filterKeys(changes, (key) => !isPanelOption(key)),
  );
  return newRecipe(
    "compose",
    sharedOptions,
    whole.parts.with(index, newRecipe(command ?? panel.command, panelOptions)),
  );
}

/** The changes that turn a figure into another of the gallery. The board stays if that can show it. */
export function changesToBecome(figure: Recipe, command: string): Changes {
  const oldPreset = GALLERY[figure.command] ?? {};
  const newPreset = GALLERY[command];
  const changes: Changes = {};
  for (const key of [...Object.keys(oldPreset), ...FIGURE_KEYS, ...BOARD_KEYS])
    changes[key] = undefined;
  Object.assign(changes, newPreset);

  const hasSuitableBoard =
    oldPreset.size === newPreset.size &&
    oldPreset.defect === newPreset.defect &&
    figure.options.size === oldPreset.size;
  const bothShowAnyBoard =
    ANY_BOARD_COMMANDS.includes(figure.command) && ANY_BOARD_COMMANDS.includes(command);
  if (!hasSuitableBoard && !bothShowAnyBoard) return changes;
  const keepingBoard = filterKeys(changes, (key) => !BOARD_KEYS.includes(key));
  // Steps can go by level only on a board of the recursion, which the user's may not be.
  return { ...keepingBoard, by: hasSuitableBoard ? keepingBoard.by : undefined };
}

/** Adds a copy of the figure's last panel. */
export function addPanel(figure: Recipe): Recipe {
  if (figure.parts.length > 0) return { ...figure, parts: [...figure.parts, figure.parts.at(-1)!] };
  const own = filterKeys(figure.options, (key) => isPanelOption(key) && takes(figure.command, key));
  const shared = filterKeys(figure.options, (key) => !isPanelOption(key));
  const panel = newRecipe(figure.command, own);
  return newRecipe("compose", shared, [panel, panel]);
}

/** Removes a panel. If only one is left, that becomes the figure. */
export function removePanel(whole: Recipe, index: number): Recipe {
  const parts = whole.parts.toSpliced(index, 1);
  if (parts.length !== 1) return { ...whole, parts };
  const options = applyChanges(whole.options, parts[0].options);
  return newRecipe(
    parts[0].command,
    filterKeys(options, (key) => key !== "caption"),
  );
}
