// Prints a document through the browser's own dialog.
//
// Phones cannot print a PDF from a page, so each page of the document is laid out as an image at its
// size on paper. The style sheet shows these images, and nothing else, to the printer.

import type { Core } from "../core/core.ts";
import { type Failure, TOO_LONG_TO_PRINT } from "../core/diagnostic.ts";
import { type Picture, type PreviewRequest, Previewer } from "../core/preview.ts";

/** A browser takes minutes to lay out more pages than this. A saved PDF prints at any length. */
const MAX_PAGES = 500;

/** Draws every page, and opens the dialog. It returns the error, if that cannot be done. */
export async function printDocument(
  core: Core,
  request: Omit<PreviewRequest, "page">,
  onProgress: (progress: number) => void,
): Promise<Failure | undefined> {
  const previewer = new Previewer(core);
  const pages: Picture[] = [];
  do {
    const { picture, error } = await previewer.preview({ ...request, page: pages.length });
    if (!picture) return error;
    if (picture.pages > MAX_PAGES) return TOO_LONG_TO_PRINT;
    pages.push(picture);
    onProgress(pages.length / picture.pages);
  } while (pages.length < pages[0].pages);
  await layOut(pages);
  print();
  return undefined;
}

/** Puts pages into the document. They stay until the next change, since a phone prints them later. */
async function layOut(pages: Picture[]): Promise<void> {
  removePrintedPages();
  const [width, height] = pages[0].points;
  const style = document.createElement("style");
  style.textContent = `@page { size: ${width}pt ${height}pt; margin: 0 }`;
  const images = pages.map((page) => {
    const image = new Image();
    image.src = URL.createObjectURL(page.image);
    image.alt = page.alt;
    image.style.width = `${width}pt`;
    // A browser rounds the height of its paper, and an image that is any taller takes two sheets.
    image.style.height = `${Math.floor(height) - 1}pt`;
    return image;
  });
  const paper = document.createElement("div");
  paper.id = "paper";
  paper.append(style, ...images);
  document.body.append(paper);
  await Promise.all(
    images.map((image) => new Promise((resolve) => (image.onload = image.onerror = resolve))),
  );
}

/** Removes the pages that were last printed, so that the browser's own Print never shows old ones. */
export function removePrintedPages(): void {
  const paper = document.getElementById("paper");
  for (const image of paper?.querySelectorAll("img") ?? []) URL.revokeObjectURL(image.src);
  paper?.remove();
}
