// The worker that runs the core off the page's thread. The first message that it gets is the compiled
// module, and each later one is a call.

import { load } from "../../../wasm/call.mjs";
import type { Answer, Call, WorkerMessage } from "./core.ts";
import { drawWord } from "./lettering.ts";

let loading: ReturnType<typeof load> | undefined;

function post(message: WorkerMessage, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

function postProgress(done: number, total: number): void {
  post({ progress: done / Math.max(total, 1) });
}

onmessage = async ({ data }: MessageEvent<WebAssembly.Module | Call>) => {
  if (data instanceof WebAssembly.Module) {
    loading = load(data, postProgress, drawWord);
    return;
  }
  try {
    const { name, request, files } = data as Call;
    const call = await loading!;
    const answer = call(name, request, files) as Answer;
    // The files are views of one buffer, which is handed over and not copied.
    const buffers = new Set([...answer.files.values()].map((bytes) => bytes.buffer));
    post({ answer }, [...buffers]);
  } catch {
    post({ hasCrashed: true });
  }
};
