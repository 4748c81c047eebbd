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
  zh: "简体中文",
  es: "Español",
  fr: "Français",
  de: "Deutsch",
  ru: "Русский",
  ar: "العربية",
};

let bundle = new FluentBundle("en");

/** The script of each catalogue that is not in Latin letters. */
const SCRIPTS: Record<string, string> = { zh: "Hans", ru: "Cyrl", ar: "Arab" };

/** The script that a tag names, or that its region stands for, as that of `zh-TW` does. */
function scriptOf(tag: string): string | undefined {
  const named = /^[a-z]+-([A-Z][a-z]{3})\b/.exec(tag)?.[1];
  if (named !== undefined || !tag.startsWith("zh-")) return named;
  return /-(TW|HK|MO)\b/i.test(tag) ? "Hant" : "Hans";
}

/**
 * The first language among some tags, such as `de-AT`, that has a catalogue in the script that is
 * asked for, or else English.
 */
export function bestLanguage(preferred: readonly string[]): string {
  // A browser adds a bare `zh` after `zh-TW`, which does not ask for another script.
  const lastScripts = new Map<string, string>();
  for (const tag of preferred) {
    const [code] = tag.split("-");
    if (!Object.hasOwn(CATALOGUES, code)) continue;
    const script = tag === code ? lastScripts.get(code) : scriptOf(tag);
    if (script === undefined || script === (SCRIPTS[code] ?? "Latn")) return code;
    lastScripts.set(code, script);
  }
  return "en";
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
