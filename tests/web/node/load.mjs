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

  setItem(key, text) {
    if (this.#limit < Infinity && Object.values({ ...this, [key]: text }).join("").length > this.#limit) {
      throw new Error("quota exceeded");
    }
    this.#written += text.length;
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }
}

/** Tabs that, as in Chromium, each have a copy of the storage and hear of the others' writes late. */
export class SharedStorage {
  #disk = new FakeStorage();
  #tabs = [];

  /** A new tab's storage. `changed` is its storage event. */
  open(changed) {
    const tab = { inbox: [], changed, storage: Object.assign(new FakeStorage(), this.#disk) };
    for (const method of ["setItem", "removeItem"]) {
      const write = (storage, key, text) => FakeStorage.prototype[method].call(storage, key, text);
      const value = (key, text) => {
        for (const storage of [tab.storage, this.#disk]) write(storage, key, text);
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

  /** Deliver writes until none is left, or `enough()` says to stop. */
  deliver(enough = () => false) {
    for (let tab; (tab = this.#tabs.find(({ inbox }) => inbox.length)) && !enough();) {
      tab.inbox.shift().apply();
      tab.changed();
    }
  }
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
