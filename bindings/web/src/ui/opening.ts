// What "Open…" and dropping do with each kind of file.

import type { Core } from "../core/core.ts";
import { type Failure, TOO_LARGE, UNKNOWN_FILE, WRONG_COMMAND } from "../core/diagnostic.ts";
import { SQUARE_KEYS, changesForShape } from "../state/board.ts";
import {
  FONT_EXTENSIONS,
  LIST_EXTENSIONS,
  PICTURE_EXTENSIONS,
  UNUSABLE_EXTENSIONS,
  WORKBOOK_EXTENSIONS,
} from "../state/file-kinds.ts";
import { type Bytes, type Files, lastNameOf, pathsOf } from "../state/files.ts";
import { extensionOf } from "../state/formats.ts";
import { changesForList } from "../state/lesson.ts";
import { withBoard } from "../state/panels.ts";
import {
  type Changes,
  type Recipe,
  changeRecipe,
  listOf,
  newRecipe,
  removalOf,
} from "../state/recipe.ts";
import { TABS, type Tab, type TabRecipes, fromText, tabOf } from "../state/tabs.ts";
import type { NamedFile } from "./dropping.ts";

/** The core reads no larger file than this. */
const MAX_FILE_BYTES = 128 << 20;

/** A file's bytes. One beyond the limit is enough for the core to refuse the file. */
export async function bytesOf(file: File): Promise<Bytes> {
  return new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
}

/** The result of opening some files. */
export interface Opened {
  /** The tab to show. */
  tab: Tab;
  /** What to do to the recipes, in order. */
  updates: [Tab, (recipe: Recipe) => Recipe][];
  /** The files to keep for recipes to read. */
  files: Files;
  errors: Failure[];
}

/** Opens files, which were dropped on a tab or chosen while it was showing. */
export async function openFiles(
  files: NamedFile[],
  tab: Tab,
  work: { recipes: TabRecipes; files: Files },
  core: Core,
): Promise<Opened> {
  const opener = new Opener(core, tab, work.recipes, work.files);
  const isToml = ({ name }: NamedFile) => extensionOf(name) === "toml";
  const others = files
    .filter((file) => !isToml(file))
    .toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  // Recipes go first, since they may name the other files.
  for (const file of [...files.filter(isToml), ...others]) await opener.open(file);
  return opener.opened;
}

class Opener {
  opened: Opened;

  constructor(
    private core: Core,
    tab: Tab,
    /** The recipes, with the updates so far. */
    private recipes: TabRecipes,
    /** The files that were opened before. */
    private earlierFiles: Files,
  ) {
    this.opened = { tab, updates: [], files: new Map(), errors: [] };
  }

  async open({ name, file }: NamedFile): Promise<void> {
    const bytes = await bytesOf(file).catch(() => undefined);
    let error: Failure | undefined;
    if (!bytes) error = UNKNOWN_FILE;
    else if (bytes.length > MAX_FILE_BYTES) error = TOO_LARGE;
    else if (extensionOf(name) === "toml") error = await this.openToml(name, bytes);
    else if (this.opened.tab === "check") this.addSubmission(name, bytes);
    else if (!this.supply(name, bytes)) error = await this.openByKind(name, bytes);
    if (error) this.opened.errors.push({ ...error, file: name });
  }

  private update(tab: Tab, update: (recipe: Recipe) => Recipe): void {
    this.opened.tab = tab;
    this.opened.updates.push([tab, update]);
    this.recipes = { ...this.recipes, [tab]: update(this.recipes[tab]) };
  }

  private change(tab: Tab, changes: Changes): void {
    this.update(tab, (recipe) => changeRecipe(recipe, changes));
  }

