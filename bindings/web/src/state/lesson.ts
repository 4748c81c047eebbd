// The recipe of the tab "Handouts", which is a lesson for a class or a book for one reader.

import {
  type Changes,
  type Options,
  type Recipe,
  filterKeys,
  newRecipe,
  removalOf,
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

/** The recipe that makes all the documents. */
export function printingRecipe(lesson: Recipe): Recipe {
  const { options } = lesson;
  const parts = printedParts(lesson);
  if (isBook(lesson)) {
    const isForReader = (key: string) => key !== "copies" && !CLASS_KEYS.includes(key);
    return newRecipe("handout", filterKeys(options, isForReader), parts);
  }
  const printing: Options = { ...options, key: "key.pdf", guide: "guide.pdf" };
  // One field takes all the pupils to print, with commas between them.
  if (typeof options.only === "string")
    printing.only = options.only
      .split(/[,;、，،]/)
      .map((pupil) => pupil.trim())
      .filter(Boolean);
  return newRecipe("handout", printing, parts);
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
  return { ...removalOf([...CLASS_KEYS, "copies"]), names: name };
}

/** Whether a value of `list-rows` holds a row. */
export function holdsRow(rows: string, number: number): boolean {
  return rows.split(",").some((range) => {
    const [first, last = first] = range.split("-").map(Number);
    return first <= number && number <= last;
  });
}
