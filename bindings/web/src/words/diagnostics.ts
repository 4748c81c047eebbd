// Turns the core's messages into sentences, with each option called by the name of its control.
//
// A message is in the page's language if the core has it in that, and otherwise in English.

import type { Failure, Message, MessagePart, Place, Remark } from "../core/diagnostic.ts";
import { currentLanguage, lookUp, say, wordName } from "./words.ts";

export interface Sentence {
  text: string;
  language: string;
}

/** The id of the hints that spell out the rows of a class list, which the page shows as a table. */
const ROW_OF_A_LIST = "list-row-cells";

/** An option by its control's name. One with no control is spelt as the recipe editor takes it. */
function spellOption(key: string, value: string | null): string {
  // Names that are typed and names from a file have one control between them.
  const name = lookUp(`option-${key === "names-text" ? "names" : key}`);
  if (name === undefined) {
    if (value === null) return `\`${key}\``;
    const isBare = /^(true|false|\d+)$/.test(value);
    return `\`${key} = ${isBare ? value : JSON.stringify(value)}\``;
  }
  if (value === null) return say("control", { name });
  return say("control-with-value", { name, value: wordName(value) });
}

/** A command by the name of its figure, its kind of handout or its tab, if it has one. */
function spellCommand(command: string): string {
  const name =
    lookUp(`figure-${command}`) ??
    lookUp(`view-${command}`) ??
    lookUp(`tab-${command}`) ??
    (command.startsWith("handout ") ? lookUp(command) : undefined);
  return name === undefined ? `\`triomino ${command}\`` : say("control", { name });
}

function spellPart(part: MessagePart): string {
  switch (part.kind) {
    case "text":
      return part.text;
    case "option":
      return spellOption(part.key, part.value);
    case "command":
      return spellCommand(part.name);
  }
}

function spellMessage(message: Message, preferred: string): Sentence {
  // A few messages tell what to type on the command line, and the page has its own words for those.
  const reworded = lookUp(`reworded-${message.id}`);
  if (reworded !== undefined) return { text: reworded, language: currentLanguage() };
  const language = preferred in message.parts ? preferred : "en";
  return { text: message.parts[language].map(spellPart).join(""), language };
}

/** `language` is that of the message which follows the place. */
function spellPlace(place: Place, language: string): string {
  switch (place.kind) {
    case "option":
      return spellOption(place.key, null);
    case "line":
      return say("place-line", { number: String(place.number), key: place.key });
    case "part":
      return say("place-part", { number: place.index + 1 });
    case "other":
      return spellMessage(place.message, language).text;
  }
}

/** A message after its places, with a capital letter and a full stop. */
export function sentenceOf({ places, message }: Remark): Sentence {
  const { text, language } = spellMessage(message, currentLanguage());
  const line = [...places.map((place) => spellPlace(place, language)), text].join(": ");
  const stop = /[.?!。？！؟]$/.test(line) ? "" : language === "zh" ? "。" : ".";
  const startsWithFile = /^\S+\.\w+[\s:]/.test(line);
  const first = startsWithFile ? line.charAt(0) : line.charAt(0).toUpperCase();
  return { text: first + line.slice(1) + stop, language };
}

/**
 * The message of an error, and then its hints. `nearbyKeys` are the options at whose controls the
 * error stands, which therefore need not be named in front of it.
 */
export function sentencesOf(
  { places = [], message, hints = [] }: Failure,
  nearbyKeys: string[],
): Sentence[] {
  if (!message) return [];
  const needed = places.filter(
    (place) => place.kind !== "option" || !nearbyKeys.includes(place.key),
  );
  return [
    sentenceOf({ places: needed, message }),
    ...hints
      .filter((hint) => hint.id !== ROW_OF_A_LIST)
      .map((hint) => sentenceOf({ places: [], message: hint })),
  ];
}
