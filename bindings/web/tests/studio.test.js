// Tests the studio in Chromium and Firefox. What it saves must be the bytes of the command.
/* global axe */
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import puppeteer from "puppeteer-core";

import { PHONE, close, command, folder, link, onPath, open, url, written } from "./studio.js";

after(close);

/** Declares a test on a newly opened studio, which must end with no error and no request. */
const studioTest = (name, address, body, settings) =>
  test(name, async () => {
    const studio = await open(address, settings);
    await body(studio);
    assert.deepEqual(studio.problems, []);
    await studio.page.context().close();
  });

/** Checks that some saved bytes are those of a file that a command line writes. */
const assertSameBytes = (saved, line, file) => assert.ok(saved.equals(command(line, file)), line);
const classes = (name) => new URL(`../../../tests/data/classes/${name}`, import.meta.url).pathname;

test("it is one file of under 5 MB, and has the same words in every language", () => {
  // The page under test may be a quick build, which is larger than the one that is shipped.
  assert.ok(statSync(new URL("../../../output/studio.html", import.meta.url)).size < 5e6);
  const words = new URL("../src/words/", import.meta.url);
  const catalogues = readdirSync(words).filter((name) => name.endsWith(".ftl"));
  const outline = (name) =>
    readFileSync(new URL(name, words), "utf8").match(/^[\w-]+(?= = \S)|\$\w+/gm);
  assert.equal(catalogues.length, 7);
  for (const name of catalogues) assert.deepEqual(outline(name), outline("en.ftl"), name);
});

