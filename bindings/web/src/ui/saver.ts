// Makes the files that the user saves or prints, with progress and a way to cancel.

import { useState } from "preact/hooks";

import type { Cores } from "../core/cores.ts";
import { CANCELLED, type Failure, type Remark, TOO_LARGE } from "../core/diagnostic.ts";
import type { Job } from "../core/preview.ts";
import type { Bytes, Files } from "../state/files.ts";
import { mediaTypeOf } from "../state/formats.ts";
import type { Recipe } from "../state/recipe.ts";
import { printDocument } from "./printing.ts";

/** A PDF is held whole in memory while it is made, at about 0.1 MB a page. */
const MAX_PDF_PAGES = 3000;
/** How long the browser has to start a download, in milliseconds. */
const DOWNLOAD_TIME = 60_000;

export interface SaveRequest extends Job {
  /** Which of the run's files to keep, such as a key. By default it is the output. */
  file?: string;
  /** The number of pages that the preview has counted. */
  pages?: number;
}

/** How the last saving, copying or printing ended. */
interface Outcome {
  error?: Failure;
  warnings?: Remark[];
  /** The id of the words that say what was done, and the name of the file that they speak of. */
  status?: { id: string; name?: string };
}

export interface Saver extends Outcome {
  /** Runs from 0 to 1 while a file is being made. */
  progress?: number;
  /** Makes a file. It returns `undefined` if that failed or was cancelled, or if it is busy. */
  make: (request: SaveRequest) => Promise<Bytes | undefined>;
  /** Makes a file and downloads it. */
  save: (request: SaveRequest) => Promise<void>;
  /** Prints one of a job's documents, by its index. */
  print: (job: Job, document: number) => Promise<void>;
  setStatus: (id: string, name?: string) => void;
  cancel: () => void;
}

export function download(name: string, contents: Bytes | string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type: mediaTypeOf(name) }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_TIME);
}

const isTooLargeToSave = ({ output = "", pages = 1 }: SaveRequest): boolean =>
  output.endsWith(".pdf") && pages > MAX_PDF_PAGES;

/** `work` is the recipe on the screen. An outcome is true of only the work that it came from. */
export function useSaver(cores: Cores, files: Files, work: Recipe): Saver {
  const [progress, setProgress] = useState<number>();
  const [last, setLast] = useState<{ work: Recipe; files: Files; outcome: Outcome }>();
  const outcomeOf = (state: typeof last): Outcome =>
    state?.work === work && state.files === files ? state.outcome : {};

  /** Adds to what is known of the outcome. */
  function report(news: Outcome): void {
    setLast((last) => ({ work, files, outcome: { ...outcomeOf(last), ...news } }));
  }
  const setStatus = (id: string, name?: string) => report({ status: { id, name } });

  /** Does some work that shows its progress, unless other such work is under way. */
  async function whileBusy<T>(task: () => Promise<T>): Promise<T | undefined> {
    if (progress !== undefined) return undefined;
    setLast(undefined);
    setProgress(0);
    try {
      return await task();
    } finally {
      setProgress(undefined);
    }
  }

  function reportFailure(error?: Failure | null): void {
    if (!error || error.kind === CANCELLED.kind) return;
    report({ error });
    // A module's memory never shrinks, so only a new worker gives it back.
    cores.saving.stop();
  }

  const make = (request: SaveRequest) =>
    whileBusy(async () => {
      const { recipe, output, file = output } = request;
      if (isTooLargeToSave(request)) {
        reportFailure(TOO_LARGE);
        return undefined;
      }
      const call = { recipe, output, reports_progress: true };
      const answer = await cores.saving.call("run", call, files, setProgress);
      // A `check` that finds faults has both an error and its file.
      const bytes = answer.files.get(file!);
      if (bytes) report({ warnings: answer.warnings });
      else reportFailure(answer.error);
      return bytes;
    });

  async function save(request: SaveRequest): Promise<void> {
    const bytes = await make(request);
    if (!bytes) return;
    const name = request.file ?? request.output!;
    download(name, bytes);
    setStatus("saved", name);
  }

  const print = (job: Job, document: number) =>
    whileBusy(async () =>
      reportFailure(await printDocument(cores.saving, { ...job, files, document }, setProgress)),
    );

  return {
    ...outcomeOf(last),
    progress,
    make,
    save,
    print,
    setStatus,
    cancel: () => cores.saving.stop(),
  };
}
