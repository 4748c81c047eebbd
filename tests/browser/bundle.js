// Joins the modules of `src/play/script` into `src/play/bundle.js`, which the crate includes.
//
//   node bundle.js           writes the bundle
//   node bundle.js --check   fails if the bundle is stale

import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { buildSync } from "esbuild";

const inPlay = (name) => fileURLToPath(new URL(`../../src/play/${name}`, import.meta.url));

// Names are kept, so that a browser's errors can be read and the tests can call the functions.
const { outputFiles } = buildSync({
  entryPoints: [inPlay("script/main.js")],
  bundle: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
  minifyWhitespace: true,
  banner: { js: "// Made from src/play/script by `npm run bundle` in tests/browser." },
  write: false,
});
const bundle = outputFiles[0].text;

if (!process.argv.includes("--check")) {
  writeFileSync(inPlay("bundle.js"), bundle);
} else if (readFileSync(inPlay("bundle.js"), "utf8") !== bundle) {
  console.error("src/play/bundle.js is stale: run `npm run bundle` in tests/browser");
  process.exit(1);
}
