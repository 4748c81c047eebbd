// The page: its state, what the reader can do to it, and how it is shown.
/* global cellsOf, elbowed, recursiveTiles, completion, outlineOf, layersOf, update, viewBox, svgFile, pngFile,
   SIZES, LARGEST_SOLVED, addressOf, stateOf */

/** @param {string} id */
const element = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/**
 * What `triomino play` was asked for. `fills` is by the size of the board, and `own` is the
 * board if the recursion does not tile it.
 * @type {{size: number, defect: Cell, first: number, colouring: string, inks: Inks, palette: string[],
 *   fills: Record<number, string[]>, flags: string, alt: string | null, words: Record<string, string>,
 *   own: (Board & {tiles: Tile[], flags: string}) | null}}
 */
const config = JSON.parse(element("config").textContent ?? "");

/** A message, with its variables filled in. @param {string} id @param {Record<string, string | number>} values */
const say = (id, values = {}) => config.words[id].replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));

/** @returns {State} */
const ownState = () => ({ solving: config.size === 0, size: config.size, defect: config.defect, step: null, placed: [] });
/** The gaps in the order of a clockwise turn. */
const TURNS = [0, 1, 3, 2];

let state = ownState();
/** The player's earlier positions. @type {Tile[][]} */
let past = [];
/** The square that the keyboard or the mouse is on. @type {Cell} */
let cursor = [0, 0];
let held = 3;
let [player, addressWriter, searches] = [0, 0, 0];

// What follows from the state.

/** @returns {Board} */
function board() {
  const { size, defect } = state;
  return (size === 0 && config.own) || { rows: size, cols: size, defects: [defect], outside: [], given: [] };
}

const solution = () => (state.size === 0 ? (config.own?.tiles ?? []) : recursiveTiles(state.size, state.defect, config.colouring));
/** @param {Cell} cell */
const nameOf = ([row, col]) => say("square", { row: row + config.first, col: col + config.first });
/** @param {Tile} tile @param {Cell} cell */
const covers = (tile, cell) => cellsOf(tile).some(([row, col]) => row === cell[0] && col === cell[1]);

/** @param {Tile[]} placed */
function freeSquares(placed) {
  const { rows, cols, defects, outside, given } = board();
  const free = Array(rows * cols).fill(true);
  for (const [row, col] of [...defects, ...outside, ...[...given, ...placed].flatMap(cellsOf)]) free[row * cols + col] = false;
  return free;
}

/** @param {Tile} tile @param {Tile[]} placed */
function fits(tile, placed) {
  const [free, { cols }] = [freeSquares(placed), board()];
  return tile.row >= 0 && tile.col >= 0 && tile.col + 1 < cols && cellsOf(tile).every(([row, col]) => free[row * cols + col]);
}

/** The tile at the cursor, turned from `gap` until it fits. @param {number} gap @param {Tile[]} placed @param {Cell} cell */
function fitting(gap, placed, cell = cursor) {
  return [0, 1, 2, 3].map((turn) => elbowed(cell, TURNS[(TURNS.indexOf(gap) + turn) % 4])).find((tile) => fits(tile, placed));
}

/** Each of the player's tiles in a colour that its earlier neighbours lack, where there is one. */
function playersTiles() {
  const tiles = [...board().given];
  for (const tile of state.placed) {
    /** @param {Tile} other */
    const touches = (other) => cellsOf(other).some(([r, c]) => cellsOf(tile).some(([row, col]) => Math.abs(row - r) + Math.abs(col - c) === 1));
    const taken = tiles.filter(touches).map(({ colour }) => colour);
    tiles.push({ ...tile, colour: [0, 1, 2, 3].map((nth) => (nth + tiles.length) % 4).find((colour) => !taken.includes(colour)) ?? 0 });
  }
  return tiles;
}

function layers() {
  const tiles = state.solving ? playersTiles() : [...board().given, ...solution().slice(0, state.step ?? undefined)];
  return layersOf(board(), tiles, state.solving ? config.palette : config.fills[state.size], config.inks);
}

function description() {
  const { rows, cols, defects } = board();
  const missing = defects.length === 1 ? ` ${say("missing-one", { square: nameOf(defects[0]) })}` : "";
  return config.alt ?? say("play-board", { rows, cols }) + missing;
}

// Showing it.

