// The bar under the preview, with the buttons that save and copy.

import type { ComponentChildren } from "preact";

import type { Preview } from "../core/preview.ts";
import type { Recipe } from "../state/recipe.ts";
import { say } from "../words/words.ts";
import { Problem, Remarks } from "./messages.tsx";
import type { Saver } from "./saver.ts";
import { type Choice, MenuOptions } from "./widgets.tsx";

export const PICTURE_FORMATS = ["png", "svg", "pdf", "tex", "gif", "jpg", "webp", "pptx"];

interface SaveBarProps {
  saver: Saver;
  /** The preview above the bar, whose warnings need not be repeated. */
  preview: Preview;
  /** The buttons. */
  children: ComponentChildren;
}

/** Shows the progress of saving and how it ended, beside the buttons that start it. */
export function SaveBar({ saver, preview, children }: SaveBarProps) {
  const { progress, failure, warnings = [], status } = saver;
  const isBusy = progress !== undefined;
  const previewed = new Set(preview.warnings.map((warning) => JSON.stringify(warning)));
  const newWarnings = warnings.filter((warning) => !previewed.has(JSON.stringify(warning)));
  return (
    <div class="save">
      {failure && <Problem error={failure.error} />}
      {failure?.command && <code dir="ltr">{failure.command}</code>}
      <Remarks remarks={newWarnings} kind="warning" />
      <div class="bar" data-busy={isBusy}>
        <p role="status">{status}</p>
        {isBusy && (
          <div class="running">
            <progress aria-label={say("working")} value={progress} />
            <button type="button" onClick={saver.cancel}>
              {say("cancel")}
            </button>
          </div>
        )}
        <div class="actions">{children}</div>
      </div>
    </div>
  );
}

/** Some formats, each with the name that users know it by. */
export function formatChoices(formats: string[]): Choice[] {
  const names: Record<string, string> = {
    tex: "TikZ",
    pptx: "PowerPoint",
    html: say("page-to-play"),
  };
  return formats.map((format) => [format, names[format] ?? format.toUpperCase()]);
}

export function FormatMenu({
  formats,
  format,
  choose,
}: {
  formats: string[];
  format: string;
  choose: (format: string) => void;
}) {
  return (
    <select
      name="file-format"
      aria-label={say("format")}
      value={format}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      <MenuOptions choices={formatChoices(formats)} />
    </select>
  );
}

/** A button that puts a PNG of a recipe on the clipboard. */
export function CopyButton({ saver, recipe }: { saver: Saver; recipe: Recipe }) {
  async function makePng(): Promise<Blob> {
    const bytes = await saver.make({ recipe, output: "figure.png" });
    if (!bytes) throw new Error("there is no picture");
    return new Blob([bytes], { type: "image/png" });
  }

  async function copy(): Promise<void> {
    try {
      // The item gets a promise, since some browsers allow making one only during the click.
      await navigator.clipboard.write([new ClipboardItem({ "image/png": makePng() })]);
      saver.setStatus(say("copied"));
    } catch {
      saver.setStatus(say("not-copied"));
    }
  }
  return (
    <button type="button" onClick={copy}>
      {say("copy")}
    </button>
  );
}
