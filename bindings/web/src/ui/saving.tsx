// The bar under the preview, with the buttons that save and copy.

import type { ComponentChildren } from "preact";

import { TOO_LARGE } from "../core/diagnostic.ts";
import type { Job } from "../core/preview.ts";
import { formatLink, isLocal } from "../state/address.ts";
import { filesNamedIn } from "../state/files.ts";
import { ANIMATED_SVG, changesForFormat, formatOf, formatsOf } from "../state/formats.ts";
import { type Recipe, changeRecipe } from "../state/recipe.ts";
import type { Tab } from "../state/tabs.ts";
import { say } from "../words/words.ts";
import type { LivePreview } from "./hooks.ts";
import { Problem, Remarks } from "./messages.tsx";
import { CommandLine } from "./recipe-editor.tsx";
import type { SaveRequest, Saver } from "./saver.ts";
import type { TabContext } from "./tab.ts";
import { type Choice, MenuOptions } from "./widgets.tsx";

interface SaveBarProps {
  tab: TabContext;
  /** What the buttons save. If that is too large for a browser, its command shows. */
  job: Job;
  /** The preview above the bar, whose warnings need not be repeated. */
  preview: LivePreview;
  /** The buttons. */
  children: ComponentChildren;
}

/** Shows the progress of saving and how it ended, beside the buttons that start it. */
export function SaveBar({ tab, job, preview, children }: SaveBarProps) {
  const { saver } = tab;
  const { progress, error, warnings = [], status } = saver;
  const isBusy = progress !== undefined;
  const isTooLarge = (error ?? preview.error)?.kind === TOO_LARGE.kind;
  const previewed = new Set(preview.warnings.map((warning) => JSON.stringify(warning)));
  const newWarnings = warnings.filter((warning) => !previewed.has(JSON.stringify(warning)));
  return (
    <div class="save">
      {error && <Problem error={error} />}
      {isTooLarge && <CommandLine core={tab.cores.queries} job={job} />}
      <Remarks remarks={newWarnings} kind="warning" />
      <div class="bar" data-busy={isBusy}>
        <p role="status">{status && say(status.id, { name: status.name ?? "" })}</p>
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

/** Whether the preview has shown that the recipe cannot be run. */
export const hasFailed = (preview: LivePreview): boolean =>
  !preview.isStale && preview.pages === undefined;

/** Whether the recipe of a preview is complete, and is not known to fail. */
export const canSave = (preview: LivePreview): boolean => !preview.isWaiting && !hasFailed(preview);

interface SaveButtonProps {
  saver: Saver;
  preview: LivePreview;
  request: SaveRequest;
  /** The id of its words. */
  label?: string;
  /** Whether another button is the main one. */
  isMinor?: boolean;
}

export function SaveButton({ saver, preview, request, label = "save", isMinor }: SaveButtonProps) {
  return (
    <button
      type="button"
      class={isMinor ? "" : "main"}
      disabled={!canSave(preview)}
      onClick={() => saver.save({ ...request, pages: preview.pages })}
    >
      {say(label)}
    </button>
  );
}

/** Some formats, each with the name that users know it by. */
export function formatChoices(formats: string[]): Choice[] {
  const names: Record<string, string> = {
    [ANIMATED_SVG]: say("animated-svg"),
    tex: "TikZ",
    pptx: "PowerPoint",
    html: say("page-to-play"),
  };
  return formats.map((format) => [format, names[format] ?? format.toUpperCase()]);
}

/** Chooses the format that a tab saves in. */
export function FormatMenu({ tab: { recipe, setRecipe } }: { tab: TabContext }) {
  const choose = (format: string) =>
    setRecipe(changeRecipe(recipe, changesForFormat(recipe, format)));
  return (
    <select
      name="file-format"
      aria-label={say("format")}
      value={formatOf(recipe)}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      <MenuOptions choices={formatChoices(formatsOf(recipe))} />
    </select>
  );
}

interface CopyButtonProps {
  saver: Saver;
  preview: LivePreview;
  recipe: Recipe;
}

/** A button that puts a PNG of a recipe on the clipboard, with any frames side by side. */
export function CopyButton({ saver, preview, recipe }: CopyButtonProps) {
  async function makePng(): Promise<Blob> {
    const still = changeRecipe(recipe, { layout: undefined, delay: undefined });
    const bytes = await saver.make({ recipe: still, output: "figure.png" });
    if (!bytes) throw new Error("there is no picture");
    return new Blob([bytes], { type: "image/png" });
  }

  async function copy(): Promise<void> {
    try {
      // The item gets a promise, since some browsers allow making one only during the click.
      await navigator.clipboard.write([new ClipboardItem({ "image/png": makePng() })]);
      saver.setStatus("copied");
    } catch {
      saver.setStatus("not-copied");
    }
  }
  return (
    <button type="button" disabled={hasFailed(preview)} onClick={copy}>
      {say("copy")}
    </button>
  );
}

/** A button that copies a link to a tab's work, and says for whom that link will work. */
export function LinkButton({ tab, name }: { tab: TabContext; name: Tab }) {
  async function copy(): Promise<void> {
    // A board that was set aside is no part of the figure.
    const recipe = { ...tab.recipe, setAside: undefined };
    const [file] = filesNamedIn([recipe], tab.files).keys();
    try {
      await navigator.clipboard.writeText(new URL(formatLink(name, recipe), location.href).href);
      if (file !== undefined) tab.saver.setStatus("link-lacks-file", file);
      else tab.saver.setStatus(isLocal(location) ? "link-local" : "link-copied");
    } catch {
      tab.saver.setStatus("link-not-copied");
    }
  }
  return (
    <button type="button" onClick={copy}>
      {say("copy-link")}
    </button>
  );
}
