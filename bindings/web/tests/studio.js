// Opens the studio that STUDIO names, in the Chromium on the path. TRIOMINO names the command.

import assert from "node:assert/strict";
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
  execFileSync("bash", ["-c", `triomino() { "$TRIOMINO" "$@" -q; }; ${line}`], {
    cwd: folder,
    stdio: "pipe",
  });
  return readFileSync(join(folder, file));
}

/** Checks that some saved bytes are those of a file that a command line writes. */
export const assertSameBytes = (saved, line, file) =>
  assert.ok(saved.equals(command(line, file)), line);

/** The path of one of the project's sample class lists. */
export const classes = (name) =>
  new URL(`../../../tests/data/classes/${name}`, import.meta.url).pathname;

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
  const context = await browser.newContext({
    viewport: { width: 1366, height: 768 },
    locale: "en-GB",
    ...settings,
  });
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
    /** Clicks some squares of such a board. */
    async click(...squares) {
      for (const square of squares) await page.mouse.click(...(await studio.at(...square)));
      await settled();
    },
    /** Types over a field's text, a key at a time. */
    async type(label, text) {
      const field = page.getByLabel(label, { exact: true });
      await field.selectText();
      await field.pressSequentially(text, { delay: 100 });
      await field.blur();
      await settled();
    },
    /** Drops files on the page. They are given as their contents, by their names. */
    drop(files) {
      const entries = Object.entries(files).map(([name, contents]) => [
        name,
        [...Buffer.from(contents)],
      ]);
      return page.locator(".app").evaluate((app, entries) => {
        const dataTransfer = new DataTransfer();
        for (const [name, bytes] of entries)
          dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        app.dispatchEvent(new DragEvent("drop", { dataTransfer }));
      }, entries);
    },
    /** Opens the studio in another window of the same browser, and returns that page. */
    async inNewWindow(address) {
      const other = await context.newPage();
      await other.goto(url + address);
      await other.locator('.stage[aria-busy="false"]').waitFor();
      return other;
    },
    /** All that the browser has stored, as text: for this window, and for later visits. */
    stored: () =>
      page.evaluate(async () => {
        const resultOf = (request) =>
          new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
        const database = await resultOf(indexedDB.open("triomino"));
        const files = await resultOf(database.transaction("files").objectStore("files").getAll());
        const texts = files.map((bytes) => new TextDecoder().decode(bytes));
        return {
          window: JSON.stringify(sessionStorage),
          lasting: JSON.stringify([localStorage, texts]),
        };
      }),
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
