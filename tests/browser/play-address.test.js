// Tests what the address of the page of `play` keeps.
/* global board, formatAddress, parseAddress, savedBoards, state */
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { close, folder, pageTest } from "./browser.js";
import { says, tilesShown } from "./play.js";

after(close);

pageTest("the address keeps up while it plays", ["-s", "16"], "", async ({ page, at, text }) => {
  await page.click("#play");
  await page.mouse.click(...(await at(9, 9)));
  await page.waitForURL(/defect=9,9&step=\d+$/);
  assert.equal(await text("play"), "Pause");
});

pageTest("work on another size outlasts a reload", [], "#mode=solve", async ({ page, at }) => {
  await page.mouse.click(...(await at(1, 6)));
  await page.selectOption("#size", "4");
  await page.waitForURL(/size=4.*kept=/);
  await page.reload();
  await page.selectOption("#size", "8");
  await page.waitForURL(/size=8&defect=0,0&tiles=\d,\d,\d,0$/);
});

pageTest("work in a frame outlasts a reload of the page around it", [], "", async ({ page }) => {
  writeFileSync(
    join(folder, "outer.html"),
    '<iframe src="page.html#mode=solve" width="1200" height="700"></iframe>',
  );
  const outer = await page.context().browser().newPage();
  await outer.goto(page.url().replace(/page.html.*/, "outer.html"));
  await outer.frames()[1].click("#hint");
  await outer.frames()[1].waitForURL(/tiles=/);
  await outer.reload();
  await outer.frames()[1].click("#hint");
  await says(outer.frames()[1], "19 to go");
  await outer.close();
});

const TILES = "tiles=0,0,3,0;0,6,2,1";
// Each row has an address with a bad part, and the address that is left of it.
for (const [bad, good] of [
  ["#size=7", "#mode=explore&size=8&defect=2,5"],
  ["#size=0", "#mode=explore&size=8&defect=2,5"],
  ["#defect=<b>", "#mode=explore&size=8&defect=2,5"],
  ["#size=4&defect=9,9", "#mode=explore&size=4&defect=0,0"],
  ["#size=64&mode=solve&defect=9,9", "#mode=explore&size=64&defect=9,9"],
  ["#by=level&step=4", "#mode=explore&size=8&defect=2,5&by=level"],
  [`#step=99&${TILES}`, `#mode=explore&size=8&defect=2,5&${TILES}`],
  [`#defect=4,4&around=9,9&${TILES}`, `#mode=explore&size=8&defect=4,4&around=2,5&${TILES}`],
  [`#mode=fly&shaded=x&%E0%A4&${TILES}`, `#mode=explore&size=8&defect=2,5&${TILES}`],
  ["#mode=solve&tiles=0,0,3,0;0,0,1;x;9,9,0;0,6,2,1;4,", `#mode=solve&size=8&defect=2,5&${TILES}`],
  ["#size=4&defect=x&tiles=0,0,3,0", "#mode=explore&size=4&defect=0,2&tiles=0,0,3,0"],
  [
    `#${TILES}&kept=7/0,0/0,0,0,0_4/0,0/0,0,0,0;2`,
    `#mode=explore&size=8&defect=2,5&${TILES}&kept=4/0,0/0,0,0,0`,
  ],
]) {
  pageTest(`${bad} loses only its bad part`, ["-d", "2,5"], bad, async ({ page }) => {
    await says(page, "could not be read");
    assert.equal(await page.evaluate(() => location.hash), good);
  });
}

/** The addresses that the pages of a release wrote. */
const addressesOf = (release) =>
  JSON.parse(readFileSync(new URL(`../data/${release}/play.json`, import.meta.url), "utf8"));

for (const { options, address, tiles } of ["v1", "v2"].flatMap(addressesOf)) {
  pageTest(`the released address ${address} opens`, options, address, async ({ page, text }) => {
    assert.deepEqual(
      [await page.evaluate(() => formatAddress()), await tilesShown(page)],
      [address, tiles],
    );
    assert.doesNotMatch(await text("status"), /could not be read/);
  });
}

/** Uses the controls at random, and gives each address with what it holds and what it should. */
async function playAtRandom(seed) {
  const random = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const pick = (list) => list[random(list.length)];
  const control = (id) => document.getElementById(id);
  const set = (id, value, type) => {
    if (!control(id).checkVisibility()) return;
    control(id).value = value;
    control(id).dispatchEvent(new Event(type));
  };
  const press = (...ids) => {
    const shown = ids.map(control).filter((button) => button.checkVisibility());
    if (shown.length > 0) pick(shown).click();
  };
  const clickBoard = () => {
    const { rows, cols } = board();
    const middle = new DOMPoint(random(cols) + 0.5, random(rows) + 0.5);
    const { x, y } = middle.matrixTransform(control("board").getScreenCTM());
    control("board").dispatchEvent(new MouseEvent("click", { clientX: x, clientY: y }));
  };
  const sizes = () => [...control("size").options].filter((option) => !option.disabled);
  const acts = [
    clickBoard,
    clickBoard,
    clickBoard,
    () => press("explore", "solve"),
    () => press("explore", "solve"),
    () => press("back", "forward", "shaded", "undo", "undo", "clear", "turn"),
    () => press("play", "hint", "undo"),
    () => set("step", random(Number(control("step").max) + 1), "input"),
    () => set("by", pick(["tile", "level"]), "change"),
    () => random(3) === 0 && set("size", pick(sizes().slice(0, 5))?.value, "change"),
  ];
  // Where no tile is laid, Explore has no use for the defect of Solve.
  const workOf = ({ attempt, ...rest }) =>
    rest.solving || attempt.placed.length > 0 ? { ...rest, attempt } : rest;
  const keptOf = (boards) =>
    [...boards]
      .filter(([, { attempt }]) => attempt.placed.length > 0)
      .map(([size, { defect, attempt }]) => [size, defect, attempt]);
  const moves = [];
  for (let move = 0; move < 600; move++) {
    pick(acts)();
    // A short hint ends here.
    await Promise.resolve();
    const address = formatAddress();
    const { linked, kept, hasBadPart } = parseAddress(address);
    const read = [workOf(linked), keptOf(kept), hasBadPart];
    const held = [workOf(state), keptOf(savedBoards), false];
    moves.push(structuredClone({ address, read, held }));
  }
  return moves;
}

for (const [seed, options] of [
  ["-s", "4"],
  ["-s", "5", "-d", "2,2"],
  ["-s", "6"],
  ["-s", "7", "--tile", "3,3 3,4 4,3"],
  ["--puzzle", "easy"],
].entries()) {
  pageTest(
    `every address of ${options.join(" ")} gives its state`,
    options,
    "",
    async ({ page }) => {
      const moves = await page.evaluate(playAtRandom, 1234567 + seed);
      for (const { address, read, held } of moves) assert.deepEqual(read, held, address);
      assert.ok(new Set(moves.map(({ address }) => address)).size > 50);
    },
  );
}
