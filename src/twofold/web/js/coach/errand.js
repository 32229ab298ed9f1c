// Work that waits on the server, and that anything newer calls off.
/* exported Errand */
"use strict";

class Errand {
  /** @type {AbortController | null} */
  #controller = null;

  get running() {
    return this.#controller !== null;
  }

  /**
   * After each wait, `work` must look at the signal before it touches the page.
   * @param {(signal: AbortSignal) => Promise<void>} work
   * @param {(reason: string) => void} failed Not told of work that was called off.
   */
  async start(work, failed) {
    this.callOff();
    const controller = (this.#controller = new AbortController());
    try {
      await work(controller.signal);
    } catch (error) {
      if (!controller.signal.aborted) failed(messageOf(error));
    } finally {
      if (this.#controller === controller) this.#controller = null;
    }
  }

  callOff() {
    this.#controller?.abort();
    this.#controller = null;
  }
}
