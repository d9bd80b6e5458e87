import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/dist/", "target/", ".toolchain/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    // tsc knows the names that the builder supplies to these, and checks them.
    files: ["templates/**/*.js"],
    rules: { "no-undef": "off" },
  },
  {
    // Tests and benchmarks run in Node.js, and hand functions to a browser.
    ignores: ["templates/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