  /** Gives a file to the recipes that name it, and says whether any does. */
  private supply(name: string, bytes: Bytes): boolean {
    const paths = TABS.flatMap((tab) => pathsOf(this.recipes[tab]));
    const matching = paths.filter((path) => lastNameOf(path) === lastNameOf(name));
    for (const path of matching) this.opened.files.set(path, bytes);
    // The rows and columns that were picked in an earlier list mean nothing in this one.
    const list = String(this.recipes.handout.options.names);
    if (matching.includes(list) && this.earlierFiles.has(list))
      this.change("handout", changesForList(list));
    return matching.length > 0;
  }

  /** A file that is handed in again replaces the earlier one, but never one of the same drop. */
  private addSubmission(name: string, bytes: Bytes): void {
    let unique = name;
    for (let number = 2; this.opened.files.has(unique); number++) unique = `${name} (${number})`;
    this.opened.files.set(unique, bytes);
    this.update("check", (recipe) => {
      const board = [...new Set([...listOf(recipe.options.board), unique])];
      return changeRecipe(recipe, { board, "board-text": undefined });
    });
  }

  /** A recipe replaces that of its tab, and a style is added to the open tab's recipe. */
  private async openToml(name: string, bytes: Bytes): Promise<Failure | undefined> {
    // The core decodes the text, so that a file which the command refuses is refused here.
    const { text, error } = await this.core.call<{ text: string }>(
      "decode",
      {},
      new Map([[name, bytes]]),
    );
    if (text === undefined) return error!;
    const isRecipe = /^\s*command\s*=/im.test(text);
    if (!isRecipe && this.supply(name, bytes)) return undefined;
    const read = isRecipe
      ? await this.core.call<{ data: Recipe }>("convert_recipe", { recipe: text })
      : await this.core.call<{ data: Recipe }>("read_style", { style: text });
    const { data } = read;
    if (!data) return read.error!;
    const tab = isRecipe ? tabOf(data) : this.opened.tab;
    if (!tab) return WRONG_COMMAND;
    if (isRecipe) this.update(tab, () => fromText(data));
    else this.change(tab, data.options);
    // A recipe that is opened later may name this style.
    this.opened.files.set(name, bytes);
    return undefined;
  }

  private async openByKind(name: string, bytes: Bytes): Promise<Failure | undefined> {
    const { tab } = this.opened;
    const extension = extensionOf(name);
    const isList = (tab === "handout" ? LIST_EXTENSIONS : WORKBOOK_EXTENSIONS).includes(extension);
    if (UNUSABLE_EXTENSIONS.includes(extension)) return UNKNOWN_FILE;
    if (isList) this.change("handout", changesForList(name));
    else if (extension === "ftl") this.change(tab, { lang: name });
    else if (FONT_EXTENSIONS.includes(extension))
      this.change(tab, { font: [...listOf(this.recipes[tab].options.font), name] });
    else if (PICTURE_EXTENSIONS.includes(extension))
      return this.openBoard(changesForShape(name, {}), new Map([[name, bytes]]));
    else return this.openBoardText(name, bytes);
    this.opened.files.set(name, bytes);
    return undefined;
  }

  /** The text goes into the recipe, so that a link holds the board. */
  private async openBoardText(name: string, bytes: Bytes): Promise<Failure | undefined> {
    const { text, error } = await this.core.call<{ text: string }>(
      "decode_board",
      {},
      new Map([[name, bytes]]),
    );
    if (text === undefined) return error!;
    return this.openBoard({ ...removalOf(SQUARE_KEYS), "board-text": text }, new Map());
  }

  /** Gives a board to the open tab, but only if the core can read it. */
  private async openBoard(changes: Changes, files: Files): Promise<Failure | undefined> {
    const recipe = changeRecipe(newRecipe("draw"), changes);
    const { error } = await this.core.call("read_board", { recipe }, files);
    if (error) return error;
    for (const [name, bytes] of files) this.opened.files.set(name, bytes);
    if (this.opened.tab === "figure") this.update("figure", (figure) => withBoard(figure, changes));
    else this.change(this.opened.tab, changes);
    return undefined;
  }
}
