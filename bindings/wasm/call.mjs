// Calls the module from JavaScript. `src/lib.rs` describes the parcels.

/**
 * @typedef {object} Answer
 * @property {Map<string, Uint8Array>} files What the recipe wrote. `-` is what it printed.
 * @property {string[]} notes
 * @property {string[]} warnings
 * @property {{kind: string, message: string, hints: string[]} | null} error
 */

const NEWLINE = 10;

/**
 * @param {BufferSource} bytes The compiled module.
 * @returns {Promise<(recipe: string, files?: Map<string, Uint8Array>) => Answer>}
 */
export async function load(bytes) {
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
    },
  };
  const { exports } = (await WebAssembly.instantiate(bytes, { typst_env })).instance;
  const run = /** @type {(length: number) => number} */ (exports.run);

  return (recipe, files = new Map()) => {
    parcel = pack(recipe, files);
    if (run(parcel.length) !== 0) throw new Error(new TextDecoder().decode(parcel));
    return unpack(parcel);
  };
}

/**
 * @param {string} recipe
 * @param {Map<string, Uint8Array>} files
 */
function pack(recipe, files) {
  const lengths = [...files].map(([name, bytes]) => [name, bytes.length]);
  const line = new TextEncoder().encode(JSON.stringify({ recipe, files: lengths }) + "\n");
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
