// The page's end of the engine's worker.
import { InputError, quoted } from "../game/errors.js";
/** @import { PageWeights } from "../engine/engine.js" */
/** @import { Port, WorkerJobs } from "./worker.js" */

const WEIGHTS_VERSION = 1;

/** @typedef {Port & {onerror: ((event: ErrorEvent) => void) | null, terminate(): void}} WorkerLike */

export class EngineClient {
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

  /** A worker that has unpacked these weights. @param {PageWeights} weights @param {(weights: PageWeights) => WorkerLike} startWorker */
  static async start(weights, startWorker) {
    if (weights.version !== WEIGHTS_VERSION) {
      throw new InputError(
        `the coach’s weights have version ${quoted(weights.version)}, and this page reads version ${WEIGHTS_VERSION}`,
      );
    }
    const worker = startWorker(weights);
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
   * @returns {Promise<ReturnType<WorkerJobs[Job]>>}
   */
  ask(job, input) {
    return new Promise((resolve, reject) => {
      this.#waiting.set(++this.#lastId, { resolve, reject });
      this.#worker.postMessage({ id: this.#lastId, job, input });
    });
  }
}
