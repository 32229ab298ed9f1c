// Games and their results in the store. A move rewrites only the game's head, which holds its last
// segment. Earlier segments are written once, each naming the one before, so a write that fails
// leaves the older save whole. In storage a segment is called a `leg`.
import { InputError, unlessInvalid } from "../game/errors.js";
import { Game } from "../game/game.js";
import { Timeline } from "../game/timeline.js";
import { upgradeGame, upgradeResult } from "./migrations.js";
import { resultOf } from "./results.js";
import { checksum } from "./store.js";
/** @import { Segment } from "../game/timeline.js" */
/** @import { Result } from "./results.js" */
/** @import { Store } from "./store.js" */

export class Saves {
  /** The keys of each game's stored segments. @type {WeakMap<Game, WeakMap<Segment, string>>} */
  #segmentKeys = new WeakMap();
  /**
   * By id, since there may be thousands.
   * @type {Map<string, {text: string | null, result: Result | null}>}
   */
  #results = new Map();
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /**
   * The game in play, in every tab. Throws an InputError if that entry is damaged.
   * @returns {string | null}
   */
  currentId() {
    return this.#store.text("current") === null ? null : this.#store.read("current").data;
  }

  /** @param {string} id */
  makeCurrent(id) {
    this.#store.keepIfDamaged("current");
    this.#store.write("current", id, id);
  }

  /** Text that changes whenever the game is saved; null if it is not there. @param {string} id */
  revision(id) {
    return this.#store.text(`game:${id}`);
  }

  /** Whether a game's moves are stored. @param {string} id */
  has(id) {
    return this.revision(id) !== null;
  }

  /** @param {Game} game */
  save(game, playedAt = Date.now()) {
    const { id, luck, moves, goal, day, seeded, imported, worthKeeping, origin, timeline } = game;
    if (!this.has(id)) this.#segmentKeys.delete(game);
    const beforeHelp = game.beforeHelp && {
      standing: game.beforeHelp.standing,
      last: this.#saveSegments(game, game.beforeHelp.timeline.segments),
    };
    const previous = this.#saveSegments(game, timeline.segments.slice(0, -1));
    const facts = { goal, day, seeded, imported, worthKeeping, origin };
    const leg = timeline.segments.at(-1);
    this.#store.write(
      `game:${id}`,
      { luck, moves, marks: [...game.marks], facts, beforeHelp, leg, previous },
      id,
    );
    if (worthKeeping) this.saveResult(resultOf(game, playedAt));
  }

  /** @param {Result} result */
  saveResult(result) {
    this.#store.write(`result:${result.id}`, result, result.id);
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
    const ids = this.#store.keys("").flatMap((key) => /^(?:game|result):(.+)/.exec(key)?.[1] ?? []);
    const results = [...new Set(ids)].flatMap((id) => this.result(id) ?? []);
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
    if (Array.isArray(entry?.data?.marks))
      return entry.version === 1 ? upgradeResult(entry.data, () => this.get(id)) : entry.data;
    const game = this.get(id);
    return game?.worthKeeping ? resultOf(game, 0) : null;
  }

  /**
   * Delete a game's moves, and keep its result. A damaged game is left, since it may yet be mended.
   * @param {string} id
   * @returns {number} the characters freed
   */
  deleteMoves(id) {
    const game = this.get(id);
    if (!game) return 0;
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
   * Delete what is left of games that were too large to be stored whole.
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

  /** @param {Game} game @param {Segment[]} segments @returns {string | null} the key of the last */
  #saveSegments(game, segments) {
    const keys = this.#segmentKeys.get(game) ?? new WeakMap();
    this.#segmentKeys.set(game, keys);
    const saved = segments.findLastIndex((segment) => keys.has(segment));
    let previous = keys.get(segments[saved]) ?? null;
    for (let number = saved + 1; number < segments.length; number++) {
      const entry = { leg: segments[number], previous };
      previous = `leg:${game.id}:${number}:${checksum(JSON.stringify(entry))}`;
      this.#store.write(previous, entry, game.id);
      keys.set(segments[number], previous);
    }
    return previous;
  }
}
