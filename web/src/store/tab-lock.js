// Lets one tab at a time change a game. A tab sees another's writes late, but in order. So the lock
// is handed over through the storage itself: a tab that sees the handover has seen every move before it.
// A Web Lock gives no such order, and plain HTTP has none. It only shows whether a tab is still open.
import { freshSeed } from "../game/rng.js";
import { STORE_PREFIX } from "./store.js";
/** @import { WebStorage } from "./store.js" */

// Both keys always hold ten characters, so they can be rewritten when the storage is full.
const HOLDER_KEY = `${STORE_PREFIX}lock-holder`;
const NEXT_KEY = `${STORE_PREFIX}lock-next`;
const NOBODY = "-".repeat(10);
const PATIENCE_MS = 1500;

export class TabLock {
  #id = freshSeed().toString(36).padStart(NOBODY.length, "0");
  /** @type {(() => void)[]} */
  #waiting = [];
  #timer = 0;
  #storage;
  #webLocks;
  /** Told true again and again while the holder is late but may be open, and false after any wait. */
  onStall = /** @type {(isStalled: boolean) => void} */ (() => {});

  /** @param {WebStorage | null} storage @param {LockManager} [webLocks] */
  constructor(storage, webLocks) {
    this.#storage = storage;
    this.#webLocks = webLocks;
    // The browser releases it when the tab closes or crashes. It is refused where storage is blocked.
    webLocks?.request(STORE_PREFIX + this.#id, () => new Promise(() => {})).catch(() => {});
  }

  /** Whether this tab may write: no other holds the lock. */
  get available() {
    return [this.#id, NOBODY].includes(this.#get(HOLDER_KEY));
  }

  /** Run `action` now if the lock is available, or else in order once it is. @param {() => void} action */
  run(action) {
    this.#waiting.push(action);
    if (this.available) this.take();
    else this.#ask();
  }

  /** Call when the tab appears, and whenever another tab has written. @param {boolean} visible */
  update(visible) {
    if (this.available && (visible || this.#waiting.length)) this.take();
    else if (this.#waiting.length) this.#ask();
    this.#handOver();
  }

  /** Call when the tab is hidden or closed, since it may then be unable to answer. */
  release() {
    this.#handOver();
    if (this.#get(HOLDER_KEY) === this.#id) this.#set(HOLDER_KEY, NOBODY);
  }

  /** Hold the lock, whoever has it, and run what was waiting. */
  take() {
    if (this.#timer) this.onStall(false);
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (this.#get(HOLDER_KEY) !== this.#id) for (const key of [HOLDER_KEY, NEXT_KEY]) this.#set(key, this.#id);
    for (const action of this.#waiting.splice(0)) action();
  }

  #handOver() {
    const next = this.#get(NEXT_KEY);
    if (this.#get(HOLDER_KEY) === this.#id && next !== this.#id && next !== NOBODY) this.#set(HOLDER_KEY, next);
  }

  /** If a third tab is next, `update` asks again once that one has the lock. */
  #ask() {
    if ([this.#get(HOLDER_KEY), NOBODY].includes(this.#get(NEXT_KEY))) this.#set(NEXT_KEY, this.#id);
    this.#timer ||= setTimeout(() => this.#takeIfAbandoned(), PATIENCE_MS);
  }

  /** A tab that is only slow may still be writing, so the lock is never taken from an open one. */
  async #takeIfAbandoned() {
    const timer = this.#timer;
    const state = await this.#webLocks?.query().catch(() => null);
    const held = state?.held?.map(({ name }) => name);
    if (timer !== this.#timer) return;
    const ahead = [HOLDER_KEY, NEXT_KEY].map((key) => this.#get(key)).filter((id) => id !== this.#id);
    if (held && !ahead.some((id) => held.includes(STORE_PREFIX + id))) return this.take();
    this.onStall(true);
    this.#timer = 0;
    this.#ask();
  }

  /** @param {string} key */
  #get(key) {
    return this.#storage?.getItem(key) ?? NOBODY;
  }

  /** @param {string} key @param {string} id */
  #set(key, id) {
    try {
      this.#storage?.setItem(key, id);
    } catch {
      // The storage was full before the key was first written. Each move tries again.
    }
  }
}
