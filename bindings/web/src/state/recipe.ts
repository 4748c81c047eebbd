// Recipes as plain data, and the core's declarations of their options.

export type Value = string | number | boolean | Value[];
/** The values of options, by their keys. */
export type Options = Record<string, Value>;
/** New values for some options. An option that is `undefined` is removed. */
export type Changes = Record<string, Value | undefined>;

/** A command with its options. `parts` are the panels of `compose`, or the kinds of a `handout`. */
export interface Recipe {
  command: string;
  options: Options;
  parts: Recipe[];
  /** Whether a figure's board is the gallery's example, which the user has not touched. */
  isExample?: true;
  /** The user's own board, while a figure that cannot show it shows another. */
  setAside?: Options;
}

/** What the core says of an option. */
export interface Declaration {
  /** The commands that take it. */
  commands: string[];
  isSwitch: boolean;
  /** The words among which it chooses, if it is a choice. */
  words: string[];
  default: Value | null;
  /** Whether it can stand in a style file. */
  isStyle: boolean;
  /** The keys that cannot be given beside it. */
  excludes: string[];
}

/** Every option's declaration, by its key. This is filled once, when the core has started. */
export const declarations = new Map<string, Declaration>();
/** The names of the core's own shapes and palettes, which are filled in at the same time. */
export const builtIn = { shapes: [] as string[], palettes: [] as string[] };

export function newRecipe(command: string, options: Options = {}, parts: Recipe[] = []): Recipe {
  return { command, options, parts };
}

/** Whether a command takes an option. */
export function takes(command: string, key: string): boolean {
  return declarations.get(key)?.commands.includes(command) ?? false;
}

/** The values of a repeatable option, which may have none, one, or a list. */
export function listOf(value?: Value): Value[] {
  if (value === undefined) return [];
  return Array.isArray(value) ? value : [value];
}

/** The entries of some options or changes whose keys pass a test. */
export function filterKeys<T>(
  options: Record<string, T>,
  isKept: (key: string) => boolean,
): Record<string, T> {
  return Object.fromEntries(Object.entries(options).filter(([key]) => isKept(key)));
}

/** The changes that remove some options. */
export function removalOf(keys: string[]): Changes {
  return Object.fromEntries(keys.map((key) => [key, undefined]));
}

/** A list as the value of a repeatable option, which is removed when the list is empty. */
export const unlessEmpty = <T>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined);

/** Applies changes to options. An option that cannot stand beside a new value is removed. */
export function applyChanges(options: Options, changes: Changes): Options {
  const added: Options = {};
  const removed = Object.keys(changes);
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined) continue;
    added[key] = value;
    if (value !== false) removed.push(...(declarations.get(key)?.excludes ?? []));
  }
  return { ...filterKeys(options, (key) => !removed.includes(key)), ...added };
}

/** Applies changes to a recipe's own options. */
export function changeRecipe(recipe: Recipe, changes: Changes): Recipe {
  // For `check`, a size is the board that was set, and so stands beside the board that is judged.
  const options =
    recipe.command === "check"
      ? { ...filterKeys(recipe.options, (key) => !(key in changes)), ...applyChanges({}, changes) }
      : applyChanges(recipe.options, changes);
  return { ...recipe, options };
}

/** The change that turns mathematics on when a text gets its first formula. */
export function enableMathFor(before: string, after: string): Changes {
  const formula = /\$[^$]+\$/;
  return formula.test(after) && !formula.test(before) ? { math: true } : {};
}

/**
 * A recipe without the options that its command does not take. A tab keeps those, in case the user
 * returns to the command that they were set for. A handout of one kind becomes that kind's command.
 */
export function withoutForeignOptions({ command, options, parts }: Recipe): Recipe {
  let own = filterKeys(options, (key) => takes(command, key));
  if (command === "handout") {
    own = filterKeys(own, (key) => parts.some((part) => takes(part.command, key)));
    const isOnePlainKind = parts.length === 1 && Object.keys(parts[0].options).length === 0;
    if (isOnePlainKind) return newRecipe(parts[0].command, own);
  }
  return newRecipe(command, own, parts.map(withoutForeignOptions));
}

function isValue(value: unknown, depth = 2): value is Value {
  if (Array.isArray(value)) return depth > 0 && value.every((item) => isValue(item, depth - 1));
  return ["string", "number", "boolean"].includes(typeof value);
}

/** The known options among untrusted data. */
export function sanitiseOptions(data: unknown): Options {
  const entries = Object.entries(Object(data));
  const known = entries.filter(([key, value]) => declarations.has(key) && isValue(value));
  return Object.fromEntries(known) as Options;
}

/** Makes a recipe of untrusted data, from a link or from storage, and drops whatever is unknown. */
export function sanitise(data: unknown, mayHaveParts = true): Recipe | undefined {
  const { command, options, parts, isExample, setAside } = Object(data) as Record<string, unknown>;
  // Every command takes `quiet`, so this asks whether the command exists.
  if (typeof command !== "string" || !takes(command, "quiet")) return undefined;
  const recipe = newRecipe(command, sanitiseOptions(options));
  if (isExample === true) recipe.isExample = true;
  if (setAside) recipe.setAside = sanitiseOptions(setAside);
  if (mayHaveParts && Array.isArray(parts)) {
    recipe.parts = parts.flatMap((part) => sanitise(part, false) ?? []);
  }
  return recipe;
}
