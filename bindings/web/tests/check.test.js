// Tests the tab "Check".
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { assertSameBytes, command, written } from "./studio.js";
import { studioTest } from "./harness.js";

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
  "every fault is listed or counted, and the notes show",
  "#check",
  async ({ page, shows }) => {
    const row = (index) =>
      Array.from({ length: 36 }, (_, col) => 1 + 12 * index + Math.floor(col / 3));
    const straight = Array.from({ length: 20 }, (_, index) => row(index).join(" "));
    await page.getByLabel("Paste what").fill(["My tiling:", ...straight].join("\n"));
    await shows("Faults: 240");
    await shows("Further lines that are not listed: 40");
    assert.equal(await page.locator(".verdict li").count(), 201);
    assert.ok(await page.locator(".note").first().isVisible());
  },
);

studioTest(
  "dropped files are graded against the board that was set, and are not stored",
  "#check",
  async ({ page, drop, shows, saved, stored }) => {
    const files = {
      "amy.txt": command("triomino draw -s 4 -d 1,2 -o amy.txt", "amy.txt"),
      "bo.txt": command("triomino draw -s 4 -d 2,1 -o bo.txt", "bo.txt"),
      "cy.txt": readFileSync(written("cy.txt", "Segmentation fault (core dumped)")),
    };
    await drop(files);
    await shows("Right: 2 · Wrong: 0 · Not understood: 1");
    await page.getByLabel("Rows × Columns", { exact: true }).fill("4");
    await page.getByLabel("Missing square").fill("1,2");
    await shows("Right: 1 · Wrong: 1 · Not understood: 1");
    await page.getByRole("button", { name: /^bo.txt/ }).click();
    await shows(/bo.txt Faults/);
    const line = "triomino check amy.txt bo.txt cy.txt -s 4 -d 1,2 --report report.csv || true";
    assertSameBytes(await saved("Save report"), line, "report.csv");
    assert.doesNotMatch(JSON.stringify(await stored()), /amy/);
  },
);
