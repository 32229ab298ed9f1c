// Keeps one entry in the browser's history for each open screen or dialog, so that Back closes it.
/** @import { Route } from "./screens.js" */

export class PageHistory {
  /** @type {Route[]} */
  #wanted = [];
  /** `history.go` takes effect later, and until then nothing may be added. */
  #isGoingBack = false;

  /** @param {(routes: Route[]) => void} navigated Told when the player goes back or forward. */
  constructor(navigated) {
    addEventListener("popstate", ({ state }) => {
      const isOwn = this.#isGoingBack && state !== null; // A followed link has no state.
      this.#isGoingBack = false;
      if (isOwn) this.#update();
      else navigated(this.routes);
    });
  }

  /** What is open over the game in the present entry. @returns {Route[]} */
  get routes() {
    return history.state?.routes ?? [];
  }

  set routes(routes) {
    this.#wanted = routes;
    queueMicrotask(() => this.#update()); // A dialog that gives way to a screen is one change.
  }

  #update() {
    if (this.#isGoingBack) return;
    const depth = this.routes.length;
    if (this.#wanted.length < depth) {
      this.#isGoingBack = true;
      return history.go(this.#wanted.length - depth);
    }
    const stateAt = (/** @type {number} */ length) => ({ routes: this.#wanted.slice(0, length) });
    if (JSON.stringify(history.state) !== JSON.stringify(stateAt(depth)))
      history.replaceState(stateAt(depth), "");
    for (let length = depth + 1; length <= this.#wanted.length; length++)
      history.pushState(stateAt(length), "");
  }
}
