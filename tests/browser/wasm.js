// Runs `recipe.toml` in each of some folders, through the WebAssembly module, and leaves there what
// the command would: its files, and `printed` and `status`.
//
//   node wasm.js MODULE FOLDER...

import fs from "node:fs";
import path from "node:path";

import { load } from "../../bindings/wasm/call.mjs";

const [module, ...folders] = process.argv.slice(2);
const run = await load(fs.readFileSync(module));

for (const folder of folders) {
  const read = (name) => fs.readFileSync(path.join(folder, name));
  const write = (name, bytes) => {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), bytes);
  };
  const inputs = new Map(fs.readdirSync(folder).map((name) => [name, read(name)]));
  const { files, error } = run(read("recipe.toml").toString(), inputs);
  for (const [name, bytes] of files) write(name === "-" ? "printed" : name, bytes);
  write("status", error === null ? "0" : error.kind === "Impossible" ? "1" : "2");
}
