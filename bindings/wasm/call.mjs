// Calls the WebAssembly module from JavaScript. `src/lib.rs` describes its functions, and
// `src/parcel.rs` the parcels that they take and return.

/**
 * What a function returns. `files` has what a recipe wrote, and under `-` what it printed.
 * @typedef {{files: Map<string, Uint8Array>, [field: string]: unknown}} Answer
 */

/**
 * A word that no font has, and its shape. `src/host/letterer.rs` in the core describes the fields.
 * @typedef {{text: string, is_rtl: boolean, script: string, language: string | null}} Word
 * @typedef {{advance: number, contours: [number, number][][]}} WordOutline
 */

const NEWLINE = 10;
const OPENING_BRACE = 123;
/** A parcel that reports progress has fewer bytes than this. */
const MAX_PROGRESS_LENGTH = 80;

/**
 * Starts the module, and returns a function that calls any of its functions by name.
 * @param {WebAssembly.Module} module
 * @param {(done: number, total: number) => void} onProgress Called during a run that reports it.
 * @param {(word: Word) => WordOutline | undefined} drawWord Called for text that no font has.
 * @returns {Promise<(name: string, request: object, files?: Map<string, Uint8Array>) => Answer>}
 */
export async function load(module, onProgress = () => {}, drawWord = () => undefined) {
  /**
   * The parcel that last came out of the module.
   * @type {Uint8Array}
   */
  let parcel = new Uint8Array();
  /**
   * What the module has yet to fetch, in order.
   * @type {Uint8Array[]}
   */
  let waiting = [];
  const memory = () => new Uint8Array(/** @type {WebAssembly.Memory} */ (exports.memory).buffer);

  // Addresses arrive as signed numbers and may lie beyond 2 GiB, so `>>> 0` makes them unsigned.
  const typst_env = {
    /** @param {number} address */
    wasm_minimal_protocol_write_args_to_buffer(address) {
      // A module that wants more than its arguments has just asked for a word to be drawn.
      if (waiting.length === 0) {
        const outline = drawWord(/** @type {Word} */ (unpack(parcel).word));
        const answer = pack({ outline }, new Map());
        const length = new DataView(new ArrayBuffer(4));
        length.setUint32(0, answer.length, true);
        waiting = [new Uint8Array(length.buffer), answer];
      }
      memory().set(waiting.shift() ?? [], address >>> 0);
    },
    /**
     * @param {number} address
     * @param {number} length
     */
    wasm_minimal_protocol_send_result_to_host(address, length) {
      const start = address >>> 0;
      parcel = memory().slice(start, start + (length >>> 0));
      if (parcel.length < MAX_PROGRESS_LENGTH && parcel[0] === OPENING_BRACE) {
        const { progress } = unpack(parcel);
        if (Array.isArray(progress)) onProgress(progress[0], progress[1]);
      }
    },
  };
  const { exports } = await WebAssembly.instantiate(module, { typst_env });

  return (name, request, files = new Map()) => {
    waiting = [pack(request, files)];
    const call = /** @type {(length: number) => number} */ (exports[name]);
    if (call(waiting[0].length) !== 0) throw new Error(new TextDecoder().decode(parcel));
    return unpack(parcel);
  };
}

/**
 * Makes a parcel: a line of JSON, and then the files that it lists.
 * @param {object} request
 * @param {Map<string, Uint8Array>} files
 */
function pack(request, files) {
  const lengths = [...files].map(([name, bytes]) => [name, bytes.length]);
  const line = new TextEncoder().encode(JSON.stringify({ ...request, files: lengths }) + "\n");
  const parts = [line, ...files.values()];
  const parcel = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    parcel.set(part, at);
    at += part.length;
  }
  return parcel;
}

/**
 * Splits a parcel into the fields of its JSON and its files.
 * @param {Uint8Array} parcel
 * @returns {Answer}
 */
function unpack(parcel) {
  let at = parcel.indexOf(NEWLINE) + 1;
  const answer = JSON.parse(new TextDecoder().decode(parcel.subarray(0, at)));
  const files = new Map();
  for (const [name, length] of answer.files) {
    files.set(name, parcel.subarray(at, at + length));
    at += length;
  }
  return { ...answer, files };
}