/** @param {string} message is read out by a screen reader */
function show(message) {
  const { solving, size, defect, step, placed } = state;
  const [tiles, isSolved] = [solution(), solving && !freeSquares(placed).includes(true)];
  const [shown, accent] = [step ?? tiles.length, config.inks.accent];
  document.body.className = `${solving ? "solving" : "exploring"}${isSolved ? " solved" : ""}`;
  // Setting even the same box again would repaint the whole board.
  const box = viewBox(board()).join(" ");
  if (element("board").getAttribute("viewBox") !== box) element("board").setAttribute("viewBox", box);
  element("board").setAttribute("aria-label", description());
  update(element("picture"), layers());

  const newest = !solving && step ? tiles[step - 1] : undefined;
  const ghost = solving ? fitting(held, placed) : undefined;
  update(element("newest"), [{ d: newest ? outlineOf(newest) : "", stroke: accent, width: 0.12 }]);
  update(element("pointer"), [
    { d: ghost ? outlineOf(ghost) : "", fill: `${accent}44` },
    { d: solving ? `M${cursor[1] + 0.1} ${cursor[0] + 0.1}h.8v.8h-.8z` : "", stroke: accent, width: 0.06 },
  ]);
  element("held").setAttribute("d", outlineOf({ row: 0, col: 0, gap: held, colour: 0 }));

  element("explore").setAttribute("aria-pressed", String(!solving));
  element("solve").setAttribute("aria-pressed", String(solving));
  element("size").value = String(size);
  for (const option of element("size").querySelectorAll("option")) option.disabled = solving && Number(option.value) > LARGEST_SOLVED;
  Object.assign(element("step"), { max: tiles.length, value: shown });
  element("count").textContent = say("play-count", { shown, total: tiles.length });
  element("play").textContent = say(player ? "play-pause" : "play-play");
  element("undo").setAttribute("aria-disabled", String(past.length === 0));
  element("status").textContent = isSolved ? say("play-solved") : message;

  const which = size === 0 ? config.own?.flags : `--size ${size} --defect ${defect.map((index) => index + config.first)}`;
  const part = solving ? " --step 0" : step === null ? "" : ` --step ${step}`;
  const words = `triomino draw ${which}${part}${config.flags} -o board.png`.split(/(?<= )/);
  element("command").replaceChildren(...words.map((textContent) => Object.assign(document.createElement("span"), { textContent })));

  // Browsers limit how often the address may change, and a sandboxed frame forbids it.
  clearTimeout(addressWriter);
  addressWriter = setTimeout(() => {
    try {
      history.replaceState(null, "", addressOf(state));
    } catch {
      // The page works without it.
    }
  }, 150);
}

/** @param {Partial<State>} changes @param {string} message */
function change(changes, message) {
  searches++;
  state = { ...state, ...changes };
  show(message);
}

// Exploring.

function pause() {
  clearInterval(player);
  player = 0;
}

/** @param {number} step */
function goTo(step) {
  const total = solution().length;
  if (step >= total) pause();
  const shown = Math.max(0, Math.min(step, total));
  change({ step: shown < total ? shown : null }, say(player ? "play-playing" : "play-laid", { shown, total }));
}

function playOrPause() {
  if (player) {
    pause();
    return show(say("play-paused"));
  }
  const total = solution().length;
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const delay = isCalm ? 1000 : Math.min(600, Math.max(40, 12000 / total));
  player = setInterval(() => goTo((state.step ?? total) + Math.ceil((total * delay) / 30000)), delay);
  goTo(state.step ?? 0);
}

/** @param {Cell} defect */
function moveDefect(defect) {
  if (state.size === 0 || String(defect) === String(state.defect)) return;
  past = [];
  change({ defect, placed: [] }, say("missing-one", { square: nameOf(defect) }));
}

/** @param {number} size @param {boolean} solving */
function switchTo(size, solving) {
  pause();
  if (size !== state.size) {
    const [row, col] = state.defect.map((index) => (state.size ? Math.floor((index * size) / state.size) : 0));
    [past, cursor] = [[], [0, 0]];
    state = { ...state, size, defect: [row, col], step: null, placed: [] };
  }
  change({ solving }, "");
}

// Solving.

/** @param {Tile[]} placed @param {string} message */
function place(placed, message) {
  past.push(state.placed);
  change({ placed }, `${message} ${say("play-to-go", { count: freeSquares(placed).filter(Boolean).length / 3 })}`);
}

const allButTheOneAtTheCursor = () => state.placed.filter((tile) => !covers(tile, cursor));

function remove() {
  const others = allButTheOneAtTheCursor();
  if (others.length < state.placed.length) place(others, say("play-removed"));
}

function placeOrRemove() {
  if (state.placed.some((tile) => covers(tile, cursor))) return remove();
  const tile = fitting(held, state.placed);
  return tile ? place([...state.placed, tile], say("play-placed", { square: nameOf(cursor) })) : show(say("play-no-room"));
}

/** Turns the tile at the cursor about its corner if it has room, and else the one in hand. */
function turn() {
  const next = (/** @type {number} */ gap) => TURNS[(TURNS.indexOf(gap) + 1) % 4];
  const [old, others] = [state.placed.find((tile) => covers(tile, cursor)), allButTheOneAtTheCursor()];
  const turned = old && fitting(next(old.gap), others, [old.row + 1 - (old.gap >> 1), old.col + 1 - (old.gap & 1)]);
  if (turned && turned.gap !== old.gap) return place([...others, turned], say("play-turned"));
  held = next(held);
  show(say("play-next", { corner: say(["top-left", "top-right", "bottom-left", "bottom-right"][held]) }));
}

