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
import { parseAddress } from "./state/address.ts";
import { record } from "./state/history.ts";
import { type Declaration, declarations } from "./state/recipe.ts";
import { loadStored } from "./state/storage.ts";
import { App } from "./ui/app.tsx";
import { bestLanguage, say, setLanguage } from "./words/words.ts";

async function start(): Promise<void> {
  const module = await compileModule();
  const previewCore = new Core(module);
  const { options } = await previewCore.call<{ options: Record<string, Declaration> }>(
    "options",
    {},
  );
  if (!options) throw new Error("the core did not start");
  for (const [key, declaration] of Object.entries(options)) declarations.set(key, declaration);

  const stored = await loadStored();
  setLanguage(bestLanguage([stored.language, ...navigator.languages]));
  // A link is a step on top of the user's own work, so that Undo brings that back.
  const link = parseAddress(location.hash);
  const history = record(
    { past: [], present: stored.recipes, future: [] },
    { ...stored.recipes, ...link.recipes },
  );

  const cores = {
    previewer: new Previewer(previewCore),
    queries: new Core(module),
    saving: new Core(module),
  };
  render(
    <App cores={cores} history={history} files={stored.files} tab={link.tab ?? "figure"} />,
    document.getElementById("studio")!,
  );
}

setLanguage(bestLanguage(navigator.languages));
start().catch(() =>
  render(
    <p class="problem" role="alert">
      {say("cannot-start")}
    </p>,
    document.body,
  ),
);
