// The browser's storage, as entries that each have a version and a checksum. An entry that does not
// fit stays in memory, and is tried again with the next write.
import { InputError, unlessInvalid } from "../game/errors.js";

/**
 * @typedef {object} WebStorage The part of `localStorage` that is used. Its keys are the stored ones.
 * @property {(key: string) => string | null} getItem
 * @property {(key: string, text: string) => void} setItem
 * @property {(key: string) => void} removeItem
 */

export const STORE_PREFIX = "twofold:";

/**
 * The version that is written for each kind of entry. A key begins with its kind, as in `game:ID`.
 * @type {Record<string, number>}
 */
const ENTRY_VERSIONS = {
  current: 1,
  game: 2,
  leg: 1,
  result: 2,
  summary: 1,
  draft: 1,
  theme: 1,
  card: 1,
  done: 1,
  settings: 1,
};

/** FNV-1a. @param {string} text */
export function checksum(text) {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** @param {string} key */
function entryVersion(key) {
  return ENTRY_VERSIONS[key.split(":")[0]];
}

export class Store {
  /** Entries not yet stored, oldest first. @type {Map<string, {text: string, group: string}>} */
  #unsaved = new Map();
  #storage;

  /** @param {WebStorage | null} storage null where the browser blocks it */
  constructor(storage) {
    this.#storage = storage;
  }

  /** Why entries are not reaching the disk. @returns {"blocked" | "full" | null} */
  get problem() {
    if (!this.#storage) return "blocked";
    return this.#unsaved.size ? "full" : null;
  }

  /** The entry as it is stored, valid or not. @param {string} key */
  text(key) {
    return this.#unsaved.get(key)?.text ?? this.#storage?.getItem(STORE_PREFIX + key) ?? null;
  }

  /**
   * Throws an InputError if the entry is missing, damaged, or from a newer Twofold.
   * @param {string} key
   * @returns {{version: number, data: any}}
   */
  read(key) {
    const text = this.text(key);
    if (text === null) throw new InputError("part of it is missing");
    let entry;
    try {
      entry = JSON.parse(text);
    } catch {
      throw new InputError("it is damaged");
    }
    if (entry?.version > entryVersion(key)) throw new InputError("a newer Twofold saved it");
    if (!(entry?.version >= 1) || entry.check !== checksum(JSON.stringify(entry.data) ?? ""))
      throw new InputError("it is damaged");
    return entry;
  }

  /** The entry's data, or null if `read` would throw. @param {string} key */
  get(key) {
    return unlessInvalid(() => this.read(key).data);
  }

  /**
   * @param {string} key
   * @param {unknown} data
   * @param {string} group A group's entries are stored in order, so none precedes what it refers to.
   */
  write(key, data, group = key) {
    const json = JSON.stringify(data);
    const text = `{"version":${entryVersion(key)},"check":"${checksum(json)}","data":${json}}`;
    this.#unsaved.delete(key);
    this.#unsaved.set(key, { text, group });
    this.flush();
  }

  /** If the entry cannot be read, copy it to a key that nothing writes over. @param {string} key */
  keepIfDamaged(key) {
    const text = this.text(key);
    if (text === null || this.get(key) !== null) return;
    this.#unsaved.set(`damaged:${key}:${checksum(text)}`, { text, group: key });
  }

  /** @param {string} key */
  remove(key) {
    this.#unsaved.delete(key);
    this.#storage?.removeItem(STORE_PREFIX + key);
  }

  /** @param {string} prefix */
  keys(prefix) {
    const stored = Object.keys(this.#storage ?? {})
      .filter((key) => key.startsWith(STORE_PREFIX))
      .map((key) => key.slice(STORE_PREFIX.length));
    return [...new Set([...stored, ...this.#unsaved.keys()])].filter((key) => key.startsWith(prefix));
  }

  /** Store every unsaved entry that fits. */
  flush() {
    if (!this.#storage) return;
    const refused = new Set();
    for (const [key, { text, group }] of this.#unsaved) {
      if (refused.has(group)) continue;
      try {
        this.#storage.setItem(STORE_PREFIX + key, text);
        this.#unsaved.delete(key);
      } catch {
        refused.add(group);
      }
    }
  }
}
