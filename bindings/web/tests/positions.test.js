// Tests the tab "Every position".
import assert from "node:assert/strict";

import { assertSameBytes, link } from "./studio.js";
import { studioTest } from "./harness.js";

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
  "a batch says what it will hold, and one that is empty or too large is refused at once",
  link("positions", "batch", { size: 5 }),
  async ({ page, type, shows }) => {
    const save = page.getByRole("button", { name: "Save all as a zip" });
    await shows(/Positions with a tiling: 9 of 25\. The zip will take about \d+\skB/);
    await type("Rows", "6");
    await shows("multiple of 3");
    assert.ok(await save.isDisabled());
    await type("Rows", "256");
    await shows("too large for a browser");
    await shows("Positions: 65,536");
    assert.ok(await save.isDisabled());
  },
);

studioTest(
  "the formats of a batch do not reach the sheet",
  "#positions",
  async ({ press, saved }) => {
    await press("A file for each position");
    await press("SVG");
    await press("All tilings");
    assertSameBytes(await saved("Save"), "triomino sheet -o a.png", "a.png");
  },
);
