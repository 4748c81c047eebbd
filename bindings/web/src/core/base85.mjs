// Bytes as text that can stand in a `script` element. Four bytes take five characters, which makes
// the page a sixteenth smaller than Base64 would.
//
// The digits are the 85 characters from `(` on, with `~` in place of `<`.

const FIRST_DIGIT = "(".charCodeAt(0);
const LESS_THAN = "<".charCodeAt(0);
const TILDE = "~".charCodeAt(0);

/**
 * The text of some bytes. Its first character is the number of zeros that fill up the last four.
 * @param {Uint8Array} bytes
 */
export function encode(bytes) {
  const padded = new Uint8Array(Math.ceil(bytes.length / 4) * 4);
  padded.set(bytes);
  const words = new DataView(padded.buffer);
  const codes = new Uint8Array((padded.length / 4) * 5);
  for (let index = 0; index < padded.length / 4; index++) {
    let word = words.getUint32(4 * index);
    for (let place = 4; place >= 0; place--) {
      const code = FIRST_DIGIT + (word % 85);
      codes[5 * index + place] = code === LESS_THAN ? TILDE : code;
      word = Math.floor(word / 85);
    }
  }
  return String(padded.length - bytes.length) + new TextDecoder().decode(codes);
}

/**
 * The bytes that `encode` was given.
 * @param {string} text
 */
export function decode(text) {
  const codes = new TextEncoder().encode(text).subarray(1);
  const words = new DataView(new ArrayBuffer((codes.length / 5) * 4));
  for (let index = 0; index < codes.length / 5; index++) {
    let word = 0;
    for (let place = 0; place < 5; place++) {
      const code = codes[5 * index + place];
      word = word * 85 + (code === TILDE ? LESS_THAN : code) - FIRST_DIGIT;
    }
    words.setUint32(4 * index, word);
  }
  return new Uint8Array(words.buffer, 0, words.byteLength - Number(text[0]));
}
