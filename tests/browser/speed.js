// Measures the page in the browser, in frames. It prints the rows of a Markdown table.
import { LATE_DEAD_END, PHONE, close, open } from "./browser.js";

/** Runs `act` in each frame until it returns false, and gives the milliseconds between frames. */
const frames = (page, act) =>
  page.evaluate(async (source) => {
    const act = (0, eval)(source);
    const gaps = [];
    const frame = () =>
      new Promise((resolve) => requestAnimationFrame(() => resolve(performance.now())));
    let last = await frame();
    while (act(gaps.length)) {
      const now = await frame();
      gaps.push(now - last);
      last = now;
    }
    return gaps.sort((a, b) => a - b);
  }, String(act));

const report = (work, gaps) => {
  const at = (share) => `${gaps[Math.floor(share * (gaps.length - 1))].toFixed(0)} ms`;
  console.log(`| ${work} | ${at(0.5)} | ${at(0.95)} | ${at(0.99)} | ${at(1)} |`);
};

/** Leads the defect round a square, by one key in each frame. */
const moveDefect = (nth) => {
  const key = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"][Math.floor(nth / 30) % 4];
  document
    .getElementById("board")
    .dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, key }));
  return nth < 300;
};

console.log(
  "| From frame to frame, while | Median | 95th percentile | 99th | Longest |\n| --- | --- | --- | --- | --- |",
);
const viewport = { width: 1920, height: 1080 };
const large = await open(["--size", "64"], "", { viewport });
report("the defect moves in every frame on 64×64", await frames(large.page, moveDefect));
const medium = await open(["--size", "32"], "#step=200", PHONE);
report(
  "the defect moves in every frame on 32×32, on a phone's screen",
  await frames(medium.page, moveDefect),
);
const stuck = await open([], LATE_DEAD_END, { viewport });
report(
  "a hint proves a late dead end on 16×16",
  await frames(stuck.page, (nth) => {
    if (nth === 0) document.getElementById("hint").click();
    return !document.getElementById("status").textContent.includes("dead end");
  }),
);
await close();
