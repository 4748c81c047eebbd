// Shows large the picture of the square that is chosen on the map. This file goes into the page as it
// is, so it imports nothing.

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * The row and the column of the square that a figure stands on.
 * @param {HTMLElement} figure
 */
const squareOf = ({ style }) => [Number(style.gridRowStart) - 1, Number(style.gridColumnStart) - 1];

/** @param {HTMLElement} figure */
const nameOf = (figure) => figure.querySelector("figcaption")?.textContent ?? "";

const map = byId("map");
const rows = Number(getComputedStyle(map).getPropertyValue("--rows"));
const cols = Number(getComputedStyle(map).getPropertyValue("--cols"));
/** A figure for each position of the defect, in reading order. */
const figures = [...map.querySelectorAll("figure")];
const figuresBySquare = new Map(figures.map((figure) => [String(squareOf(figure)), figure]));
/** The address of each figure's picture at its largest scale. */
const largestFiles = new Map(
  figures.map((figure) => [figure, figure.querySelector("a")?.href ?? ""]),
);

const link = document.createElement("a");
// One image serves for all, since a browser then shows the old picture until the new one has loaded.
const largeImage = link.appendChild(new Image());
let chosen = figures[0];
/** Whether a click has fixed the choice, so that the mouse can cross the map to reach the picture. */
let isPinned = false;

/**
 * Shows a figure's picture, or the reason why it has none.
 * @param {HTMLElement | undefined} figure
 */
function choose(figure) {
  if (!figure) return;
  chosen.removeAttribute("aria-current");
  chosen = figure;
  chosen.setAttribute("aria-current", "true");
  const thumbnail = figure.querySelector("img");
  if (thumbnail) {
    const file = largestFiles.get(figure) ?? "";
    link.href = file;
    largeImage.src = file;
    largeImage.alt = thumbnail.alt;
  }
  const reason = figure.querySelector("p");
  byId("view").replaceChildren(reason?.cloneNode(true) ?? link);
  byId("name").textContent = nameOf(figure);
}

/**
 * Moves forward or back in reading order, and wraps around at the ends.
 * @param {number} steps
 */
const advance = (steps) => choose(figures.at((figures.indexOf(chosen) + steps) % figures.length));

/** @param {PointerEvent} event */
function followPointer({ clientX, clientY, buttons }) {
  if (buttons > 0) isPinned = true;
  else if (isPinned) return;
  const { left, top, width, height } = map.getBoundingClientRect();
  const row = Math.floor(((clientY - top) / height) * rows);
  const col = Math.floor(((clientX - left) / width) * cols);
  const figure = figuresBySquare.get(String([row, col]));
  if (figure !== chosen) choose(figure);
}

/**
 * Moves in a direction, to the nearest of the figures that are most nearly in line.
 * @param {number} down
 * @param {number} right
 */
function move(down, right) {
  const [fromRow, fromCol] = squareOf(chosen);
  let best = chosen;
  let leastCost = Infinity;
  for (const figure of figures) {
    const [row, col] = squareOf(figure);
    const ahead = (row - fromRow) * down + (col - fromCol) * right;
    const aside = Math.abs((row - fromRow) * right + (col - fromCol) * down);
    const cost = aside * (rows + cols) + ahead;
    if (ahead > 0 && cost < leastCost) {
      best = figure;
      leastCost = cost;
    }
  }
  choose(best);
}

/** @type {Record<string, () => void>} */
const KEYS = {
  ArrowUp: () => move(-1, 0),
  ArrowDown: () => move(1, 0),
  ArrowLeft: () => move(0, -1),
  ArrowRight: () => move(0, 1),
  PageUp: () => advance(-1),
  PageDown: () => advance(1),
};

/** Chooses the square that the address names, or else the first that has a picture. */
function followAddress() {
  const name = location.hash.slice(1);
  const named = figures.find((figure) => nameOf(figure) === name) ?? figuresBySquare.get(name);
  choose(named ?? figures.find((figure) => figure.querySelector("img")) ?? chosen);
}

function writeAddress() {
  try {
    history.replaceState(null, "", `#${nameOf(chosen)}`);
  } catch {
    // A sandboxed frame forbids this, and the page works without it.
  }
}

// The map is to be one stop for the Tab key, so only the large picture remains a link.
for (const anchor of map.querySelectorAll("a")) anchor.removeAttribute("href");
map.addEventListener("dragstart", (event) => event.preventDefault());
map.addEventListener("pointerdown", followPointer);
map.addEventListener("pointermove", followPointer);
map.addEventListener("pointerleave", () => (isPinned = false));
for (const type of ["pointerup", "click", "keyup"]) document.addEventListener(type, writeAddress);
byId("previous").addEventListener("click", () => advance(-1));
byId("next").addEventListener("click", () => advance(1));
document.addEventListener("keydown", (event) => {
  if (!KEYS[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  KEYS[event.key]();
});
addEventListener("hashchange", followAddress);
followAddress();
