// The browser's storage, as versioned and checksummed entries. What it refuses stays in memory,
// and is offered again with the next write.
/* exported Vault, checksum */
"use strict";

const VAULT_PREFIX = "twofold:";
const SAVE_VERSION = 1;

/** FNV-1a. @param {string} text */
function checksum(text) {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}

class Vault {
  /** Oldest first, so that nothing is stored before what it refers to. @type {Map<string, string>} */
  #waiting = new Map();
  /** @type {Storage | null} */
  #storage;

  /** @param {() => Storage} open Throws where the browser blocks storage. */
  constructor(open) {
    try {
      this.#storage = open();
    } catch {
      this.#storage = null;
    }
  }

  /** Why entries are not reaching the disk. @returns {"blocked" | "full" | null} */
  get trouble() {
    if (!this.#storage) return "blocked";
    return this.#waiting.size ? "full" : null;
  }

  /** The entry as it is stored, sound or not. @param {string} key */
  text(key) {
    return this.#waiting.get(key) ?? this.#storage?.getItem(VAULT_PREFIX + key) ?? null;
  }

  /** Throws unless the entry is exactly what `write` made. @param {string} key @returns {any} */
  read(key) {
    const text = this.text(key);
    if (text === null) throw new InputError("part of it is missing");
    let entry;
    try {
      entry = JSON.parse(text);
    } catch {
      throw new InputError("it is damaged");
    }
    if (entry?.version > SAVE_VERSION) throw new InputError("a newer Twofold saved it");
    if (entry?.version !== SAVE_VERSION || entry.check !== checksum(JSON.stringify(entry.data) ?? "")) {
      throw new InputError("it is damaged");
    }
    return entry.data;
  }

  /** The entry, or null if it is missing or unsound. @param {string} key */
  readIfSound(key) {
    try {
      return this.read(key);
    } catch {
      return null;
    }
  }

  /** @param {string} key @param {unknown} data */
  write(key, data) {
    const json = JSON.stringify(data);
    this.#waiting.delete(key);
    this.#waiting.set(key, `{"version":${SAVE_VERSION},"check":"${checksum(json)}","data":${json}}`);
    this.#flush();
  }

  /** Copy an entry as it is, before something is written over it. @param {string} key */
  setAside(key) {
    const text = this.text(key);
    if (text !== null) this.#waiting.set(`damaged:${key}:${checksum(text)}`, text);
  }

  /** @param {string} key */
  remove(key) {
    this.#waiting.delete(key);
    this.#storage?.removeItem(VAULT_PREFIX + key);
  }

  /** @param {string} prefix */
  keys(prefix) {
    const stored = Object.keys(this.#storage ?? {})
      .filter((key) => key.startsWith(VAULT_PREFIX))
      .map((key) => key.slice(VAULT_PREFIX.length));
    return [...new Set([...stored, ...this.#waiting.keys()])].filter((key) => key.startsWith(prefix));
  }

  #flush() {
    if (!this.#storage) return;
    for (const [key, text] of this.#waiting) {
      try {
        this.#storage.setItem(VAULT_PREFIX + key, text);
      } catch {
        return;
      }
      this.#waiting.delete(key);
    }
  }
}
