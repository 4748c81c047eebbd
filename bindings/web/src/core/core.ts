// Calls the core, which is the WebAssembly module, in a worker that can be stopped at any moment.
//
// A worker cannot be interrupted, only ended. So previews, small questions and saving each have a
// worker of their own, and a stale search or a cancelled batch costs only a new one.

import type { Files } from "../state/files.ts";
import { decode } from "./base85.mjs";
import { CANCELLED, type Failure, type Remark, TOO_LARGE } from "./diagnostic.ts";

/** A call of one of the functions in `bindings/wasm/src/lib.rs`. */
export interface Call {
  name: string;
  request: object;
  files: Files;
}

/** The fields that the answer of any function may have. */
export interface Answer {
  files: Files;
  error?: Failure | null;
  notes?: Remark[];
  warnings?: Remark[];
}

/** What the worker posts to the page. Progress runs from 0 to 1. */
export type WorkerMessage = { answer: Answer } | { progress: number } | { hasCrashed: true };

interface PendingCall {
  resolve: (answer: Answer) => void;
  onProgress?: (progress: number) => void;
}

/** Compiles the module, which the page carries as gzipped bytes in text. */
export async function compileModule(): Promise<WebAssembly.Module> {
  const gzipped = decode(document.getElementById("core")?.textContent ?? "");
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

const workerUrl = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));

/** One instance of the core. Its worker starts at the first call. */
export class Core {
  private worker?: Worker;
  /** The calls that await an answer. The worker answers them in this order. */
  private pending: PendingCall[] = [];

  constructor(private module: WebAssembly.Module) {}

  /**
   * Calls a function, whose own fields of the answer are `T`. The promise is never rejected: a call
   * that was stopped, or that ran out of memory, answers with an error.
   */
  call<T = object>(
    name: string,
    request: object,
    files: Files = new Map(),
    onProgress?: PendingCall["onProgress"],
  ): Promise<Answer & Partial<T>> {
    this.worker ??= this.startWorker();
    this.worker.postMessage({ name, request, files } satisfies Call);
    return new Promise((resolve) => {
      this.pending.push({ resolve: resolve as PendingCall["resolve"], onProgress });
    });
  }

  /** Ends all calls with an error, and frees their memory. The next call starts a new worker. */
  stop(error = CANCELLED): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const { resolve } of this.pending.splice(0)) resolve({ files: new Map(), error });
  }

  private startWorker(): Worker {
    const worker = new Worker(workerUrl);
    worker.postMessage(this.module);
    // The core never panics, so a crash means that it has run out of memory.
    worker.onerror = () => this.stop(TOO_LARGE);
    worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
      if (worker !== this.worker) return;
      if ("answer" in data) this.pending.shift()?.resolve(data.answer);
      else if ("progress" in data) this.pending[0]?.onProgress?.(data.progress);
      else this.stop(TOO_LARGE);
    };
    return worker;
  }
}
