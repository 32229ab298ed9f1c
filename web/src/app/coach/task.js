// An asynchronous job that can be cancelled. Starting another cancels the one before.
import { messageOf } from "../../game/errors.js";

export class Task {
  /** @type {AbortController | null} */
  #controller = null;

  get running() {
    return this.#controller !== null;
  }

  /**
   * After each wait, `work` must look at the signal before it touches the page.
   * @param {(signal: AbortSignal) => Promise<void>} work
   * @param {(reason: string) => void} failed Not told of work that was cancelled.
   */
  async start(work, failed) {
    this.cancel();
    const controller = (this.#controller = new AbortController());
    try {
      await work(controller.signal);
    } catch (error) {
      if (!controller.signal.aborted) failed(messageOf(error));
    } finally {
      if (this.#controller === controller) this.#controller = null;
    }
  }

  cancel() {
    this.#controller?.abort();
    this.#controller = null;
  }
}
