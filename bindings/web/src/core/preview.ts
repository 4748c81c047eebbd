// Previews: one page of what a recipe would make, with all that the core has to say about it.
//
// The core first rehearses the recipe, which lays out its pictures without encoding them. It can then
// draw any one page, and tell where the boards on that page are, which is all that pointing needs.

import type { Recipe } from "../state/recipe.ts";
import type { Answer, Core, Files } from "./core.ts";
import { CANCELLED, type Failure, type Remark } from "./diagnostic.ts";

export type Cell = [row: number, col: number];

/** A board as the `json` format has it. */
export interface Board {
  rows: number;
  cols: number;
  defects: Cell[];
  outside: Cell[];
  tiles: { cells: Cell[] }[];
}

/** Where a board is in a picture, and which of its squares show there. */
export interface BoardArea {
  /** The top-left corner and the side of a square, in the picture's pixels. */
  x: number;
  y: number;
  pitch: number;
  /** The first square that shows, and how many rows and columns do. */
  row: number;
  col: number;
  rows: number;
  cols: number;
}

/** One page of a picture. */
export interface Picture {
  image: Blob;
  width: number;
  height: number;
  /** The number of pages in the whole picture. */
  pages: number;
  alt: string;
  boards: BoardArea[];
}

/** What `check` found. `lines` may hold only the first of the faults. */
export interface Verdict {
  faults: number;
  lines: Remark[];
}

export interface PreviewRequest {
  recipe: Recipe;
  /** The name that the result would be saved under, which gives its format. */
  output: string;
  files: Files;
  /** Which document of a handout to show: 0 for the sheets, 1 for the key, 2 for the guide. */
  document?: number;
  page: number;
  /** Recipes that show the board and the reason instead, in case the board has no tiling. */
  fallbacks?: { unsolved: Recipe; why: Recipe };
}

export interface Preview {
  picture?: Picture;
  /** The recipe's board, if it has one that is small enough to edit square by square. */
  board?: Board;
  /** The number of pages in all the recipe's documents together. */
  pages?: number;
  verdict?: Verdict;
  warnings: Remark[];
  notes: Remark[];
  error?: Failure;
  /** Why the board has no tiling, in the language of the figure. */
  reason?: string;
}

/** The answer of `rehearse`. It has `pages` unless the rehearsal failed. */
type Rehearsal = Answer & { pages?: number; verdict?: Verdict };

/** How long a preview that is out of date may hold up the next one, in milliseconds. */
const STALE_TIMEOUT = 250;

/** Makes previews one at a time. Of those that are requested meanwhile, it makes only the latest. */
export class Previewer {
  private nextTask?: () => Promise<void>;
  private isBusy = false;
  private staleTimer?: number;
  /** The rehearsal that the core still holds, so that another page of it needs no new one. */
  private cache?: { key: string; files: Files; rehearsal: Rehearsal };

  constructor(private core: Core) {}

  /** Queues a preview. `show` is not called if a later request overtakes it. */
  request(request: PreviewRequest, show: (preview: Preview) => void): void {
    this.nextTask = async () => {
      const preview = await this.preview(request);
      if (preview.error?.kind !== CANCELLED.kind) show(preview);
    };
    if (this.isBusy) this.staleTimer ??= setTimeout(() => this.cancel(), STALE_TIMEOUT);
    else void this.runTasks();
  }

  private cancel(): void {
    this.cache = undefined;
    this.core.stop();
  }

  private async runTasks(): Promise<void> {
    this.isBusy = true;
    while (this.nextTask) {
      const task = this.nextTask;
      this.nextTask = undefined;
      await task();
      clearTimeout(this.staleTimer);
      this.staleTimer = undefined;
    }
    this.isBusy = false;
  }

  /** Makes a preview at once. A board with no tiling is shown unsolved, with the reason. */
  async preview(request: PreviewRequest): Promise<Preview> {
    const preview = await this.previewExactly(request);
    const { fallbacks } = request;
    if (preview.error?.kind !== "Impossible" || !fallbacks) return preview;
    const why = await this.previewExactly({ ...request, recipe: fallbacks.why, output: "why.svg" });
    if (!why.picture) return preview;
    const unsolved = await this.previewExactly({ ...request, recipe: fallbacks.unsolved });
    // These remarks would be about a recipe that the user never wrote.
    return { ...unsolved, warnings: [], notes: [], reason: why.picture.alt };
  }

  private async rehearse({ recipe, output, files }: PreviewRequest): Promise<Rehearsal> {
    const key = JSON.stringify({ recipe, output });
    if (this.cache?.key === key && this.cache.files === files) return this.cache.rehearsal;
    const rehearsal = await this.core.call<Rehearsal>("rehearse", { recipe, output }, files);
    this.cache = rehearsal.error ? undefined : { key, files, rehearsal };
    return rehearsal;
  }

  private async previewExactly(request: PreviewRequest): Promise<Preview> {
    const {
      files,
      error,
      pages,
      verdict,
      warnings = [],
      notes = [],
    } = await this.rehearse(request);
    // A `check` that finds faults has an error too, but it has pages, on which it has marked them.
    if (pages === undefined) return { warnings, notes, error: error ?? undefined };
    const boardFile = files.get("board");
    const board = boardFile && JSON.parse(new TextDecoder().decode(boardFile));
    const preview = { board, pages, verdict, warnings, notes };

    const place = { picture: request.document ?? 0, page: request.page };
    const drawn = await this.core.call<{ preview: Picture & { media: string } }>(
      "preview_page",
      place,
    );
    if (!drawn.preview) {
      this.cache = undefined;
      return { ...preview, error: drawn.error ?? undefined };
    }
    const image = new Blob([drawn.files.get("page")!], { type: drawn.preview.media });
    return { ...preview, picture: { ...drawn.preview, image } };
  }
}
