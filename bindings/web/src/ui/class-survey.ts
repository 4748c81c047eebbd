// Asks the core about a lesson's class list whenever that changes.

import { type Survey, hasOwnLevels, surveyList } from "../core/survey.ts";
import { classOf } from "../state/class-storage.ts";
import { type ClassFacts, OWN_LEVELS } from "../state/lesson.ts";
import { applyChanges } from "../state/recipe.ts";
import { currentLanguage } from "../words/words.ts";
import { useAsync } from "./hooks.ts";
import type { TabContext } from "./tab.ts";

export interface LiveClass extends ClassFacts {
  /** It is missing if the lesson has no list. */
  survey?: Survey;
  /** Whether this tells of an earlier list, and the present one is still being read. */
  isStale: boolean;
}

export function useClassSurvey({ cores, recipe, files }: TabContext): LiveClass {
  const lang = recipe.options.lang ?? currentLanguage();
  const options = applyChanges(classOf(recipe.options), { only: undefined, lang });
  const key = JSON.stringify(options);

  async function ownLevelColumnOf(survey?: Survey): Promise<number | undefined> {
    if (!survey?.levelColumn || options["level-column"] !== OWN_LEVELS) return undefined;
    const unasked = applyChanges(options, { "level-column": undefined });
    return (await hasOwnLevels(cores.queries, unasked, files)) ? survey.levelColumn : undefined;
  }

  const read = useAsync(async () => {
    const survey = await surveyList(cores.queries, options, files);
    return { key, files, survey, ownLevelColumn: await ownLevelColumnOf(survey) };
  }, [key, files]);
  return {
    survey: read?.survey,
    pupils: read?.survey?.pupils ?? [],
    ownLevelColumn: read?.ownLevelColumn,
    isStale: read?.key !== key || read.files !== files,
  };
}
