// The stage: the large preview, with its pager, its remarks, and any error that no control shows.

import type { ComponentChildren } from "preact";
import { useContext, useEffect, useMemo } from "preact/hooks";

import type { Picture } from "../core/preview.ts";
import { say } from "../words/words.ts";
import { ErrorShownContext } from "./form.ts";
import type { LivePreview } from "./hooks.ts";
import { Problem, Remarks } from "./messages.tsx";
import { Pager, type Paging } from "./pager.tsx";

/** Shows a picture as an image, which cannot run a script or reach the page, whatever text it has. */
export function PictureImage({ picture, alt }: { picture: Picture; alt?: string }) {
  const url = useMemo(() => URL.createObjectURL(picture.image), [picture]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return <img src={url} alt={alt ?? picture.alt} draggable={false} />;
}

interface StageProps {
  preview: LivePreview;
  /** Without this, only the first page shows. */
  paging?: Paging;
  /** What lies over the picture. */
  overlay?: ComponentChildren;
  /** What stands under the picture. */
  children?: ComponentChildren;
}

export function Stage({ preview, paging, overlay, children }: StageProps) {
  const { picture, error, warnings, notes, reason, isStale } = preview;
  const isErrorAtControl = useContext(ErrorShownContext).isShown;
  const isOutdated = error !== undefined && !preview.isFallback;
  return (
    <>
      <div class="stage" aria-busy={isStale} data-wrong={isOutdated}>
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
      {picture && picture.pages > 1 && paging && (
        <Pager {...paging} picture={picture} isStale={isStale} />
      )}
      {error && !isErrorAtControl && reason === undefined && <Problem error={error} />}
      <Remarks remarks={warnings} kind="warning" />
      <Remarks remarks={notes} kind="note" />
      {children}
    </>
  );
}
