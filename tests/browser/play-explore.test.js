// Tests the mode Explore of the page of `play`.
/* global cellsOf, recursion */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { close, folder, pageTest, triomino } from "./browser.js";
import { fills, marked, pathsIn, says, tilesShown } from "./play.js";

after(close);

pageTest(
  "the script agrees with Rust on every tile and colour up to 16×16",
  [],
  "",
  async ({ page }) => {
    for (const colouring of ["four", "three", "level", "orientation", "none"]) {
      for (const size of [2, 4, 8, 16]) {
        triomino(
          "batch",
          "-q",
          "-s",
          size,
          "--colouring",
          colouring,
          "--template",
          "{index}.json",
          "-o",
          "all",
        );
        const expected = Array.from({ length: size * size }, (_, at) =>
          JSON.parse(readFileSync(join(folder, `all/${at}.json`))).tiles.map(
            ({ cells, colour }) => [cells, colour],
          ),
        );
        const every = ([size, colouring]) =>
          JSON.stringify(
            Array.from({ length: size * size }, (_, at) =>
              recursion(size, [Math.floor(at / size), at % size], colouring).map(({ tile }) => [
                cellsOf(tile),
                tile.colour,
              ]),
            ),
          );
        assert.equal(await page.evaluate(every, [size, colouring]), JSON.stringify(expected));
      }
    }
  },
);

pageTest(
  "dragging the defect moves the tiling, the command and the address",
  ["--palette", "#ee0011,tan,navy,ivory", "-q"],
  "",
  async ({ page, at, text }) => {
    const before = await page.innerHTML("#picture");
    await page.mouse.move(...(await at(0, 0)));
    await page.mouse.down();
    await page.mouse.move(...(await at(5, 6)), { steps: 4 });
    await page.mouse.up();
    await page.mouse.move(...(await at(1, 1)));
    assert.notEqual(await page.innerHTML("#picture"), before);
    assert.equal(
      await text("command"),
      "triomino draw --size 8 --defect 5,6 --palette '#ee0011,tan,navy,ivory' -o board.png",
    );
    await page.keyboard.press("ArrowLeft");
    await page.waitForURL(/defect=5,5$/);
    const moved = await page.innerHTML("#picture");
    await page.reload();
    assert.equal(await page.innerHTML("#picture"), moved);
  },
);

pageTest(
  "the recursion can be scrubbed, stepped, played and resized",
  [],
  "",
  async ({ page, text }) => {
    await page.fill("#step", "7");
    assert.equal(await tilesShown(page), 7);
    await page.click("#back");
    assert.match(await text("command"), / --step 6 /);
    await page.click("#play");
    await page.locator("#count", { hasText: "8 of 21" }).waitFor();
    await page.click("#play");
    await says(page, "Paused");
    await page.selectOption("#size", "64");
    assert.equal(await tilesShown(page), 1365);
  },
);

pageTest(
  "a step names and outlines the board that it splits, and marks what then counts as missing",
  ["-s", "16", "-d", "2,5"],
  "",
  async ({ page, text }) => {
    for (let step = 0; step < 3; step++) await page.click("#forward");
    assert.match(
      await text("status"),
      /^Level 3 of 4\. The 4×4 board from row 0, column 0 is split/,
    );
    assert.ok((await pathsIn(page, "newest")).includes("M0 0h4v4h-4z"));
    assert.deepEqual(await marked(page), ["1,1", "1,2", "2,1", "3,3"]);
    assert.equal(new Set(Object.values(await fills(page))).size, 3);
    const key = await page.$$eval("#key li", (items) =>
      items.map((item) => [item.textContent, item.querySelector("path").getAttribute("fill")]),
    );
    assert.deepEqual(
      key.map(([words]) => words),
      ["level 1", "level 2", "level 3", "level 4", "counts as missing"],
    );
    assert.deepEqual(
      Object.values(await fills(page)).sort(),
      key
        .slice(0, 3)
        .map(([, fill]) => fill)
        .sort(),
    );
    await page.uncheck("#shaded");
    assert.equal(new Set(Object.values(await fills(page))).size, 1);
  },
);

pageTest(
  "it steps by level, also with a remote control, and the command draws that",
  ["-s", "16"],
  "",
  async ({ page, text }) => {
    await page.selectOption("#by", "level");
    for (const expected of [1, 5, 21]) {
      await page.keyboard.press("PageDown");
      assert.equal(await tilesShown(page), expected);
    }
    assert.match(await text("status"), /^Level 3 of 4\. Every 4×4 board is split/);
    assert.equal((await marked(page)).length, 63);
    assert.equal(
      await text("command"),
      "triomino draw --size 16 --defect 0,0 --depth 3 --colouring level -o board.png",
    );
    await page.waitForURL(/by=level&step=3$/);
    await page.reload();
    assert.equal(await tilesShown(page), 21);
  },
);

pageTest("the last tile is outlined too", ["-s", "4"], "#step=4", async ({ page, text }) => {
  await page.click("#forward");
  assert.match(await text("status"), /2×2 board from row 2, column 2/);
  assert.ok((await pathsIn(page, "newest")).includes("M2 2m1 0h1v2h-2v-1h1z"));
  await page.click("#forward");
  assert.deepEqual([await pathsIn(page, "newest"), await tilesShown(page)], [[], 5]);
});

pageTest("a right click leaves the defect where it is", [], "", async ({ page, at, text }) => {
  await page.mouse.click(...(await at(4, 4)), { button: "right" });
  assert.match(await text("command"), /--defect 0,0/);
});

pageTest(
  "a change in the kind of step keeps to the level",
  ["-s", "16"],
  "#by=level&step=3",
  async ({ page }) => {
    await page.selectOption("#by", "tile");
    await says(page, "Level 3 of 4");
  },
);

pageTest("nothing veils the shades that the key explains", [], "#step=8", async ({ page }) => {
  const veils = page.locator("#newest [fill-opacity]");
  assert.deepEqual([await page.locator("#key li").count(), await veils.count()], [4, 0]);
  await page.uncheck("#shaded");
  assert.deepEqual([await page.locator("#key li").count(), await veils.count()], [1, 1]);
});
