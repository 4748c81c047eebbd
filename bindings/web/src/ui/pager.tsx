// Turns the pages of a preview, and plays the frames of a figure.

import { useEffect, useState } from "preact/hooks";

import type { Picture } from "../core/preview.ts";
import { say } from "../words/words.ts";

export interface Paging {
  page: number;
  setPage: (page: number) => void;
  /** Whether the pages are the frames of a figure, which can be played. */
  arePlayable?: boolean;
}

interface PagerProps extends Paging {
  picture: Picture;
  /** Whether the page that was asked for is still being drawn. */
  isStale: boolean;
}

export function Pager({ page: wanted, setPage, arePlayable, picture, isStale }: PagerProps) {
  const [isPlaying, setPlaying] = useState(false);
  const last = picture.pages - 1;
  const page = Math.min(wanted, last);

  useEffect(() => {
    if (!isPlaying || isStale) return;
    if (page === last) return setPlaying(false);
    const timer = setTimeout(() => setPage(page + 1), picture.delay);
    return () => clearTimeout(timer);
  }, [isPlaying, isStale, page, last]);

  function turnTo(page: number): void {
    setPlaying(false);
    setPage(page);
  }

  function togglePlaying(): void {
    if (!isPlaying && page === last) setPage(0);
    setPlaying(!isPlaying);
  }

  return (
    <div class="pager" dir="ltr">
      {arePlayable && (
        <button
          type="button"
          aria-label={say(isPlaying ? "pause" : "play")}
          onClick={togglePlaying}
        >
          <svg viewBox="0 0 10 10" aria-hidden="true">
            <path d={isPlaying ? "M1 0h3v10H1zM6 0h3v10H6z" : "M1 0l9 5-9 5z"} />
          </svg>
        </button>
      )}
      <button
        type="button"
        aria-label={say("previous")}
        disabled={page === 0}
        onClick={() => turnTo(page - 1)}
      >
        ‹
      </button>
      <input
        type="range"
        aria-label={say("page")}
        min={0}
        max={last}
        value={page}
        onInput={(event) => turnTo(event.currentTarget.valueAsNumber)}
      />
      <output>
        {page + 1} / {picture.pages}
      </output>
      <button
        type="button"
        aria-label={say("next")}
        disabled={page === last}
        onClick={() => turnTo(page + 1)}
      >
        ›
      </button>
    </div>
  );
}
