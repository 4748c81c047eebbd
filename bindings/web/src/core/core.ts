// Calls to the core in a worker, which can be stopped at any moment.

export type Bytes = Uint8Array<ArrayBuffer>;
export type Files = Map<string, Bytes>;

export interface Call {
  name: string;
  request: object;
  files: Files;
}

export interface Failure {
  kind: string;
  message: string;
  hints: string[];
  /** The key of the option at fault. */
  option?: string | null;
}

export interface Answer {
  files: Files;
  error?: Failure | null;
  notes?: string[];
  warnings?: string[];
}

export const STOPPED: Failure = { kind: "Cancelled", message: "", hints: [] };
/** The command could do it, and a browser cannot. */
export const TOO_LARGE: Failure = { kind: "TooLarge", message: "", hints: [] };

interface Waiting {
  resolve: (answer: Answer) => void;
  hear?: (share: number) => void;
}

/** Unpacks the module that the page carries. */
export async function compile(): Promise<WebAssembly.Module> {
  const text = atob(document.getElementById("core")?.textContent ?? "");
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

const script = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));

export class Core {
  private worker?: Worker;
  /** In the order of their calls, which is that of their answers. */
  private waiting: Waiting[] = [];

  constructor(private module: WebAssembly.Module) {}

  /** It never rejects: a call that was stopped, or ran out of memory, answers with an error. */
  call<T = object>(name: string, request: object, files: Files = new Map(), hear?: Waiting["hear"]): Promise<Answer & T> {
    (this.worker ??= this.start()).postMessage({ name, request, files } satisfies Call);
    return new Promise((resolve) => this.waiting.push({ resolve: resolve as Waiting["resolve"], hear }));
  }

  /** Ends all calls and frees their memory. The next call starts afresh. */
  stop(error = STOPPED): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const { resolve } of this.waiting.splice(0)) resolve({ files: new Map(), error });
  }

  private start(): Worker {
    const worker = new Worker(script);
    worker.postMessage(this.module);
    worker.onerror = () => this.stop(TOO_LARGE);
    worker.onmessage = ({ data }: MessageEvent<{ answer?: Answer; progress?: number }>) => {
      if (worker !== this.worker) return;
      if (data.answer) this.waiting.shift()?.resolve(data.answer);
      else if (data.progress === undefined) this.stop(TOO_LARGE);
      else this.waiting[0]?.hear?.(data.progress);
    };
    return worker;
  }
}
