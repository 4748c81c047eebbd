// The gallery of figures to start from. The core draws each thumbnail.

import { useEffect, useState } from "preact/hooks";

import type { Core } from "../core/core.ts";
import { type Picture, Previewer } from "../core/preview.ts";
import { GALLERY } from "../state/gallery.ts";
import { newRecipe, withoutForeignOptions } from "../state/recipe.ts";
import { say } from "../words/words.ts";
import { PictureImage } from "./stage.tsx";

const THUMBNAIL_OPTIONS = { captions: "none", background: "none", width: 480, height: 400 };

// The thumbnails are drawn once, and outlive the component, which goes whenever the tab changes.
const thumbnails = new Map<string, Picture | undefined>();
let hasStartedDrawing = false;
let onThumbnail: (() => void) | undefined;

/** Draws one after another, since a core holds only one rehearsal. */
async function drawThumbnails(core: Core): Promise<void> {
  const previewer = new Previewer(core);
  for (const [command, options] of Object.entries(GALLERY)) {
    const recipe = withoutForeignOptions(newRecipe(command, { ...options, ...THUMBNAIL_OPTIONS }));
    const { picture } = await previewer.preview({
      recipe,
      output: "a.svg",
      files: new Map(),
      page: 0,
    });
    thumbnails.set(command, picture);
    onThumbnail?.();
  }
}

export function Gallery({
  core,
  chosen,
  choose,
}: {
  core: Core;
  chosen: string;
  choose: (command: string) => void;
}) {
  // The count is state only so that each new thumbnail renders the gallery again.
  const [, setCount] = useState(thumbnails.size);
  useEffect(() => {
    onThumbnail = () => setCount(thumbnails.size);
    onThumbnail();
    if (!hasStartedDrawing) void drawThumbnails(core);
    hasStartedDrawing = true;
  }, []);
  return (
    <div class="gallery" role="group" aria-label={say("gallery")}>
      {Object.keys(GALLERY).map((command) => {
        const picture = thumbnails.get(command);
        return (
          <button
            key={command}
            type="button"
            aria-pressed={command === chosen}
            onClick={() => choose(command)}
          >
            <span class="thumbnail">{picture && <PictureImage picture={picture} alt="" />}</span>
            {say(`figure-${command}`)}
          </button>
        );
      })}
    </div>
  );
}
