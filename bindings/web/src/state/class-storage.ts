// Keeps a class: only its names and levels, and only for the window unless the teacher asks for more.
//
// A class is the options of `CLASS_KEYS`. It is kept for later visits exactly if it has a lasting entry.

import { CLASS_KEYS } from "./lesson.ts";
import { type Options, filterKeys, sanitiseOptions } from "./recipe.ts";
import {
  type Lifetime,
  deleteFiles,
  load,
  loadRecipe,
  store,
  withoutPupilsData,
} from "./storage.ts";

export const classOf = (options: Options): Options =>
  filterKeys(options, (key) => CLASS_KEYS.includes(key));

/**
 * Version 1 kept the class in the lesson's recipe, and its workbook among the files. That becomes a
 * lasting class, and `storeClass` deletes the workbook as soon as its names have been read.
 */
export function migrateClass(): void {
  const lesson = loadRecipe("lasting", "handout");
  if (!lesson || Object.keys(classOf(lesson.options)).length === 0) return;
  store("lasting", "handout", withoutPupilsData(lesson));
  store("lasting", "class", classOf(lesson.options));
}

export const hasClass = (lifetime: Lifetime): boolean => load(lifetime, "class") !== undefined;

/** The window's own class, or else the one that is kept. */
export function loadClass(): Options {
  return classOf(sanitiseOptions(load("window", "class") ?? load("lasting", "class")));
}

/** Stores the class for later visits, or with `undefined` forgets the one that is stored. */
export function storeLastingClass(options: Options | undefined): void {
  const workbook = sanitiseOptions(load("lasting", "class")).names;
  store("lasting", "class", options);
  if (workbook !== undefined) void deleteFiles([String(workbook)]);
}

export function storeClass(options: Options, isKept: boolean): void {
  store("window", "class", options);
  // A reprint for a few pupils is not what the next lesson needs.
  if (isKept) storeLastingClass(filterKeys(options, (key) => key !== "only"));
}

/** Whether typed text is only a name a line, and so has nothing that must be taken out of it. */
export const holdsOnlyNames = (text: string): boolean => /^[\p{L}\p{M} .'’?\r\n-]*$/u.test(text);
