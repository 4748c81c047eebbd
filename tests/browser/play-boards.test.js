// Tests the page of `play` on boards that the recursion does not cover.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { HEART, close, folder, pageTest, triomino } from "./browser.js";
import { fills, says, tilesShown } from "./play.js";

after(close);

writeFileSync(join(folder, "heart.txt"), HEART);
for (const [board, defect, rows, cols] of [
  [["-s", "5"], "2,2", 5, 5],
  [["-s", "7", "--shuffle", "--seed", "3"], "0,0", 7, 7],
  [["--board", "heart.txt"], "2,3", 7, 8],
]) {
  pageTest(
    `on ${board.join(" ")}, each place of the defect has the command's tiles or its reason`,
    [...board, "-d", defect],
    "",
    async ({ page, at, text }) => {
      await page.click("#explore");
      const seen = new Set();
      for (let square = 0; square < rows * cols; square++) {
        const [row, col] = [Math.floor(square / cols), square % cols];
        await page.mouse.click(...(await at(row, col)));
        const [, ...line] = (await text("command")).replace(" -o board.png", "").split(" ");
        seen.add(line[line.indexOf("--defect") + 1]);
        const drawn = JSON.parse(triomino(...line, "--format", "json", "-o", "-"));
        const shown = Object.keys(await fills(page))
          .map((d) => d.match(/^\d+ \d+/)[0])
          .sort();
        assert.deepEqual(
          shown,
          drawn.tiles
            .map(({ cells }) =>
              [1, 0].map((axis) => Math.min(...cells.map((cell) => cell[axis]))).join(" "),
            )
            .sort(),
        );
        assert.equal(/No tiling: \w.*\./.test(await text("status")), shown.length === 0);
      }
      assert.equal(seen.size, board[0] === "-s" ? rows * cols : HEART.match(/\./g).length);
    },
  );
}

for (const board of [
  ["-s", "6"],
  ["-s", "14"],
]) {
  pageTest(
    `${board.join(" ")} does not say that its defect moves`,
    board,
    "#mode=explore",
    async ({ page }) => {
      assert.doesNotMatch(await page.innerText("#keys"), /move/);
    },
  );
}

pageTest(
  "a puzzle keeps its given tiles apart, holds no answer, and is solved by hints",
  ["--puzzle", "medium", "--seed", "4", "--lang", "de"],
  "#mode=explore",
  async ({ page, at, text }) => {
    const { tiles } = JSON.parse(
      triomino("draw", "--puzzle", "medium", "--seed", "4", "--format", "json", "-o", "-"),
    );
    const given = await fills(page);
    assert.deepEqual(
      [Object.keys(given).length, new Set(Object.values(given)).size],
      [tiles.length, 1],
    );
    assert.deepEqual(JSON.parse(await text("config")).custom.answers, {});
    assert.deepEqual(
      [await page.isVisible("#explore"), await text("key")],
      [false, "vorgegebener Stein"],
    );
    assert.equal(
      await text("command"),
      "triomino draw --size 8x8 --puzzle medium --seed 4 --defect 0,0 -o board.png",
    );
    await page.mouse.click(...(await at(...tiles[0].cells[0])));
    await says(page, "vorgegeben");
    for (let laid = tiles.length; laid < 21; laid++) {
      await page.click("#hint");
      await says(page, laid < 20 ? `Noch ${20 - laid}.` : "Gelöst");
    }
    assert.equal(
      Object.values(await fills(page)).filter((fill) => fill === Object.values(given)[0]).length,
      tiles.length,
    );
  },
);

pageTest(
  "a placed tile is given, and the command has it",
  ["-s", "4", "--tile", "b3 c3 b2", "-d", "4,4", "--one-based"],
  "",
  async ({ page, at, text }) => {
    await page.mouse.click(...(await at(1, 1)));
    await says(page, "That tile is given");
    await page.click("#explore");
    assert.equal(await tilesShown(page), 5);
    assert.equal(
      await text("command"),
      "triomino draw --size 4x4 --tile '2,2 2,3 3,2' --defect 4,4 --one-based -o board.png",
    );
  },
);
