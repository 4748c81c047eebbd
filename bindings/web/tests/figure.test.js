// Tests the controls of a figure, and the messages at them.
import assert from "node:assert/strict";

import { assertSameBytes, link, written } from "./studio.js";
import { studioTest } from "./harness.js";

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
      "“Number of the set (seed)”",
      "standalone",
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
    await shows("Give a size of 1 or more, such as “Rows × Columns” (8).");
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
  "own colours are picked, and those that look alike get a warning",
  "",
  async ({ page, section, saved, press, settled }) => {
    await section("Look");
    const colours = ["#cc0000", "#887700", "#ffffff", "#0000cc"];
    for (const [index, colour] of colours.entries())
      await page.getByLabel(`Colour ${index + 1} of the tiles`).fill(colour);
    await page.getByLabel("Gap", { exact: true }).fill("#111111");
    await page.getByLabel("Background", { exact: true }).fill("#eeeeff");
    const line = `triomino draw -d 2,5 --palette '${colours}' --defect-colour 111111 --background eeeeff -o a.png`;
    assertSameBytes(await saved("Save"), line, "a.png");
    await settled();
    assert.match(await page.locator(".warning").first().textContent(), /anopia|blind/);
    await press("Back to the usual colours");
    assertSameBytes(await saved("Save"), "triomino draw -d 2,5 -o a.png", "a.png");
  },
);

studioTest(
  "a panel is previewed with its caption, and gets only the warnings of the whole",
  "",
  async ({ page, press, describes }) => {
    await press("+ Add a panel");
    await press("(a)");
    await page.getByLabel("Caption of this panel").fill("Side $2^k$");
    await describes("Side ");
    assert.equal(await page.locator(".warning").count(), 0);
    await press("(b)");
    assert.equal(await page.locator(".warning").count(), 0);
  },
);

studioTest(
  "a shape is chosen by name, and keeps its outline at another size",
  "",
  async ({ page, type, saved, settled }) => {
    await page.getByLabel("Outline of the board").selectOption("heart");
    await settled();
    assertSameBytes(await saved("Save"), "triomino draw --shape heart -o a.png", "a.png");
    await type("Rows", "14");
    assertSameBytes(await saved("Save"), "triomino draw --shape heart -s 14 -o a.png", "a.png");
  },
);
