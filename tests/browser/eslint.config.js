import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["src/play/bundle.js"] },
  js.configs.recommended,
  { files: ["src/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["bindings/wasm/*.mjs"], languageOptions: { globals: globals["shared-node-browser"] } },
  {
    files: ["tests/browser/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
