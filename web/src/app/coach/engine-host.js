// How the page loads the engine's weights and starts its worker. Both ways work from disk too.
import { lookupSource } from "../../engine/lookup.js";
import { InputError } from "../../game/errors.js";
/** @import { WorkerLike } from "../../coach/worker-client.js" */
/** @import { PageWeights } from "../../engine/engine.js" */

const WEIGHTS_SCRIPT = "js/engine/weights.js";

/** From disk a browser fetches nothing, but it does load scripts. @returns {Promise<PageWeights>} */
export async function loadWeights() {
  const script = Object.assign(document.createElement("script"), { src: WEIGHTS_SCRIPT });
  if (typeof PAGE_WEIGHTS === "undefined") {
    await new Promise((resolve) => {
      script.onload = script.onerror = resolve;
      document.head.append(script);
    });
  }
  script.remove();
  if (typeof PAGE_WEIGHTS === "undefined") throw new InputError("the coach’s weights could not be loaded");
  return PAGE_WEIGHTS;
}

/** From disk a browser starts no worker from a file, but it does from a Blob. @param {PageWeights} weights @returns {WorkerLike} */
export function startWorker({ shapes }) {
  const source = `${WORKER_BUNDLE}\nworker.serveEngine(self, [${shapes.map(lookupSource)}]);`;
  // The address is never revoked, as Safari reads it only some time after this call.
  return new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
}
