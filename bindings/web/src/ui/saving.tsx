// Making files to keep, with progress and a way to stop.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

import { type Bytes, type Core, type Failure, type Files, TOO_LARGE } from "../core/core.ts";
import { say } from "../words/words.ts";
import { type Recipe, toToml } from "../work/recipe.ts";
import { Problem } from "./controls.tsx";

/** A PDF is held whole while it is made, at about 0.1 MB a page. */
const MOST_PAGES = 3000;

export interface Order {
  recipe: Recipe;
  output: string;
  /** Which of its files to keep, if not the output. */
  wanted?: string;
  pages?: number;
}

export interface Saver {
  /** `undefined` if it failed or was stopped. */
  make: (order: Order) => Promise<Bytes | undefined>;
  save: (order: Order) => Promise<void>;
  tell: (message?: string) => void;
  stop: () => void;
  progress?: number;
  failure?: { error: Failure; command?: string };
  message?: string;
}

export function download(name: string, bytes: Bytes | string): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob([bytes])), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function useSaver(maker: Core, helper: Core, files: Files): Saver {
  const [state, setState] = useState<Pick<Saver, "progress" | "failure" | "message">>({});

  async function make({ recipe, output, wanted = output, pages = 1 }: Order) {
    if (state.progress !== undefined) return undefined;
    const request = { recipe: toToml(recipe), output, reports_progress: true };
    setState({ progress: 0 });
    const hear = (progress: number) => setState({ progress });
    const answer = output.endsWith(".pdf") && pages > MOST_PAGES ? { error: TOO_LARGE, files } : await maker.call("run", request, files, hear);
    const bytes = answer.error === TOO_LARGE ? undefined : answer.files.get(wanted);
    if (bytes || !answer.error || answer.error.kind === "Cancelled") {
      setState({});
      return bytes;
    }
    // In memory, the only thing that can go wrong with writing is that there is too much.
    const isTooLarge = answer.error === TOO_LARGE || answer.error.message.endsWith("out of memory");
    const line = async () => (await helper.call<{ line?: string }>("spell", request)).line ?? "triomino run recipe.toml";
    setState({ failure: isTooLarge ? { error: TOO_LARGE, command: await line() } : { error: answer.error } });
    maker.stop();
  }

  async function save(order: Order) {
    const [bytes, name] = [await make(order), order.wanted ?? order.output];
    if (!bytes) return;
    download(name, bytes);
    setState({ message: say("saved", { name }) });
  }
  return { ...state, make, save, tell: (message) => setState(({ progress }) => ({ progress, message })), stop: () => maker.stop() };
}

/** Buttons that make files, and in their place the progress while one is made. */
export function SaveBar({ saver: { progress, failure, message, stop }, children }: { saver: Saver; children: ComponentChildren }) {
  const isBusy = progress !== undefined;
  return (
    <div class="save">
      {failure && <Problem error={failure.error} />}
      {failure?.command && <code dir="ltr">{failure.command}</code>}
      <div class="bar" data-busy={isBusy}>
        <p role="status">{message}</p>
        {isBusy && <div class="running"><progress aria-label={say("working")} value={progress} /><button type="button" onClick={stop}>{say("cancel")}</button></div>}
        <div class="actions">{children}</div>
      </div>
    </div>
  );
}

export const formatName = (format: string): string => ({ tex: "TikZ", html: say("page-to-play") })[format] ?? format.toUpperCase();

export function FormatChoice({ formats, format, choose }: { formats: string[]; format: string; choose: (format: string) => void }) {
  return (
    <select name="file-format" aria-label={say("format")} value={format} onChange={(event) => choose(event.currentTarget.value)}>
      {formats.map((format) => <option key={format} value={format}>{formatName(format)}</option>)}
    </select>
  );
}

export const PICTURES = ["png", "svg", "pdf", "tex", "gif", "jpg", "webp"];

/** A button that puts a PNG on the clipboard. */
export function Copy({ saver, recipe }: { saver: Saver; recipe: Recipe }) {
  const png = async () => {
    const bytes = await saver.make({ recipe, output: "figure.png" });
    return bytes ? new Blob([bytes], { type: "image/png" }) : Promise.reject(new Error("no picture"));
  };
  // The item is made at once, since some browsers allow that only during the click.
  const copy = async () => navigator.clipboard.write([new ClipboardItem({ "image/png": png() })]);
  const click = () => copy().then(() => saver.tell(say("copied")), () => saver.tell(say("not-copied")));
  return <button type="button" onClick={click}>{say("copy")}</button>;
}
