// The state of the page in its address, so that a link shares it.
/* exported SIZES, LARGEST_SOLVED, addressOf, stateOf */

/**
 * `size` is 0 for the page's own board, if that is not one of the recursion's. `step` is null when
 * every tile is shown. `placed` are the player's tiles.
 * @typedef {{solving: boolean, size: number, defect: Cell, step: number | null, placed: Tile[]}} State
 */

const SIZES = [2, 4, 8, 16, 32, 64];
const LARGEST_SOLVED = 16;

/** @param {State} state */
function addressOf({ solving, size, defect, step, placed }) {
  const parts = [`mode=${solving ? "solve" : "explore"}`];
  if (size > 0) parts.push(`size=${size}`, `defect=${defect}`);
  if (step !== null) parts.push(`step=${step}`);
  if (placed.length > 0) parts.push(`tiles=${placed.map(({ row, col, gap }) => [row, col, gap]).join(";")}`);
  return `#${parts.join("&")}`;
}

/**
 * The tiles are only known to be well formed; whether they fit is for the caller to find out.
 * @param {string} address @param {State} own the page's own state
 * @returns {State | null} null if any part makes no sense
 */
function stateOf(address, own) {
  const parts = new URLSearchParams(address.slice(1));
  /** @param {string} text @param {number} count */
  const numbers = (text, count) => (new RegExp(`^\\d{1,4}(,\\d{1,4}){${count - 1}}$`).test(text) ? text.split(",").map(Number) : null);
  const mode = parts.get("mode") ?? (own.solving ? "solve" : "explore");
  const size = numbers(parts.get("size") ?? String(own.size), 1)?.[0] ?? -1;
  const defect = numbers(parts.get("defect") ?? String(size === own.size ? own.defect : [0, 0]), 2);
  const step = parts.has("step") ? numbers(parts.get("step") ?? "", 1)?.[0] : null;
  const tiles = parts.get("tiles")?.split(";").map((tile) => numbers(tile, 3)) ?? [];

  const isBoard = size === 0 ? own.size === 0 : SIZES.includes(size) && defect?.every((index) => index < size);
  const isMode = mode === "explore" || (mode === "solve" && size <= LARGEST_SOLVED);
  if (!isBoard || !isMode || !defect || step === undefined || tiles.some((tile) => !tile || tile[2] > 3)) return null;
  const placed = tiles.flatMap((tile) => (tile ? { row: tile[0], col: tile[1], gap: tile[2], colour: 0 } : []));
  return { solving: mode === "solve", size, defect: [defect[0], defect[1]], step, placed };
}
