// The game in play. Every change to it passes through here, is saved, and is told to the listeners.
import { messageOf } from "../game/errors.js";
import { Game } from "../game/game.js";
import { sizeText } from "../game/notation.js";
import { gameOf, recordOf, unaidedRecordOf } from "../game/record.js";
import { freshSeed } from "../game/rng.js";
import { STANDARD } from "../game/rules.js";
import { deleteTrivialGames } from "./cleanup.js";
import { bestResult, earnedScore } from "./results.js";
import { Saves } from "./saves.js";
/** @import { GameOrigin } from "../game/game.js" */
/** @import { GameRecord } from "../game/record.js" */
/** @import { Direction, Turn } from "../game/rules.js" */
/** @import { Store } from "./store.js" */
/** @import { TabLock } from "./tab-lock.js" */

/**
 * @typedef {{kind: "move" | "undo" | "redo", turn: Turn}
 *   | {kind: "begin" | "mark" | "sync" | "storage"}} Change
 * `sync` is a change that another tab made; `storage` is a change to the other stored games.
 */
/** @typedef {{id: string, unaided?: boolean}} Line A stored game's moves, or those made before help. */

export class Session {
  /** @type {((change: Change) => void)[]} */
  #listeners = [];
  /** The save as this tab last saw it. @type {string | null} */
  #revision = null;
  #hasTrivialGames = true;
  #store;
  #lock;
  /** Why the saved game could not be resumed, if it could not. @type {string | null} */
  damage = null;
  /** How many trivial games have lost their moves for lack of room, since the player last exported. */
  deletedGames = 0;
  /** The best unaided score of the other games on this size. */
  scoreToBeat = 0;

  /** @param {Store} store @param {TabLock} lock */
  constructor(store, lock) {
    this.#store = store;
    this.#lock = lock;
    this.saves = new Saves(store);
    const saved = this.#loadCurrent();
    this.game = saved ?? Game.fresh(STANDARD);
    this.#switchTo(this.game);
    if (!saved) this.#save();
  }

  /** The best unaided score on this size of board. */
  get best() {
    return Math.max(this.scoreToBeat, earnedScore(this.game));
  }

  get storageProblem() {
    return this.#store.problem;
  }

