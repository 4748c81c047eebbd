// Previews: one page of what a recipe would make, with all that the core has to say about it.
//
// The core first rehearses the recipe, which lays out its pictures without encoding them. It can then
// draw any one page, and tell where the boards on that page are, which is all that pointing needs.

import type { Files } from "../state/files.ts";
import type { Recipe } from "../state/recipe.ts";
import type { Answer, Core } from "./core.ts";
import { CANCELLED, type Failure, type Remark } from "./diagnostic.ts";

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
  /** Its width and height on paper. */
  points: [number, number];
  /** The number of pages in the whole picture. */
  pages: number;
  /** How long an animation of it shows each page, in milliseconds. */
  delay: number;
  alt: string;
  boards: BoardArea[];
}

/** What `check` found in one file. `more` is the number of lines that are left out. */
export interface Verdict {
  faults: number;
  lines: Remark[];
  more: number;
}

/** What `check` says of one file among several. */
export interface Grade {
  file: string;
  verdict: "valid" | "wrong" | "unread";
  message: Remark;
}

/** What a batch would hold. `drawn` is the number of positions with a picture, if that is known. */
export interface BatchSize {
  positions: number;
  drawn: number | null;
  /** An estimate, which a batch far past the limits does not get. */
  bytes: number | null;
}

/** The colours that a figure is painted with, as `#rrggbb`. */
export interface Colours {
  palette: string[];
  defect: string;
  background: string | null;
}

/** A recipe, and the name that its result would be saved under, which gives its format. */
export interface Job {
  recipe: Recipe;
  output?: string;
}

export interface PreviewRequest extends Job {
  files: Files;
  /** Which document of a handout to show: 0 for the sheets, 1 for the key, 2 for the guide. */
  document?: number;
  page: number;
  /** The job of which this shows one part, such as a panel or a file among many. */
  whole?: Job;
  /** Recipes that show the user's board if the recipe fails. The first that works is shown. */
  fallbacks?: Recipe[];
  /** The recipe that says why the board has no tiling. */
  why?: Recipe;
}

/** What the core says of a recipe, without drawing it. */
export interface Findings {
  /** The number of pages in all the recipe's documents together. It is missing if the recipe fails. */
  pages?: number;
  verdict?: Verdict;
  grades?: Grade[];
  batch?: BatchSize;
  colours?: Colours;
  warnings: Remark[];
  notes: Remark[];
  error?: Failure;
}

export interface Preview extends Findings {
  picture?: Picture;
  /** Whether the picture is of a fallback, and not of the recipe. */
  isFallback?: boolean;
  /** Why the board has no tiling, in the language of the figure. */
  reason?: string;
  whole?: Findings;
}

/** A rehearsal that was made, with what it was made of. */
interface Rehearsed {
  key: string;
  files: Files;
  findings: Findings;
}

/** How long a preview that is out of date may hold up the next one, in milliseconds. */
const STALE_TIMEOUT = 250;

const keyOf = ({ recipe, output }: Job) => JSON.stringify({ recipe, output });

/** Makes previews one at a time. Of those that are requested meanwhile, it makes only the latest. */
export class Previewer {
  private nextTask?: () => Promise<void>;
  private isBusy = false;
  private staleTimer?: number;
  /** The rehearsal that the core still holds, so that another page of it needs no new one. */
  private held?: Rehearsed;
  /** The last `whole`, so that another part of it needs no new one. */
  private whole?: Rehearsed;
  /** How often the core was stopped. A preview that sees this change has been overtaken. */
  private stops = 0;

  constructor(private core: Core) {}

  /** Queues a preview. `show` is not called if a later request has stopped it. */
  request(request: PreviewRequest, show: (preview: Preview) => void): void {
    this.nextTask = async () => {
      const stops = this.stops;
      const preview = await this.preview(request);
      if (this.stops === stops) show(preview);
    };
    if (this.isBusy) this.staleTimer ??= setTimeout(() => this.stop(), STALE_TIMEOUT);
    else void this.runTasks();
  }

  private stop(): void {
    this.stops++;
    this.held = undefined;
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

  /** Makes a preview at once. */
  async preview(request: PreviewRequest): Promise<Preview> {
    const whole = request.whole && (await this.rehearseWhole(request.whole, request.files));
    if (isCancelled(whole)) return whole!;
    const preview = { ...(await this.previewExactly(request)), whole };
    if (preview.pages !== undefined || isCancelled(preview)) return preview;
    return { ...preview, ...(await this.previewInstead(request, preview.error)) };
  }

  /** The user's board by itself, and the reason if it has no tiling. */
  private async previewInstead(
    request: PreviewRequest,
    error?: Failure,
  ): Promise<Partial<Preview>> {
    const draw = (recipe: Recipe, output?: string) =>
      this.previewExactly({ recipe, output, files: request.files, page: 0 });
    const why =
      error?.kind === "Impossible" && request.why ? await draw(request.why, "why.svg") : undefined;
    if (isCancelled(why)) return {};
    for (const recipe of request.fallbacks ?? []) {
      const fallback = await draw(recipe, "board.png");
      if (fallback.picture || isCancelled(fallback))
        return { picture: fallback.picture, isFallback: true, reason: why?.picture?.alt };
    }
    return {};
  }

  private async rehearseWhole(job: Job, files: Files): Promise<Findings> {
    const key = keyOf(job);
    if (this.whole?.key === key && this.whole.files === files) return this.whole.findings;
    const findings = await this.rehearse(job, files);
    this.whole = isCancelled(findings) ? undefined : { key, files, findings };
    return findings;
  }

  private async rehearse(job: Job, files: Files): Promise<Findings> {
    const key = keyOf(job);
    if (this.held?.key === key && this.held.files === files) return this.held.findings;
    const request = { recipe: job.recipe, output: job.output };
    const findings = findingsOf(await this.core.call<Findings>("rehearse", request, files));
    this.held = findings.pages === undefined ? undefined : { key, files, findings };
    return findings;
  }

  private async previewExactly(request: PreviewRequest): Promise<Preview> {
    const findings = await this.rehearse(request, request.files);
    if (!findings.pages) return findings;
    const place = { picture: request.document ?? 0, page: request.page };
    const drawn = await this.core.call<{ preview: Picture & { media: string } }>(
      "preview_page",
      place,
    );
    if (!drawn.preview) {
      this.held = undefined;
      return { ...findings, error: drawn.error ?? undefined };
    }
    const image = new Blob([drawn.files.get("page")!], { type: drawn.preview.media });
    return { ...findings, picture: { ...drawn.preview, image } };
  }
}

const isCancelled = (findings?: Findings) => findings?.error?.kind === CANCELLED.kind;

function findingsOf(answer: Answer & Partial<Findings>): Findings {
  const { verdict, grades, batch, colours, warnings = [], notes = [] } = answer;
  // A batch that would be refused still tells its size.
  const pages = batch && answer.error ? undefined : answer.pages;
  // A `check` that finds faults has an error too, which only repeats its verdict.
  const error = pages === undefined ? (answer.error ?? undefined) : undefined;
  return { pages, verdict, grades, batch, colours, warnings, notes, error };
}
