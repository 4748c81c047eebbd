// Tests that the studio prints any script that the browser can show, with no font file.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import puppeteer from "puppeteer-core";

import { close, command, folder, onPath, open, url, written } from "./studio.js";

after(close);

const NAMES = [
  "Amy Lee",
  "王小明",
  "山田さくら",
  "김민준",
  "प्रिया शर्मा",
  "สมศักดิ์ ใจดี",
  "שרה כהן",
  "አበበ ቢቂላ",
  "அருண் குமார்",
];
/** No font has the first, and the second is either missing too or in colour. */
const UNPRINTABLE = ["\u{3134A}", "🦄"];
const ASKS_FOR_FONT = "Some letters need a font file";

/** Waits for the note that the browser's fonts were used, which may be folded away. */
const notesFonts = (page) => page.getByText("this browser's fonts").waitFor({ state: "attached" });

function assertHasNames(pdf) {
  const text = execFileSync("pdftotext", ["-", "-"], { input: pdf, encoding: "utf8" });
  for (const name of NAMES) assert.ok(text.includes(name), name);
}

/** A PDF's first page at 150 dpi, as a byte of grey for each pixel after a short header. */
const greys = (pdf) =>
  execFileSync("pdftoppm", ["-gray", "-r", "150", "-singlefile", "-"], {
    input: pdf,
    maxBuffer: 1e8,
  });

test("a class in many scripts is saved, and its names stay text", async () => {
  const { page, saved, problems } = await open("#handout");
  await page.getByLabel("Names", { exact: true }).fill(NAMES.join("\n"));
  await notesFonts(page);
  assertHasNames(await saved("Save sheets"));
  assert.deepEqual(problems, []);
  await page.context().close();
});

test("a drawn name looks as it does in the font itself", async () => {
  const { page, saved } = await open("#handout");
  // There are no spaces, since the command would take those from the system's fonts too.
  const name = "สมศักดิ์王小明שרה";
  await page.getByLabel("Names", { exact: true }).fill(name);
  await notesFonts(page);
  const drawn = greys(await saved("Save sheets"));
  written("names", name);
  const typeset = greys(command("triomino handout ladder --names names -o a.pdf", "a.pdf"));
  assert.equal(drawn.length, typeset.length);
  const differing = drawn.filter((grey, at) => Math.abs(grey - typeset[at]) > 128).length;
  // Poppler rounds the place of each glyph. A name that is off by one pixel changes over 500.
  assert.ok(differing < 200, `${differing} pixels differ`);
  await page.context().close();
});

test("a box or a colour emoji asks for a font file", async () => {
  for (const character of UNPRINTABLE) {
    const { page, shows } = await open("#handout");
    await page.getByLabel("Names", { exact: true }).fill(`王小明\n李${character}`);
    await shows(ASKS_FOR_FONT);
    await shows(`U+${character.codePointAt(0).toString(16).toUpperCase()}`);
    await page.context().close();
  }
});

test("Firefox draws the same names, and its boxes are known too", async () => {
  const downloads = join(folder, "lettering");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: onPath("firefox-esr"),
    extraPrefsFirefox: {
      "browser.download.folderList": 2,
      "browser.download.dir": downloads,
      "pdfjs.disabled": true,
      "browser.download.alwaysOpenPanel": false,
    },
    defaultViewport: { width: 1366, height: 768 },
  });
  try {
    const page = await browser.newPage();
    await page.goto(url + "#handout");
    const field = await page.waitForSelector("textarea");
    const fill = (text) =>
      field.evaluate((field, text) => {
        field.value = text;
        field.dispatchEvent(new Event("input", { bubbles: true }));
      }, text);
    for (const character of UNPRINTABLE) {
      await fill(`李${character}`);
      const code = character.codePointAt(0).toString(16).toUpperCase();
      await page.waitForSelector(`::-p-text(${code})`);
    }
    await fill(NAMES.join("\n"));
    await page.waitForSelector("::-p-text(come from this browser)");
    await page.click("::-p-text(Save sheets)");
    const path = join(downloads, "sheets.pdf");
    const isWhole = () => existsSync(path) && readFileSync(path).includes("%%EOF");
    for (let waits = 0; waits < 200 && !isWhole(); waits++) await pause(100);
    assertHasNames(readFileSync(path));
  } finally {
    await browser.close();
  }
});
