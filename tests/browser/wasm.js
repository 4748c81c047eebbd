// Runs `recipe.toml` in each of some folders, through the WebAssembly module, and leaves there what
// the command would: its files, and `printed` and `status`.
//
//   node wasm.js MODULE FOLDER...
//
// The module may be the one inside a built studio.

import fs from "node:fs";
import path from "node:path";
import zlib from "node:zlib";

import { load } from "../../bindings/wasm/call.mjs";
import { decode } from "../../bindings/web/src/core/base85.mjs";

const [module, ...folders] = process.argv.slice(2);
const moduleInPage = (page) => zlib.gunzipSync(decode(/id="core"[^>]*>([^<]*)/.exec(page)[1]));
const bytes = module.endsWith(".html")
  ? moduleInPage(fs.readFileSync(module, "utf8"))
  : fs.readFileSync(module);
const call = await load(await WebAssembly.compile(bytes));

for (const folder of folders) {
  const read = (name) => fs.readFileSync(path.join(folder, name));
  const write = (name, bytes) => {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), bytes);
  };
  const inputs = new Map(fs.readdirSync(folder).map((name) => [name, read(name)]));
  const { files, error } = call("run", { recipe: read("recipe.toml").toString() }, inputs);
  for (const [name, bytes] of files) write(name === "-" ? "printed" : name, bytes);
  write("status", error === null ? "0" : error.kind === "Impossible" ? "1" : "2");
}
