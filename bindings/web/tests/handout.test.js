// Tests the tab "Handouts".
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { assertSameBytes, classes, written } from "./studio.js";
import { studioTest } from "./harness.js";

const LEVELS = `Admission No,Surname,Forename,Reg Group,Level
1001,Adams,Amelia,9B,hard
1002,Brown,Oliver,9B,easy
1003,Chen,Wei,9B,easy`;
const FROM_THE_LIST = "The levels come from the class list.";

studioTest(
  "a choice of column that no longer fits stays in reach",
  "#handout",
  async ({ page, shows }) => {
    await page.getByLabel("Only one way").check();
    await page.getByLabel("Names", { exact: true }).fill("Name\tSet\nAna\teasy");
    await page.getByLabel("Column of levels").selectOption("B: Set");
    await page.getByLabel("Names", { exact: true }).fill("Amy\nBo\nCy");
    await shows("no column 2");
    await page.getByLabel("Column of levels").selectOption("");
    await shows("1 / 6");
  },
);

studioTest(
  "a lesson is printed from a list in doubt",
  "#handout",
  async ({ page, choose, shows, press, saved, settled }) => {
    await page.getByLabel("Only one way").check();
    await press("Hard");
    await choose("Choose or drop a CSV or a workbook…", classes("polish-1250.csv"));
    await shows("is not UTF-8");
    assert.match(await page.getByLabel("Encoding").textContent(), /Michał.*\(windows-1250\)/);
    await page.getByLabel("Encoding").selectOption("windows-1250");
    await page.getByRole("cell", { name: "Zieliński" }).waitFor();
    await settled();
    await press("Next page");
    await shows("2 / 8");
    const line = `triomino handout ladder,unique --difficulty medium,hard --names ${classes("polish-1250.csv")} --encoding cp1250 -o sheets.pdf --key key.pdf --guide guide.pdf`;
    for (const name of ["sheets", "key", "guide"])
      assertSameBytes(await saved(`Save ${name}`), line, `${name}.pdf`);

    await choose(
      "Choose or drop a CSV or a workbook…",
      written("odd.csv", "Nr;Oppilas\n1;Amy Lee\n2;Bo Chan"),
    );
    await shows("Choose “Column of names”, and “Rest of the name”");
    await page.getByLabel("Column of names").selectOption("2");
    await shows("Pupils read: 2");
  },
);

studioTest(
  "a row in doubt, another sheet and a recipe in another encoding are asked about",
  "#handout",
  async ({ page, choose, shows }) => {
    await page.getByLabel("Names", { exact: true }).fill("Ann\n??\nBo");
    await shows("letters that were lost");
    await page.getByLabel("Rows with pupils").fill("1,3");
    await shows("Pupils read: 2");
    await choose("Choose or drop a CSV or a workbook…", classes("../registers/active.xlsx"));
    await shows("Pupils read: 3");
    await page.getByLabel("Sheet", { exact: true }).selectOption("6A");
    await shows("Pupils read: 2");
    await choose(
      "Open…",
      written("old.toml", Buffer.from("command = 'draw'\ntitle = '\xC4\xEE'", "latin1")),
    );
    await shows("Line 2 is not UTF-8");
  },
);

studioTest(
  "a font that is opened sets the names",
  "#handout",
  async ({ page, choose, shows, saved }) => {
    const font = "/usr/share/fonts/truetype/noto/NotoSansHebrew-Regular.ttf";
    await page.getByLabel("Names", { exact: true }).fill("Amy\nשרה");
    await choose("Open…", font);
    await shows("NotoSansHebrew-Regular.ttf");
    written("names", "Amy\nשרה");
    assertSameBytes(
      await saved("Save sheets"),
      `triomino handout ladder --names names --font ${font} -o a.pdf`,
      "a.pdf",
    );
  },
);

studioTest(
  "the sheets follow from what is ticked, and not from the order of the clicks",
  "#handout",
  async ({ page, press, saved, shows }) => {
    await page.getByLabel("From small boards").uncheck();
    await shows("Tick at least one kind of page.");
    assert.ok(await page.getByRole("button", { name: "Save sheets" }).isDisabled());
    await page.getByLabel("Only one way").check();
    await page.getByLabel("Boards to draw on").check();
    await press("Easy");
    await page.getByLabel("Copies without names").fill("2");
    assertSameBytes(
      await saved("Save sheets"),
      "triomino handout pencil,unique --difficulty easy,medium --copies 2 -o a.pdf",
      "a.pdf",
    );
  },
);

