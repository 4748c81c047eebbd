// Reads what the page of `play` shows.

/** Waits until the status line has some words. */
export const says = (page, words) => page.locator("#status", { hasText: words }).waitFor();

export const tilesShown = async (page) =>
  (await page.innerHTML("#picture")).match(/h-2v-1h1z|h1v1h1v1h-2z|h2v2h-1v-1h-1z|h2v1h-1v1h-1z/g)
    ?.length ?? 0;

export const pathsIn = (page, id) =>
  page.$$eval(`#${id} path`, (paths) => paths.map((path) => path.getAttribute("d")));

/** The squares that are marked as missing, over the tiles. */
export const marked = async (page) =>
  [...(await pathsIn(page, "newest")).join("").matchAll(/M(\d+) (\d+)m\.2 \.2h/g)]
    .map(([, col, row]) => `${row},${col}`)
    .sort();

/** The fill of each tile, by its path. */
export const fills = (page) =>
  page.$$eval("#picture path", (paths) =>
    Object.fromEntries(
      paths.flatMap((path) =>
        path
          .getAttribute("d")
          .split("M")
          .filter((d) => /h2|v2|h-2/.test(d))
          .map((d) => [d, path.getAttribute("fill")]),
      ),
    ),
  );
