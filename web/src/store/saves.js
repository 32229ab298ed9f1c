// Games and their results in the store. A move rewrites only the game's head, which holds its last
// segment. Earlier segments are written once, each naming the one before. In storage a segment is a `leg`.
//
// A tab of an older release may still be open, and would write over whatever it finds under its keys.
// So an older release's game is never changed: playing on makes a copy, which takes its place.
import { InputError, unlessInvalid } from "../game/errors.js";
import { Game } from "../game/game.js";
import { freshSeed } from "../game/rng.js";
import { Timeline } from "../game/timeline.js";
import { upgradeGame, upgradeResult } from "./migrations.js";
import { originalId, resultOf } from "./results.js";
import { ENTRY_VERSIONS, STORE_PREFIX, checksum } from "./store.js";
/** @import { Segment } from "../game/timeline.js" */
/** @import { Result } from "./results.js" */
/** @import { Store } from "./store.js" */

/** @typedef {[key: string, data: unknown][]} Entries */
/** @typedef {{id: string, left: string | null}} Playing The game in play, and the one left for it. */

/** Games of earlier versions are named by the key `current`. */
const FIRST_PLAYING_VERSION = 3;

/** @param {string} key Of the browser's storage. */
export function isKeyOfNewerRelease(key) {
  return Number(key.split(`${STORE_PREFIX}playing:`)[1]) > ENTRY_VERSIONS.game;
}

/** @param {Store} store @param {string} key @returns {Playing} */
function playingAt(store, key) {
  const { data } = store.read(key);
  return key === "current" ? { id: data, left: null } : data;
}

