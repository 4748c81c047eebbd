// Shows the picture of the square that is chosen on the map.

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const map = byId("map");
const [rows, cols] = ["--rows", "--cols"].map((name) => Number(getComputedStyle(map).getPropertyValue(name)));
/** In reading order. */
const figures = [...map.querySelectorAll("figure")];
/** @param {HTMLElement} figure */
const squareOf = ({ style }) => [Number(style.gridRowStart) - 1, Number(style.gridColumnStart) - 1];
const bySquare = new Map(figures.map((figure) => [String(squareOf(figure)), figure]));
/** @param {HTMLElement} figure */
const nameOf = (figure) => figure.querySelector("figcaption")?.textContent ?? "";

/** Each picture links to its largest scale. */
const largest = new Map(figures.map((figure) => [figure, figure.querySelector("a")?.href ?? ""]));

const link = document.createElement("a");
// One image for all, since a browser shows the old picture until the new one has loaded.
const large = link.appendChild(new Image());
let chosen = figures[0];
/** After a click, the mouse may cross the map on its way to the picture. */
let isHeld = false;

/** @param {HTMLElement | undefined} figure */
function choose(figure) {
  if (!figure) return;
  chosen.removeAttribute("aria-current");
  (chosen = figure).setAttribute("aria-current", "true");
  const [small, blank] = [figure.querySelector("img"), figure.querySelector("p")];
  const source = largest.get(figure) ?? "";
  if (small) [link.href, large.src, large.alt] = [source, source, small.alt];
  byId("view").replaceChildren(blank?.cloneNode(true) ?? link);
  byId("name").textContent = nameOf(figure);
}

/** @param {number} steps */
const leaf = (steps) => choose(figures.at((figures.indexOf(chosen) + steps) % figures.length));

/** @param {PointerEvent} event */
function follow({ clientX, clientY, buttons }) {
  isHeld ||= buttons > 0;
  if (isHeld && buttons === 0) return;
  const { left, top, width, height } = map.getBoundingClientRect();
  const figure = bySquare.get(String([((clientY - top) / height) * rows, ((clientX - left) / width) * cols].map(Math.floor)));
  if (figure !== chosen) choose(figure);
}

/** The nearest square that way, of those most nearly in line. @param {number} down @param {number} right */
function go(down, right) {
  const [row, col] = squareOf(chosen);
  let [best, least] = [chosen, Infinity];
  for (const figure of figures) {
    const [lower, further] = squareOf(figure).map((index, axis) => index - [row, col][axis]);
    const ahead = lower * down + further * right;
    const cost = Math.abs(lower * right + further * down) * (rows + cols) + ahead;
    if (ahead > 0 && cost < least) [best, least] = [figure, cost];
  }
  choose(best);
}

/** @type {Record<string, () => void>} */
const KEYS = {
  ArrowUp: () => go(-1, 0),
  ArrowDown: () => go(1, 0),
  ArrowLeft: () => go(0, -1),
  ArrowRight: () => go(0, 1),
  PageUp: () => leaf(-1),
  PageDown: () => leaf(1),
};

function openAtAddress() {
  const name = location.hash.slice(1);
  choose(figures.find((figure) => nameOf(figure) === name) ?? bySquare.get(name) ?? figures.find((figure) => figure.querySelector("img")) ?? chosen);
}

function writeAddress() {
  try {
    history.replaceState(null, "", `#${nameOf(chosen)}`);
  } catch {
    // A sandboxed frame forbids it, and the page works without.
  }
}

// The map is one stop for the Tab key, and the large picture is the link.
for (const small of map.querySelectorAll("a")) small.removeAttribute("href");
map.addEventListener("dragstart", (event) => event.preventDefault());
map.addEventListener("pointerdown", follow);
map.addEventListener("pointermove", follow);
map.addEventListener("pointerleave", () => (isHeld = false));
for (const end of ["pointerup", "click", "keyup"]) document.addEventListener(end, writeAddress);
byId("previous").addEventListener("click", () => leaf(-1));
byId("next").addEventListener("click", () => leaf(1));
document.addEventListener("keydown", (event) => {
  if (!KEYS[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  KEYS[event.key]();
});
addEventListener("hashchange", openAtAddress);
openAtAddress();
