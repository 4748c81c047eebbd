// Hooks that bring the core's asynchronous answers into components.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { Core } from "../core/core.ts";
import type { Preview, PreviewRequest, Previewer } from "../core/preview.ts";
import { BOARD_KEYS, type Board } from "../state/board.ts";
import type { Files } from "../state/files.ts";
import { type Options, type Recipe, filterKeys, newRecipe, takes } from "../state/recipe.ts";

export interface LivePreview extends Preview {
  /** Whether it shows an earlier request, and the present one is still being made. */
  isStale: boolean;
  /** Whether the present request is not yet complete, so that nothing may be saved from it. */
  isWaiting?: boolean;
}

interface ShownPreview extends Preview {
  key?: string;
  /** What the picture is of, as `subjectOf` gives it. */
  subject?: string;
}

/** The values of some options in a fixed order, as text that can be compared. */
const valuesOf = (options: Options, keys: string[]) =>
  JSON.stringify(keys.map((key) => options[key]));

/** What a recipe shows, apart from how it looks: its commands, and its boards with their tiles. */
function subjectOf({ command, options, parts }: Recipe): string {
  return [command, valuesOf(options, [...BOARD_KEYS, "tile"]), ...parts.map(subjectOf)].join();
}

/**
 * The latest preview of a request. After an error the last good picture stays, but only while it
 * shows the same board: the user may point at it. While `isWaiting`, the request is not yet
 * complete, and is not made.
 */
export function usePreview(
  previewer: Previewer,
  request: PreviewRequest,
  isWaiting = false,
): LivePreview {
  const key = JSON.stringify({ ...request, files: [...request.files.keys()] });
  const [shown, setShown] = useState<ShownPreview>({ warnings: [], notes: [] });
  const requested = useRef<{ key: string; files: Files }>(undefined);
  const isNew = requested.current?.key !== key || requested.current.files !== request.files;
  // The request is made while rendering, since an effect would wait for the next frame.
  if (isNew && !isWaiting) {
    requested.current = { key, files: request.files };
    const subject = subjectOf(request.recipe);
    previewer.request(request, (preview) =>
      setShown((previous) => {
        const hasFailed = preview.error !== undefined && preview.reason === undefined;
        const isStillTrue =
          previous.picture && !previous.isFallback && previous.subject === subject;
        const kept =
          hasFailed && isStillTrue ? { picture: previous.picture, isFallback: false } : {};
        return { ...preview, ...kept, key, subject };
      }),
    );
  }
  return { ...shown, isWaiting, isStale: isWaiting || shown.key !== key };
}

/** What the core leaves out of a large board. */
const NOTHING_KNOWN = { outside: [], tiles: [] };

export interface LiveBoard {
  /** It is missing if the recipe has no board, or one that cannot be read. */
  board?: Board;
  /** Whether it is the board of an earlier recipe, and the present one is still being read. */
  isStale: boolean;
  /** Says which board some options will give, so that the next stroke need not wait for the core. */
  foretell: (options: Options, board: Board) => void;
}

/** The board of a recipe, whether or not the recipe as a whole can be drawn. */
export function useBoard(core: Core, { command, options }: Recipe, files: Files): LiveBoard {
  const hasBoard = takes(command, "defect") && command !== "compose";
  const keyOf = (options: Options) => `${command} ${hasBoard ? valuesOf(options, BOARD_KEYS) : ""}`;
  const key = keyOf(options);
  const foretold = useRef<{ key: string; board: Board }>(undefined);
  const read = useAsync(async () => {
    if (!hasBoard) return { key };
    const recipe = newRecipe(
      command,
      filterKeys(options, (key) => BOARD_KEYS.includes(key)),
    );
    const { board } = await core.call<{ board: Board }>("read_board", { recipe }, files);
    return { key, board: board && { ...NOTHING_KNOWN, ...board } };
  }, [key, files]);
  const known = read?.key !== key && foretold.current?.key === key ? foretold.current : read;
  return {
    board: hasBoard ? known?.board : undefined,
    isStale: hasBoard && known?.key !== key,
    foretell: (options, board) => (foretold.current = { key: keyOf(options), board }),
  };
}

/** The latest result of some asynchronous work, which is done again when a dependency changes. */
export function useAsync<T>(work: () => Promise<T>, dependencies: unknown[]): T | undefined {
  const [result, setResult] = useState<T>();
  useLayoutEffect(() => {
    let isCurrent = true;
    void work().then((value) => {
      if (isCurrent) setResult(() => value);
    });
    return () => {
      isCurrent = false;
    };
  }, dependencies);
  return result;
}
