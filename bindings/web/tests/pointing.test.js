// Tests the tools. They act on the user's board, which no other control may cost.
import assert from "node:assert/strict";

import { assertSameBytes, link, written } from "./studio.js";
import { studioTest } from "./harness.js";

studioTest(
  "a painted board with no tiling says why, and can be drawn unsolved",
  "",
  async ({ page, press, drag, at, saved, shows }) => {
    await press("Shape");
    await drag([0, 0], [0, 3]);
    await shows("59, is not a multiple of 3");
    await press("More gaps");
    await drag([7, 6], [7, 7]);
    await press("Tile");
    for (const square of [
      [4, 0],
      [5, 0],
      [5, 1],
    ])
      await page.mouse.click(...(await at(...square)));
    await press("More gaps");
    await page.mouse.click(...(await at(3, 3)));
    await press("Draw it unsolved");
    await page.selectOption("[name=file-format]", "txt");
    const rows = (await saved("Save")).toString().replaceAll("\t", "").split("\n");
    assert.deepEqual(rows, [
      "----....",
      "........",
      ".....0..",
      "...0....",
      "1.......",
      "11......",
      "........",
      "......00",
      "",
    ]);
  },
);

studioTest(
  "marks are placed by pointing, and panels are added",
  "",
  async ({ page, press, drag, saved }) => {
    await press("Marks");
    await press("Outline");
    await drag([7, 7], [4, 4]);
    await page.getByLabel("Outline 4,4,4x4", { exact: true }).fill("a quarter");
    await press("Brace");
    await drag([0, 0], [0, 3]);
    assertSameBytes(
      await saved("Save"),
      "triomino draw -d 2,5 --mark 'region 4,4,4x4: a quarter' --mark 'brace top 0-3: 4' -o a.png",
      "a.png",
    );

    await press("+ Add a panel");
    await press("(b)");
    await press("Why not");
    await press("Show an example");
    await page.getByLabel("Caption of this panel").fill("Stuck");
    await press("Together");
    assert.match(
      await page.getAttribute(".picture img", "alt"),
      /^\(a\) Board of 8.*\(b\) Stuck: /,
    );
    await page.getByText("Recipe and command").click();
    written("figure.toml", await saved("Save recipe"));
    assertSameBytes(await saved("Save"), "triomino run figure.toml", "figure.png");
  },
);

studioTest(
  "a label is typed where it is placed, a formula is typeset, and a painted board keeps its shape in steps",
  "",
  async ({ page, press, at, drag, section, saved, describes }) => {
    await press("Marks");
    await page.mouse.click(...(await at(0, 0)), { delay: 50 });
    await page.keyboard.type("P");
    await section("Words");
    await page.getByLabel("Title").fill("$2^n$");
    assertSameBytes(
      await saved("Save"),
      "triomino draw -d 2,5 --mark 'label 0,0: P' --title '$2^n$' --math -o a.png",
      "a.png",
    );
    await page.getByLabel("Title").fill("");
    await press("Shape");
    await drag([7, 5], [7, 7]);
    await press("Steps");
    await describes("20 L-shaped tiles");
  },
);

studioTest(
  "the rows can be cleared and typed again, and a large board can be pointed at",
  "",
  async ({ page, describes }) => {
    await page.getByLabel("Rows", { exact: true }).press("End");
    await page.keyboard.press("Backspace");
    await page.keyboard.type("128", { delay: 150 });
    await describes("Board of 128 by 128");
    await page.locator(".pointer").click();
    await describes("row 6");
    await describes("Board of 128 by 128");
  },
);

studioTest(
  "the keyboard alone moves the defect and draws an arrow",
  "",
  async ({ page, describes }) => {
    const keys = async (...all) => {
      for (const key of all) await page.keyboard.press(key);
    };
    const focused = () =>
      page.evaluate(() => document.activeElement.className || document.activeElement.textContent);
    while ((await focused()) !== "pointer") await keys("Tab");
    await keys("ArrowDown", "ArrowRight", "Enter");
    await describes("row 1, column 1");
    await keys("Shift+Tab", "Enter");
    while ((await focused()) !== "Arrow") await keys("Tab");
    await keys("Enter");
    while ((await focused()) !== "pointer") await keys("Tab");
    await keys("Enter", "ArrowRight", "ArrowRight", "Enter");
    await describes("an arrow from row 1, column 1 to row 1, column 3");
  },
);

studioTest(
  "a stroke that begins in the same frame as its tool was chosen goes on",
  "",
  async ({ page, press, describes }) => {
    await press("Marks");
    await page.getByRole("button", { name: "Arrow", exact: true }).evaluate(async (button) => {
      button.click();
      await Promise.resolve();
      document
        .querySelector(".pointer")
        .dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
      for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
    });
    await page.locator(".pointer").press("ArrowRight");
    await page.keyboard.press("Enter");
    await describes("an arrow from row 0, column 0 to row 0, column 1");
  },
);

