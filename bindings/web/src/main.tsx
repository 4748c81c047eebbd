// The studio's entry point: it starts the core, restores the user's work, and renders the page.
//
// The studio's state is a recipe for each tab, so undo, links and storage all keep plain data. It
// learns from the core which options exist, and which commands take them.
//
//   core/    the WebAssembly module in a worker, and previews
//   state/   recipes as data, what tools and panels do to them, history, storage and links
//   ui/      a file for each tab, and the controls that the tabs share
//   words/   the page's words as Fluent catalogues, and the wording of the core's messages

import { render } from "preact";

import { Core, compileModule } from "./core/core.ts";
import { Previewer } from "./core/preview.ts";
import { type Declaration, builtIn, declarations } from "./state/recipe.ts";
import { restoreWork } from "./state/restore.ts";
import { load } from "./state/storage.ts";
import { App } from "./ui/app.tsx";
import { bestLanguage, say, setLanguage } from "./words/words.ts";

/** The answer of the core's function `options`. */
interface Catalogue {
  options: Record<string, Declaration>;
  shapes: string[];
  palettes: string[];
}

async function start(): Promise<void> {
  const module = await compileModule();
  const previewCore = new Core(module);
  const { options, shapes, palettes } = await previewCore.call<Catalogue>("options", {});
  if (!options) throw new Error("the core did not start");
  for (const [key, declaration] of Object.entries(options)) declarations.set(key, declaration);
  Object.assign(builtIn, { shapes, palettes });

  const work = await restoreWork();
  const cores = {
    previewer: new Previewer(previewCore),
    queries: new Core(module),
    saving: new Core(module),
  };
  render(<App cores={cores} work={work} />, document.getElementById("studio")!);
}

setLanguage(bestLanguage([String(load("lasting", "language")), ...navigator.languages]));
start().catch(() =>
  render(
    <p class="problem" role="alert">
      {say("cannot-start")}
    </p>,
    document.body,
  ),
);
