// Tests the page of `play` on a phone.
import assert from "node:assert/strict";
import { after } from "node:test";
import { PHONE, close, isInView, pageTest, swipe } from "./browser.js";
import { says } from "./play.js";

after(close);

for (const mode of ["solve", "explore"]) {
  pageTest(
    `a scroll that starts on the board only scrolls, in ${mode}`,
    [],
    `#mode=${mode}`,
    async ({ page, at }) => {
      const before = await page.innerHTML("#picture");
      await swipe(page, await at(6, 4), await at(1, 4));
      await page.waitForFunction(() => scrollY > 20);
      assert.equal(await page.innerHTML("#picture"), before);
      assert.equal(
        await page.$eval("#board", (board) => getComputedStyle(board).webkitTapHighlightColor),
        "rgba(0, 0, 0, 0)",
      );
    },
    PHONE,
  );
}

pageTest(
  "a finger on the defect drags it",
  ["-d", "6,4"],
  "",
  async ({ page, at }) => {
    await swipe(page, await at(6, 4), await at(1, 3));
    await page.waitForURL(/defect=1,3$/);
    assert.equal(await page.evaluate(() => scrollY), 0);
  },
  PHONE,
);

pageTest(
  "a tall board on a phone leaves its status and buttons in view",
  ["-s", "15x2"],
  "",
  async ({ page, at }) => {
    for (const [down, col] of [
      [0, 0],
      [2, 1],
    ])
      for (let row = down; row < 15; row += 3) await page.touchscreen.tap(...(await at(row, col)));
    await says(page, "Solved");
    assert.deepEqual(
      await Promise.all(["#board", "#status", "#undo"].map((id) => isInView(page, id))),
      [true, true, true],
    );
  },
  PHONE,
);

for (const [down, right] of [
  [0, 1],
  [1, 0],
  [-1, -1],
]) {
  pageTest(
    `on 32×32, a finger ${down},${right} from the defect drags it as far as it goes`,
    ["-s", "32", "-d", "24,16"],
    "",
    async ({ page, at, text }) => {
      await swipe(page, await at(24 + down, 16 + right), await at(8 + down, 12 + right));
      await page.waitForURL(/defect=8,12$/);
      assert.equal(await page.evaluate(() => scrollY), 0);
      await page.touchscreen.tap(...(await at(8 + down, 12 + right)));
      assert.ok((await text("command")).includes(`--defect ${8 + down},${12 + right} `));
    },
    PHONE,
  );
}

pageTest(
  "a scroll from the slider keeps the step, and a tap or a slide changes it",
  [],
  "#step=3",
  async ({ page, text }) => {
    const along = async (share) => {
      const { x, y, width, height } = await page.locator("#step").boundingBox();
      return [x + share * width, y + height / 2];
    };
    await page.locator("#step").scrollIntoViewIfNeeded();
    await page.touchscreen.tap(...(await along(0.99)));
    assert.equal(await text("count"), "21 of 21");
    await swipe(page, await along(0.95), await along(0));
    assert.equal(await text("count"), "0 of 21");
    const before = await page.evaluate(() => scrollY);
    const [x, y] = await along(0.7);
    await swipe(page, [x, y], [x + 5, y - 150]);
    await page.waitForFunction((before) => scrollY > before + 20, before);
    assert.deepEqual([await text("count"), await page.inputValue("#step")], ["0 of 21", "0"]);
  },
  PHONE,
);

for (const language of ["en", "de", "es", "fr", "ru", "zh", "ar"]) {
  pageTest(
    `every target is 44 px on a narrow phone, in ${language}`,
    ["--lang", language],
    "",
    async ({ page }) => {
      for (const mode of ["#explore", "#solve"]) {
        await page.tap(mode);
        const small = await page.$$eval("button, select, label, #step", (targets) =>
          targets
            .filter((target) => target.checkVisibility())
            .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
            .map((target) => target.outerHTML),
        );
        assert.deepEqual(small, []);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
      }
    },
    { ...PHONE, viewport: { width: 320, height: 568 } },
  );
}
