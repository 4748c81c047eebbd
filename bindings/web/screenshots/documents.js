// Pictures of the PDFs and the deck that the manual's commands make.

import { execFileSync } from "node:child_process";

import { inProject, open, save } from "./camera.js";

/** @typedef {[file: string, page: number, caption?: string]} PdfPage */

/** The length of a page's longer side, in pixels. */
const PAGE_SIZE = 2000;

/**
 * Saves a picture of some pages, side by side.
 * @param {string} name
 * @param {string} folder Where their files are, in the project.
 * @param {number} columns
 * @param {PdfPage[]} pages
 * @param {number} share How much of an upright page to show, from its top.
 */
async function spread(name, folder, columns, pages, share = 1) {
  const figures = pages.map(([file, number, caption = ""]) => {
    const range = ["-f", `${number}`, "-l", `${number}`];
    const size = ["-scale-to", `${PAGE_SIZE}`, "-H", `${Math.round(share * PAGE_SIZE)}`];
    const png = execFileSync("pdftoppm", ["-png", ...size, ...range, file], {
      cwd: inProject(folder),
      maxBuffer: Infinity,
    });
    return `<div><img src="data:image/png;base64,${png.toString("base64")}">${caption}</div>`;
  });
  const page = await open();
  await page.setContent(`<!doctype html><style>
    body { margin: 0; padding: 12px; display: grid; gap: 12px; background: #e8eaee }
    body { grid-template-columns: repeat(${columns}, 1fr); font: 20px/1.6 monospace; text-align: center }
    img { display: block; width: 100%; outline: 1px solid #999 }
  </style>${figures.join("")}`);
  save(name, await page.locator("body").screenshot());
  await page.close();
}

/** Some pages of one file. @param {string} file @param {number[]} numbers @returns {PdfPage[]} */
const pagesOf = (file, ...numbers) => numbers.map((number) => [file, number]);

export async function shootHandouts() {
  const folder = "target/guides/teachers";
  await spread("lesson", folder, 4, [
    ["sheets.pdf", 1, "sheets.pdf"],
    ["sheets.pdf", 2, "sheets.pdf"],
    ["key.pdf", 1, "key.pdf"],
    ["guide.pdf", 1, "guide.pdf"],
  ]);
  await spread("key", folder, 1, pagesOf("key.pdf", 1), 0.45);
  await spread("guide", folder, 1, pagesOf("guide.pdf", 1), 0.52);
  await spread("large-print", folder, 3, pagesOf("bo.pdf", 1, 2, 3));
  await spread("book", folder, 4, pagesOf("book.pdf", 1, 2, 3, 9));

  const kinds = ["ladder", "cutout", "pencil", "unique", "possible", "which", "trace"];
  /** @type {PdfPage[]} */
  const firstPages = kinds.map((kind, index) => ["kinds.pdf", index + 1, kind]);
  await spread("kinds", "output/handouts", 4, firstPages);
  await spread("handouts", "output/handouts", 3, pagesOf("kinds.pdf", 1, 2, 4));
}

export async function shootTalksAndArticle() {
  const folder = "target/guides/slides-and-articles";
  const run = (/** @type {string} */ program, /** @type {string[]} */ ...words) =>
    execFileSync(program, words, { cwd: inProject(folder) });

  run("soffice", "--headless", "--convert-to", "pdf", "--outdir", "shown", "short.pptx");
  await spread("deck", folder, 2, pagesOf("shown/short.pdf", 1, 3, 4, 9));
  run("pdflatex", "-halt-on-error", "talk.tex");
  await spread("beamer", folder, 2, pagesOf("talk.pdf", 1, 4, 6, 10));
  run("pdflatex", "-halt-on-error", "article.tex");
  await spread("article", folder, 1, pagesOf("article.pdf", 1));
}
