// Keeps the state of the page in its address, so that a link shares it.

import { config } from "./config.js";
import { formatAddress, parseAddress } from "./link.js";

/** The least time between two writes, in milliseconds. Safari allows 100 in 30 seconds. */
const WRITE_INTERVAL = 320;

let lastWritten = "";
let isThrottled = false;

/**
 * A frame starts from its first address whenever the page around it is reloaded. So a page in a
 * frame also keeps its address in the session's storage, under this key.
 */
const frameKey =
  window.top === window
    ? null
    : `triomino ${location.href} ${JSON.stringify([config.size, config.defect, config.custom?.given])}`;

/** Writes the address at once, or else as soon as the interval since the last write has passed. */
export function writeAddress() {
  if (isThrottled) return;
  const address = formatAddress();
  if (address === lastWritten) return;
  lastWritten = address;
  isThrottled = true;
  setTimeout(() => {
    isThrottled = false;
    writeAddress();
  }, WRITE_INTERVAL);
  try {
    history.replaceState(null, "", address);
    if (frameKey) sessionStorage.setItem(frameKey, address);
  } catch {
    // A sandboxed frame forbids both, and the page works without them.
  }
}

/** The address that a frame had before it was reloaded. It counts only as the page opens. */
function storedAddress() {
  try {
    return frameKey && lastWritten === "" ? sessionStorage.getItem(frameKey) : null;
  } catch {
    return null;
  }
}

/** What the address holds. */
export function readAddress() {
  lastWritten = storedAddress() ?? location.hash;
  return parseAddress(lastWritten);
}
