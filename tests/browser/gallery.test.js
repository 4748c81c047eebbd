// Tests the gallery of a batch in Chromium.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { HEART, PHONE, close, folder, isInView, pageTest, swipe } from "./browser.js";

after(close);

const shown = async (page) => (await page.getAttribute("#view img", "src")).split("/").pop();

async function middleOf(page, row, col, side) {
  const { x, y, width } = await page.locator("#map").boundingBox();
  return [x + ((col + 0.5) * width) / side, y + ((row + 0.5) * width) / side];
}

pageTest(
  "the large view follows the pointer, the arrows and the buttons",
  ["batch"],
  "",
  async ({ page, text }) => {
    await page.mouse.move(...(await middleOf(page, 2, 5, 8)));
    assert.deepEqual([await shown(page), await text("name")], ["r2-c5.png", "2,5"]);
    assert.match(await page.getAttribute("#view img", "alt"), /row 2, column 5/);
    for (const key of ["Down", "Right", "Right", "Right"]) await page.keyboard.press(`Arrow${key}`);
    assert.equal(await shown(page), "r3-c7.png");
    await page.click("#next");
    assert.equal(await shown(page), "r4-c0.png");
  },
);

pageTest(
  "on a phone it is large, and follows a finger",
  ["batch", "-s", "16", "--width", "300"],
  "",
  async ({ page }) => {
    await swipe(page, await middleOf(page, 1, 1, 16), await middleOf(page, 12, 9, 16));
    await page.locator("#name", { hasText: "12,9" }).waitFor();
    const { width, height } = await page.locator("#view img").boundingBox();
    assert.ok(Math.min(width, height) > 280);
    assert.deepEqual(
      await Promise.all(["#view img", "#map", "#next"].map((id) => isInView(page, id))),
      [true, true, true],
    );
  },
  PHONE,
);

pageTest(
  "an address opens at a square, and one with no tiling says so",
  ["batch", "-s", "5", "--axes", "chess"],
  "#c3",
  async ({ page, text }) => {
    assert.match(await page.getAttribute("#view img", "alt"), /at c3/);
    await page.keyboard.press("ArrowUp");
    assert.equal(await text("name"), "c4");
    assert.match(await text("view"), /^No tiling: .* 9 marks but only 8 tiles/);
  },
);

pageTest(
  "up to symmetry, the heading says so and the arrows reach every picture",
  ["batch", "--up-to-symmetry"],
  "",
  async ({ page }) => {
    assert.equal(
      await page.textContent("h1"),
      "Every defect position on the 8×8 board, up to symmetry",
    );
    for (let step = 0; step < 4; step++) await page.keyboard.press("ArrowDown");
    assert.equal(await shown(page), "r3-c3.png");
  },
);

writeFileSync(join(folder, "heart.txt"), HEART);
pageTest(
  "a shape is not called a board",
  ["batch", "--board", "heart.txt"],
  "",
  async ({ page }) => {
    assert.equal(await page.textContent("h1"), "Every defect position in this shape");
  },
);

pageTest(
  "a click holds a picture, and the address follows",
  ["batch", "--axes", "chess"],
  "#2,1",
  async ({ page, text }) => {
    assert.equal(await text("name"), "b6");
    await page.mouse.click(...(await middleOf(page, 4, 6, 8)));
    await page.mouse.move(...(await middleOf(page, 4, 0, 8)), { steps: 6 });
    assert.deepEqual([await shown(page), new URL(page.url()).hash], ["r4-c6.png", "#g4"]);
  },
);
