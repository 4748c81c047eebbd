// Tests the words, the style and the embedding of the page of `play`.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { close, folder, pageTest } from "./browser.js";

after(close);

const TITLE = '</script><b>&amp; {script} "';
pageTest(
  "a title stays text",
  ["--title", TITLE, "--alt", "</script><!--"],
  "",
  async ({ page }) => {
    assert.deepEqual(
      [await page.title(), await page.textContent("h1"), await page.locator("b").count()],
      [TITLE, TITLE, 0],
    );
    assert.equal(await page.getAttribute("#board", "aria-label"), "</script><!--");
  },
);

pageTest("it works in a sandboxed frame", [], "", async ({ page }) => {
  const html = readFileSync(join(folder, "page.html"), "utf8");
  await page.evaluate(
    (srcdoc) =>
      document.body.replaceChildren(
        Object.assign(document.createElement("iframe"), { sandbox: "allow-scripts", srcdoc }),
      ),
    html,
  );
  await page.frameLocator("iframe").locator("#back").click();
  await page.frameLocator("iframe").locator("#count", { hasText: "20 of 21" }).waitFor();
  await page.waitForTimeout(300);
});

pageTest(
  "the title and the alt text follow the defect",
  ["--title", "Missing: {chess} {row:02}", "--alt", "column {col}", "--one-based"],
  "",
  async ({ page, at, text }) => {
    await page.mouse.click(...(await at(5, 2)));
    assert.deepEqual(
      [await page.title(), await text("title"), await page.getAttribute("#board", "aria-label")],
      ["Missing: c3 06", "Missing: c3 06", "column 3"],
    );
  },
);

pageTest("WebKit gets every rule of `user-select`", [], "", async ({ page }) => {
  const style = await page.textContent("style");
  const values = (pattern) => [...style.matchAll(pattern)].map(([, value]) => value);
  assert.deepEqual(values(/-webkit-user-select: (\w+)/g), ["none", "all"]);
  assert.deepEqual(values(/ user-select: (\w+)/g), ["none", "all"]);
});
