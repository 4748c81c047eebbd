// The large preview, with its pages and whatever the core has to say.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";

import type { Picture } from "../core/preview.ts";
import { say, withoutFlags } from "../words/words.ts";
import { Problem } from "./controls.tsx";
import type { Shown } from "./desk.ts";

/** An image cannot run a script or reach the page, whatever text is in it. */
export function Drawn({ picture, alt }: { picture: Picture; alt?: string }) {
  const url = useMemo(() => URL.createObjectURL(picture.image), [picture]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return <img src={url} alt={alt ?? picture.alt} draggable={false} />;
}

interface StageProps {
  shown: Shown;
  page: number;
  turnTo: (page: number) => void;
  /** What lies over the picture. */
  overlay?: ComponentChildren;
  /** What stands under it. */
  children?: ComponentChildren;
}

export function Stage({ shown: { picture, error, remarks, isStale }, page, turnTo, overlay, children }: StageProps) {
  // An error that no control has taken is shown here.
  const [isTaken, setTaken] = useState(true);
  useLayoutEffect(() => setTaken(document.querySelector(".own-problem") !== null));
  const shape = picture && { "--shape": picture.width / picture.height };
  return (
    <>
      <div class="stage" aria-busy={isStale} data-wrong={error !== undefined}>
        {picture && <div class="picture" style={shape}><Drawn picture={picture} />{overlay}</div>}
        {isStale && <p class="working" role="status">{say("working")}</p>}
      </div>
      {picture && picture.pages > 1 && <Pager page={Math.min(page, picture.pages - 1)} pages={picture.pages} turnTo={turnTo} />}
      {error && !isTaken && <Problem error={error} />}
      {remarks.flatMap((remark) => withoutFlags(remark) ?? []).slice(0, 2).map((remark) => <p key={remark} class="remark" lang="en" dir="ltr">{remark}</p>)}
      {children}
    </>
  );
}

function Pager({ page, pages, turnTo }: { page: number; pages: number; turnTo: (page: number) => void }) {
  return (
    <div class="pager" dir="ltr">
      <button type="button" aria-label={say("previous")} disabled={page === 0} onClick={() => turnTo(page - 1)}>‹</button>
      <input type="range" aria-label={say("page")} min={0} max={pages - 1} value={page} onInput={(event) => turnTo(event.currentTarget.valueAsNumber)} />
      <output>{page + 1} / {pages}</output>
      <button type="button" aria-label={say("next")} disabled={page === pages - 1} onClick={() => turnTo(page + 1)}>›</button>
    </div>
  );
}
