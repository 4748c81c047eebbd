// Makes the studio as one HTML file, with its style, its script, its worker and the core inside it.
//
//   node bundle.js MODULE PAGE

import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

import { encode } from "./src/core/base85.mjs";

/** A source file with all that it imports, minified. `define` replaces global names with code. */
function bundle(entry, define = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    target: "es2022",
    loader: { ".ftl": "text" },
    define,
  });
  return outputFiles[0].text;
}

/** A file's text for an HTML comment, which must not hold two hyphens in a row. */
const asComment = (path) => readFileSync(path, "utf8").replaceAll("--", "- -");

const [modulePath, pagePath] = process.argv.slice(2);
const placeholders = {
  style: bundle("src/style.css"),
  script: bundle("src/main.tsx", { WORKER: JSON.stringify(bundle("src/core/worker.ts")) }),
  core: encode(gzipSync(readFileSync(modulePath), { level: 9 })),
  notices: asComment("../../NOTICES.txt"),
};
const template = readFileSync("src/page.html", "utf8");
writeFileSync(
  pagePath,
  template.replace(/\{(\w+)\}/g, (_, name) => placeholders[name]),
);
