// A drill's moves, saved after each so that a reload loses none, and those of the board before it.
import { parseBoard } from "../game/board-text.js";
import { unlessInvalid } from "../game/errors.js";
import { DIRECTIONS, step } from "../game/rules.js";
/** @import { Direction, Position } from "../game/rules.js" */
/** @import { Store } from "../store/store.js" */

/** @typedef {[move: Direction, cell: number, tile: number, isOwn: boolean]} DrillStep */
/**
 * @typedef {object} DrillAttempt
 * @property {number} seed
 * @property {string} start The first board.
 * @property {DrillStep[]} steps
 * @property {{moves: number, matched: number, kept: number}} match Of the player's own moves, undone ones too.
 */

export class DrillLog {
  /** @type {DrillAttempt | null} */
  attempt = null;
  /** The last attempt that had moves. @type {DrillAttempt | null} */
  earlier = null;
  #store;

  /** @param {Store} store @param {string} name The table's. */
  constructor(store, name) {
    this.#store = store;
    this.name = name;
    const saved = /** @type {Partial<DrillLog> | null} */ (store.get(`drill:${name}`));
    [this.attempt, this.earlier] = [saved?.attempt, saved?.earlier].map((each) =>
      each && unlessInvalid(() => positionOf(each)) ? each : null,
    );
  }

  get steps() {
    return this.attempt?.steps ?? [];
  }

  /** @param {number} seed @param {string} start */
  begin(seed, start) {
    if (this.steps.length) this.earlier = this.attempt;
    this.attempt = { seed, start, steps: [], match: { moves: 0, matched: 0, kept: 1 } };
    this.save();
  }

  /** @param {DrillStep} played @param {{matched: boolean, kept: number} | null} judged Null if the move does not count. */
  add(played, judged) {
    if (!this.attempt) return;
    const { moves, matched, kept } = this.attempt.match;
    if (judged)
      this.attempt.match = {
        moves: moves + 1,
        matched: matched + Number(judged.matched),
        kept: kept * judged.kept,
      };
    this.attempt.steps.push(played);
    this.save();
  }

  get canUndo() {
    return this.steps.length > 0 || this.earlier !== null;
  }

  /** Take back a move or, where there is none, the new board. */
  undo() {
    if (!this.steps.pop()) [this.attempt, this.earlier] = [this.earlier, null];
    this.save();
  }

  save() {
    this.#store.write(`drill:${this.name}`, { attempt: this.attempt, earlier: this.earlier });
  }
}

/**
 * The board and the score after so many moves, or null if they cannot be played.
 * @param {DrillAttempt} attempt @returns {Position | null}
 */
export function positionOf({ start, steps }, moves = steps.length) {
  /** @type {Position | null} */
  let position = { board: parseBoard(start), score: 0 };
  for (const [move, cell, tile] of steps.slice(0, moves))
    position =
      (position && DIRECTIONS.includes(move) && step(position, move, () => ({ cell, tile }))?.after) || null;
  return position;
}
