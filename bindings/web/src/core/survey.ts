// What the core can tell of a class list, even of one from which it cannot yet read the pupils.

import { type Files, filesNamedIn } from "../state/files.ts";
import { type Options, listOf, newRecipe } from "../state/recipe.ts";
import type { Core } from "./core.ts";
import type { Remark } from "./diagnostic.ts";

export interface ListRow {
  /** As the spreadsheet shows it. */
  number: number;
  cells: string[];
  role: "heading" | "pupil" | "other";
}

export interface Survey {
  /** If the list is not Unicode, each common encoding with a few names as that would read them. */
  encodings: [label: string, sample: string][];
  /** The sheets of a workbook, and the one that was read. */
  sheets: string[];
  sheet: string | null;
  rows: ListRow[];
  /** The columns that are in use, numbered from 1. */
  nameColumns: number[];
  levelColumn: number | null;
  /** The names, or null if a choice has yet to be made. */
  pupils: string[] | null;
  /** Options that give the same class, and hold nothing but its names and levels. */
  minimal: Options | null;
}

/** Surveys the list of a lesson, if it has one. */
export async function surveyList(
  core: Core,
  options: Options,
  files: Files,
): Promise<Survey | undefined> {
  const textOf = (key: string) => options[key]?.toString();
  const file = textOf("names");
  const typed = textOf("names-text");
  const bytes = file === undefined ? typed && new TextEncoder().encode(typed) : files.get(file);
  if (!bytes) return undefined;
  const request = {
    encoding: textOf("encoding"),
    sheet: textOf("list-sheet"),
    rows: textOf("list-rows"),
    columns: listOf(options["name-column"]).map(String),
    level: textOf("level-column"),
  };
  const answer = await core.call<{ survey: Survey }>(
    "read_class",
    request,
    new Map([["list", bytes]]),
  );
  return answer.survey;
}

/**
 * Whether the command would take the levels from a list unasked. That depends on the words in its
 * column and on the language, so the core rehearses a single sheet. `options` are those of both.
 */
export async function hasOwnLevels(core: Core, options: Options, files: Files): Promise<boolean> {
  const recipe = newRecipe("handout unique", { ...options, puzzles: 1, only: "1", fields: "none" });
  const request = { recipe, output: "sheet.pdf" };
  const { notes = [] } = await core.call("rehearse", request, filesNamedIn([recipe], files));
  return tellsOfOwnLevels(notes);
}

/** Whether the notes of a run say that it took the levels from its list unasked. */
export const tellsOfOwnLevels = (notes: Remark[]): boolean =>
  notes.some((note) => note.message.id === "levels-taken");