  /** @param {(change: Change) => void} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /**
   * Run `action` on the latest game, while no other tab can change it: at once, unless another tab
   * played last. Call `play`, `undo`, `redo` and `mark` only from such an action.
   * @param {() => void} action
   * @returns {Promise<void>} settled once it has run
   */
  transact(action) {
    return new Promise((resolve, reject) =>
      this.#lock.run(() => {
        try {
          this.sync();
          resolve(action());
        } catch (error) {
          reject(error);
        }
      }),
    );
  }

  /** @param {Direction} direction */
  play(direction) {
    return this.#commit("move", this.game.play(direction));
  }

  undo() {
    return this.#commit("undo", this.game.undo());
  }

  redo() {
    return this.#commit("redo", this.game.redo());
  }

  /** From here on, the game is assisted. @param {string} name */
  mark(name) {
    if (this.game.marks.has(name)) return;
    this.game.mark(name);
    this.#save();
    this.#tell({ kind: "mark" });
  }

  /** Change to another game. A daily game that has been begun is resumed. @param {Game} game */
  begin(game) {
    this.sync();
    const left = this.game;
    this.#switchTo(this.#begunDaily(game) ?? game);
    this.#save({ changed: false });
    // Without the lock, another tab may have just made the first move in it.
    const isEmpty = !left.worthKeeping && left.id !== this.game.id && this.#lock.available;
    if (isEmpty && this.#store.problem !== "full") this.saves.deleteMoves(left.id);
    this.#tell({ kind: "begin" });
  }

  /**
   * Start a game from a point of a stored one, which stays as it is. From a replay it has the same
   * moves and spawns; from a review it starts on that board, with new spawns. It never counts.
   * @param {Line} line
   * @param {GameRecord} record Its moves.
   * @param {number} moves
   * @param {GameOrigin["screen"]} screen
   */
  beginFrom(line, record, moves, screen) {
    const { board } = record.timeline.positionAfter(moves);
    const game =
      screen === "review" ? Game.fromBoard(board, freshSeed(), record.fours) : gameOf(record, moves);
    if (screen === "replay") game.marks.add(game.marks.has("import") ? "import" : "undo");
    const left = this.game;
    const pausedId = left.origin
      ? left.origin.pausedId
      : (left.worthKeeping && !left.over && left.id) || null;
    const origin = { id: line.id, unaided: Boolean(line.unaided), moves, screen, pausedId };
    if (line.id === left.id && !left.worthKeeping)
      this.saves.save(Object.assign(left, { worthKeeping: true }));
    this.begin(Object.assign(game, { origin, goal: record.goal, worthKeeping: false }));
  }

  /** Every move of a line, with those that were undone. Throws an InputError. @param {Line} line */
  record({ id, unaided }) {
    const game = this.saves.load(id);
    return (unaided && unaidedRecordOf(game)) || recordOf(game, game.timeline.length);
  }

  /**
   * Store an imported game, unless it is there already.
   * @param {GameRecord} record
   * @returns {string} its id
   */
  addImport(record) {
    const game = Object.assign(gameOf(record), { imported: true, worthKeeping: true });
    game.marks.add("import");
    // An assisted game will not do in its place: an undo could write over those moves.
    const twin = this.saves.results().find(({ id, moves, score, marks, imported }) => {
      const isAlike = moves === game.moves && score === game.score && (imported || !marks.length);
      return isAlike && this.saves.get(id)?.timeline.startsWith(game.timeline);
    });
    if (twin) return twin.id;
    this.saves.save(game);
    this.storageChanged();
    return game.id;
  }

  /** Call after writing to the store by any other way. */
  storageChanged() {
    this.sync();
    this.#switchTo(this.game);
    this.#makeRoom();
    this.#tell({ kind: "storage" });
  }

  /** Catch up with another tab, so that this one never writes over newer moves. */
  sync() {
    const id = this.#store.get("current");
    if (id === null || (id === this.game.id && this.saves.revision(id) === this.#revision)) return;
    const saved = this.saves.get(id);
    if (saved) {
      this.#switchTo(saved);
      this.#tell({ kind: "sync" });
    } else if (id === this.game.id && this.saves.has(id)) {
      // Play on under a new id, which leaves the damaged save as it is.
      this.#store.remove(`result:${id}`);
      this.game.id = freshSeed().toString(36);
      this.#save();
    }
  }

  /** @param {"move" | "undo" | "redo"} kind @param {Turn | null} turn */
  #commit(kind, turn) {
    if (!turn) return false;
    this.#save();
    this.#tell({ kind, turn });
    return true;
  }

  /** A stored game that has not changed is not written, so that this needs no lock. */
  #save({ changed = true } = {}) {
    const { game, saves } = this;
    if (changed || !saves.has(game.id)) saves.save(game);
    // A move does not write `current`, or it could undo another tab's New game.
    if (this.#store.get("current") !== game.id) saves.makeCurrent(game.id);
    this.#revision = saves.revision(game.id);
    this.#makeRoom();
  }

  #makeRoom() {
    while (this.#store.problem === "full" && this.#hasTrivialGames) {
      if (this.saves.deleteOrphanSegments()) this.#store.flush();
      if (this.#store.problem !== "full") return;
      const deleted = deleteTrivialGames(this.saves, this.game);
      this.deletedGames += deleted;
      this.#hasTrivialGames = deleted > 0;
      this.#store.flush();
    }
  }

  #loadCurrent() {
    try {
      const id = this.saves.currentId();
      return id === null ? null : this.saves.load(id);
    } catch (error) {
      this.damage = messageOf(error);
      return null;
    }
  }

  /** @param {Game} game */
  #switchTo(game) {
    this.game = game;
    this.#revision = this.saves.revision(game.id);
    this.#hasTrivialGames = true;
    const others = this.saves.results().filter(({ id }) => id !== game.id);
    this.scoreToBeat = earnedScore(bestResult(others, sizeText(game.board)));
  }

  /** @param {Game} game */
  #begunDaily({ day, worthKeeping }) {
    const begun = day && !worthKeeping && this.saves.results().find((result) => result.day === day);
    return begun ? this.saves.get(begun.id) : null;
  }

  /** @param {Change} change */
  #tell(change) {
    for (const listener of this.#listeners) listener(change);
  }
}
