// Tests Undo, links and storage, and that no more of pupils' data is stored than must be.
import assert from "node:assert/strict";

import { assertSameBytes, link, open, url, written } from "./studio.js";
import { studioTest } from "./harness.js";

const MARKS = "Name,Level,Mark,Remark\nAmy Lee,easy,41,Dyslexia\nBo Chan,hard,97,\n";

studioTest(
  "work can be undone and redone, survives a reload, and is shared by the address",
  "",
  async ({ page, drag, press, alt, settled }) => {
    await drag([2, 5], [6, 1]);
    await drag([6, 1], [0, 0]);
    await press("Undo");
    assert.match(await alt(), /row 6, column 1/);
    await page.keyboard.press("Control+z");
    assert.match(await alt(), /row 2, column 5/);
    await press("Redo");
    await page.waitForURL(/6%2C1/);
    const other = await open(new URL(page.url()).hash);
    assert.match(await other.alt(), /row 6, column 1/);

    await press("Handouts");
    await page.getByLabel("Names", { exact: true }).fill("Secret Name");
    await page.waitForURL(/#handout$/);
    await page.reload();
    await settled();
    assert.equal(await page.getByLabel("Names", { exact: true }).inputValue(), "Secret Name");
    await press("Figure");
    assert.match(await alt(), /row 6, column 1/);
  },
);

studioTest(
  "what is typed just before a reload is kept, and so is a chosen file",
  "#handout",
  async ({ page, choose, shows }) => {
    const typeAndReload = async (area) => {
      area.value = "Last Word";
      area.dispatchEvent(new Event("input"));
      await Promise.resolve();
      location.reload();
    };
    await Promise.all([
      page.waitForEvent("load"),
      page.getByLabel("Names", { exact: true }).evaluate(typeAndReload),
    ]);
    assert.equal(await page.getByLabel("Names", { exact: true }).inputValue(), "Last Word");
    await choose(
      "Choose or drop a CSV or a workbook…",
      written("kept.csv", "Name\nAmy Lee\nBo Chan"),
    );
    await shows("Pupils read: 2");
    await page.reload();
    await shows("Bo Chan");
  },
);

studioTest(
  "neither a link nor a second window costs the stored work",
  "",
  async ({ page, drag, press, settled, describes }) => {
    await drag([2, 5], [6, 1]);
    const other = await page.context().newPage();
    await other.goto(url + link("figure", "draw", { size: 4 }));
    await other.locator('img[alt^="Board of 4"]').waitFor();
    await press("Handouts");
    await page.getByLabel("Names", { exact: true }).fill("Amy");
    await other.getByRole("button", { name: "Check" }).click();
    await other.getByLabel("Paste what").fill("0 1\n1 1");
    await page.waitForURL(/#handout$/);
    await page.reload();
    await settled();
    assert.equal(await page.getByLabel("Names", { exact: true }).inputValue(), "Amy");
    await press("Figure");
    await describes("row 6, column 1");
  },
);

studioTest("Undo changes only the tab that shows", "", async ({ page, drag, press, alt }) => {
  await drag([2, 5], [6, 1]);
  await press("Handouts");
  assert.ok(await page.getByRole("button", { name: "Undo" }).isDisabled());
  await page.keyboard.press("Control+z");
  await press("Figure");
  assert.match(await alt(), /row 6, column 1/);
});

studioTest(
  "only names and levels are stored, and only for the window until more is asked",
  "#handout",
  async (studio) => {
    const { page, drop, shows, saved, stored, inNewWindow } = studio;
    await page.getByLabel("Only one way").check();
    await drop({ "marks.csv": MARKS });
    await shows("Pupils read: 2");
    const sheets = await saved("Save sheets");
    await page.waitForFunction(() => JSON.stringify(sessionStorage).includes("Bo Chan"));
    assert.doesNotMatch((await stored()).window, /Dyslexia|marks.csv/);
    assert.doesNotMatch((await stored()).lasting, /Amy|Dyslexia|marks.csv/);
    assert.equal(
      await (await inNewWindow("#handout")).getByLabel("Names", { exact: true }).inputValue(),
      "",
    );

    await page.getByLabel("Keep the names").check();
    await page.waitForFunction(() => JSON.stringify(localStorage).includes("Bo Chan"));
    assert.doesNotMatch((await stored()).lasting, /Dyslexia/);
    await (await inNewWindow("#handout")).getByText("Pupils read: 2").waitFor();
    await page.reload();
    await shows("Pupils read: 2");
    assert.ok((await saved("Save sheets")).equals(sheets));

    await page.getByLabel("Keep the names").uncheck();
    assert.doesNotMatch((await stored()).lasting, /Amy/);
  },
);

studioTest(
  "each of two windows keeps its own class and lesson",
  "#handout",
  async ({ page, drop, shows, inNewWindow }) => {
    await drop({ "marks.csv": MARKS });
    await page.getByLabel("Keep the names").check();
    await page.waitForFunction(() => JSON.stringify(localStorage).includes("Bo Chan"));
    const other = await inNewWindow("#handout");
    await other.locator("textarea[name=names]").fill("Cy");
    await other.getByLabel("Only one way").check();
    await page.reload();
    await shows("Pupils read: 2");
    assert.ok(!(await page.getByLabel("Only one way").isChecked()));
  },
);

studioTest(
  "the storage of version 1 opens whole, and its workbook is then cut down",
  "",
  async ({ page, press, shows, saved, stored, describes }) => {
    const painted = {
      rows: 4,
      cols: 4,
      defects: [[0, 0]],
      outside: [],
      tiles: [
        {
          cells: [
            [3, 0],
            [3, 1],
            [3, 2],
          ],
        },
        {
          cells: [
            [1, 1],
            [0, 1],
            [1, 0],
          ],
        },
      ],
    };
    const recipes = {
      figure: { command: "draw", options: { "board-text": JSON.stringify(painted) }, parts: [] },
      handout: {
        command: "handout",
        options: { names: "marks.csv", difficulty: ["hard", "easy"] },
        parts: ["handout unique", "handout ladder"].map((command) => ({
          command,
          options: {},
          parts: [],
        })),
      },
    };
    await page.evaluate(
      async ([recipes, list]) => {
        sessionStorage.clear();
        for (const [tab, recipe] of Object.entries(recipes))
          localStorage[`triomino ${tab}`] = JSON.stringify(recipe);
        const opening = indexedDB.open("triomino");
        await new Promise((resolve) => (opening.onsuccess = resolve));
        const transaction = opening.result.transaction("files", "readwrite");
        transaction.objectStore("files").put(new TextEncoder().encode(list), "marks.csv");
        await new Promise((resolve) => (transaction.oncomplete = resolve));
      },
      [recipes, MARKS],
    );
    await page.reload();
    await describes("5 L-shaped tiles");
    await press("Handouts");
    await shows("In this order: Hard · Easy");
    written("marks.csv", MARKS);
    const line = "triomino handout unique,ladder --names marks.csv --difficulty hard,easy -o a.pdf";
    assertSameBytes(await saved("Save sheets"), line, "a.pdf");
    await page.reload();
    await shows("Pupils read: 2");
    assertSameBytes(await saved("Save sheets"), line, "a.pdf");
    assert.match((await stored()).lasting, /Bo Chan/);
    assert.doesNotMatch((await stored()).lasting, /Dyslexia/);
  },
);

studioTest(
  "a list in doubt does not cost the class that is kept",
  "#handout",
  async ({ page, drop, shows }) => {
    await page.getByLabel("Names", { exact: true }).fill("Amy\nBo");
    await page.getByLabel("Keep the names").check();
    await drop({ "odd.csv": "Lee,Amy,Oak\nChan,Bo,Elm\nDiaz,Cy,Ash\n" });
    await shows("Pick the pupils and their names");
    await page.reload();
    await shows("Pupils read: 2");
  },
);
