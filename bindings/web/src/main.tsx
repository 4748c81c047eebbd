// Starts the core, finds the user's work, and shows the studio.

import { render } from "preact";

import { Core, compile } from "./core/core.ts";
import { Previewer } from "./core/preview.ts";
import { App } from "./ui/app.tsx";
import { chosenLanguage, say, speak } from "./words/words.ts";
import { recorded } from "./work/history.ts";
import { fromAddress, kept } from "./work/keeping.ts";
import { type Declared, declared } from "./work/recipe.ts";

async function start(): Promise<void> {
  const module = await compile();
  const viewing = new Core(module);
  const { options } = await viewing.call<{ options: Record<string, Declared> }>("options", {});
  for (const [key, option] of Object.entries(options)) declared.set(key, option);
  const stored = await kept();
  speak(chosenLanguage([stored.language, ...navigator.languages]));

  // A link goes on top of the user's own work, so that Undo brings that back.
  const own = stored.work;
  const link = fromAddress(location.hash);
  const history = recorded({ past: [], now: own, future: [] }, { ...own, ...link.work });
  const cores = { previewer: new Previewer(viewing), helper: new Core(module), maker: new Core(module) };
  render(<App cores={cores} history={history} files={stored.files} tab={link.tab ?? "figure"} />, document.getElementById("studio")!);
}

speak(chosenLanguage(navigator.languages));
start().catch(() => render(<p class="problem" role="alert">{say("cannot-start")}</p>, document.body));