function undo() {
  const placed = past.pop();
  if (placed) change({ placed }, say("play-undone"));
}

async function hint() {
  const mine = ++searches;
  const search = completion(freeSquares(state.placed), board().cols);
  let progress = search.next();
  while (!progress.done) {
    element("status").textContent = say("play-thinking");
    await new Promise((resolve) => setTimeout(resolve));
    if (mine !== searches) return;
    for (const start = performance.now(); !progress.done && performance.now() - start < 8; ) progress = search.next();
  }
  const tile = progress.value?.[0];
  if (tile) place([...state.placed, tile], say("play-hinted", { square: nameOf(cellsOf(tile)[0]) }));
  else show(say("play-dead-end"));
}

// Input.

/** @param {number} row @param {number} col @returns {Cell} the nearest square on the board */
function clamped(row, col) {
  const { rows, cols } = board();
  return [Math.max(0, Math.min(rows - 1, Math.floor(row))), Math.max(0, Math.min(cols - 1, Math.floor(col)))];
}

/** @param {PointerEvent} event */
function point(event) {
  const surface = /** @type {SVGSVGElement} */ (/** @type {Element} */ (element("board")));
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(surface.getScreenCTM()?.inverse());
  const [cell, isDown] = [clamped(y, x), event.type === "pointerdown"];
  const isOnBoard = cell[0] === Math.floor(y) && cell[1] === Math.floor(x);
  if (!state.solving) {
    if (isDown && isOnBoard) surface.setPointerCapture(event.pointerId);
    if (surface.hasPointerCapture(event.pointerId)) moveDefect(cell);
  } else if (isOnBoard && (isDown || String(cell) !== String(cursor))) {
    cursor = cell;
    if (!isDown) show(element("status").textContent ?? "");
    else if (event.button === 2) turn();
    else placeOrRemove();
  }
}

/** @param {KeyboardEvent} event */
function press(event) {
  /** @type {Record<string, Cell>} */
  const arrows = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  /** @type {Record<string, () => unknown>} */
  const actions = state.solving
    ? { enter: placeOrRemove, " ": placeOrRemove, r: turn, delete: remove, backspace: remove, u: undo, z: undo, h: hint }
    : { enter: playOrPause, " ": playOrPause };
  const [arrow, action] = [arrows[event.key], actions[event.key.toLowerCase()]];
  if ((!arrow && !action) || event.altKey || ((event.ctrlKey || event.metaKey) && event.key !== "z")) return;
  event.preventDefault();
  if (!arrow) return action();
  const [row, col] = state.solving ? cursor : state.defect;
  const cell = clamped(row + arrow[0], col + arrow[1]);
  if (!state.solving) return moveDefect(cell);
  cursor = cell;
  show(say(freeSquares(state.placed)[cell[0] * board().cols + cell[1]] ? "play-on-free" : "play-on-taken", { square: nameOf(cell) }));
}

/** @param {Blob | null} file @param {string} name */
function download(file, name) {
  if (!file) return;
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

function followAddress() {
  pause();
  [past, cursor, state] = [[], [0, 0], stateOf(location.hash, ownState()) ?? ownState()];
  const isSound = state.placed.every((tile, nth) => fits(tile, state.placed.slice(0, nth))) && (state.step ?? -1) < solution().length;
  change(isSound ? {} : ownState(), "");
}

/** @type {Record<string, () => unknown>} */
const BUTTONS = {
  explore: () => switchTo(state.size, false),
  solve: () => switchTo(Math.min(state.size, LARGEST_SOLVED), true),
  back: () => (pause(), goTo((state.step ?? solution().length) - 1)),
  forward: () => (pause(), goTo((state.step ?? Infinity) + 1)),
  play: playOrPause,
  turn,
  undo,
  hint,
  clear: () => state.placed.length && place([], say("play-cleared")),
  svg: () => download(svgFile(board(), layers(), config.inks, description()), "board.svg"),
  png: async () => download(await pngFile(board(), layers(), config.inks), "board.png"),
};
for (const [id, action] of Object.entries(BUTTONS)) element(id).addEventListener("click", action);
if (config.own) element("size").append(new Option(say("play-puzzle"), "0"));
element("size").append(...SIZES.map((size) => new Option(`${size} × ${size}`, String(size))));
element("size").addEventListener("change", () => switchTo(Number(element("size").value), state.solving));
element("step").addEventListener("input", () => (pause(), goTo(Number(element("step").value))));
element("board").addEventListener("pointerdown", point);
element("board").addEventListener("pointermove", point);
element("board").addEventListener("keydown", press);
element("board").addEventListener("contextmenu", (event) => state.solving && event.preventDefault());
addEventListener("hashchange", followAddress);
followAddress();
