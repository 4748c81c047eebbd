/* global recursiveTiles, cellsOf */
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { LATE_DEAD_END, close, folder, open, triomino } from "./browser.js";

after(close);

/** A test on a page, which must end with no error and no request. */
const on = (name, options, address, body, settings) =>
  test(name, async () => {
    const opened = await open(options, address, settings);
    await body(opened);
    assert.deepEqual(opened.problems, []);
    await opened.page.close();
  });

const says = (page, words) => page.locator("#status", { hasText: words }).waitFor();
const tilesShown = async (page) => (await page.innerHTML("#picture")).match(/h-2v-1h1z|h1v1h1v1h-2z|h2v2h-1v-1h-1z|h2v1h-1v1h-1z/g)?.length ?? 0;

on("the script agrees with Rust on every tile and colour up to 16×16", [], "", async ({ page }) => {
  for (const colouring of ["four", "three", "level", "orientation", "none"]) {
    for (const size of [2, 4, 8, 16]) {
      triomino("batch", "-q", "-s", size, "--colouring", colouring, "--template", "{index}.json", "-o", "all");
      const expected = Array.from({ length: size * size }, (_, at) =>
        JSON.parse(readFileSync(join(folder, `all/${at}.json`))).tiles.map(({ cells, colour }) => [cells, colour]));
      const every = ([size, colouring]) => JSON.stringify(Array.from({ length: size * size }, (_, at) =>
        recursiveTiles(size, [Math.floor(at / size), at % size], colouring).map((tile) => [cellsOf(tile), tile.colour])));
      assert.equal(await page.evaluate(every, [size, colouring]), JSON.stringify(expected));
    }
  }
});

on("dragging the defect moves the tiling, the command and the address", ["--palette", "#ee0011,tan,navy,ivory", "-q"], "", async ({ page, at, text }) => {
  const before = await page.innerHTML("#picture");
  await page.mouse.move(...(await at(0, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await at(5, 6)), { steps: 4 });
  await page.mouse.up();
  await page.mouse.move(...(await at(1, 1)));
  assert.notEqual(await page.innerHTML("#picture"), before);
  assert.equal(await text("command"), "triomino draw --size 8 --defect 5,6 --palette '#ee0011,tan,navy,ivory' -o board.png");
  await page.keyboard.press("ArrowLeft");
  await page.waitForURL(/defect=5,5$/);
  const moved = await page.innerHTML("#picture");
  await page.reload();
  assert.equal(await page.innerHTML("#picture"), moved);
});

on("the recursion can be scrubbed, stepped, played and resized", [], "", async ({ page, text }) => {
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
});

const CORNERS = [[0, 0], [0, 3], [3, 0], [3, 3], [2, 1]];

on("4×4 is solved by clicks", ["-s", "4", "-d", "1,2"], "", async ({ page, at }) => {
  await page.click("#solve");
  await page.mouse.click(...(await at(2, 2)));
  await page.mouse.click(...(await at(2, 2)), { button: "right" });
  await says(page, "turned");
  await page.mouse.click(...(await at(2, 2)));
  assert.equal(await tilesShown(page), 0);
  for (const cell of CORNERS) await page.mouse.click(...(await at(...cell)));
  await says(page, "Solved");
  await page.click("#undo");
  assert.equal(await tilesShown(page), 4);
});

on("4×4 is solved by touch on a phone", ["-s", "4", "-d", "1,2"], "#mode=solve", async ({ page, at }) => {
  for (const cell of CORNERS) await page.touchscreen.tap(...(await at(...cell)));
  await says(page, "Solved");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
  assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
}, { hasTouch: true, viewport: { width: 375, height: 667 }, reducedMotion: "reduce" });

on("4×4 is solved by keys", ["-s", "4", "-d", "1,2"], "#mode=solve", async ({ page }) => {
  await page.keyboard.press("Tab");
  const keys = { "<": "ArrowLeft", ">": "ArrowRight", "^": "ArrowUp", v: "ArrowDown", "!": "Enter", x: "Delete" };
  for (const key of "!x!>>>!vvv!u!<<<!^>r!") await page.keyboard.press(keys[key] ?? key);
  await says(page, "Solved");
});

writeFileSync(join(folder, "partial.txt"), ". . . . - - - -\n. 1 1 . - - - -\n. 1 . . - - - -\n. . . . - - - -\n" + ". . . . . . . .\n".repeat(4));
on("hints finish a shape around its given tiles", ["--board", "partial.txt"], "", async ({ page, at, text }) => {
  await page.mouse.click(...(await at(1, 2)));
  assert.equal(await tilesShown(page), 1);
  for (let left = 14; left > 0; left--) {
    await page.click("#hint");
    await says(page, ` ${left} to go`);
  }
  await page.click("#hint");
  await says(page, "Solved");
  assert.match(await text("command"), /--board partial.txt --step 0/);
});

on("a hint keeps the player's tiles", [], "#mode=solve&size=16&defect=3,3&tiles=7,7,3", async ({ page }) => {
  await page.click("#hint");
  await page.waitForURL(/tiles=7,7,3;\d+,\d+,\d$/);
});

on("a dead end is found while the page goes on answering", [], LATE_DEAD_END, async ({ page }) => {
  assert.equal(await page.evaluate(() => (document.getElementById("hint").click(), document.getElementById("status").textContent)), "Thinking…");
  await says(page, "dead end");
});

const TITLE = '</script><b>&amp; {script} "';
on("a title stays text", ["--title", TITLE, "--alt", "</script><!--"], "", async ({ page }) => {
  assert.deepEqual([await page.title(), await page.textContent("h1"), await page.locator("b").count()], [TITLE, TITLE, 0]);
  assert.equal(await page.getAttribute("#board", "aria-label"), "</script><!--");
});

for (const address of ["#size=7", "#size=4&defect=9,9", "#%E0%A4", "#step=99", "#mode=solve&tiles=0,0,0;0,0,1", "#size=64&mode=solve", "#defect=<b>", "#size=0"]) {
  on(`the mangled address ${address} gives the page's own board`, ["-d", "2,5"], address, async ({ text }) => {
    assert.equal(await text("command"), "triomino draw --size 8 --defect 2,5 -o board.png");
  });
}

on("the picture downloads as SVG and PNG", [], "#step=3", async ({ page }) => {
  const saved = async (id) => {
    const [download] = await Promise.all([page.waitForEvent("download"), page.click(id)]);
    return readFileSync(await download.path());
  };
  assert.match(String(await saved("#svg")), /^<svg xmlns.*<title>Board of 8 by 8.*#4c84c4/);
  const png = await saved("#png");
  assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16)], ["PNG", 1004]);
});

on("it works in a sandboxed frame", [], "", async ({ page }) => {
  const html = readFileSync(join(folder, "page.html"), "utf8");
  await page.evaluate((srcdoc) => document.body.replaceChildren(Object.assign(document.createElement("iframe"), { sandbox: "allow-scripts", srcdoc })), html);
  await page.frameLocator("iframe").locator("#back").click();
  await page.frameLocator("iframe").locator("#count", { hasText: "20 of 21" }).waitFor();
  await page.waitForTimeout(300);
});
