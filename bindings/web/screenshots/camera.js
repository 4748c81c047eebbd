// Opens pages in the Chromium on the path, and saves pictures of them in `output/screenshots`.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

/** @import { Locator, Page } from "playwright-core" */

/** The path of a file in the project. @param {string} path */
export const inProject = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

const FOLDER = inProject("output/screenshots");
/** A window this small stays legible in a column of text. */
const WINDOW = { width: 1000, height: 720 };
/** The pixels of a picture for each pixel of its page. */
const SHARPNESS = 1.5;

export const browser = await chromium.launch({
  executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-background-networking", "--disable-gpu"],
});

/** Opens a new window, with a file of the project if one is named. @param {string} [path] */
export async function open(path) {
  const page = await browser.newPage({
    viewport: WINDOW,
    deviceScaleFactor: SHARPNESS,
    locale: "en-GB",
    reducedMotion: "reduce",
  });
  if (path) await page.goto(pathToFileURL(inProject(path)).href);
  return page;
}

/** Saves a PNG with few colours, which makes it small. @param {string} name @param {Buffer} png */
export function save(name, png) {
  const small = execFileSync("pngquant", ["--nofs", "--strip", "--speed=1", "48", "-"], {
    input: png,
  });
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(join(FOLDER, `${name}.png`), small);
  console.log(`${name}.png`);
}

/**
 * Saves a picture of a window, with a thin frame around it and a ring around some of its controls.
 * @param {string} name
 * @param {Page} page
 * @param {Locator[]} ringed
 */
export async function shoot(name, page, ...ringed) {
  const mark = (/** @type {boolean} */ isOn) =>
    Promise.all(
      ringed.map((control) =>
        control.evaluate((element, isOn) => element.toggleAttribute("data-ringed", isOn), isOn),
      ),
    );
  await page.evaluate(() => /** @type {HTMLElement} */ (document.activeElement)?.blur());
  await mark(true);
  const style = `
    [data-ringed] { outline: 3px solid #e0107a !important; outline-offset: 2px; border-radius: 8px }
    nav [data-ringed] { outline-offset: -4px }
    html::after { content: ""; position: fixed; inset: 0; border: 1px solid #999 }`;
  save(name, await page.screenshot({ style, animations: "disabled" }));
  await mark(false);
}
