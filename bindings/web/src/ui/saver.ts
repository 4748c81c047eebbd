// Makes the files that the user saves, with progress and a way to cancel.

import { useState } from "preact/hooks";

import type { Answer, Bytes, Files } from "../core/core.ts";
import { CANCELLED, type Failure, type Remark, TOO_LARGE } from "../core/diagnostic.ts";
import type { Recipe } from "../state/recipe.ts";
import { say } from "../words/words.ts";
import type { Cores } from "./tab.ts";

/** A PDF is held whole in memory while it is made, at about 0.1 MB a page. */
const MAX_PDF_PAGES = 3000;
/** How long the browser has to start a download, in milliseconds. */
const DOWNLOAD_TIME = 60_000;

export interface SaveRequest {
  recipe: Recipe;
  output: string;
  /** Which of the run's files to keep, such as a key. By default it is the output. */
  file?: string;
  /** The number of pages that the preview has counted. */
  pages?: number;
}

interface SaverState {
  /** Runs from 0 to 1 while a file is being made. */
  progress?: number;
  /** The last run's error. For a job that is too large, `command` is a line that would do it. */
  failure?: { error: Failure; command?: string };
  /** The last run's warnings. */
  warnings?: Remark[];
  /** What has just been done, such as "Saved figure.png". */
  status?: string;
}

export interface Saver extends SaverState {
  /** Makes a file. It returns `undefined` if that failed or was cancelled, or if it is busy. */
  make: (request: SaveRequest) => Promise<Bytes | undefined>;
  /** Makes a file and downloads it. */
  save: (request: SaveRequest) => Promise<void>;
  setStatus: (status: string) => void;
  /** Forgets the outcome of the last run. A run that is under way goes on. */
  reset: () => void;
  cancel: () => void;
}

export function download(name: string, contents: Bytes | string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_TIME);
}

export function useSaver(cores: Cores, files: Files): Saver {
  const [state, setState] = useState<SaverState>({});
  const setStatus = (status: string) => setState((state) => ({ ...state, status }));

  async function run({ recipe, output, pages = 1 }: SaveRequest): Promise<Answer> {
    if (output.endsWith(".pdf") && pages > MAX_PDF_PAGES)
      return { error: TOO_LARGE, files: new Map() };
    setState({ progress: 0 });
    return cores.saving.call("run", { recipe, output, reports_progress: true }, files, (progress) =>
      setState({ progress }),
    );
  }

  async function commandLine({ recipe, output }: SaveRequest): Promise<string> {
    const { line } = await cores.queries.call<{ line: string | null }>("convert_recipe", {
      recipe,
      output,
    });
    return line ?? "triomino run recipe.toml";
  }

  async function make(request: SaveRequest): Promise<Bytes | undefined> {
    if (state.progress !== undefined) return undefined;
    const { files, error, warnings } = await run(request);
    const bytes = files.get(request.file ?? request.output);
    // A `check` that finds faults has both an error and its picture.
    if (bytes || !error || error.kind === CANCELLED.kind) {
      setState({ warnings });
      return bytes;
    }
    const command = error.kind === TOO_LARGE.kind ? await commandLine(request) : undefined;
    setState({ failure: { error, command } });
    // A module's memory never shrinks, so only a new worker gives it back.
    cores.saving.stop();
    return undefined;
  }

  async function save(request: SaveRequest): Promise<void> {
    const bytes = await make(request);
    if (!bytes) return;
    const name = request.file ?? request.output;
    download(name, bytes);
    setStatus(say("saved", { name }));
  }

  const reset = () => setState(({ progress }) => ({ progress }));
  return { ...state, make, save, setStatus, reset, cancel: () => cores.saving.stop() };
}