studioTest(
  "other puzzles have a number, which leads back",
  "#handout",
  async ({ page, section, press, saved }) => {
    const first = await saved("Save sheets");
    await section("More");
    await press("Other puzzles");
    assert.equal(await page.getByLabel("Number of the set").inputValue(), "1");
    assert.ok(!(await saved("Save sheets")).equals(first));
    await page.getByLabel("Number of the set").fill("0");
    assert.ok((await saved("Save sheets")).equals(first));
  },
);

studioTest(
  "columns and rows are picked in the table, and a list with no headings loses nobody",
  "#handout",
  async ({ page, drop, shows, saved }) => {
    await drop({ "list.csv": "Lee,Amy,Oak\nChan,Bo,Elm\nDiaz,Cy,Ash\n" });
    await page.getByLabel("Column of names").selectOption("2");
    await shows("Pupils read: 3");
    await page.getByLabel("Rest of the name").selectOption("1");
    await shows("from Amy Lee to Cy Diaz");
    await page.getByLabel("Row 2 is a pupil").click();
    await shows("Pupils read: 2");
    written("picked.txt", "Amy Lee\nCy Diaz");
    assertSameBytes(
      await saved("Save sheets"),
      "triomino handout ladder --names picked.txt -o a.pdf",
      "a.pdf",
    );
  },
);

studioTest(
  "names on one line are several pupils, of whom one is printed again",
  "#handout",
  async ({ page, shows, saved }) => {
    await page.getByLabel("Names", { exact: true }).fill("Amy Lee, Bo Chan, Cy Diaz");
    await shows("Pupils read: 3");
    await page.getByLabel("Print only these pupils").fill("Bo, 3");
    written("three.txt", "Amy Lee\nBo Chan\nCy Diaz");
    assertSameBytes(
      await saved("Save sheets"),
      "triomino handout ladder --names three.txt --only 2-3 -o a.pdf",
      "a.pdf",
    );
  },
);

studioTest(
  "a book of shapes is made, and the class waits for it",
  "#handout",
  async ({ page, press, section, saved, shows }) => {
    await page.getByLabel("Names", { exact: true }).fill("Amy\nBo");
    await press("A puzzle book");
    await page.getByLabel("Number of puzzles").fill("3");
    await section("More");
    await page.getByLabel("Outline of the board").selectOption("heart");
    assertSameBytes(
      await saved("Save book"),
      "triomino handout unique --book --puzzles 3 --shape heart -o a.pdf",
      "a.pdf",
    );
    assert.equal(await page.locator(".warning").count(), 0);
    await press("For a class");
    await shows("Pupils read: 2");
  },
);

studioTest(
  "the paper follows the region, and Print gives a sheet of it for each page",
  "#handout",
  async ({ page, settled }) => {
    assert.equal(await page.getByLabel("Paper").inputValue(), "letter");
    await page.getByLabel("Trace the recursion").check();
    await page.getByLabel("Copies without names").fill("2");
    await settled();
    const pages = Number((await page.textContent(".pager output")).split("/")[1]);
    await page.evaluate(() => (window.print = () => (document.title = "printing")));
    await page.getByRole("button", { name: "Print sheets" }).click();
    await page.waitForFunction(() => document.title === "printing");
    const printed = written("printed.pdf", await page.pdf({ preferCSSPageSize: true }));
    const facts = execFileSync("pdfinfo", [printed], { encoding: "utf8" });
    assert.match(facts, new RegExp(`Pages: +${pages}\\n[^]*\\(letter\\)`));
  },
  { locale: "en-US" },
);

studioTest(
  "an error is a whole sentence in the reader's language",
  "#handout",
  async ({ page }) => {
    await page.fill("[name=copies]", "99999");
    const sentences = page.locator(".problem span");
    await sentences.first().waitFor();
    assert.deepEqual(
      new Set(await sentences.evaluateAll((all) => all.map(({ lang }) => lang))),
      new Set(["zh"]),
    );
  },
  { locale: "zh-CN" },
);

studioTest(
  "another list of the same name is read afresh",
  "#handout",
  async ({ page, drop, shows }) => {
    await drop({ "export.csv": "Name\nAmy Lee\nBo Chan\nCy Diaz" });
    await page.getByLabel("Row 3 is a pupil").uncheck();
    await shows("Pupils read: 2");
    await drop({ "export.csv": "Name\nDee Roy\nEd Wu\nFay Ng\nGus Li" });
    await shows("Pupils read: 4");
  },
);

studioTest(
  "the table shows a column of levels only while the lesson uses it",
  "#handout",
  async ({ page, drop, shows }) => {
    await page.getByLabel("Only one way").check();
    await drop({ "a.csv": "Name,Level\nAmy Lee,easy\nBo Chan,hrad" });
    await shows("is not used");
    assert.equal(await page.getByLabel("Column of levels").inputValue(), "");
    await drop({ "b.csv": "Name,Level\nAmy Lee,easy\nBo Chan,hard" });
    await shows(FROM_THE_LIST);
    assert.equal(await page.getByLabel("Column of levels").inputValue(), "2");
  },
);

