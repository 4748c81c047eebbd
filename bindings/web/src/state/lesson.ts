// The recipe of the tab "Handouts", which is a lesson for a class or a book for one reader.

import {
  type Changes,
  type Options,
  type Recipe,
  applyChanges,
  filterKeys,
  newRecipe,
  removalOf,
  takes,
} from "./recipe.ts";

const commandOf = (kind: string) => `handout ${kind}`;

/** The command of each kind of sheet, in the order in which a pupil gets them. */
const KINDS = ["ladder", "cutout", "pencil", "unique", "possible", "which", "trace"].map(commandOf);
const BOOK_KINDS = ["pencil", "unique", "possible"].map(commandOf);

/** The options that say how to read one list, and must go when it does. */
export const LIST_READING_KEYS = [
  "name-column",
  "level-column",
  "list-rows",
  "list-sheet",
  "encoding",
];
/** The options that hold pupils' data, or that make sense only beside it. */
export const CLASS_KEYS = ["names", "names-text", "only", ...LIST_READING_KEYS];

/**
 * The value of `level-column` with which every new list starts. It stands for the list's own column
 * of levels, if it has one. Without it, the core passes over that column once a level is chosen.
 */
export const OWN_LEVELS = "";

/** The level of a class for which none is chosen. */
export const USUAL_LEVEL = "medium";

/** What stands between the pupils that are to be printed. */
const SEPARATOR = /[,;、，،]/;

/** What a lesson's recipe needs to know of its class list. */
export interface ClassFacts {
  pupils: string[];
  /** The column for which `OWN_LEVELS` stands, numbered from 1. */
  ownLevelColumn?: number;
}

/** The regions that print on Letter paper, as the Unicode CLDR lists them. */
const LETTER_REGIONS = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split(" ");

/** The paper of the first region that some language tags name, such as `en-US`. */
export function paperOptions(languages: readonly string[]): Options {
  const regions = languages.flatMap((tag) => /-([A-Z]{2})\b/.exec(tag)?.[1] ?? []);
  return LETTER_REGIONS.includes(regions[0]) ? { paper: "letter" } : {};
}

export const isBook = ({ options }: Recipe): boolean => options.book === true;

export const kindsOffered = (lesson: Recipe): string[] => (isBook(lesson) ? BOOK_KINDS : KINDS);

/** The parts that are printed. The others wait for the book to become a lesson again. */
export const printedParts = (lesson: Recipe): Recipe[] =>
  lesson.parts.filter((part) => kindsOffered(lesson).includes(part.command));

/** Adds a kind or removes it. The kinds then stand in the order in which they are offered. */
export function toggleKind(lesson: Recipe, kind: string): Recipe {
  const others = lesson.parts.filter((part) => part.command !== kind);
  const parts = others.length < lesson.parts.length ? others : [...others, newRecipe(kind)];
  const rank = (part: Recipe) => KINDS.indexOf(part.command);
  return { ...lesson, parts: parts.toSorted((a, b) => rank(a) - rank(b)) };
}

/** A lesson as a book, with a kind of puzzle that a book can hold. */
export function toBook(lesson: Recipe): Recipe {
  const book = { ...lesson, options: { ...lesson.options, book: true } };
  return printedParts(book).length > 0 ? book : toggleKind(book, commandOf("unique"));
}

/** The documents that are made, in the order in which the core numbers its pictures. */
export const documentsOf = (lesson: Recipe): string[] =>
  isBook(lesson) ? ["book"] : ["sheets", "key", "guide"];

/** Whether the recipe that makes a lesson's documents depends on the facts of its class. */
export function needsClassFacts(lesson: Recipe): boolean {
  const { options, parts } = lesson;
  const hasLevels = parts.some((part) => takes(part.command, "level-column"));
  const asksForOwnLevels = hasLevels && options["level-column"] === OWN_LEVELS;
  return !isBook(lesson) && (asksForOwnLevels || SEPARATOR.test(String(options.only ?? "")));
}

/** The recipe that makes all the documents. */
export function printingRecipe(lesson: Recipe, { pupils, ownLevelColumn }: ClassFacts): Recipe {
  const { options } = lesson;
  const parts = printedParts(lesson);
  if (isBook(lesson)) {
    const isForReader = (key: string) => key !== "copies" && !CLASS_KEYS.includes(key);
    return newRecipe("handout", filterKeys(options, isForReader), parts);
  }
  const changes: Changes = { key: "key.pdf", guide: "guide.pdf" };
  if (options["level-column"] === OWN_LEVELS) changes["level-column"] = ownLevelColumn?.toString();
  if (typeof options.only === "string") changes.only = splitPupils(options.only, pupils);
  return newRecipe("handout", applyChanges(options, changes), parts);
}

/** The pupils in a text that has commas between them. A name such as `Lee, Ann` stays whole. */
function splitPupils(text: string, names: string[]): string[] {
  const piecesOf = (text: string) =>
    text
      .split(SEPARATOR)
      .map((piece) => piece.trim())
      .filter(Boolean);
  const keyOf = (pieces: string[]) => pieces.join().replace(/\s+/g, " ").toLowerCase();
  const namesByKey = new Map(names.map((name) => [keyOf(piecesOf(name)), name]));
  const mostPieces = Math.max(1, ...names.map((name) => piecesOf(name).length));
  const pieces = piecesOf(text);
  const pupils: string[] = [];
  while (pieces.length > 0) {
    let count = mostPieces;
    while (count > 1 && !namesByKey.has(keyOf(pieces.slice(0, count)))) count--;
    const taken = pieces.splice(0, count);
    pupils.push(taken.length > 1 ? namesByKey.get(keyOf(taken))! : taken[0]);
  }
  return pupils;
}

/** Some row numbers as the value of `list-rows`, such as `3-30,32`. */
export function formatRows(numbers: number[]): string {
  const ranges: [first: number, last: number][] = [];
  for (const number of numbers.toSorted((a, b) => a - b)) {
    const range = ranges.at(-1);
    if (range?.[1] === number - 1) range[1] = number;
    else ranges.push([number, number]);
  }
  return ranges.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(",");
}

/** The changes that make a file the class list, or with no name remove the list. */
export function changesForList(name?: string): Changes {
  const removal = removalOf([...CLASS_KEYS, "copies"]);
  return name === undefined ? removal : { ...removal, names: name, "level-column": OWN_LEVELS };
}

/** Whether a value of `list-rows` holds a row. */
export function holdsRow(rows: string, number: number): boolean {
  return rows.split(",").some((range) => {
    const [first, last = first] = range.split("-").map(Number);
    return first <= number && number <= last;
  });
}
