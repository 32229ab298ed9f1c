// Stand-ins for a browser's storage, and other helpers for the tests of games and saves.
import { readFileSync } from "node:fs";

/** A stand-in for localStorage that counts what is written, and fills up at `limit` characters. */
export class FakeStorage {
  #limit = Infinity;
  #written = 0;

  get written() {
    return this.#written;
  }

  limitTo(limit) {
    this.#limit = limit;
  }

  getItem(key) {
    return this[key] ?? null;
  }

  get used() {
    return Object.values(this).reduce((sum, text) => sum + text.length, 0);
  }

  /** As in browsers, a write that takes no more room is never refused. */
  checkRoom(key, text) {
    const growth = text.length - (this[key]?.length ?? 0);
    if (growth > 0 && this.#limit < Infinity && this.used + growth > this.#limit) throw new Error("no room");
  }

  setItem(key, text) {
    this.checkRoom(key, text);
    this.#written += text.length;
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }
}

/** Tabs that, as in Chromium, each have a copy of the storage and hear of the others' writes late. */
export class SharedStorage {
  disk = new FakeStorage();
  #tabs = [];

  /** A new tab's storage. `changed` is its storage event. */
  open(changed) {
    const tab = { inbox: [], changed, storage: Object.assign(new FakeStorage(), this.disk) };
    for (const method of ["setItem", "removeItem"]) {
      const write = (storage, key, text) => FakeStorage.prototype[method].call(storage, key, text);
      const value = (key, text) => {
        for (const storage of [this.disk, tab.storage]) write(storage, key, text);
        // A write that is on its way here came earlier, so this one wins.
        tab.inbox = tab.inbox.filter((message) => message.key !== key);
        for (const other of this.#tabs) {
          if (other !== tab) other.inbox.push({ key, apply: () => write(other.storage, key, text) });
        }
      };
      Object.defineProperty(tab.storage, method, { value });
    }
    this.#tabs.push(tab);
    return tab.storage;
  }

  close(storage) {
    this.#tabs = this.#tabs.filter((tab) => tab.storage !== storage);
  }

  /** The tab hears nothing until this is called again with false. */
  stall(storage, isStalled = true) {
    this.#tabs.find((tab) => tab.storage === storage).isStalled = isStalled;
  }

  /** Deliver writes until none is left, or `enough()` says to stop. */
  deliver(enough = () => false) {
    const hasNews = ({ inbox, isStalled }) => inbox.length && !isStalled;
    for (let tab; (tab = this.#tabs.find(hasNews)) && !enough();) {
      tab.inbox.shift().apply();
      tab.changed();
    }
  }
}

/** A tab of `page`'s release, wired as its page wires it. */
export function openTab(page, shared, webLocks) {
  const storage = shared.open(() => {
    session.sync();
    lock?.update(true);
  });
  const store = page.Vault ? new page.Vault(() => storage) : new page.Store(storage);
  const lock = page.TabLock && new page.TabLock(storage, webLocks);
  const session = new page.Session(store, lock);
  lock?.update(true);
  const act = (action) => (lock ? session.transact(() => action(session)) : action(session));
  return { page, storage, store, lock, session, act };
}

/** The rules and the store of a past release, as it shipped them. */
export function pastRelease(version) {
  return new Function(readSample(`release-${version}.js.txt`))();
}

export function readSample(name) {
  return readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8");
}

/** Play round the four directions until the game has so many moves, or is over. */
export function playTo(player, moves) {
  const game = () => player.game ?? player;
  while (game().moves < moves && !game().over) {
    const order = ["up", "right", "down", "left"];
    order.some((_, tried) => player.play(order[(game().moves + tried) % 4]));
  }
}
