// Measures the studio against its targets, and against the command on one thread. Times are medians.

import { statSync } from "node:fs";

import { close, command, link, open } from "./studio.js";

async function median(count, measure) {
  const times = [];
  for (let nth = 0; nth < count; nth++) times.push(await measure(nth));
  return times.sort((a, b) => a - b)[count >> 1];
}

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const row = (work, value, unit, most) =>
  console.log(
    `| ${work} | ${value.toFixed(1)}${unit} | ≤ ${most}${unit} | ${value <= most ? "met" : "missed"} |`,
  );

row("the file", statSync(process.env.STUDIO).size / 1e6, " MB", 5);

const first = await median(5, async () => {
  const { page } = await open();
  const time = await page.evaluate(() =>
    document
      .querySelector(".picture img")
      .decode()
      .then(() => performance.now()),
  );
  await page.context().close();
  return time;
});
row("from opening it to the first picture", first, " ms", 1000);

for (const size of [8, 32]) {
  const { page } = await open(link("figure", "draw", { size }));
  await page.locator(".gallery button:last-child img").waitFor();
  // From a key on the board until the new picture has been decoded and a frame has begun.
  const move = () =>
    page.evaluate(async () => {
      const [pointer, image] = [
        document.querySelector(".pointer"),
        document.querySelector(".picture img"),
      ];
      const press = (key) => pointer.dispatchEvent(new KeyboardEvent("keydown", { key }));
      press(image.alt.endsWith("column 0.") ? "ArrowRight" : "ArrowLeft");
      await new Promise((resolve) => setTimeout(resolve, 100));
      const start = performance.now();
      press("Enter");
      await new Promise((resolve) => (image.onload = resolve));
      await new Promise(requestAnimationFrame);
      return performance.now() - start;
    });
  row(
    `from moving the defect on ${size}×${size} to its picture`,
    await median(21, move),
    " ms",
    50,
  );
  await page.context().close();
}

async function against(work, studio, button, line, file) {
  const [ours, theirs] = [
    await median(5, () => timed(() => studio.saved(button))),
    await median(5, () => timed(() => command(`${line} -j 1`, file))),
  ];
  row(
    `${work}: ${ours.toFixed(0)} ms, against the command's ${theirs.toFixed(0)} ms`,
    ours / theirs,
    "×",
    4,
  );
}
const positions = await open(link("positions", "batch", { size: 32 }));
await against(
  "a batch of 32×32",
  positions,
  "Save all as a zip",
  "triomino batch -s 32 --gallery index.html --zip a.zip",
  "a.zip",
);
const handout = await open("#handout");
await handout.page.getByLabel("Only one way").check();
await handout.page.getByLabel("Copies without names").fill("30");
await handout.settled();
await against(
  "30 booklets with key and guide",
  handout,
  "Save sheets",
  "triomino handout ladder,unique --copies 30 -o a.pdf --key k.pdf --guide g.pdf",
  "a.pdf",
);
await close();
