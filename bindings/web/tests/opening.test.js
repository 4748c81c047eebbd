// Tests "Open…" and dropping, with each kind of file.
import assert from "node:assert/strict";

import { assertSameBytes, classes, command, link, written } from "./studio.js";
import { studioTest } from "./harness.js";

studioTest(
  "a file that a recipe names in a folder is found by its last name",
  "",
  async ({ choose, shows }) => {
    await choose(
      "Open…",
      written("b.toml", "command = 'handout ladder'\nnames = 'lists/7b.csv'\noutput = 'a.pdf'"),
    );
    await shows("A file is missing");
    await choose("Open…", written("7b.csv", "Name\nAmy Lee\nBo Chan"));
    await shows("1 / 2");
  },
);

studioTest(
  "recipes and styles open, and a bad file or link injects nothing",
  link("figure", "draw", { title: "<img src=x onerror=alert(1)>", evil: 1, size: { a: 1 } }),
  async ({ page, choose, describes, shows, saved }) => {
    await choose(
      "Open…",
      written("a.toml", "command = 'explain tree'\nsize = 4\noutput = 'a.pdf'"),
    );
    await describes("tiles a board of 4×4");
    await choose("Open…", written("s.toml", "theme = 'dark'\ngap = 2"));
    await page.locator("[name=theme] option[value=dark]:checked").waitFor({ state: "attached" });
    assertSameBytes(
      await saved("Save"),
      "triomino explain tree -s 4 --style s.toml -o a.pdf",
      "a.pdf",
    );
    await choose("Open…", written("bad.toml", "command = '<b id=evil>'"));
    await shows("<b id=evil> is not a command");
    await page.evaluate(() => (location.hash = "#figure=%7Bbroken"));
    await shows("This link is damaged");
    await describes("tiles a board of 4×4");
    assert.equal(await page.locator("#evil, img[src=x]").count(), 0);
  },
);

studioTest(
  "a dropped board or picture becomes the figure's board",
  "",
  async ({ drop, describes, saved }) => {
    await drop({ "corner.txt": "--..\n--..\n....\n....\n" });
    await describes("4 L-shaped tiles");
    const picture = command(
      "triomino draw --shape cross --colouring none --palette navy,navy,navy,navy -o cross.png",
      "cross.png",
    );
    await drop({ "cross.png": picture });
    await describes("12 by 12");
    assertSameBytes(await saved("Save"), "triomino draw --shape cross.png -o a.png", "a.png");
  },
);

studioTest(
  "a file that cannot be used says why, and costs no work",
  "",
  async ({ page, drop, shows, alt }) => {
    await drop({
      "notes.txt": "Buy milk, and then some eggs",
      "photo.png": "not a picture",
      "a.pdf": "%PDF",
    });
    await shows("a.pdf cannot be used. The studio opens recipes");
    const problems = await page.locator("header .problem").allTextContents();
    assert.equal(problems.length, 3);
    for (const problem of problems) assert.match(problem, /cannot be used\. \S/);
    assert.match(await alt(), /row 2, column 5/);
  },
);

studioTest("a workbook leads to the handouts from any tab", "", async ({ choose, shows }) => {
  await choose("Open…", classes("../registers/active.xlsx"));
  await shows("Pupils read: 3");
});
