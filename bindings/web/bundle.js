// Puts the page, its style, its script, its worker and the compressed core into one file.
//
//   node bundle.js MODULE PAGE

import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

/** @param {string} entry @param {import("esbuild").BuildOptions} more */
function bundled(entry, more = {}) {
  const options = { entryPoints: [entry], bundle: true, minify: true, write: false, charset: /** @type {const} */ ("utf8") };
  return buildSync({ ...options, target: "es2022", loader: { ".ftl": "text" }, ...more }).outputFiles?.[0].text ?? "";
}

const [module, page] = process.argv.slice(2);
const notice = (/** @type {string} */ path) => readFileSync(path, "utf8").replaceAll("--", "- -");
/** @type {Record<string, string>} */
const parts = {
  style: bundled("src/style.css"),
  script: bundled("src/main.tsx", { define: { WORKER: JSON.stringify(bundled("src/core/worker.ts")) } }),
  core: gzipSync(readFileSync(module), { level: 9 }).toString("base64"),
  licences: ["../../LICENSE-MIT", "node_modules/preact/LICENSE", "../../src/scene/text/fonts/OFL.txt"].map(notice).join("\n"),
};
writeFileSync(page, readFileSync("src/page.html", "utf8").replace(/\{(\w+)\}/g, (_, part) => parts[part]));
