// Tests the mode Solve of the page of `play`.
/* global cellsOf, withTile */
import assert from "node:assert/strict";
import { after } from "node:test";
import { PHONE, close, pageTest, triomino } from "./browser.js";
import { fills, says, tilesShown } from "./play.js";

after(close);

const CORNERS = [
  [0, 0],
  [0, 3],
  [3, 0],
  [3, 3],
  [2, 1],
];

pageTest("4×4 is solved by clicks", ["-s", "4", "-d", "1,2"], "", async ({ page, at }) => {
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

pageTest(
  "4×4 is solved by touch on a phone",
  ["-s", "4", "-d", "1,2"],
  "#mode=solve",
  async ({ page, at }) => {
    for (const cell of CORNERS) await page.touchscreen.tap(...(await at(...cell)));
    await says(page, "Solved");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
    assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
  },
  PHONE,
);

pageTest("4×4 is solved by keys", ["-s", "4", "-d", "1,2"], "#mode=solve", async ({ page }) => {
  await page.keyboard.press("Tab");
  const keys = {
    "<": "ArrowLeft",
    ">": "ArrowRight",
    "^": "ArrowUp",
    v: "ArrowDown",
    "!": "Enter",
    x: "Delete",
  };
  for (const key of "!x!>>>!vvv!u!<<<!^>r!") await page.keyboard.press(keys[key] ?? key);
  await says(page, "Solved");
});

pageTest(
  "Turn turns the tile that was placed last, whatever the mouse crosses",
  [],
  "#mode=solve",
  async ({ page, at }) => {
    for (const cell of [
      [1, 6],
      [1, 1],
    ])
      await page.mouse.click(...(await at(...cell)));
    await page.mouse.move(...(await at(1, 6)), { steps: 10 });
    await page.click("#turn");
    await page.waitForURL(/tiles=1,6,3,0;1,0,2,1$/);
  },
);

pageTest(
  "work outlasts exploring, a reload, another size, and Clear",
  ["-d", "2,5"],
  "#mode=solve",
  async ({ page, at }) => {
    for (let left = 20; left > 10; left--) {
      await page.click("#hint");
      await says(page, ` ${left} to go`);
    }
    const work = await page.innerHTML("#picture");
    await page.click("#explore");
    await page.mouse.click(...(await at(7, 7)));
    await page.waitForURL(/defect=7,7&around=2,5/);
    await page.reload();
    await page.click("#solve");
    await says(page, "as you left them");
    assert.equal(await page.innerHTML("#picture"), work);
    for (const size of ["2", "16", "8"]) await page.selectOption("#size", size);
    assert.equal(await page.innerHTML("#picture"), work);
    await page.click("#clear");
    await page.click("#explore");
    await page.mouse.click(...(await at(7, 7)));
    await page.click("#solve");
    await page.waitForURL(/mode=solve&size=8&defect=7,7$/);
    await page.click("#undo");
    assert.equal(await page.innerHTML("#picture"), work);
  },
);

pageTest(
  "tiles keep their colours when one is removed, also after a reload",
  [],
  "#mode=solve",
  async ({ page, at }) => {
    for (const cell of [
      [0, 2],
      [0, 4],
      [0, 6],
      [2, 0],
      [2, 2],
      [2, 4],
      [2, 6],
      [4, 0],
    ])
      await page.mouse.click(...(await at(...cell)));
    const before = await fills(page);
    await page.mouse.click(...(await at(0, 4)));
    delete before["4 0h2v1h-1v1h-1z"];
    assert.deepEqual([await fills(page), Object.keys(before).length], [before, 7]);
    await page.waitForURL(/tiles=0,2,3,0;0,6,/);
    await page.reload();
    assert.deepEqual(await fills(page), before);
  },
);

pageTest("neighbours differ, in whatever order a board is filled", [], "", async ({ page }) => {
  let recoloured = 0;
  for (let seed = 0; seed < 12; seed++) {
    const tiling = JSON.parse(
      triomino("draw", "-s", "16", "--shuffle", "--seed", seed, "--format", "json", "-o", "-"),
    ).tiles;
    const tiles = tiling
      .map((_, nth) => tiling[(nth * [1, 7, 23][seed % 3]) % 85].cells)
      .map((cells) => {
        const [row, col] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
        return {
          row,
          col,
          gap: 6 - cells.reduce((sum, cell) => sum + 2 * (cell[0] - row) + cell[1] - col, 0),
          colour: 0,
        };
      });
    const laid = await page.evaluate((tiles) => {
      let changes = 0;
      const all = tiles.reduce((placed, tile) => {
        const next = withTile(placed, tile);
        changes += placed.filter(({ colour }, nth) => colour !== next[nth].colour).length;
        return next;
      }, []);
      return {
        changes,
        squares: all.flatMap((tile, nth) =>
          cellsOf(tile).map((cell) => [String(cell), [nth, tile.colour]]),
        ),
      };
    }, tiles);
    const squares = new Map(laid.squares);
    assert.equal(squares.size, 255);
    for (const [name, [nth, colour]] of squares) {
      const [row, col] = name.split(",").map(Number);
      for (const other of [`${row + 1},${col}`, `${row},${col + 1}`].map((name) =>
        squares.get(name),
      ))
        assert.ok(!other || other[0] === nth || other[1] !== colour);
    }
    recoloured += laid.changes;
  }
  assert.ok(recoloured > 0 && recoloured < 12 * 25, `${recoloured} changes of colour`);
});

pageTest(
  "keys work after a button, and on a Russian keyboard",
  [],
  "#mode=solve",
  async ({ page }) => {
    await page.click("#hint");
    await says(page, "20 to go");
    await page.keyboard.press("U");
    assert.equal(await tilesShown(page), 0);
    await page.dispatchEvent("#hint", "keydown", { key: "р", code: "KeyH" });
    await says(page, "20 to go");
  },
);

pageTest("Solve says why a large board shrinks", ["-s", "32"], "", async ({ page }) => {
  await page.click("#solve");
  await says(page, "only 16×16");
});

pageTest(
  "the defect that was chosen in Explore waits for Clear, also through a reload",
  [],
  "#mode=solve&defect=2,5&tiles=0,0,3",
  async ({ page, at, text }) => {
    await page.click("#explore");
    await page.mouse.click(...(await at(7, 7)));
    await page.click("#solve");
    await page.waitForURL(/defect=2,5&next=7,7/);
    await page.reload();
    for (const [button, defect, tiles] of [
      ["#clear", "7,7", 0],
      ["#undo", "2,5", 1],
      ["#explore", "7,7", 21],
    ]) {
      await page.click(button);
      assert.ok((await text("command")).includes(`--defect ${defect} `), button);
      assert.equal(await tilesShown(page), tiles);
    }
  },
);

pageTest(
  "it says when no move is left, and counts no more",
  ["-s", "4"],
  "#mode=solve&tiles=0,0,0;0,2,2;2,0,1",
  async ({ page, at, text }) => {
    await page.mouse.click(...(await at(2, 2)));
    assert.match(await text("status"), /^Tile placed at row 2, column 2\. No move is left[^.]*\.$/);
    await page.waitForURL(/;2,2,3,\d$/);
    await page.reload();
    await says(page, "No move is left");
    await page.mouse.click(...(await at(2, 2)));
    assert.equal(await text("status"), "Tile removed. 2 to go.");
  },
);