studioTest(
  "a dragged defect is saved in every format with the bytes of the command that is shown",
  "",
  async ({ page, drag, saved, section, press, alt }) => {
    await drag([2, 5], [6, 1]);
    assert.match(await alt(), /row 6, column 1/);
    await section("Recipe and command");
    for (const format of [
      "txt",
      "json",
      "png",
      "svg",
      "pdf",
      "tex",
      "gif",
      "jpg",
      "webp",
      "pptx",
      "html",
    ]) {
      if (format === "png") await press("Slide");
      await page.selectOption("[name=file-format]", format);
      await page.locator("#command", { hasText: `figure.${format}` }).waitFor();
      const line = await page.textContent("#command");
      assert.match(line, /--defect '?6,1/);
      assertSameBytes(await saved("Save"), line, `figure.${format}`);
    }
  },
);

studioTest(
  "every figure of the gallery has a picture, and can be saved",
  "",
  async ({ page, settled, saved }) => {
    const figures = await page.locator(".gallery button").all();
    const seen = new Set();
    for (const figure of figures) {
      await figure.locator("img").waitFor();
      await figure.click();
      await settled();
      assert.equal(await page.locator(".problem, .warning").count(), 0, await figure.textContent());
      seen.add((await saved("Save")).toString("base64"));
    }
    assert.deepEqual([figures.length, seen.size], [14, 14]);
  },
);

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

studioTest(
  "a label is typed where it is placed, a formula is typeset, and a painted board keeps its shape in steps",
  "",
  async ({ page, press, at, drag, section, saved, describes }) => {
    await press("Label");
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
  "a choice of column that no longer fits stays in reach",
  "#handout",
  async ({ page, shows }) => {
    await page.getByLabel("Only one way").check();
    await page.getByLabel("Names", { exact: true }).fill("Name\tLevel\nAna\teasy");
    await page.getByLabel("Column of levels").selectOption("Level");
    await page.getByLabel("Names", { exact: true }).fill("Amy\nBo\nCy");
    await shows("no column `Level`");
    await page.getByLabel("Column of levels").selectOption("");
    await shows("1 / 6");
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
  "an error stands at its control, with no flag in it, and the last good picture stays",
  "",
  async ({ page, section, alt }) => {
    await section("Size and layout");
    for (const typed of ["wide", "0.2"]) {
      await page.getByLabel("Width").fill(typed);
      assert.match(await alt(), /Board of 8 by 8/);
      const problem = await page
        .locator(".field:has([name=width][aria-invalid=true]) .problem")
        .textContent();
      assert.ok(problem.includes(typed) && !/--|line \d/.test(problem), problem);
    }
  },
);

studioTest(
  "every warning shows, and names options by their controls or their keys",
  link("figure", "draw", { size: 4, seed: 3, standalone: true, "text-size": 20, math: true }),
  async ({ page }) => {
    const warnings = await page.locator(".warning").allTextContents();
    assert.equal(warnings.length, 4, String(warnings));
    for (const name of [
      "`seed`",
      "`standalone`",
      "“Text size”",
      "“Mathematics between dollar signs”",
    ]) {
      assert.ok(
        warnings.some((warning) => warning.includes(name)),
        `${name} in ${warnings}`,
      );
    }
    assert.doesNotMatch(String(warnings), /--/);
  },
);

studioTest(
  "a recipe with a mistake can be mended as text, and its style can be saved",
  link("figure", "draw", { theme: "dark", title: 'a "b"\\', gap: "wide" }),
  async ({ page, section, saved, describes }) => {
    await section("Recipe and command");
    const editor = page.locator("[name=recipe]");
    await page.waitForFunction(() =>
      document.querySelector("[name=recipe]").value.includes("wide"),
    );
    await editor.fill((await editor.inputValue()).replace('"wide"', "2"));
    await describes("Board of 8 by 8");
    written("saved-style.toml", await saved("Save style"));
    assertSameBytes(
      await saved("Save"),
      "triomino draw --style saved-style.toml -o a.png",
      "a.png",
    );
  },
);

studioTest(
  "an error in a panel leads to that panel",
  link("figure", "compose", {}, [
    { command: "draw" },
    { command: "draw", options: { defect: "9,9" } },
  ]),
  async ({ page, press }) => {
    await press("Panels: (b)");
    assert.match(await page.textContent(".controls .problem"), /9,9/);
  },
);

studioTest(
  "errors, warnings and verdicts are in the page's language, and follow it",
  link("figure", "draw", { "text-size": 20 }),
  async ({ page, shows, press }) => {
    await shows("„Schriftgröße“ bewirkt nichts: diese Abbildung hat keinen Text.");
    await page.fill("[name=rows]", "0");
    await shows("Ein 0×0-Brett hat keine Felder.");
    await page.selectOption("[name=language]", "en");
    await shows("Give a size of 1 or more, such as “Size” (8).");
    await press("Check");
    await page.selectOption("[name=language]", "fr");
    await shows("La pièce 5 en 2,3 a 2 cases, et non 3.");
  },
  { locale: "de" },
);

studioTest(
  "a long search does not hold up the page, nor the next picture",
  link("positions", "sheet", { size: 4, map: "count" }),
  async ({ page, describes, shows }) => {
    await page.getByLabel("Rows", { exact: true }).fill("19");
    await shows("Working…");
    await page.getByLabel("Rows", { exact: true }).fill("5");
    await describes("Map of the 5×5 board");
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
      "triomino explain tree -s 4 --style s.toml -o a.png",
      "a.png",
    );
    await choose("Open…", written("bad.toml", "command = '<b id=evil>'"));
    await shows("`<b id=evil>` is not a command");
    await page.evaluate(() => (location.hash = "#figure=%7Bbroken"));
    await describes("tiles a board of 4×4");
    assert.equal(await page.locator("#evil, img[src=x]").count(), 0);
  },
);

studioTest(
  "a batch is the command's zip, shows its progress and can be cancelled",
  "#positions",
  async ({ page, saved, press, settled }) => {
    assertSameBytes(await saved("Save"), "triomino sheet -o a.png", "a.png");
    await press("A file for each position");
    await press("SVG");
    assertSameBytes(
      await saved("Save all as a zip"),
      "triomino batch --format png,svg --gallery index.html --zip a.zip",
      "a.zip",
    );
    await page.getByLabel("Rows", { exact: true }).fill("64");
    await settled();
    await page.getByRole("button", { name: "Save all as a zip" }).click();
    await page.waitForFunction(() => document.querySelector("progress")?.value > 0.005);
    await press("Check");
    await press("Cancel");
    assert.equal(await page.locator("progress, .problem").count(), 0);
  },
);

studioTest(
  "what is too large for a browser is refused, with its command",
  link("figure", "steps", { size: 128, layout: "frames" }),
  async ({ page, press, shows, settled }) => {
    await page.selectOption("[name=file-format]", "pdf");
    await settled();
    await press("Save");
    await shows("too large for a browser");
    assert.match(await page.textContent(".save code"), /^triomino steps --size 128 .*figure.pdf/);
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
    await shows("Paweł Zieliński");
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
    await page.locator(".controls .problem").waitFor();
    await page.getByLabel("Column of names").selectOption("Oppilas");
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
  "the answers to an unsolved batch are saved apart from it",
  "#positions",
  async ({ page, press, saved }) => {
    await press("A file for each position");
    await page.getByLabel("Rows").fill("5");
    await page.locator("[name=unsolved]").check();
    assertSameBytes(
      await saved("Save key"),
      "triomino batch -s 5 --unsolved --zip a.zip --key key.csv",
      "key.csv",
    );
  },
);

studioTest(
  "a name in another script asks for a font",
  "#handout",
  async ({ page, choose, shows, saved }) => {
    const font = "/usr/share/fonts/truetype/noto/NotoSansHebrew-Regular.ttf";
    await page.getByLabel("Names", { exact: true }).fill("Amy\nשרה");
    await shows("Some letters need a font file");
    await choose("Choose a font file…", font);
    await page.locator(".notice").waitFor({ state: "detached" });
    written("names", "Amy\nשרה");
    assertSameBytes(
      await saved("Save sheets"),
      `triomino handout ladder --names names --font ${font} -o a.pdf`,
      "a.pdf",
    );
  },
);

studioTest("a program's output gets its verdict", "#check", async ({ page, shows, describes }) => {
  await describes("marked");
  await page.getByLabel("Paste what").fill("0 1\n1 1");
  await shows("The tiling is right.");
  await page.getByLabel("Paste what").fill("0 1\n1 2");
  await shows("Faults: 2");
  await page.getByLabel("Paste what").fill("0 1\n1 1\n\n1 0\n1 1");
  await shows("The tiling is right.");
});

studioTest(
  "the picture is copied",
  "",
  async ({ page, press, shows }) => {
    await press("Copy");
    await shows("on the clipboard");
    const size = await page.evaluate(
      async () =>
        (await createImageBitmap(await (await navigator.clipboard.read())[0].getType("image/png")))
          .width,
    );
    assert.equal(size, command("triomino draw -d 2,5 -o a.png", "a.png").readUInt32BE(16));
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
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
    await keys("Shift+Tab", "Enter", "Tab", "Enter", "ArrowRight", "ArrowRight", "Enter");
    await describes("an arrow from row 1, column 1 to row 1, column 3");
  },
);

studioTest(
  "a stroke that begins in the same frame as its tool was chosen goes on",
  "",
  async ({ page, describes }) => {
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
  "on a phone a tap moves the defect, a swipe scrolls, and nothing sticks out",
  "",
  async ({ page, at, describes, press, alt }) => {
    await page.touchscreen.tap(...(await at(6, 1)));
    await describes("row 6, column 1");
    const [x, y] = await at(7, 4);
    const input = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      input.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x, y });
    for (let rise = 20; rise <= 200; rise += 20) await touch("touchMove", { x, y: y - rise });
    await touch("touchEnd");
    await page.waitForFunction(() => scrollY > 100);
    assert.match(await alt(), /row 6, column 1/);
    for (const language of ["de", "ru", "fr", "ar"]) {
      await page.selectOption("[name=language]", language);
      for (const tab of await page.locator("nav button").all()) {
        await tab.click();
        assert.equal(
          await page.evaluate(() => document.documentElement.scrollWidth),
          375,
          `${language}: ${await tab.textContent()}`,
        );
      }
    }
    await press("شكل");
    assert.match(await alt(), /الصف 6/);
  },
  PHONE,
);

for (const [colorScheme, locale] of [
  ["light", "en-GB"],
  ["dark", "ar"],
]) {
  studioTest(
    `axe finds nothing serious in the ${colorScheme} page in ${locale}`,
    "",
    async ({ page, settled }) => {
      assert.equal(await page.getAttribute("html", "lang"), locale.slice(0, 2));
      await page.evaluate(
        readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"),
      );
      for (const tab of await page.locator("nav button").all()) {
        await tab.click();
        await settled();
        await page.evaluate(() =>
          document.querySelectorAll("details").forEach((section) => (section.open = true)),
        );
        const { violations, passes } = await page.evaluate(() => axe.run());
        const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
        assert.deepEqual(
          serious.map(({ id, nodes }) => [id, nodes[0].html]),
          [],
        );
        assert.ok(passes.length > 15);
      }
    },
    { colorScheme, locale },
  );
}

test("in Firefox a figure, a batch and a handout have the command's bytes", async () => {
  const downloads = join(folder, "firefox");
  const extraPrefsFirefox = {
    "browser.download.folderList": 2,
    "browser.download.dir": downloads,
    "pdfjs.disabled": true,
    "browser.download.alwaysOpenPanel": false,
  };
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: onPath("firefox-esr"),
    extraPrefsFirefox,
    defaultViewport: { width: 1366, height: 768 },
  });
  try {
    const page = await browser.newPage();
    await page.goto(url);
    const click = async (selector) => (await page.waitForSelector(selector)).click();
    const saved = async (name) => {
      await page.waitForSelector('.stage[aria-busy="false"] img');
      await click("button.main");
      await page.waitForSelector(`.save ::-p-text(${name})`);
      const isWhole = () =>
        existsSync(join(downloads, name)) && statSync(join(downloads, name)).size > 0;
      for (let waits = 0; waits < 200 && !isWhole(); waits++) await pause(100);
      return readFileSync(join(downloads, name));
    };
    const { x, y, width } = await (await page.waitForSelector(".pointer")).boundingBox();
    await page.mouse.move(x + 0.5 * width, y + 0.55 * width);
    await page.mouse.down();
    await page.mouse.move(x + 0.19 * width, y + 0.81 * width, { steps: 5 });
    await page.mouse.up();
    assertSameBytes(await saved("figure.png"), "triomino draw -d 6,1 -o a.png", "a.png");
    await click("nav button:nth-child(2)");
    await click(".tools button:last-child");
    assertSameBytes(
      await saved("boards.zip"),
      "triomino batch --gallery index.html --zip a.zip",
      "a.zip",
    );
    await click("nav button:nth-child(3)");
    assertSameBytes(await saved("sheets.pdf"), "triomino handout ladder -o a.pdf", "a.pdf");
  } finally {
    await browser.close();
  }
});
