// What a recipe would make, to look at.

import { type Recipe, toToml } from "../work/recipe.ts";
import type { Answer, Core, Failure, Files } from "./core.ts";

export type Cell = [row: number, col: number];

/** As the `json` format has it. */
export interface Board {
  rows: number;
  cols: number;
  defects: Cell[];
  outside: Cell[];
  tiles: { cells: Cell[] }[];
}

/** Where a board is in a picture, in its pixels, and which squares show. */
export interface Seen {
  x: number;
  y: number;
  pitch: number;
  row: number;
  col: number;
  rows: number;
  cols: number;
}

export interface Picture {
  image: Blob;
  width: number;
  height: number;
  pages: number;
  alt: string;
  boards: Seen[];
}

export interface Wanted {
  recipe: Recipe;
  /** The name that it would be saved under. */
  output: string;
  files: Files;
  /** Of a handout: 0 for the sheets, 1 for the key, 2 for the guide. */
  document?: number;
  page: number;
  /** Commands that show its board, in case that has no tiling. */
  fallbacks?: { unsolved: Recipe; why: Recipe };
}

export interface Preview {
  picture?: Picture;
  board?: Board;
  /** Of all its documents together. */
  pages?: number;
  printed: string;
  remarks: string[];
  error?: Failure;
  /** Why the board has no tiling, in the language of the figure. */
  reason?: string;
}

/** A call that has gone on for so many milliseconds is not waited for, once it is out of date. */
const PATIENCE = 250;

const text = (bytes?: Uint8Array) => new TextDecoder().decode(bytes);

/** It works on one thing at a time, and skips all but the latest that it is asked for. */
export class Previewer {
  private next?: () => Promise<void>;
  private isBusy = false;
  private watchdog?: number;
  private last?: { key: string; files: Files; answer: Answer & { pages?: number } };

  constructor(private core: Core) {}

  want(wanted: Wanted, show: (preview: Preview) => void): void {
    this.next = async () => {
      const preview = await this.preview(wanted);
      if (preview.error?.kind !== "Cancelled") show(preview);
    };
    if (!this.isBusy) void this.work();
    else this.watchdog ??= setTimeout(() => this.giveUp(), PATIENCE);
  }

  private giveUp(): void {
    this.last = undefined;
    this.core.stop();
  }

  private async work(): Promise<void> {
    this.isBusy = true;
    for (let task; (task = this.next); ) {
      this.next = undefined;
      await task();
      clearTimeout(this.watchdog);
      this.watchdog = undefined;
    }
    this.isBusy = false;
  }

  async preview(wanted: Wanted): Promise<Preview> {
    const own = await this.attempt(wanted);
    if (own.error?.kind !== "Impossible" || !wanted.fallbacks) return own;
    const why = await this.attempt({ ...wanted, recipe: wanted.fallbacks.why, output: "why.svg" });
    if (!why.picture) return own;
    const unsolved = await this.attempt({ ...wanted, recipe: wanted.fallbacks.unsolved });
    return { ...unsolved, remarks: [], reason: why.picture.alt };
  }

  private async attempt({ recipe, output, files, document = 0, page }: Wanted): Promise<Preview> {
    const request = { recipe: toToml(recipe), output };
    const key = JSON.stringify(request);
    const isKnown = this.last?.key === key && this.last.files === files;
    const answer = isKnown ? this.last!.answer : await this.core.call<{ pages?: number }>("rehearse", request, files);
    this.last = answer.error ? undefined : { key, files, answer };

    const [printed, board] = [text(answer.files.get("-")), answer.files.get("board")];
    const told = { printed, pages: answer.pages, remarks: answer.warnings ?? [], board: board && JSON.parse(text(board)) };
    // The faults that `check` finds are its answer, and it has drawn them.
    if (answer.error && !printed) return { ...told, error: answer.error };
    const seen = await this.core.call<{ sight?: Picture & { media: string } }>("look", { picture: document, page });
    if (!seen.sight) {
      this.last = undefined;
      return { ...told, error: seen.error ?? undefined };
    }
    const image = new Blob([seen.files.get("page")!], { type: seen.sight.media });
    return { ...told, picture: { ...seen.sight, image } };
  }
}
