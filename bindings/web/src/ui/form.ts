// The form: the options of the recipe that is being edited, as its controls see them.

import { createContext } from "preact";
import { useContext } from "preact/hooks";

import type { Failure } from "../core/diagnostic.ts";
import { type Changes, type Options, changeRecipe, takes } from "../state/recipe.ts";
import type { TabContext } from "./tab.ts";

export interface Form {
  /** Whether an option applies, and so whether its control shows. */
  takes: (key: string) => boolean;
  options: Options;
  /** Successive changes with the same `group` are undone together. */
  set: (changes: Changes, group?: string) => void;
  /** The error of the last preview. */
  error?: Failure;
}

export const FormContext = createContext<Form>(null!);
export const useForm = (): Form => useContext(FormContext);

/** The form of a tab's whole recipe, with the options that any of some commands take. */
export function formOf(tab: TabContext, commands: string[], error?: Failure): Form {
  return {
    takes: (key) => commands.some((command) => takes(command, key)),
    options: tab.recipe.options,
    set: (changes, group) => tab.setRecipe(changeRecipe(tab.recipe, changes), group),
    error,
  };
}

/** Whether some control shows the form's error. Those that do count themselves, by +1 and later -1. */
export const ErrorShownContext = createContext({
  isShown: false,
  count: (change: number): void => void change,
});