studioTest(
  "a painted shape and its marks outlast every figure of the gallery",
  "",
  async ({ page, press, drag, click, saved, settled }) => {
    await press("Shape");
    await drag([0, 0], [0, 3]);
    await press("Marks");
    await press("Dot");
    await click([5, 5]);
    await press("Show the argument");
    for (const figure of await page.locator(".gallery button").all()) {
      await figure.click();
      await settled();
    }
    await page.getByLabel("Rows", { exact: true }).fill("6");
    await press("Induction");
    await press("Show an example");
    await press("Board");
    await press("Draw it unsolved");
    written("painted.txt", `----....\n........\n.....#..\n${"........\n".repeat(5)}`);
    assertSameBytes(
      await saved("Save"),
      "triomino draw --board painted.txt --unsolved --mark 'dot 5,5' -o a.png",
      "a.png",
    );
  },
);

studioTest(
  "another size keeps the shape and the defect, whatever is typed on the way",
  "",
  async ({ page, press, drag, saved, type }) => {
    await press("Shape");
    await drag([7, 5], [7, 7]);
    await type("Rows", "10");
    await page.getByLabel("Leave it unsolved").check();
    await page.selectOption("[name=file-format]", "txt");
    const rows = (await saved("Save")).toString().replaceAll("\t", "").split("\n");
    assert.deepEqual([rows.length, rows[2], rows[7]], [11, ".....0....", ".....---.."]);
  },
);

studioTest(
  "typing the rows leaves columns alone that were set apart",
  link("figure", "draw", { size: "6x2" }),
  async ({ type, describes }) => {
    await type("Rows", "24");
    await describes("Board of 24 by 2");
  },
);

studioTest(
  "only an L becomes a tile, which can be given text and be freed",
  "",
  async ({ page, press, click, saved }) => {
    await press("Tile");
    await click([7, 0], [7, 1], [7, 2]);
    assert.equal(await page.locator(".marks, .problem").count(), 0);
    await click([6, 2]);
    await page.getByLabel("Tile 7,1 7,2 6,2", { exact: true }).fill("T");
    await page.getByLabel("Leave it unsolved").check();
    assertSameBytes(
      await saved("Save"),
      "triomino draw -d 2,5 --unsolved --tile '7,1 7,2 6,2: T' -o a.png",
      "a.png",
    );
    await click([7, 2]);
    assert.equal(await page.locator(".marks").count(), 0);
  },
);

studioTest(
  "a board that cannot be drawn can still be pointed at",
  link("figure", "draw", { size: 8, defect: "2,5", tile: "0,0 0,1 0,2" }),
  async ({ page, press, click, describes }) => {
    await page.locator(".marks .problem").waitFor();
    await press("Tile");
    await click([0, 1]);
    await describes("21 L-shaped tiles");
  },
);

studioTest(
  "a quick stroke paints every square that it passes, and the notice covers none",
  "",
  async ({ page, press, at, shows }) => {
    await press("Shape");
    const board = await page.locator(".picture").boundingBox();
    await page.mouse.move(...(await at(7, 0)));
    await page.mouse.down();
    await page.mouse.move(...(await at(7, 7)));
    await page.mouse.up();
    await shows("55, is not a multiple of 3");
    assert.deepEqual(await page.locator(".picture").boundingBox(), board);
    assert.ok((await page.locator(".notice").boundingBox()).x >= board.x + board.width);
  },
);

studioTest(
  "the other marks are placed by pointing, and given their look",
  "",
  async ({ page, press, click, drag, saved }) => {
    await press("Marks");
    await press("Cross");
    await click([0, 0]);
    await press("Dashed tile");
    await click([6, 0], [7, 0], [7, 1]);
    await press("Line");
    await drag([4, 0], [4, 2]);
    await press("Outline");
    await drag([0, 6], [1, 7]);
    await drag([2, 7], [3, 7]);
    await press("Look: Outline 2,7,2x1");
    await press("Join with the outline above");
    await press("Look: Line 4,0 → 4,2");
    await page.getByLabel("Thin").check();
    await page.getByLabel("Colour", { exact: true }).fill("#aa0000");
    await press("And so on");
    await drag([7, 3], [7, 4]);
    const marks = [
      "cross 0,0",
      "ghost 6,0 7,0 7,1",
      "line 4,0 4,2 thin #aa0000",
      "region 0,6,2x2 2,7,2x1",
      "gap cols 3-4",
    ];
    const flags = marks.map((mark) => `--mark '${mark}'`).join(" ");
    assertSameBytes(await saved("Save"), `triomino draw -d 2,5 ${flags} -o a.png`, "a.png");
  },
);

studioTest(
  "the defect can be moved beyond a gap",
  link("figure", "draw", { size: 16, defect: "0,0", mark: "gap cols 2-13" }),
  async ({ page, describes }) => {
    for (const key of ["ArrowRight", "ArrowRight", "Enter"])
      await page.locator(".pointer").press(key);
    await describes("row 0, column 14");
  },
);

studioTest(
  "a defect that is dragged away and back ends where it began",
  "",
  async ({ page, at, alt }) => {
    await page.mouse.move(...(await at(2, 5)));
    await page.mouse.down();
    for (const col of [6, 5]) await page.mouse.move(...(await at(2, col)));
    await page.mouse.up();
    assert.match(await alt(), /row 2, column 5/);
  },
);

studioTest(
  "a step down in size and back brings back the squares that were cut off",
  "",
  async ({ press, drag, type, saved }) => {
    await press("Shape");
    await drag([7, 5], [7, 7]);
    const before = await saved("Save");
    await type("Rows", "2");
    await type("Rows", "8");
    assert.ok((await saved("Save")).equals(before));
  },
);
