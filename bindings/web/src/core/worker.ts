// The core, off the page's thread. The first message is the compiled module, and each later one a call.

import { load } from "../../../wasm/call.mjs";
import type { Call } from "./core.ts";

let loaded: ReturnType<typeof load> | undefined;

onmessage = async ({ data }: MessageEvent<WebAssembly.Module | Call>) => {
  if (data instanceof WebAssembly.Module) {
    loaded = load(data, (done, total) => postMessage({ progress: done / Math.max(total, 1) }));
    return;
  }
  try {
    const { name, request, files } = data as Call;
    const answer = (await loaded!)(name, request, files);
    const buffers = new Set([...answer.files.values()].map((bytes) => bytes.buffer));
    postMessage({ answer }, { transfer: [...buffers] });
  } catch {
    postMessage({ hasCrashed: true });
  }
};
