import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-len": ["error", 100],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["web/**/*.js"], languageOptions: { globals: globals.browser } },
  // web/app/build.mjs defines these.
  {
    files: ["web/app/**/*.js"],
    languageOptions: {
      globals: {
        PARTS: false, SAMPLES: false, EXAMPLES: false, PYODIDE_LOCK: false, HOME: false,
        JAR_ADDRESS: false,
      },
    },
  },
  { files: ["web/app/*.mjs", "bench/*.mjs"], languageOptions: { globals: globals.node } },
  // A test runs in Node, and hands functions to the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["runners/**"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
];
