// The page's own words, in the language that the user has chosen. The words in pictures and in error
// messages come from the core.

import { FluentBundle, FluentResource } from "@fluent/bundle";

import ar from "./ar.ftl";
import de from "./de.ftl";
import en from "./en.ftl";
import es from "./es.ftl";
import fr from "./fr.ftl";
import ru from "./ru.ftl";
import zh from "./zh.ftl";

const CATALOGUES: Record<string, string> = { en, zh, es, fr, de, ru, ar };

/** Each language's name for itself, by its code. */
export const LANGUAGES: Record<string, string> = {
  en: "English",
  zh: "中文",
  es: "Español",
  fr: "Français",
  de: "Deutsch",
  ru: "Русский",
  ar: "العربية",
};

let bundle = new FluentBundle("en");

/** The first language among some tags, such as `de-AT`, that has a catalogue, or else English. */
export function bestLanguage(preferred: readonly (string | undefined)[]): string {
  const codes = preferred.map((tag) => String(tag).split("-")[0]);
  return codes.find((code) => Object.hasOwn(CATALOGUES, code)) ?? "en";
}

export const directionOf = (code: string) => (code === "ar" ? "rtl" : "ltr");

export function setLanguage(code: string): void {
  bundle = new FluentBundle(code, { useIsolating: false });
  bundle.addResource(new FluentResource(CATALOGUES[code]));
  document.documentElement.lang = code;
  document.documentElement.dir = directionOf(code);
}

export const currentLanguage = (): string => bundle.locales[0];

/**
 * The words that have an id, or `undefined` if the catalogue lacks it. A space in an id counts as a
 * hyphen, so that a command such as `explain tree` can be a part of one.
 */
export function lookUp(
  id: string,
  variables?: Record<string, string | number>,
): string | undefined {
  const pattern = bundle.getMessage(id.replaceAll(" ", "-"))?.value;
  return pattern ? bundle.formatPattern(pattern, variables, []) : undefined;
}

/** The words that have an id which every catalogue has. */
export function say(id: string, variables?: Record<string, string | number>): string {
  return lookUp(id, variables) ?? id;
}

/** The name of a value that an option can have, such as `dark`. */
export const wordName = (word: string): string => lookUp(`word-${word}`) ?? word;

/** A panel's label, as the figure has it: (a) to (z), and then numbers. */
export function panelName(index: number): string {
  return `(${"abcdefghijklmnopqrstuvwxyz"[index] ?? index + 1})`;
}
