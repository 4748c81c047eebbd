// Tests saving, copying and the messages about them. What is saved must be the bytes of the command.
import assert from "node:assert/strict";

import { assertSameBytes, command, link, open, written } from "./studio.js";
import { studioTest } from "./harness.js";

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
  "the format is part of the work, so a reload and a link keep it",
  "",
  async ({ page, settled }) => {
    await page.selectOption("[name=file-format]", "pdf");
    await page.waitForURL(/pdf/);
    await page.reload();
    await settled();
    assert.equal(await page.inputValue("[name=file-format]"), "pdf");
    const other = await open(new URL(page.url()).hash);
    assert.equal(await other.page.inputValue("[name=file-format]"), "pdf");
    await other.page.context().close();
  },
);

studioTest(
  "a trace is saved as a deck and as an animated SVG, and its preview plays",
  "",
  async ({ page, press, saved, shows, settled }) => {
    await press("Steps");
    await page.getByLabel("Rows", { exact: true }).fill("4");
    await page.selectOption("[name=file-format]", "animated-svg");
    assertSameBytes(
      await saved("Save"),
      "triomino steps -s 4 -d 2,3 --by level --layout frames -o a.svg",
      "a.svg",
    );
    await page.getByRole("button", { name: "Play" }).click();
    await shows("3 / 3");
    await page.getByRole("button", { name: "Play" }).waitFor();
    await page.getByLabel("Trace the calls").check();
    await page.selectOption("[name=file-format]", "pptx");
    await settled();
    assertSameBytes(await saved("Save"), "triomino steps -s 4 -d 2,3 --trace -o a.pptx", "a.pptx");
  },
);

studioTest(
  "a message goes once the work that it was about has changed",
  "",
  async ({ page, saved, drag, choose, shows }) => {
    await saved("Save");
    await shows("Saved figure.png");
    await drag([2, 5], [6, 1]);
    assert.equal(await page.getByText("Saved figure.png").count(), 0);
    await choose("Open…", written("essay.docx", "PK"));
    await shows("essay.docx cannot be used.");
    await drag([6, 1], [0, 0]);
    assert.equal(await page.locator(".problem").count(), 0);
  },
);

studioTest(
  "a copied link opens the work, and says that it is of this computer",
  "",
  async ({ page, drag, press, shows }) => {
    await drag([2, 5], [6, 1]);
    await press("Copy link");
    await shows("works only on this computer");
    const other = await open(
      new URL(await page.evaluate(() => navigator.clipboard.readText())).hash,
    );
    assert.match(await other.alt(), /row 6, column 1/);
    await other.page.context().close();
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

studioTest(
  "a link that was cut short says so",
  link("figure", "draw", { size: 4 }).slice(0, -9),
  async ({ shows, describes }) => {
    await shows("This link is damaged or cut short");
    await describes("Board of 8 by 8");
  },
);
