// Tests the hints of the page of `play`.
/* global chooseHint, fits, freeSquares, searchForCompletion, tileAt */
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { LATE_DEAD_END, close, folder, pageTest } from "./browser.js";
import { pathsIn, says, tilesShown } from "./play.js";

after(close);

writeFileSync(
  join(folder, "partial.txt"),
  ". . . . - - - -\n. 1 1 . - - - -\n. 1 . . - - - -\n. . . . - - - -\n" +
    ". . . . . . . .\n".repeat(4),
);
pageTest(
  "hints finish a shape around its given tiles",
  ["--board", "partial.txt"],
  "",
  async ({ page, at, text }) => {
    await page.mouse.click(...(await at(1, 2)));
    assert.equal(await tilesShown(page), 1);
    for (let left = 14; left > 0; left--) {
      await page.click("#hint");
      await says(page, ` ${left} to go`);
    }
    await page.click("#hint");
    await says(page, "Solved");
    assert.match(await text("command"), /--board partial.txt --step 0/);
  },
);

pageTest(
  "a hint keeps the player's tiles",
  [],
  "#mode=solve&size=16&defect=3,3&tiles=7,7,3",
  async ({ page }) => {
    await page.click("#hint");
    await page.waitForURL(/tiles=7,7,3,0;\d+,\d+,\d,\d$/);
  },
);

pageTest(
  "a dead end is found while the page goes on answering",
  [],
  LATE_DEAD_END,
  async ({ page }) => {
    assert.equal(
      await page.evaluate(
        () => (
          document.getElementById("hint").click(),
          document.getElementById("status").textContent
        ),
      ),
      "Thinking…",
    );
    await says(page, "dead end");
  },
);

pageTest(
  "an impossible board can be tried, and only a hint gives it away",
  ["-s", "5", "-d", "1,1", "--unsolved"],
  "",
  async ({ page, at, text }) => {
    await page.mouse.click(...(await at(3, 3)));
    assert.match(await text("status"), /7 to go/);
    await page.click("#hint");
    await says(page, "no way to cover this board");
  },
);

pageTest(
  "a hint says why, and rings its square",
  ["-s", "4", "-d", "1,1"],
  "#mode=solve",
  async ({ page }) => {
    await page.click("#hint");
    await says(page, "Hint: no other tile can cover row 0, column 0. 4 to go.");
    assert.match((await pathsIn(page, "newest")).at(-1), /^M0 0m\.28 \.5a/);
  },
);

pageTest("a tile that is called forced is so", [], "", async ({ page }) => {
  const hints = await page.evaluate(() => {
    const complete = (board, placed) => {
      const search = searchForCompletion(freeSquares(board, placed), board.cols);
      for (;;) {
        const { done, value } = search.next();
        if (done) return value;
      }
    };
    const hints = [];
    for (let at = 0; at < 49; at++) {
      const board = {
        rows: 7,
        cols: 7,
        defects: [[Math.floor(at / 7), at % 7]],
        outside: [],
        given: [],
      };
      for (const placed = []; placed.length < 16;) {
        const { tile, square, words } = chooseHint(board, placed, complete(board, placed));
        const fitting = Array.from({ length: 36 * 4 }, (_, nth) => ({
          row: Math.floor(nth / 24),
          col: (nth >> 2) % 6,
          gap: nth & 3,
        })).filter((other) => tileAt([other], square) && fits(other, board, placed));
        const possible = fitting.filter((other) => complete(board, [...placed, other]));
        hints.push({ words, fitting: fitting.length, possible: possible.length });
        placed.push(tile);
      }
    }
    return hints;
  });
  for (const { words, fitting, possible } of hints) {
    assert.equal(possible === 1, words !== "play-hinted");
    assert.equal(fitting === 1, words === "play-hinted-only");
  }
  assert.equal(new Set(hints.map(({ words }) => words)).size, 4);
});
