// Tests the pictures that the page of `play` saves.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { browser, close, pageTest } from "./browser.js";
import { pathsIn } from "./play.js";

after(close);

/** The file that a button saves. */
async function saved(page, id) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(id)]);
  return readFileSync(await download.path());
}

pageTest("the picture downloads as SVG and PNG", [], "#step=3", async ({ page }) => {
  assert.match(String(await saved(page, "#svg")), /^<svg xmlns.*<title>Board of 8 by 8.*#4c84c4/);
  const png = await saved(page, "#png");
  assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16)], ["PNG", 1004]);
});

/** The share of colour values in which a PNG differs clearly from an SVG. */
async function shareUnlike(png, svg) {
  const sources = [
    `image/png;base64,${png.toString("base64")}`,
    `image/svg+xml;base64,${svg.toString("base64")}`,
  ];
  const viewer = await browser.newPage();
  const share = await viewer.evaluate(async (sources) => {
    const side = 1004;
    const pixelsOf = async (source) => {
      const image = Object.assign(new Image(), { src: `data:${source}` });
      await image.decode();
      const context = new OffscreenCanvas(side, side).getContext("2d");
      context.drawImage(image, 0, 0, side, side);
      return context.getImageData(0, 0, side, side).data;
    };
    const [one, other] = await Promise.all(sources.map(pixelsOf));
    return one.filter((value, at) => Math.abs(value - other[at]) > 60).length / one.length;
  }, sources);
  await viewer.close();
  return share;
}

for (const address of ["#step=3", "#step=3&shaded=0", "#mode=solve&tiles=0,0,0"]) {
  pageTest(`what ${address} shows is saved, with its media type`, [], address, async ({ page }) => {
    await page.evaluate(() => {
      const { createObjectURL } = URL;
      URL.createObjectURL = (file) => createObjectURL((window.lastFile = file));
    });
    if (address.includes("solve")) await page.click("#hint");
    const onScreen = [...(await pathsIn(page, "picture")), ...(await pathsIn(page, "newest"))];
    assert.ok((await pathsIn(page, "newest")).length > 1);
    const svg = await saved(page, "#svg");
    assert.equal(await page.evaluate(() => window.lastFile.type), "image/svg+xml");
    const png = await saved(page, "#png");
    assert.equal(await page.evaluate(() => window.lastFile.type), "image/png");
    const [, ...paths] = [...String(svg).matchAll(/ d="(.*?)"/g)].map(([, d]) => d);
    assert.deepEqual(paths, onScreen);
    const share = await shareUnlike(png, svg);
    assert.ok(share < 0.003, String(share));
  });
}
