// Tests the main paths in Firefox and in WebKit. The other tests use Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import puppeteer from "puppeteer-core";

import { assertSameBytes, close, command, folder, onPath, url, written } from "./studio.js";
import { openWebKit } from "./webkit.js";

after(close);

test("in Firefox a figure, a batch and a handout have the command's bytes", async () => {
  const downloads = join(folder, "firefox");
  const extraPrefsFirefox = {
    "browser.download.folderList": 2,
    "browser.download.dir": downloads,
    "pdfjs.disabled": true,
    "intl.accept_languages": "en-GB",
    "browser.download.alwaysOpenPanel": false,
  };
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: onPath("firefox-esr"),
    extraPrefsFirefox,
    defaultViewport: { width: 1366, height: 768 },
  });
  try {
    const page = await browser.newPage();
    await page.goto(url);
    const click = async (selector) => (await page.waitForSelector(selector)).click();
    const saved = async (name) => {
      await page.waitForSelector('.stage[aria-busy="false"] img');
      await click("button.main");
      await page.waitForSelector(`.save ::-p-text(${name})`);
      const isWhole = () =>
        existsSync(join(downloads, name)) && statSync(join(downloads, name)).size > 0;
      for (let waits = 0; waits < 200 && !isWhole(); waits++) await pause(100);
      return readFileSync(join(downloads, name));
    };
    const { x, y, width } = await (await page.waitForSelector(".pointer")).boundingBox();
    await page.mouse.move(x + 0.5 * width, y + 0.55 * width);
    await page.mouse.down();
    await page.mouse.move(x + 0.19 * width, y + 0.81 * width, { steps: 5 });
    await page.mouse.up();
    assertSameBytes(await saved("figure.png"), "triomino draw -d 6,1 -o a.png", "a.png");
    await click("nav button:nth-child(2)");
    await click(".tools button:last-child");
    assertSameBytes(
      await saved("boards.zip"),
      "triomino batch --gallery index.html --zip a.zip",
      "a.zip",
    );
    await click("nav button:nth-child(3)");
    assertSameBytes(await saved("sheets.pdf"), "triomino handout ladder -o a.pdf", "a.pdf");
  } finally {
    await browser.close();
  }
});

test("in WebKit a figure, a batch and a handout have the command's bytes and their types", async () => {
  const webkit = await openWebKit(url);
  try {
    const assertSaves = async (type, line, file) => {
      const download = await webkit.saved();
      assert.equal(download.type, type);
      assertSameBytes(download.bytes, line, file);
    };
    await webkit.drag(".pointer", [0.5, 0.55], [0.19, 0.81]);
    assert.equal(
      await webkit.run('getComputedStyle(document.querySelector(".pointer")).webkitUserSelect'),
      "none",
    );
    await assertSaves("image/png", "triomino draw -d 6,1 -o a.png", "a.png");
    await webkit.click("nav button:nth-child(2)");
    await webkit.click(".tools button:last-child");
    await assertSaves(
      "application/zip",
      "triomino batch --gallery index.html --zip a.zip",
      "a.zip",
    );
    await webkit.click("nav button:nth-child(3)");
    await webkit.click("[name=paper] [value=a5]");
    await assertSaves("application/pdf", "triomino handout ladder --paper a5 -o a.pdf", "a.pdf");
    await webkit.fill("[name=names]", "王芳\nשרה");
    const sheets = written("webkit.pdf", (await webkit.saved()).bytes);
    assert.match(execFileSync("pdftotext", [sheets, "-"], { encoding: "utf8" }), /王芳/);
    // No font has this character, so the browser would draw only a box.
    await webkit.fill("[name=names]", "李\u{3134A}");
    await webkit.waitFor('/need a font file/.test(document.querySelector(".notice")?.textContent)');
  } finally {
    await webkit.close();
  }
});

test("in WebKit the page to play with moves its defect and gives a hint", async () => {
  command("triomino play -d 2,5 -o play.html", "play.html");
  const webkit = await openWebKit(`file://${join(folder, "play.html")}`);
  try {
    await webkit.drag("#board", [0.69, 0.31], [0.19, 0.81]);
    await webkit.waitFor('/6,1/.test(document.querySelector("#command").textContent)');
    assert.equal((await webkit.saved("#png")).type, "image/png");
    await webkit.click("#solve");
    const status = 'document.querySelector("#status").textContent';
    await webkit.click("#hint");
    await webkit.waitFor(`/20/.test(${status})`);
  } finally {
    await webkit.close();
  }
});
