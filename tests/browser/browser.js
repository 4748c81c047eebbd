// Opens pages in the Chromium on the path, or the one that CHROMIUM names. TRIOMINO names the binary.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const folder = mkdtempSync(join(tmpdir(), "triomino-"));
export const triomino = (...args) =>
  execFileSync(process.env.TRIOMINO, args, { cwd: folder, encoding: "utf8" });

const executablePath =
  process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
/** Starts a browser, with any further flags. */
export const launch = (...flags) =>
  chromium.launch({
    executablePath,
    args: ["--disable-background-networking", "--disable-gpu", ...flags],
  });
export const browser = await launch();

export async function close() {
  await browser.close();
  rmSync(folder, { recursive: true });
}

/** Opens a page to play with, or with `batch` as the first option, a gallery. `problems` gathers every
 * console error, exception, and request for anything but a file of the batch. */
export async function open(options, address = "", settings = {}) {
  const isBatch = options[0] === "batch";
  rmSync(join(folder, "pictures"), { recursive: true, force: true });
  triomino(
    ...(isBatch ? [...options, "-q", "-o", "pictures", "--gallery"] : ["play", ...options, "-o"]),
    "page.html",
  );
  const url = pathToFileURL(join(folder, "page.html")).href;
  const page = await browser.newPage(settings);
  const problems = [];
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on(
    "request",
    (request) =>
      request.url() === url ||
      request.url().startsWith(url.replace("page.html", "pictures/")) ||
      problems.push(request.url()),
  );
  await page.goto(url + address);
  /** The point of the screen at the middle of a square. */
  const at = (row, col) =>
    page.evaluate(
      ([row, col]) => {
        const { x, y } = new DOMPoint(col + 0.5, row + 0.5).matrixTransform(
          document.getElementById("board").getScreenCTM(),
        );
        return [x, y];
      },
      [row, col],
    );
  return { page, problems, at, text: (id) => page.textContent(`#${id}`) };
}

/** Declares a test on a newly opened page, which must end with no error and no request. */
export const pageTest = (name, options, address, body, settings) =>
  test(name, async () => {
    const opened = await open(options, address, settings);
    await body(opened);
    assert.deepEqual(opened.problems, []);
    await opened.page.close();
  });

export const PHONE = {
  hasTouch: true,
  isMobile: true,
  viewport: { width: 375, height: 667 },
  reducedMotion: "reduce",
};

/** Moves a finger from one point of the screen to another. */
export async function swipe(page, [x, y], [toX, toY]) {
  const session = await page.context().newCDPSession(page);
  for (let step = 0; step <= 8; step++) {
    const touchPoints = [{ x: x + ((toX - x) * step) / 8, y: y + ((toY - y) * step) / 8 }];
    await session.send("Input.dispatchTouchEvent", {
      type: step === 0 ? "touchStart" : "touchMove",
      touchPoints,
    });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** Whether all of an element is on the screen. */
export const isInView = (page, selector) =>
  page.$eval(selector, (element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    return top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth && bottom > top;
  });

export const HEART =
  "- . . - - . . -\n. . . . . . . .\n. . . . . . . .\n. . . . . . . .\n- . . . . . . -\n- - . . . . - -\n- - - . . - - -\n";

/** A 16×16 position whose dead end shows only in the last corner that a search reaches. */
export const LATE_DEAD_END = "#mode=solve&size=16&defect=0,0&tiles=14,14,3";
