// Games in the vault. A move rewrites only the game's head, which holds the last leg. Full legs are
// written once, each naming the one before, so a write that fails leaves the older save whole.
/* exported Saves */
"use strict";

class Saves {
  /** The key of each full leg that is in the vault. @type {WeakMap<Leg, string>} */
  #legKeys = new WeakMap();
  #vault;

  /** @param {Vault} vault */
  constructor(vault) {
    this.#vault = vault;
  }

  /** @returns {string | null} The game that was played last, in any tab. */
  currentId() {
    if (this.#vault.readIfSound("current") === null) this.#vault.setAside("current");
    return this.#vault.text("current") === null ? null : this.#vault.read("current");
  }

  /** Changes whenever the game is saved; null if it is not there. @param {string} id */
  stamp(id) {
    return this.#vault.text(`game:${id}`);
  }

  ids() {
    return this.#vault.keys("game:").map((key) => key.slice("game:".length));
  }

  /** Save the game, as the current one. @param {Game} game */
  save(game) {
    const { id, luck, moves, unaidedScore, day, marks, timeline } = game;
    if (this.stamp(id) === null) this.#legKeys = new WeakMap();
    const previous = this.#saveFullLegs(id, timeline.legs);
    const leg = timeline.legs.at(-1);
    this.#vault.write(`game:${id}`, { luck, moves, unaidedScore, day, marks: [...marks], leg, previous });
    this.#vault.write("current", id);
  }

  /** Throws an InputError, and changes nothing, if any part is damaged. @param {string} id */
  load(id) {
    const head = this.#vault.read(`game:${id}`);
    const legs = [head.leg];
    for (let key = head.previous; key;) {
      const { leg, previous } = this.#vault.read(key);
      this.#legKeys.set(leg, key);
      legs.push(leg);
      key = previous;
    }
    const game = new Game(head.luck, new Timeline(legs.reverse()), head.moves);
    return Object.assign(game, {
      id,
      unaidedScore: head.unaidedScore,
      day: head.day,
      marks: new Set(head.marks),
    });
  }

  /** Remove a game, unless it is damaged: someone may yet mend that one. @param {string} id */
  discard(id) {
    try {
      this.load(id);
    } catch {
      return;
    }
    for (const key of [`game:${id}`, ...this.#vault.keys(`leg:${id}:`)]) this.#vault.remove(key);
  }

  /** @param {string} id @param {Leg[]} legs @returns {string | null} the key of the last full leg */
  #saveFullLegs(id, legs) {
    const full = legs.length - 1;
    let saved = full;
    while (saved && !this.#legKeys.has(legs[saved - 1])) saved--;
    let previous = this.#legKeys.get(legs[saved - 1]) ?? null;
    for (let number = saved; number < full; number++) {
      const entry = { leg: legs[number], previous };
      previous = `leg:${id}:${number}:${checksum(JSON.stringify(entry))}`;
      this.#vault.write(previous, entry);
      this.#legKeys.set(legs[number], previous);
    }
    return previous;
  }
}
