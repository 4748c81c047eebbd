// Takes the manual's pictures of web pages and documents, and saves them in `output/screenshots`.
//
// Run `cargo run --example gallery` first, since this shows the files that it makes. It needs
// Chromium, poppler, pngquant, LibreOffice, and pdflatex with Beamer.

import { browser } from "./camera.js";
import { shootHandouts, shootTalksAndArticle } from "./documents.js";
import { shootGallery, shootLesson, shootPlay, shootStudio } from "./pages.js";

try {
  await shootLesson();
  await shootStudio();
  await shootPlay();
  await shootGallery();
  await shootHandouts();
  await shootTalksAndArticle();
} finally {
  await browser.close();
}
