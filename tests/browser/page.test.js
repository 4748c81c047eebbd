// Tests the page of `play` in Chromium. Some tests call the functions of its script directly.
/* global recursion, cellsOf */
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import {
  HEART,
  LATE_DEAD_END,
  PHONE,
  close,
  folder,
  isInView,
  pageTest,
  swipe,
  triomino,
} from "./browser.js";

after(close);

const says = (page, words) => page.locator("#status", { hasText: words }).waitFor();
const tilesShown = async (page) =>
  (await page.innerHTML("#picture")).match(/h-2v-1h1z|h1v1h1v1h-2z|h2v2h-1v-1h-1z|h2v1h-1v1h-1z/g)
    ?.length ?? 0;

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

for (const address of [
  "#size=7",
  "#size=4&defect=9,9",
  "#%E0%A4",
  "#step=99",
  "#mode=solve&tiles=0,0,0;0,0,1",
  "#size=64&mode=solve",
  "#defect=<b>",
  "#size=0",
  "#by=level&step=4",
  "#around=9,9&tiles=0,0,0",
]) {
  pageTest(
    `the mangled address ${address} gives the page's own board`,
    ["-d", "2,5"],
    address,
    async ({ text }) => {
      assert.equal(await text("command"), "triomino draw --size 8 --defect 2,5 -o board.png");
    },
  );
}

pageTest("the picture downloads as SVG and PNG", [], "#step=3", async ({ page }) => {
  const saved = async (id) => {
    const [download] = await Promise.all([page.waitForEvent("download"), page.click(id)]);
    return readFileSync(await download.path());
  };
  assert.match(String(await saved("#svg")), /^<svg xmlns.*<title>Board of 8 by 8.*#4c84c4/);
  const png = await saved("#png");
  assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16)], ["PNG", 1004]);
});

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

// The recursion.

const pathsIn = (page, id) =>
  page.$$eval(`#${id} path`, (paths) => paths.map((path) => path.getAttribute("d")));
/** The squares that are marked as missing, over the tiles. */
const marked = async (page) =>
  [...(await pathsIn(page, "newest")).join("").matchAll(/M(\d+) (\d+)m\.2 \.2h/g)]
    .map(([, col, row]) => `${row},${col}`)
    .sort();
/** The fill of each tile, by its path. */
const fills = (page) =>
  page.$$eval("#picture path", (paths) =>
    Object.fromEntries(
      paths.flatMap((path) =>
        path
          .getAttribute("d")
          .split("M")
          .filter((d) => /h2|v2|h-2/.test(d))
          .map((d) => [d, path.getAttribute("fill")]),
      ),
    ),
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

// Other boards.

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

// A pupil's work.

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

pageTest("the address keeps up while it plays", ["-s", "16"], "", async ({ page, at, text }) => {
  await page.click("#play");
  await page.mouse.click(...(await at(9, 9)));
  await page.waitForURL(/defect=9,9&step=\d+$/);
  assert.equal(await text("play"), "Pause");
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

/* global withTile */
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

pageTest("Solve says why a large board shrinks", ["-s", "32"], "", async ({ page }) => {
  await page.click("#solve");
  await says(page, "only 16×16");
});

pageTest("a right click leaves the defect where it is", [], "", async ({ page, at, text }) => {
  await page.mouse.click(...(await at(4, 4)), { button: "right" });
  assert.match(await text("command"), /--defect 0,0/);
});

pageTest("work on another size outlasts a reload", [], "#mode=solve", async ({ page, at }) => {
  await page.mouse.click(...(await at(1, 6)));
  await page.selectOption("#size", "4");
  await page.waitForURL(/size=4.*kept=/);
  await page.reload();
  await page.selectOption("#size", "8");
  await page.waitForURL(/size=8&defect=0,0&tiles=\d,\d,\d,0$/);
});

pageTest("work in a frame outlasts a reload of the page around it", [], "", async ({ page }) => {
  writeFileSync(
    join(folder, "outer.html"),
    '<iframe src="page.html#mode=solve" width="1200" height="700"></iframe>',
  );
  const outer = await page.context().browser().newPage();
  await outer.goto(page.url().replace(/page.html.*/, "outer.html"));
  await outer.frames()[1].click("#hint");
  await outer.frames()[1].waitForURL(/tiles=/);
  await outer.reload();
  await outer.frames()[1].click("#hint");
  await says(outer.frames()[1], "19 to go");
  await outer.close();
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
