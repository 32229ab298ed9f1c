// Stand-ins for what a browser gives the page's engine and coach.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";

import { loadData } from "../../../web/src/engine/data-files.js";
import { serveEngine } from "../../../web/src/coach/worker.js";
import { Engine } from "../../../web/src/engine/engine.js";
import { lookupSource } from "../../../web/src/engine/lookup.js";

const PAGE = new URL("../../../src/twofold/web/", import.meta.url);
const WEIGHTS = new URL("js/engine/weights.js", PAGE);

/** The bytes of one of a page's on-demand files. */
export function readData(name, folder = PAGE) {
  return loadData(name, async (path) => runInThisContext(readFileSync(new URL(path, folder), "utf8")));
}

/** What a script from `twofold export` holds: by default, the page's own. */
export function readWeights(path = WEIGHTS) {
  return new Function(`${readFileSync(path, "utf8")}\nreturn PAGE_WEIGHTS;`)();
}

const lookupsFor = ({ shapes }) => shapes.map((shape) => new Function(`return ${lookupSource(shape)}`)());

export function loadEngine(weights = readWeights()) {
  return Engine.load(weights, lookupsFor(weights));
}

/** The worker's jobs, on this thread. End it with `terminate`. */
export function startWorker(weights) {
  const { port1, port2 } = new MessageChannel();
  serveEngine(port2, lookupsFor(weights));
  return Object.assign(port1, { terminate: () => port1.close() });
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
