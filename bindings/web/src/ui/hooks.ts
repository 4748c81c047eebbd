// Hooks that bring the core's asynchronous answers into components.

import { useEffect, useRef, useState } from "preact/hooks";

import type { Files } from "../core/core.ts";
import type { Preview, PreviewRequest, Previewer } from "../core/preview.ts";

export interface LivePreview extends Preview {
  /** Whether it shows an earlier request, and the present one is still being made. */
  isStale: boolean;
}

/** The latest preview of a request. After an error, the last good picture and its board stay. */
export function usePreview(previewer: Previewer, request: PreviewRequest): LivePreview {
  const key = JSON.stringify({ ...request, files: [...request.files.keys()] });
  const [shown, setShown] = useState<Preview & { key?: string }>({ warnings: [], notes: [] });
  const requested = useRef<{ key: string; files: Files }>(undefined);
  // The request is made while rendering, since an effect would wait for the next frame.
  if (requested.current?.key !== key || requested.current.files !== request.files) {
    requested.current = { key, files: request.files };
    previewer.request(request, (preview) =>
      setShown((previous) => {
        const { picture, board } = preview.picture ? preview : previous;
        return { ...preview, key, picture, board };
      }),
    );
  }
  return { ...shown, isStale: shown.key !== key };
}

/** The latest result of some asynchronous work, which is done again when a dependency changes. */
export function useAsync<T>(work: () => Promise<T>, dependencies: unknown[]): T | undefined {
  const [result, setResult] = useState<T>();
  useEffect(() => {
    let isCurrent = true;
    void work().then((value) => {
      if (isCurrent) setResult(() => value);
    });
    return () => {
      isCurrent = false;
    };
  }, dependencies);
  return result;
}
