// SVGs that play or turn dark, and pages with the theme `auto`, as a browser shows them.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { browser, close, folder, launch, open, triomino } from "./browser.js";

after(close);

const run = (line) => triomino(...line.split(" "));
const source = (name) => readFileSync(join(folder, name), "utf8");
const image = (name) => `<img src="${name}">`;

/** Opens a page with some pictures on it. */
async function show(body, settings = {}, using = browser) {
  const file = join(folder, "figures.html");
  const style = "<style>img, svg { display: block; width: 240px; height: 240px }</style>";
  writeFileSync(file, `<!doctype html>${style}${body}`);
  const page = await using.newPage({ viewport: { width: 300, height: 800 }, ...settings });
  await page.goto(pathToFileURL(file).href);
  return page;
}

/** The red, green, blue and alpha of each pixel of one of a page's pictures. */
async function pixels(page, nth = 0) {
  const png = await page.screenshot({ clip: { x: 8, y: 8 + 240 * nth, width: 240, height: 240 } });
  const bytes = await page.evaluate(async (base64) => {
    const file = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
    const context = new OffscreenCanvas(240, 240).getContext("2d");
    context.drawImage(await createImageBitmap(file), 0, 0);
    const { data } = context.getImageData(0, 0, 240, 240);
    return Array.from(data, (value) => String.fromCharCode(value)).join("");
  }, png.toString("base64"));
  return Buffer.from(bytes, "latin1");
}

/** Whether two pictures differ only in their anti-aliasing. */
const areAlike = (a, b) => a.filter((value, index) => Math.abs(value - b[index]) > 60).length < 30;

/** The pixels of a plain file. */
async function still(name, using = browser) {
  const page = await show(image(name), {}, using);
  const shown = await pixels(page);
  await page.close();
  return shown;
}

test("an animation plays every frame in an img, and nothing between them", async () => {
  run("steps --size 4 --by level --layout frames --delay 900 -o all.svg -o {n}.svg");
  const frames = [await still("0.svg"), await still("1.svg"), await still("2.svg")];
  const page = await show(image("all.svg"));
  const seen = new Set();
  for (let tries = 0; tries < 300 && seen.size < frames.length; tries++) {
    const shown = await pixels(page);
    const frame = frames.findIndex((each) => areAlike(each, shown));
    assert.notEqual(frame, -1);
    seen.add(frame);
  }
  assert.equal(seen.size, frames.length);
  await page.close();
});

test("a reader who asks for less motion sees the last frame", async () => {
  run("steps --size 4 --layout frames --delay 60000 -o all.svg -o {n}.svg");
  // An emulated setting does not reach into an img, so this browser has the real one.
  const calm = await launch("--force-prefers-reduced-motion");
  try {
    const page = await show(image("all.svg") + source("all.svg"), { reducedMotion: null }, calm);
    const last = await still("5.svg", calm);
    assert.ok(areAlike(await pixels(page, 0), last));
    assert.ok(areAlike(await pixels(page, 1), last));
  } finally {
    await calm.close();
  }
});

test("auto follows the reader's setting in an img", async () => {
  for (const theme of ["auto", "light", "dark"]) {
    run(`explain tree --size 4 --title Calls --theme ${theme} -o ${theme}.svg`);
  }
  for (const colorScheme of ["light", "dark"]) {
    const page = await show(image("auto.svg"), { colorScheme });
    assert.ok(areAlike(await pixels(page), await still(`${colorScheme}.svg`)), colorScheme);
    await page.close();
  }
});

test("two inlined figures disturb neither each other nor the page", async () => {
  const figures = {
    a: "steps --size 4 --title One --palette ocean --layout frames --delay 1000",
    b: "steps --size 4 --title Two --palette bold --ink-colour teal --layout frames --delay 2000",
  };
  for (const [name, line] of Object.entries(figures)) {
    run(`${line} --theme auto -o ${name}.svg`);
    for (const theme of ["light", "dark"])
      run(`${line} --theme ${theme} -o ${name}${theme}{n}.svg`);
  }
  writeFileSync(
    join(folder, "own.svg"),
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><g><path d="M0 0h1v1z"/></g></svg>',
  );
  for (const colorScheme of ["light", "dark"]) {
    const page = await show(["a.svg", "b.svg", "own.svg"].map(source).join(""), { colorScheme });
    await page.evaluate(() => {
      for (const animation of document.getAnimations()) {
        animation.pause();
        animation.currentTime = 4500;
      }
    });
    const expected = [`a${colorScheme}4.svg`, `b${colorScheme}2.svg`, "own.svg"];
    for (const [nth, name] of expected.entries()) {
      assert.ok(areAlike(await pixels(page, nth), await still(name)), name);
    }
    await page.$eval("svg", (svg) => (svg.style.visibility = "hidden"));
    assert.ok((await pixels(page)).every((value) => value === 255));
    await page.close();
  }
});

/** What a page's colours come to, as its own styles and the markup of its board. */
const colours = (page) =>
  page.evaluate(() => {
    const { color, backgroundColor, colorScheme } = getComputedStyle(document.body);
    const ground = getComputedStyle(document.documentElement).backgroundColor;
    const board = document.getElementById("board")?.innerHTML;
    return { color, backgroundColor, colorScheme, ground, board };
  });

for (const options of [
  ["--size", "4", "--defect-colour", "black"],
  ["batch", "--size", "2", "--format", "svg"],
]) {
  test(`the page of ${options.join(" ")} follows a setting that changes`, async () => {
    const expected = {};
    for (const theme of ["light", "dark"]) {
      const { page } = await open([...options, "--theme", theme]);
      expected[theme] = await colours(page);
      await page.close();
    }
    assert.notDeepEqual(expected.light, expected.dark);
    const { page, problems } = await open([...options, "--theme", "auto"], "", {
      colorScheme: "dark",
    });
    assert.deepEqual(await colours(page), expected.dark);
    await page.emulateMedia({ colorScheme: "light" });
    await page.waitForFunction(
      (dark) => !dark || document.getElementById("board").innerHTML !== dark,
      expected.dark.board,
    );
    assert.deepEqual(await colours(page), expected.light);
    assert.deepEqual(problems, []);
    await page.close();
  });
}
