// Bundling, for the page, the npm package and the benchmarks.
import { buildSync } from "esbuild";

/** The text of an entry point with all that it imports. */
export function bundle(entry, options = {}) {
  const common = { absWorkingDir: import.meta.dirname, bundle: true, write: false };
  return buildSync({ ...common, entryPoints: [entry], ...options }).outputFiles[0].text;
}

/** Puts the worker's bundle into another bundle, as text. */
export function withWorker() {
  const worker = bundle("src/coach/worker.js", { globalName: "worker", minifyWhitespace: true });
  return { define: { WORKER_BUNDLE: JSON.stringify(worker) } };
}
