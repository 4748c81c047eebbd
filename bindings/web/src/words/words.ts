// The page's own words. Those in pictures come from the core.

import { FluentBundle, FluentResource } from "@fluent/bundle";

import type { Failure } from "../core/core.ts";
import ar from "./ar.ftl";
import de from "./de.ftl";
import en from "./en.ftl";
import es from "./es.ftl";
import fr from "./fr.ftl";
import ru from "./ru.ftl";
import zh from "./zh.ftl";

const SOURCES: Record<string, string> = { en, zh, es, fr, de, ru, ar };
export const LANGUAGES: Record<string, string> = { en: "English", zh: "中文", es: "Español", fr: "Français", de: "Deutsch", ru: "Русский", ar: "العربية" };

let bundle = new FluentBundle("en");

/** The first of some wishes that there are words for. */
export const chosenLanguage = (wishes: readonly (string | undefined)[]): string =>
  wishes.map((wish) => String(wish).split("-")[0]).find((code) => Object.hasOwn(SOURCES, code)) ?? "en";

export function speak(code: string): void {
  bundle = new FluentBundle(code, { useIsolating: false });
  bundle.addResource(new FluentResource(SOURCES[code]));
  Object.assign(document.documentElement, { lang: code, dir: code === "ar" ? "rtl" : "ltr" });
}

export const spoken = (): string => bundle.locales[0];

export function say(id: string, variables?: Record<string, string | number>, otherwise = id): string {
  const pattern = bundle.getMessage(id.replaceAll(" ", "-"))?.value;
  return pattern ? bundle.formatPattern(pattern, variables, []) : otherwise;
}

export const panelName = (nth: number): string => `(${nth < 26 ? String.fromCharCode(97 + nth) : nth + 1})`;

/** One of the core's sentences, with each flag called as its control is. `undefined` if it has no such. */
export function withoutFlags(sentence: string): string | undefined {
  const bare = sentence.replace(/^(part \d+: )?(line \d+: [\w-]+: )?(--[\w-]+: )?/, "");
  const named = bare.replace(/--([a-z-]+)/g, (flag, key) => (bundle.hasMessage(`option-${key}`) ? `“${say(`option-${key}`)}”` : flag));
  return /--[a-z]|`triomino|-o /.test(named) ? undefined : named.charAt(0).toUpperCase() + named.slice(1);
}

/** What went wrong in English, which is all that the core speaks of mistakes. */
export function details({ message, hints }: Failure): string {
  const sentences = [withoutFlags(message) ?? message.replaceAll("--", ""), ...hints.map(withoutFlags)];
  const ended = sentences.flatMap((sentence) => (sentence ? sentence.replace(/([^.?])$/, "$1.") : []));
  // Many hints are a table or a list of choices, which needs a line for each.
  return ended.join(ended.length > 3 ? "\n" : " ");
}
