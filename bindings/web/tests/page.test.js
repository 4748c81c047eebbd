// Tests the page as a whole: its size and its words, on a phone, and for screen readers.
/* global axe */
import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";

import { PHONE } from "./studio.js";
import { studioTest } from "./harness.js";

test("it is one file of under 5 MB, and has the same words in every language", () => {
  // The page under test may be a quick build, which is larger than the one that is shipped.
  assert.ok(statSync(new URL("../../../output/studio.html", import.meta.url)).size < 5e6);
  const words = new URL("../src/words/", import.meta.url);
  const catalogues = readdirSync(words).filter((name) => name.endsWith(".ftl"));
  const outline = (name) =>
    readFileSync(new URL(name, words), "utf8").match(/^[\w-]+(?= = \S)|\$\w+/gm);
  assert.equal(catalogues.length, 7);
  for (const name of catalogues) assert.deepEqual(outline(name), outline("en.ftl"), name);
});

test("it carries the notices of all that it holds", () => {
  const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
  const notices = read("NOTICES.txt").replaceAll("--", "- -");
  assert.ok(read("output/studio.html").includes(notices), "run bindings/web/build");
});

studioTest(
  "on a phone a tap moves the defect, a swipe scrolls, and nothing sticks out",
  "",
  async ({ page, at, describes, press, alt }) => {
    await page.touchscreen.tap(...(await at(6, 1)));
    await describes("row 6, column 1");
    const [x, y] = await at(7, 4);
    const input = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      input.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x, y });
    for (let rise = 20; rise <= 200; rise += 20) await touch("touchMove", { x, y: y - rise });
    await touch("touchEnd");
    await page.waitForFunction(() => scrollY > 100);
    assert.match(await alt(), /row 6, column 1/);
    for (const language of ["de", "ru", "fr", "ar"]) {
      await page.selectOption("[name=language]", language);
      for (const tab of await page.locator("nav button").all()) {
        await tab.click();
        assert.equal(
          await page.evaluate(() => document.documentElement.scrollWidth),
          375,
          `${language}: ${await tab.textContent()}`,
        );
      }
    }
    await press("شكل");
    assert.match(await alt(), /الصف 6/);
  },
  PHONE,
);

studioTest(
  "it starts in the browser's language only if it has that script",
  "",
  async ({ page }) => {
    for (const [tags, expected] of [
      [["zh-CN", "zh"], "zh"],
      [["zh-Hans-HK"], "zh"],
      [["zh-TW", "zh", "fr"], "fr"],
      [["zh-Hant"], "en"],
      [["zh-HK", "zh-CN"], "zh"],
      [["ru-Latn", "de-AT"], "de"],
    ]) {
      await page.addInitScript((value) => {
        Object.defineProperty(navigator, "languages", { value, configurable: true });
      }, tags);
      await page.reload();
      await page.waitForSelector("nav button");
      assert.equal(await page.getAttribute("html", "lang"), expected, String(tags));
    }
  },
);

for (const [colorScheme, locale] of [
  ["light", "en-GB"],
  ["dark", "ar"],
]) {
  studioTest(
    `axe finds nothing serious in the ${colorScheme} page in ${locale}`,
    "",
    async ({ page, settled }) => {
      assert.equal(await page.getAttribute("html", "lang"), locale.slice(0, 2));
      await page.evaluate(
        readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"),
      );
      for (const tab of await page.locator("nav button").all()) {
        await tab.click();
        await settled();
        await page.evaluate(() =>
          document.querySelectorAll("details").forEach((section) => (section.open = true)),
        );
        const { violations, passes } = await page.evaluate(() => axe.run());
        const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
        assert.deepEqual(
          serious.map(({ id, nodes }) => [id, nodes[0].html]),
          [],
        );
        assert.ok(passes.length > 15);
      }
    },
    { colorScheme, locale },
  );
}

studioTest(
  "on a phone the preview stays in view, and every target is 44 px",
  "",
  async ({ page, settled }) => {
    for (const tab of await page.locator("nav button").all()) {
      await tab.click();
      await settled();
      await page.evaluate(() => {
        document.querySelectorAll("details").forEach((section) => (section.open = true));
        scrollTo(0, document.body.scrollHeight);
      });
      const stage = await page.locator(".stage").boundingBox();
      assert.ok(
        stage.y >= 0 && stage.y + stage.height < PHONE.viewport.height / 2,
        await tab.textContent(),
      );
      const small = await page.evaluate(() => {
        const targets = [...document.querySelectorAll("button, select, summary, textarea, input")];
        // A checkbox is pressed through its label.
        const boxOf = (target) =>
          (target.type === "checkbox" ? target.labels[0] : target).getBoundingClientRect();
        const isSmall = ({ width, height }) => width > 0 && Math.min(width, height) < 43.9;
        return targets.filter((target) => isSmall(boxOf(target))).map((target) => target.outerHTML);
      });
      assert.deepEqual(small, []);
    }
  },
  PHONE,
);
