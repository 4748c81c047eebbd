// Opens pages in the Chromium on the path, or the one that CHROMIUM names. TRIOMINO names the binary.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const folder = mkdtempSync(join(tmpdir(), "triomino-"));
export const triomino = (...args) => execFileSync(process.env.TRIOMINO, args, { cwd: folder, encoding: "utf8" });

const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-background-networking", "--disable-gpu"] });

export async function close() {
  await browser.close();
  rmSync(folder, { recursive: true });
}

/** `problems` gathers every console error, exception, and request beyond the file. */
export async function open(options, address = "", settings = {}) {
  triomino("play", ...options, "-o", "page.html");
  const url = pathToFileURL(join(folder, "page.html")).href;
  const page = await browser.newPage(settings);
  const problems = [];
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("request", (request) => request.url() === url || problems.push(request.url()));
  await page.goto(url + address);
  const at = (row, col) =>
    page.evaluate(([row, col]) => {
      const { x, y } = new DOMPoint(col + 0.5, row + 0.5).matrixTransform(document.getElementById("board").getScreenCTM());
      return [x, y];
    }, [row, col]);
  return { page, problems, at, text: (id) => page.textContent(`#${id}`) };
}

/** A 16×16 position whose dead end shows only in the last corner that a search reaches. */
export const LATE_DEAD_END = "#mode=solve&size=16&defect=0,0&tiles=14,14,3";
