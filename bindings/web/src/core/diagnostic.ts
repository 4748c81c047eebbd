// Errors, warnings and notes as the core sends them. `bindings/wasm/src/diagnostics.rs` writes these
// shapes, and `words/diagnostics.ts` turns them into sentences.

/** A piece of a message: plain words, an option with perhaps a value for it, or a command. */
export type MessagePart =
  | { kind: "text"; text: string }
  | { kind: "option"; key: string; value: string | null }
  | { kind: "command"; name: string };

/** One sentence. */
export interface Message {
  /** Its id in the core's catalogues, if it comes from them. */
  id: string | null;
  /** Its parts in each language that has it, by the language's code. English always does. */
  parts: Record<string, MessagePart[]>;
}

/** Where a message belongs: to an option, to a line or a part of the recipe, or to a file. */
export type Place =
  | { kind: "option"; key: string }
  | { kind: "line"; number: number; key: string }
  | { kind: "part"; index: number }
  | { kind: "other"; message: Message };

/** A warning, a note, or a line of a verdict. */
export interface Remark {
  /** From the outside in. */
  places: Place[];
  message: Message;
}

/** An error. Those that the page itself raises have only a kind. */
export interface Failure extends Partial<Remark> {
  /** The catalogues have a heading `error-KIND` for it. */
  kind: string;
  hints?: Message[];
  /** The key of the option at fault. */
  option?: string | null;
  /** The name of the file that could not be opened. */
  file?: string;
}

export const CANCELLED: Failure = { kind: "Cancelled" };
/** The installed command could do the job, and a browser cannot. */
export const TOO_LARGE: Failure = { kind: "TooLarge" };
/** A recipe has a command that the studio, or the tab in which it was typed, does not offer. */
export const WRONG_COMMAND: Failure = { kind: "WrongCommand" };
/** A file is of a kind that the studio has no use for. */
export const UNKNOWN_FILE: Failure = { kind: "UnknownFile" };
export const BROKEN_LINK: Failure = { kind: "BrokenLink" };
export const NO_PAGES: Failure = { kind: "NoPages" };
export const TOO_LONG_TO_PRINT: Failure = { kind: "TooLongToPrint" };

/** The index of the recipe's part in which an error arose, if it arose in one. */
export function partAtFault(error?: Failure): number | undefined {
  return error?.places?.find((place) => place.kind === "part")?.index;
}
