// The stage: the large preview, with its pager, its warnings, and any error that no control shows.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";

import type { Picture } from "../core/preview.ts";
import { say } from "../words/words.ts";
import type { LivePreview } from "./hooks.ts";
import { Problem, Remarks } from "./messages.tsx";

/** Shows a picture as an image, which cannot run a script or reach the page, whatever text it has. */
export function PictureImage({ picture, alt }: { picture: Picture; alt?: string }) {
  const url = useMemo(() => URL.createObjectURL(picture.image), [picture]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return <img src={url} alt={alt ?? picture.alt} draggable={false} />;
}

interface StageProps {
  preview: LivePreview;
  page?: number;
  setPage?: (page: number) => void;
  /** What lies over the picture. */
  overlay?: ComponentChildren;
  /** What stands under the picture. */
  children?: ComponentChildren;
}

export function Stage({ preview, page = 0, setPage, overlay, children }: StageProps) {
  const { picture, error, warnings, isStale } = preview;
  // Which controls exist depends on the tab and the command, so only the rendered page can tell.
  const [isErrorAtControl, setErrorAtControl] = useState(true);
  useLayoutEffect(() => setErrorAtControl(document.querySelector(".option-problem") !== null));
  return (
    <>
      <div class="stage" aria-busy={isStale} data-wrong={error !== undefined}>
        {picture && (
          <div class="picture" style={{ "--aspect": picture.width / picture.height }}>
            <PictureImage picture={picture} />
            {overlay}
          </div>
        )}
        {isStale && (
          <p class="working" role="status">
            {say("working")}
          </p>
        )}
      </div>
      {picture && picture.pages > 1 && setPage && (
        <Pager page={Math.min(page, picture.pages - 1)} pages={picture.pages} setPage={setPage} />
      )}
      {error && !isErrorAtControl && <Problem error={error} />}
      <Remarks remarks={warnings} kind="warning" />
      {children}
    </>
  );
}

function Pager({
  page,
  pages,
  setPage,
}: {
  page: number;
  pages: number;
  setPage: (page: number) => void;
}) {
  return (
    <div class="pager" dir="ltr">
      <button
        type="button"
        aria-label={say("previous")}
        disabled={page === 0}
        onClick={() => setPage(page - 1)}
      >
        ‹
      </button>
      <input
        type="range"
        aria-label={say("page")}
        min={0}
        max={pages - 1}
        value={page}
        onInput={(event) => setPage(event.currentTarget.valueAsNumber)}
      />
      <output>
        {page + 1} / {pages}
      </output>
      <button
        type="button"
        aria-label={say("next")}
        disabled={page === pages - 1}
        onClick={() => setPage(page + 1)}
      >
        ›
      </button>
    </div>
  );
}
