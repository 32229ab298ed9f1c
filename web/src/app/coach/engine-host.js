// How the page loads the engine's files and starts its worker. All of it works from disk too.
import { whileAnswering } from "../../coach/waiting.js";
import { loadData } from "../../engine/data-files.js";
import { lookupSource } from "../../engine/lookup.js";
import { InputError } from "../../game/errors.js";
/** @import { WorkerLike } from "../../coach/worker-client.js" */
/** @import { PageWeights } from "../../engine/engine.js" */

/** Long enough for some megabytes on a slow connection. */
const DOWNLOAD_LIMIT_MS = 300_000;

/** From disk a browser fetches nothing, but it does run scripts. One that is missing does nothing. @param {string} src */
async function runScript(src) {
  const script = Object.assign(document.createElement("script"), { src });
  const ended = new Promise((resolve) => (script.onload = script.onerror = resolve));
  document.head.append(script);
  await (location.protocol === "file:" ? ended : whileAnswering(() => ended, { limitMs: DOWNLOAD_LIMIT_MS }));
  script.remove();
}

/** @returns {Promise<PageWeights>} */
export async function loadWeights() {
  if (typeof PAGE_WEIGHTS === "undefined") await runScript("js/engine/weights.js");
  if (typeof PAGE_WEIGHTS === "undefined") throw new InputError("the coach’s weights could not be loaded");
  return PAGE_WEIGHTS;
}

/** The bytes of one of the build's on-demand files. From now on the offline copy has it too. @param {string} name */
export function loadPageData(name) {
  return loadData(name, async (path) => {
    await runScript(path);
    if (location.protocol !== "file:")
      navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage({ keep: path }));
  });
}

/** From disk a browser starts no worker from a file, but it does from a Blob. @param {PageWeights} weights @returns {WorkerLike} */
export function startWorker({ shapes }) {
  const source = `${WORKER_BUNDLE}\nworker.serveEngine(self, [${shapes.map(lookupSource)}]);`;
  // The address is never revoked, as Safari reads it only some time after this call.
  return new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
}
