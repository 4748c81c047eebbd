// Opens the studio that STUDIO names, in the Chromium on the path. TRIOMINO names the command.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export const url = pathToFileURL(process.env.STUDIO).href;
export const folder = mkdtempSync(join(tmpdir(), "triomino-"));
export const onPath = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();
export const PHONE = {
  viewport: { width: 375, height: 700 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};

const browser = await chromium.launch({
  executablePath: onPath("chromium"),
  args: ["--disable-background-networking", "--disable-gpu"],
});

export async function close() {
  await browser.close();
  rmSync(folder, { recursive: true });
}

/** Runs a command line, and gives one of the files that it wrote. */
export function command(line, file) {
  execFileSync("bash", ["-c", `triomino() { "$TRIOMINO" "$@"; }; ${line} -q`], {
    cwd: folder,
    stdio: "pipe",
  });
  return readFileSync(join(folder, file));
}

/** Writes a file into the tests' folder, and returns its path. */
export function written(name, bytes) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

/** The address that opens a tab with a recipe. */
export const link = (tab, command, options, parts = []) =>
  `#${tab}=${encodeURIComponent(JSON.stringify({ command, options, parts }))}`;

/**
 * Opens the studio, and returns the page with ways to drive it. `problems` gathers every console
 * error, exception, and request beyond the file.
 */
export async function open(address = "", settings = {}) {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, ...settings });
  const page = await context.newPage();
  const problems = [];
  page.setDefaultTimeout(20_000);
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on(
    "request",
    (request) =>
      request.url() === url || request.url().startsWith("blob:") || problems.push(request.url()),
  );
  await page.goto(url + address);

  /** Waits until the preview is up to date. */
  const settled = () => page.locator('.stage[aria-busy="false"]').waitFor();
  const press = async (name) => {
    await page.getByRole("button", { name, exact: true }).click();
    await settled();
  };
  const studio = {
    page,
    problems,
    settled,
    press,
    alt: () => settled().then(() => page.getAttribute(".picture img", "alt")),
    section: (name) => page.locator("summary", { hasText: name }).click(),
    /** The middle of a square of a board that fills the picture but for its margin. */
    async at(row, col, side = 8) {
      const { x, y, width, height } = await page.locator(".picture").boundingBox();
      const share = (index) => (1 + (62 * (index + 0.5)) / side) / 64;
      return [x + width * share(col), y + height * share(row)];
    },
    async drag(from, to) {
      const start = await studio.at(...from);
      const end = await studio.at(...to);
      await page.mouse.move(...start, { steps: 3 });
      await page.mouse.down();
      await page.mouse.move(...end, { steps: 8 });
      await page.mouse.up();
      await settled();
    },
    /** Presses a button, and returns the bytes that it downloads. */
    async saved(button) {
      const [download] = await Promise.all([page.waitForEvent("download"), press(button)]);
      return readFileSync(await download.path());
    },
    /** Presses a button, and chooses a file in the dialog that it opens. */
    async choose(button, path) {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(button)]);
      await chooser.setFiles(path);
    },
    /** Waits until the page shows a text. */
    shows: (text) => page.getByText(text).first().waitFor(),
    /** Waits until the picture's alt text holds a text. */
    describes: (text) => page.locator(`.stage[aria-busy="false"] img[alt*="${text}"]`).waitFor(),
  };
  await settled();
  return studio;
}