export class Saves {
  /** The keys of each game's stored segments. @type {WeakMap<Game, WeakMap<Segment, string>>} */
  #segmentKeys = new WeakMap();
  /**
   * By id, since there may be thousands.
   * @type {Map<string, {text: string | null, result: Result | null}>}
   */
  #results = new Map();
  /** Where each version of `game` names its game in play, from this release's to the oldest. */
  #playingKeys = ["current"];
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    for (let version = FIRST_PLAYING_VERSION; version <= ENTRY_VERSIONS.game; version++)
      this.#playingKeys.unshift(`playing:${version}`);
  }

  /**
   * What every tab of this release plays: at first, what an older one does. Throws an InputError.
   * @returns {Playing | null}
   */
  readPlaying() {
    const key = this.#playingKeys.find((each) => this.#store.text(each) !== null);
    return key ? playingAt(this.#store, key) : null;
  }

  /** The same, or null if it is damaged. */
  get playing() {
    return unlessInvalid(() => this.readPlaying());
  }

  /** @param {Playing} playing */
  setPlaying(playing) {
    const [key] = this.#playingKeys;
    if (JSON.stringify(this.#store.get(key)) === JSON.stringify(playing)) return;
    this.#store.keepIfDamaged(key, playing.id);
    this.#store.writeGroup(playing.id, [[key, playing]]);
  }

  /** Text that changes whenever the game is saved; null if it is not there. @param {string} id */
  revision(id) {
    return this.#store.text(`game:${id}`);
  }

  /** Whether a game's moves are stored. @param {string} id */
  has(id) {
    return this.revision(id) !== null;
  }

  /** Whether a reload would find the game as it is now. @param {string} id */
  isSaved(id) {
    return this.#store.isSaved(this.has(id) ? `game:${id}` : `result:${id}`);
  }

  /** The id itself if no game has it, or else that of a new copy. @param {string} id */
  unusedId(id) {
    const isUsed = this.has(id) || this.#store.text(`result:${id}`) !== null;
    return isUsed ? `${originalId(id)}-${freshSeed()}` : id;
  }

  /** An older release's game gets a new id. @param {Game} game */
  save(game, playedAt = Date.now()) {
    const replaced = this.#isOlder(game.id) ? game.id : null;
    if (replaced) game.id = this.unusedId(replaced);
    const { id, luck, moves, goal, day, seeded, imported, worthKeeping, origin, timeline } = game;
    if (!this.has(id)) this.#segmentKeys.delete(game);
    /** @type {Entries} */
    const entries = [];
    const beforeHelp = game.beforeHelp && {
      standing: game.beforeHelp.standing,
      last: this.#addSegments(entries, game, game.beforeHelp.timeline.segments),
    };
    const previous = this.#addSegments(entries, game, timeline.segments.slice(0, -1));
    const facts = { goal, day, seeded, imported, worthKeeping, origin };
    const leg = timeline.segments.at(-1);
    entries.push([`game:${id}`, { luck, moves, marks: [...game.marks], facts, beforeHelp, leg, previous }]);
    if (worthKeeping) entries.push([`result:${id}`, resultOf(game, playedAt)]);
    if (replaced) entries.push(...this.#entriesToReplace(replaced, id));
    // Other tabs must not hear of a game before they can read it.
    const [playingKey] = this.#playingKeys;
    const waiting = !this.#store.isSaved(playingKey) && this.#store.get(playingKey);
    if (waiting?.id === id) entries.push([playingKey, waiting]);
    this.#store.writeGroup(id, entries);
  }

  /** @param {Result} result */
  saveResult(result) {
    this.#store.writeGroup(result.id, [[`result:${result.id}`, result]]);
  }

  /**
   * The id of the copy that has taken a game's place, or else its own. If the older release has
   * played on in it since, both games stand.
   * @param {string} id
   * @returns {string}
   */
  latestId(id) {
    const copy = this.#store.get(`copied:${id}`);
    return copy?.check === this.#resultCheck(id) && this.result(copy.id) ? this.latestId(copy.id) : id;
  }

  /** @param {string} oldId @param {string} id Of its copy. @returns {Entries} */
  #entriesToReplace(oldId, id) {
    const summary = this.#store.get(`summary:${oldId}`);
    /** @type {Entries} */
    const entries = [[`copied:${oldId}`, { id, check: this.#resultCheck(oldId) }]];
    return summary ? [...entries, [`summary:${id}`, summary]] : entries;
  }

  /** @param {string} id */
  #resultCheck(id) {
    return checksum(this.#store.text(`result:${id}`) ?? "");
  }

  /** @param {string} id */
  #isOlder(id) {
    return Number(/^\{"version":(\d+)/.exec(this.revision(id) ?? "")?.[1]) < ENTRY_VERSIONS.game;
  }

  /** Throws an InputError, and changes nothing, if any part is damaged. @param {string} id */
  load(id) {
    if (!this.has(id)) throw new InputError("its moves are no longer stored");
    const { version, data: head } = this.#store.read(`game:${id}`);
    const keys = new WeakMap();
    try {
      const segments = [...this.#loadSegments(head.previous, keys), head.leg];
      const game = new Game(head.luck, new Timeline(segments), head.moves);
      Object.assign(game, { id, day: head.day, marks: new Set(head.marks) }, head.facts);
      if (version === 1) upgradeGame(game, head);
      if (head.beforeHelp) {
        const timeline = new Timeline(this.#loadSegments(head.beforeHelp.last, keys));
        game.beforeHelp = { standing: head.beforeHelp.standing, timeline };
      }
      this.#segmentKeys.set(game, keys);
      return game;
    } catch (error) {
      throw error instanceof InputError ? error : new InputError("it is damaged");
    }
  }

  /** The game, or null if it is missing or damaged. @param {string} id */
  get(id) {
    return unlessInvalid(() => this.load(id));
  }

  /** @returns {Result[]} newest first */
  results() {
    const keys = this.#store.keys("");
    const ids = new Set(keys.flatMap((key) => /^(?:game|result):(.+)/.exec(key)?.[1] ?? []));
    for (const id of keys.flatMap((key) => /^copied:(.+)/.exec(key)?.[1] ?? []))
      if (this.latestId(id) !== id) ids.delete(id);
    const results = [...ids].flatMap((id) => this.result(id) ?? []);
    return results.sort((first, second) => second.playedAt - first.playedAt);
  }

  /** @param {string} id */
  result(id) {
    const text = this.#store.text(`result:${id}`);
    const known = this.#results.get(id);
    if (text !== null && known?.text === text) return known.result;
    const result = this.#readResult(id);
    this.#results.set(id, { text, result });
    return result;
  }

  /**
   * One that is missing or damaged is made again from the moves.
   * @param {string} id
   * @returns {Result | null}
   */
  #readResult(id) {
    const entry = unlessInvalid(() => this.#store.read(`result:${id}`));
    if (Array.isArray(entry?.data?.marks)) return upgradeResult(entry, () => this.get(id));
    const game = this.get(id);
    return game?.worthKeeping ? resultOf(game, 0) : null;
  }

  /**
   * Delete a game's moves, and keep its result. A damaged game is left, since it may yet be mended.
   * So is one that any release would open at its start.
   * @param {string} id
   * @returns {number} the characters freed
   */
  deleteMoves(id) {
    const game = this.get(id);
    const saved = this.#store.withoutUnsaved();
    const isInPlay = (/** @type {string} */ key) => unlessInvalid(() => playingAt(saved, key))?.id === id;
    if (!game || this.#playingKeys.some(isInPlay)) return 0;
    const result = this.result(id);
    const hasSegments = game.timeline.segments.length > 1 || game.beforeHelp;
    let freed = 0;
    for (const key of [`game:${id}`, ...(hasSegments ? this.#store.keys(`leg:${id}:`) : [])]) {
      freed += this.#store.text(key)?.length ?? 0;
      this.#store.remove(key);
    }
    if (result) this.saveResult(result); // An old or damaged one was worked out from the moves.
    return freed;
  }

  /**
   * Delete the segments that 0.3.0 left behind when only part of a game fitted.
   * @returns {number} how many segments
   */
  deleteOrphanSegments() {
    const orphans = this.#store.keys("leg:").filter((key) => !this.has(key.split(":")[1]));
    for (const key of orphans) this.#store.remove(key);
    return orphans.length;
  }

  /** @param {string | null} last @param {WeakMap<Segment, string>} keys Filled in. @returns {Segment[]} */
  #loadSegments(last, keys) {
    const segments = [];
    for (let key = last; key;) {
      const { leg, previous } = this.#store.read(key).data;
      keys.set(leg, key);
      segments.push(leg);
      key = previous;
    }
    return segments.reverse();
  }

  /**
   * @param {Entries} entries Gains the segments that are not stored yet.
   * @param {Game} game
   * @param {Segment[]} segments
   * @returns {string | null} the key of the last
   */
  #addSegments(entries, game, segments) {
    const keys = this.#segmentKeys.get(game) ?? new WeakMap();
    this.#segmentKeys.set(game, keys);
    const saved = segments.findLastIndex((segment) => keys.has(segment));
    let previous = keys.get(segments[saved]) ?? null;
    for (let number = saved + 1; number < segments.length; number++) {
      const entry = { leg: segments[number], previous };
      previous = `leg:${game.id}:${number}:${checksum(JSON.stringify(entry))}`;
      entries.push([previous, entry]);
      keys.set(segments[number], previous);
    }
    return previous;
  }
}