studioTest(
  "a list's own levels win over the buttons, whenever and however it is loaded",
  "#handout",
  async ({ page, press, choose, drop, shows, saved }) => {
    const file = written("levels.csv", LEVELS);
    async function assertOwnLevels() {
      const line = "triomino handout ladder,unique --names levels.csv -o a.pdf";
      assertSameBytes(await saved("Save sheets"), line, "a.pdf");
      await shows(FROM_THE_LIST);
    }
    await page.getByLabel("Only one way").check();
    await press("Easy");
    await drop({ "levels.csv": LEVELS });
    await shows("Pupils read: 3");
    await assertOwnLevels();
    assert.equal(await page.getByLabel("Column of levels").inputValue(), "5");
    await press("Hard");
    await assertOwnLevels();
    await page.reload();
    await assertOwnLevels();

    // A new visit has the buttons, and not the list.
    await page.evaluate(() => sessionStorage.clear());
    await page.reload();
    await choose("Choose or drop a CSV or a workbook…", file);
    await shows("Pupils read: 3");
    await assertOwnLevels();
    await press("Remove: levels.csv");
    await page.getByLabel("Names", { exact: true }).fill(LEVELS.replaceAll(",", "\t"));
    await assertOwnLevels();
  },
);

studioTest(
  "a list's own levels can be declined, and that lasts",
  "#handout",
  async ({ page, drop, shows, saved }) => {
    written("levels.csv", LEVELS);
    const line = "triomino handout ladder,unique --names levels.csv --difficulty medium -o a.pdf";
    await page.getByLabel("Only one way").check();
    await drop({ "levels.csv": LEVELS });
    await shows(FROM_THE_LIST);
    await page.getByLabel("Column of levels").selectOption("");
    await shows("to use it, choose “Column of levels” (Level)");
    assert.equal(await page.getByText(FROM_THE_LIST).count(), 0);
    assertSameBytes(await saved("Save sheets"), line, "a.pdf");
    await page.reload();
    assertSameBytes(await saved("Save sheets"), line, "a.pdf");
  },
);

studioTest(
  "a class that was kept with levels that it did not use still gives the same sheets",
  "#handout",
  async ({ page, saved }) => {
    const list = "Name,Level\nAmy Lee,hard\nBo Chan,medium";
    const parts = [{ command: "handout unique", options: {}, parts: [] }];
    const lesson = { command: "handout", options: { difficulty: ["easy"] }, parts };
    await page.evaluate(
      ([lesson, list]) => {
        sessionStorage.clear();
        localStorage.setItem("triomino handout", JSON.stringify(lesson));
        localStorage.setItem("triomino class", JSON.stringify({ "names-text": list }));
      },
      [lesson, list],
    );
    await page.reload();
    written("kept.csv", list);
    assertSameBytes(
      await saved("Save sheets"),
      "triomino handout unique --names kept.csv --difficulty easy -o a.pdf",
      "a.pdf",
    );
  },
);

studioTest(
  "a name with a comma is one pupil to print",
  "#handout",
  async ({ page, shows, saved }) => {
    const list = "Lee, Ann\nLee, Bo\nWu, Ann\nDiaz, Cy";
    written("commas.txt", list);
    await page.getByLabel("Names", { exact: true }).fill(list);
    await page.getByLabel("Print only these pupils").fill("lee,ann, Cy, Wu, Ann");
    assertSameBytes(
      await saved("Save sheets"),
      "triomino handout ladder --names commas.txt --only 1,3,4 -o a.pdf",
      "a.pdf",
    );
    await page.getByLabel("Print only these pupils").fill("Aisha Zara");
    await shows("with commas between the pupils");
  },
);

studioTest(
  "a set of puzzles other than the first shows at the next visit, with a way back",
  "#handout",
  async ({ page, section, press, saved, shows }) => {
    const first = await saved("Save sheets");
    await section("More");
    await press("Other puzzles");
    await page.evaluate(() => sessionStorage.clear());
    await page.reload();
    await shows("they have seed 1");
    await press("Back to the first set");
    assert.equal(await page.locator(".notice").count(), 0);
    assert.ok((await saved("Save sheets")).equals(first));
  },
);

test("each message that the page rewords is one that the core has", () => {
  const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
  const core = ["class", "handout"].map((name) => read(`../../../src/message/en/${name}.ftl`));
  for (const id of read("../src/words/en.ftl").match(/(?<=^reworded-)\S+/gm))
    assert.ok(core.join("\n").includes(`\n${id} =`), id);
});
