// Pictures of the studio and the other web pages, which are used just as the guides say.

import { open, shoot } from "./camera.js";

/** @import { Page } from "playwright-core" */

/** @param {Page} page @param {string} name */
const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Waits until the studio's preview is up to date. @param {Page} page */
async function settled(page) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.locator('.stage[aria-busy="false"]').waitFor();
}

/** Presses some of the studio's buttons in turn. @param {Page} page @param {string[]} names */
async function press(page, ...names) {
  for (const name of names) {
    await button(page, name).click();
    await settled(page);
  }
}

export async function shootLesson() {
  const page = await open("output/studio.html");
  const field = (/** @type {string} */ label) => page.getByLabel(label, { exact: true });

  await press(page, "Handouts");
  await shoot("teachers-open", page, button(page, "Handouts"));

  await page.getByLabel("Only one way").check();
  await settled(page);
  await press(page, "Next page");
  await shoot("teachers-pages", page, page.locator(".kinds"));

  await press(page, "Easy", "Hard");
  const levels = button(page, "Easy").locator("..");
  await shoot("teachers-levels", page, levels, page.locator(".pair").first());

  await press(page, "Previous page");
  await field("Names").fill("Ana\nBo\nCyrus\nDara");
  const count = page.getByText("Pupils read: 4");
  await count.waitFor();
  await field("Names").evaluate((names) => names.scrollIntoView({ block: "center" }));
  await settled(page);
  await shoot("teachers-names", page, field("Names"), count);
  await shoot("teachers-print", page, button(page, "Print sheets"), button(page, "Save sheets"));

  await press(page, "Key");
  await shoot("teachers-key", page, button(page, "Key"), button(page, "Print key"));
  await press(page, "Guide");
  await shoot("teachers-guide", page, button(page, "Guide"), button(page, "Print guide"));

  await press(page, "Sheets");
  const [only, textSize] = [field("Print only these pupils"), field("Text size")];
  await only.fill("Bo");
  await page.locator("summary", { hasText: "More" }).click();
  await textSize.fill("18pt");
  await textSize.blur();
  await only.evaluate((input) => input.parentElement?.scrollIntoView());
  await settled(page);
  await shoot("teachers-large", page, only, textSize);

  await textSize.fill("");
  await field("Names").fill("Ana\nBo\nCyrus\nDara\nEli");
  await page.getByText("Pupils read: 5").waitFor();
  await only.fill("Eli");
  await only.blur();
  await field("Names").evaluate((names) => names.scrollIntoView());
  await settled(page);
  await shoot("teachers-newcomer", page, field("Names"), only);
  await page.close();
}

export async function shootStudio() {
  const page = await open("output/studio.html");
  await button(page, "Queens").locator("img").waitFor();
  await shoot("studio", page);
  await press(page, "Every position", "A file for each position");
  await page.getByText("The zip will take").waitFor();
  const ringed = ["A file for each position", "Save all as a zip"];
  await shoot("studio-batch", page, ...ringed.map((name) => button(page, name)));
  await page.close();
}

export async function shootPlay() {
  const page = await open("output/puzzle.html");
  await page.locator("input[type=range]").fill("7");
  await shoot("play", page);
  await page.close();
}

export async function shootGallery() {
  const page = await open("target/guides/batches/boards/index.html");
  await shoot("batch-gallery", page);
  await page.close();
}
