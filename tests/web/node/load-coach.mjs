// The page's engine, coach and replay readers under Node, and stand-ins for what a browser gives them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Worker } from "node:worker_threads";

const SCRIPTS = new URL("../../../src/twofold/web/js/", import.meta.url);
const read = (path) => readFileSync(new URL(path, SCRIPTS), "utf8");
// No script of these folders touches the DOM as it loads.
const SOURCE = [...read("../index.html").matchAll(/<script defer src="js\/((?:game|engine|coach)\/.+?)"/g)]
  .map(([, path]) => read(path))
  .join("\n");
const NAMES = [...SOURCE.matchAll(/^(?:async function|function|class|const) (\w+)/gm)].map(
  ([, name]) => name,
);

export const page = new Function(`${SOURCE}\nreturn { ${NAMES} };`)();

/** What a script from `twofold export` holds: by default, the page's own. */
export function readWeights(path = new URL("engine/weights.js", SCRIPTS)) {
  return new Function(`${readFileSync(path, "utf8")}\nreturn PAGE_WEIGHTS;`)();
}

/** An engine on this thread. */
export function loadEngine(weights = readWeights()) {
  const lookups = weights.shapes.map((shape) => new Function(`return ${page.lookupSource(shape)}`)());
  return page.Engine.load(weights, lookups);
}

/** A browser's Worker, made of a Node thread. End it with `terminate`. */
export function startWorker(source) {
  const thread = new Worker(
    `const { parentPort } = require("node:worker_threads");
     const self = { postMessage: (message) => parentPort.postMessage(message) };
     parentPort.on("message", (data) => self.onmessage({ data }));
     ${source}`,
    { eval: true },
  );
  const worker = { postMessage: (data) => thread.postMessage(data), terminate: () => thread.terminate() };
  thread.on("message", (data) => worker.onmessage({ data }));
  thread.on("error", () => worker.onerror(new Event("error")));
  return worker;
}

/** `deepEqual`, but numbers may differ by a share of their size, or of 1 if they are smaller. */
export function assertAlike(actual, expected, message, within = 1e-9) {
  const snapped = (found, wanted) => {
    if (typeof found === "number" && typeof wanted === "number") {
      return Math.abs(found - wanted) <= within * Math.max(Math.abs(wanted), 1) ? wanted : found;
    }
    if (!found || typeof found !== "object") return found;
    const entries = Object.entries(found).map(([key, value]) => [key, snapped(value, wanted?.[key])]);
    return Array.isArray(found) ? entries.map(([, value]) => value) : Object.fromEntries(entries);
  };
  assert.deepEqual({ [message]: snapped(actual, expected) }, { [message]: expected });
}
