// The page's end of the engine's worker: loading the weights, and asking it for jobs.
/* exported EngineClient, loadWeightsScript, startBlobWorker */
"use strict";

const WEIGHTS_SCRIPT = "js/engine/weights.js";
const WEIGHTS_VERSION = 1;

/** @typedef {Port & {onerror: ((event: ErrorEvent) => void) | null, terminate(): void}} WorkerLike */

/** From disk a browser fetches nothing, but it does load scripts. @returns {Promise<PageWeights>} */
async function loadWeightsScript() {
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

/** @param {string} source @returns {WorkerLike} */
function startBlobWorker(source) {
  // The address is never revoked, as Safari reads it only some time after this call.
  return new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
}

class EngineClient {
  /** @type {Map<number, {resolve: (output: any) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();
  #lastId = 0;
  #worker;

  /** @param {WorkerLike} worker */
  constructor(worker) {
    this.#worker = worker;
    worker.onmessage = ({ data: { id, output, error } }) => {
      if (error) this.#waiting.get(id)?.reject(new InputError(`the page’s engine failed (${error})`));
      else this.#waiting.get(id)?.resolve(output);
      this.#waiting.delete(id);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      for (const { reject } of this.#waiting.values())
        reject(new InputError("the page’s engine could not start"));
      this.#waiting.clear();
    };
  }

  /** A worker that has unpacked these weights. @param {PageWeights} weights @param {(source: string) => WorkerLike} startWorker */
  static async start(weights, startWorker) {
    if (weights.version !== WEIGHTS_VERSION) {
      throw new InputError(
        `the coach’s weights have version ${quoted(weights.version)}, and this page reads version ${WEIGHTS_VERSION}`,
      );
    }
    const worker = startWorker(workerSource(weights));
    const client = new EngineClient(worker);
    try {
      await client.ask("load", weights);
    } catch (error) {
      worker.terminate();
      throw error;
    }
    return client;
  }

  /**
   * @template {keyof WorkerJobs} Job
   * @param {Job} job
   * @param {Parameters<WorkerJobs[Job]>[0]} input
   * @returns {Promise<Awaited<ReturnType<WorkerJobs[Job]>>>}
   */
  ask(job, input) {
    return new Promise((resolve, reject) => {
      this.#waiting.set(++this.#lastId, { resolve, reject });
      this.#worker.postMessage({ id: this.#lastId, job, input });
    });
  }
}
