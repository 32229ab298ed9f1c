// A game's moves, in segments that each hold their starting position. Reaching any move replays at
// most one segment, and a move changes only the last, so a long game is as quick as a short one.
import { boardText } from "./notation.js";
import { DIRECTIONS, step } from "./rules.js";
/** @import { Board, Position, Step, Turn } from "./rules.js" */

/** @typedef {Position & {steps: string}} Segment Segments are never changed, only replaced. */

export const SEGMENT_MOVES = 256;

// A step is two characters: the direction's initial, a capital if a 4 was spawned, then the cell.
const STEP_LENGTH = 2;
const STEP_INITIALS = "udlrUDLR";
const CELL_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";

/** @param {Step} step */
function encodeStep({ direction, spawn }) {
  return (spawn.tile === 4 ? direction[0].toUpperCase() : direction[0]) + CELL_DIGITS[spawn.cell];
}

/** @param {Segment} segment @param {number} index @returns {Step} */
function decodeStep({ steps }, index) {
  const initial = STEP_INITIALS.indexOf(steps[STEP_LENGTH * index]);
  const cell = CELL_DIGITS.indexOf(steps[STEP_LENGTH * index + 1]);
  return { direction: DIRECTIONS[initial % 4], spawn: { cell, tile: initial < 4 ? 2 : 4 } };
}

/** @param {Position} before @param {Step} recorded */
function replayStep(before, { direction, spawn }) {
  return /** @type {Turn} */ (step(before, direction, () => spawn));
}

export class Timeline {
  /** @param {Segment[]} segments */
  constructor(segments) {
    this.segments = segments;
  }

  /** @param {Board} board */
  static startingAt(board) {
    return new Timeline([{ board, score: 0, steps: "" }]);
  }

  get start() {
    return this.segments[0].board;
  }

  get length() {
    const full = this.segments.length - 1;
    return full * SEGMENT_MOVES + this.segments[full].steps.length / STEP_LENGTH;
  }

  /** @param {number} index 0 for the first move */
  stepAt(index) {
    return decodeStep(this.segments[Math.floor(index / SEGMENT_MOVES)], index % SEGMENT_MOVES);
  }

  /** @param {number} index 0 for the first move */
  turnAt(index) {
    return replayStep(this.positionAfter(index), this.stepAt(index));
  }

  /** @param {number} moves @returns {Position} */
  positionAfter(moves) {
    const number = Math.min(Math.floor(moves / SEGMENT_MOVES), this.segments.length - 1);
    const segment = this.segments[number];
    let position = { board: segment.board, score: segment.score };
    for (let index = 0; index < moves - number * SEGMENT_MOVES; index++) {
      position = replayStep(position, decodeStep(segment, index)).after;
    }
    return position;
  }

  /** Make `turn` the move at `index`, and the last. @param {number} index @param {Turn} turn */
  put(index, turn) {
    const number = Math.floor(index / SEGMENT_MOVES);
    const kept = index % SEGMENT_MOVES;
    const { board, score, steps } = kept ? this.segments[number] : { ...turn.before, steps: "" };
    this.segments.splice(number, Infinity, {
      board,
      score,
      steps: steps.slice(0, STEP_LENGTH * kept) + encodeStep(turn),
    });
  }

  /** Whether `other` has the same start, and its moves are the first of these. @param {Timeline} other */
  startsWith(other) {
    return (
      boardText(this.start) === boardText(other.start) &&
      other.segments.every(({ steps }, number) => this.segments[number]?.steps.startsWith(steps))
    );
  }

  /** A copy that holds only the first moves. @param {number} moves */
  upTo(moves) {
    if (!moves) return Timeline.startingAt(this.start);
    const copy = new Timeline([...this.segments]);
    copy.put(moves - 1, this.turnAt(moves - 1));
    return copy;
  }
}
