// The rules and the store with one part changed, to show that the tests can fail.
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { buildSync } from "esbuild";

const resolveDir = fileURLToPath(new URL("../../../web/src/", import.meta.url));
const contents = ["game", "store"]
  .flatMap((folder) => readdirSync(resolveDir + folder).map((file) => `export * from "./${folder}/${file}";`))
  .join("");
const [bundle] = buildSync({
  stdin: { contents, resolveDir },
  bundle: true,
  format: "cjs",
  write: false,
}).outputFiles;

/** Their exports. `mutation` runs in the bundle's one scope, and may replace any function there. */
export function load(mutation = "") {
  return new Function("module", `${bundle.text}\n${mutation}\nreturn module.exports;`)({});
}
