// The figures to start from, each drawn by the core.

import { useEffect, useState } from "preact/hooks";

import type { Core } from "../core/core.ts";
import { type Picture, Previewer } from "../core/preview.ts";
import { say } from "../words/words.ts";
import { fitted, recipe } from "../work/recipe.ts";
import { GALLERY } from "../work/work.ts";
import { Drawn } from "./stage.tsx";

const THUMBNAIL = { captions: "none", background: "none", width: 480, height: 400 };
const drawn = new Map<string, Picture | undefined>();
let coming: Promise<unknown>[] | undefined;

/** Drawn once, and one after another, since a core holds one rehearsal. */
function thumbnails(core: Core): Promise<unknown>[] {
  const previewer = new Previewer(core);
  let last: Promise<unknown> = Promise.resolve();
  return Object.entries(GALLERY).map(([command, options]) => {
    const wanted = { recipe: fitted(recipe(command, { ...options, ...THUMBNAIL })), output: "a.svg", files: new Map(), page: 0 };
    return (last = last.then(async () => drawn.set(command, (await previewer.preview(wanted)).picture)));
  });
}

export function Gallery({ core, chosen, choose }: { core: Core; chosen: string; choose: (command: string) => void }) {
  const [, setCount] = useState(drawn.size);
  useEffect(() => (coming ??= thumbnails(core)).forEach((thumbnail) => thumbnail.then(() => setCount(drawn.size))), []);
  return (
    <div class="gallery" role="group" aria-label={say("gallery")}>
      {Object.keys(GALLERY).map((command) => {
        const picture = drawn.get(command);
        return (
          <button key={command} type="button" aria-pressed={command === chosen} onClick={() => choose(command)}>
            <span class="thumbnail">{picture && <Drawn picture={picture} alt="" />}</span>
            {say(`figure-${command}`)}
          </button>
        );
      })}
    </div>
  );
}
