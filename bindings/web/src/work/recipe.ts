// Recipes as data, and what the core says of their options.

export type Value = string | number | boolean | Value[];
export type Options = Record<string, Value>;
/** An option that is `undefined` is taken away. */
export type Changes = Record<string, Value | undefined>;

export interface Recipe {
  command: string;
  options: Options;
  parts: Recipe[];
}

export interface Declared {
  commands: string[];
  isSwitch: boolean;
  words: string[];
  usual: Value | null;
  isStyle: boolean;
  excludes: string[];
}

/** By key. It is filled once, when the core has started. */
export const declared = new Map<string, Declared>();

export const recipe = (command: string, options: Options = {}, parts: Recipe[] = []): Recipe => ({ command, options, parts });

export const takes = (command: string, key: string): boolean => declared.get(key)?.commands.includes(command) ?? false;

/** A repeatable option's values. */
export const listOf = (value?: Value): Value[] => (value === undefined ? [] : Array.isArray(value) ? value : [value]);

export function only(options: Options, isKept: (key: string) => boolean): Options {
  return Object.fromEntries(Object.entries(options).filter(([key]) => isKept(key)));
}

/** Whatever cannot stand beside a new value gives way to it. */
export function changed(options: Options, changes: Changes): Options {
  const set = Object.entries(changes).filter((entry): entry is [string, Value] => entry[1] !== undefined);
  const excluded = set.flatMap(([key, value]) => (value === false ? [] : (declared.get(key)?.excludes ?? [])));
  return { ...only(options, (key) => !(key in changes) && !excluded.includes(key)), ...Object.fromEntries(set) };
}

/** A text's first formula turns mathematics on. */
export function mathFor(was: string, now: string): Changes {
  const formula = /\$[^$]+\$/;
  return formula.test(now) && !formula.test(was) ? { math: true } : {};
}

/** Without the options that were set for other commands, which are kept for the user's return. */
export function fitted({ command, options, parts }: Recipe): Recipe {
  const isWanted = (key: string) => command !== "handout" || parts.some((part) => takes(part.command, key));
  const own = only(options, (key) => takes(command, key) && isWanted(key));
  const isOneKind = command === "handout" && parts.length === 1 && Object.keys(parts[0].options).length === 0;
  return isOneKind ? recipe(parts[0].command, own) : recipe(command, own, parts.map(fitted));
}

/** JSON's values are TOML's too, but for this one character. */
const spelt = (value: Value) => JSON.stringify(value).replaceAll("\u007f", "\\u007f");

export const toLines = (options: Options): string =>
  Object.entries(options).map(([key, value]) => `${key} = ${spelt(value)}\n`).join("");

export function toToml({ command, options, parts }: Recipe): string {
  return toLines({ command, ...options }) + parts.map((part) => `\n[[part]]\n${toToml(part)}`).join("");
}

const isValue = (value: unknown, depth = 2): value is Value =>
  Array.isArray(value) ? depth > 0 && value.every((item) => isValue(item, depth - 1)) : ["string", "number", "boolean"].includes(typeof value);

/** What is sound in data from a link or from storage. */
export function sound(data: unknown, mayHaveParts = true): Recipe | undefined {
  const { command, options, parts } = Object(data) as Record<string, unknown>;
  if (typeof command !== "string" || !takes(command, "quiet")) return undefined;
  const known = Object.entries(Object(options)).filter(([key, value]) => declared.has(key) && isValue(value));
  const inner = mayHaveParts && Array.isArray(parts) ? parts.flatMap((part) => sound(part, false) ?? []) : [];
  return recipe(command, Object.fromEntries(known) as Options, inner);
}
