import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import js from "@eslint/js";
import globals from "globals";

// Browsers refuse modules from disk, so the page's scripts share one scope. A script may use from
// the others only what they list in their `exported` comment.
function exportedBy(...folders) {
  const names = folders.flatMap((folder) => {
    const root = join(import.meta.dirname, "src/twofold/web/js", folder);
    return readdirSync(root, { recursive: true })
      .filter((file) => file.endsWith(".js"))
      .flatMap((file) =>
        /\/\* exported ([^*]+)\*\//.exec(readFileSync(join(root, file), "utf8"))[1].match(/\w+/g),
      );
  });
  return Object.fromEntries(names.map((name) => [name, "readonly"]));
}

function scripts(files, names, ignores = []) {
  return {
    files,
    ignores,
    languageOptions: { sourceType: "script", globals: names },
    rules: { "no-redeclare": ["error", { builtinGlobals: false }], strict: ["error", "global"] },
  };
}

const GAME = "src/twofold/web/js/game/*.js";
const STORE = "src/twofold/web/js/store/*.js";
const NO_DOM = { crypto: "readonly", URLSearchParams: "readonly" };
const TIMERS = { setTimeout: "readonly", clearTimeout: "readonly" };

export default [
  { ignores: [".venv/", "dist/", ".*_cache/"] },
  {
    files: ["**/*.js", "**/*.mjs"],
    rules: {
      ...js.configs.recommended.rules,
      complexity: ["error", 12],
      eqeqeq: "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Text stays text.",
        })),
      ],
    },
  },
  scripts([GAME], { ...NO_DOM, ...exportedBy("game") }),
  scripts([STORE], { ...TIMERS, ...exportedBy("game", "store") }),
  scripts(["src/twofold/web/js/**/*.js", "benchmarks/*.js"], { ...globals.browser, ...exportedBy(".") }, [
    GAME,
    STORE,
  ]),
  scripts(["src/twofold/web/service-worker.js"], globals.serviceworker),
  // The driver's scripts are joined into one strict closure, and each names what it takes from the rest.
  {
    files: ["src/twofold/driver/**/*.js", "tests/driver/**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
];
