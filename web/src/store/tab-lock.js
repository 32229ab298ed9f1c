// Lets one tab at a time change a game. A tab sees another's writes late, but in order. So the lock
// is handed over through the storage itself: a tab that sees the handover has seen every move before it.
import { freshSeed } from "../game/rng.js";
import { STORE_PREFIX } from "./store.js";
/** @import { WebStorage } from "./store.js" */

const HOLDER_KEY = `${STORE_PREFIX}lock`;
const REQUEST_PREFIX = `${HOLDER_KEY}:`;
/** A holder that has not answered by then has crashed or is frozen. */
const HANDOVER_MS = 1500;

export class TabLock {
  #id = freshSeed().toString(36).padStart(10, "0"); // Of one length, to fit when storage is full.
  /** @type {(() => void)[]} */
  #waiting = [];
  #timer = 0;
  #storage;

  /** @param {WebStorage | null} storage */
  constructor(storage) {
    this.#storage = storage;
  }

  /** Whether this tab may write: no other holds the lock. */
  get available() {
    return (this.#storage?.getItem(HOLDER_KEY) ?? this.#id) === this.#id;
  }

  /** Run `action` now if the lock is available, or else in order once it is. @param {() => void} action */
  run(action) {
    this.#waiting.push(action);
    if (this.available) return this.#take();
    if (this.#waiting.length > 1) return;
    if (!this.#set(REQUEST_PREFIX + this.#id, "wanted")) return this.#take();
    this.#timer = setTimeout(() => this.#take(), HANDOVER_MS);
  }

  /** Call when the tab appears, and whenever another tab has written. @param {boolean} visible */
  update(visible) {
    if (!this.available) return;
    if (visible || this.#waiting.length) this.#take();
    const request = Object.keys(this.#storage ?? {}).find((key) => key.startsWith(REQUEST_PREFIX));
    if (!request) return;
    this.#storage?.removeItem(request);
    this.#set(HOLDER_KEY, request.slice(REQUEST_PREFIX.length));
  }

  /** Call when the tab is hidden or closed, since it may then be unable to answer. */
  release() {
    if (this.#waiting.length) this.#take();
    if (this.available) this.#storage?.removeItem(HOLDER_KEY);
  }

  #take() {
    clearTimeout(this.#timer);
    if (this.#timer) this.#storage?.removeItem(REQUEST_PREFIX + this.#id);
    this.#timer = 0;
    if (this.#storage?.getItem(HOLDER_KEY) !== this.#id) this.#set(HOLDER_KEY, this.#id);
    for (const action of this.#waiting.splice(0)) action();
  }

  /** @param {string} key @param {string} text @returns {boolean} false if storage is full */
  #set(key, text) {
    try {
      this.#storage?.setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }
}
