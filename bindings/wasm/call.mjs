// Calls the module from JavaScript. `src/lib.rs` has its functions, and `src/parcel.rs` their parcels.

/**
 * What a function gives. `files` has what a recipe wrote, and under `-` what it printed.
 * @typedef {{files: Map<string, Uint8Array>, [field: string]: unknown}} Answer
 */

const [NEWLINE, BRACE] = [10, 123];
/** A report of progress has fewer bytes than this. */
const SHORT = 80;

/**
 * @param {WebAssembly.Module} module
 * @param {(done: number, total: number) => void} hear The progress of a run that reports it.
 * @returns {Promise<(name: string, request: object, files?: Map<string, Uint8Array>) => Answer>}
 */
export async function load(module, hear = () => {}) {
  /** @type {Uint8Array} */
  let parcel = new Uint8Array();
  const memory = () => new Uint8Array(/** @type {WebAssembly.Memory} */ (exports.memory).buffer);
  // Addresses arrive signed, and may lie beyond 2 GiB.
  const typst_env = {
    /** @param {number} to */
    wasm_minimal_protocol_write_args_to_buffer: (to) => memory().set(parcel, to >>> 0),
    /** @type {(from: number, length: number) => void} */
    wasm_minimal_protocol_send_result_to_host: (from, length) => {
      parcel = memory().slice(from >>> 0, (from >>> 0) + (length >>> 0));
      const { progress } = length < SHORT && parcel[0] === BRACE ? unpack(parcel) : { progress: null };
      if (Array.isArray(progress)) hear(progress[0], progress[1]);
    },
  };
  const { exports } = await WebAssembly.instantiate(module, { typst_env });

  return (name, request, files = new Map()) => {
    parcel = pack(request, files);
    const call = /** @type {(length: number) => number} */ (exports[name]);
    if (call(parcel.length) !== 0) throw new Error(new TextDecoder().decode(parcel));
    return unpack(parcel);
  };
}

/**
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
