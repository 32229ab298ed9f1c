// The game in hand. Every change to it passes through here, is saved, and is told to the listeners.
/* exported Session */
"use strict";

/**
 * @typedef {{kind: "move" | "undo" | "redo", turn: Turn}
 *   | {kind: "begin", left: Game}
 *   | {kind: "mark"}
 *   | {kind: "sync"}} Change `sync` is a change that another tab made.
 */

const GAMES_KEPT = 20;

class Session {
  /** @type {((change: Change) => void)[]} */
  #listeners = [];
  /** The save as this tab last saw it. @type {string | null} */
  #stamp = null;
  #bestOfOthers = 0;
  #vault;
  #saves;
  /** Why the saved game could not be resumed, if it could not. @type {string | null} */
  damage = null;

  /** @param {Vault} vault */
  constructor(vault) {
    this.#vault = vault;
    this.#saves = new Saves(vault);
    const saved = this.#loadCurrent();
    this.game = saved ?? Game.fresh(STANDARD);
    if (!saved) this.#save();
    this.#takeUp(this.game);
  }

  /** The best unaided score on this size of board. */
  get best() {
    return Math.max(this.#bestOfOthers, this.game.unaidedScore);
  }

  get trouble() {
    return this.#vault.trouble;
  }

  results() {
    return readResults(this.#vault);
  }

  /** Whether a game's moves are still stored. @param {string} id */
  holds(id) {
    return this.#saves.stamp(id) !== null;
  }

  /** @param {string} id */
  load(id) {
    return this.#saves.load(id);
  }

  /** @param {(change: Change) => void} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /** @param {Direction} direction */
  play(direction) {
    return this.#turn("move", (game) => game.play(direction));
  }

  undo() {
    return this.#turn("undo", (game) => game.undo());
  }

  redo() {
    return this.#turn("redo", (game) => game.redo());
  }

  /** From here on, the game is assisted. @param {string} mark */
  mark(mark) {
    this.sync();
    if (this.game.marks.has(mark)) return;
    this.game.marks.add(mark);
    this.#save();
    this.#tell({ kind: "mark" });
  }

  /** Change to another game. A daily game that has been begun is resumed. @param {Game} game */
  begin(game) {
    this.sync();
    const left = this.game;
    this.game = this.#begunDaily(game) ?? game;
    this.#save();
    if (!left.timeline.length && left.id !== this.game.id && !this.trouble) this.#saves.discard(left.id);
    this.#takeUp(this.game);
    this.#discardOldGames();
    this.#tell({ kind: "begin", left });
  }

  /** Catch up with another tab, so that this one never writes over newer moves. */
  sync() {
    const id = this.#vault.readIfSound("current");
    if (id === null || (id === this.game.id && this.#saves.stamp(id) === this.#stamp)) return;
    const saved = this.#loadCurrent();
    if (saved) {
      this.#takeUp(saved);
      this.#tell({ kind: "sync" });
    } else if (id === this.game.id) {
      // Play on under a new name, which leaves the damaged save as it is.
      this.#vault.remove(`result:${id}`);
      this.game.id = freshSeed().toString(36);
      this.#save();
    }
  }

  /** @param {"move" | "undo" | "redo"} kind @param {(game: Game) => Turn | null} act */
  #turn(kind, act) {
    this.sync();
    const turn = act(this.game);
    if (!turn) return false;
    this.#save();
    this.#tell({ kind, turn });
    return true;
  }

  #save() {
    this.#saves.save(this.game);
    if (this.game.timeline.length) saveResult(this.#vault, this.game);
    this.#stamp = this.#saves.stamp(this.game.id);
  }

  #loadCurrent() {
    try {
      const id = this.#saves.currentId();
      return id === null ? null : this.#saves.load(id);
    } catch (error) {
      this.damage = messageOf(error);
      return null;
    }
  }

  /** @param {Game} game */
  #takeUp(game) {
    this.game = game;
    this.#stamp = this.#saves.stamp(game.id);
    this.#bestOfOthers = bestResult(this.results(), sizeText(game.board))?.unaidedScore ?? 0;
  }

  /** @param {Game} game */
  #begunDaily({ day, timeline }) {
    const begun = day && !timeline.length && this.results().find((result) => result.day === day);
    try {
      return begun ? this.load(begun.id) : null;
    } catch {
      return null; // Its moves were discarded or damaged, so it starts again.
    }
  }

  /** Keep the moves of the latest games, and of the best on each size. */
  #discardOldGames() {
    const results = this.results();
    const sizes = new Set(results.map((result) => result.size));
    const kept = [
      ...results.slice(0, GAMES_KEPT),
      ...[...sizes].flatMap((size) => bestResult(results, size) ?? []),
    ];
    const stored = new Set(this.#saves.ids());
    for (const result of results) {
      if (stored.has(result.id) && !kept.includes(result)) this.#saves.discard(result.id);
    }
  }

  /** @param {Change} change */
  #tell(change) {
    for (const listener of this.#listeners) listener(change);
  }
}
