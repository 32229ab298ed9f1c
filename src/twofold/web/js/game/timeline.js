// Every step of a game, in legs that each know where they begin. Reaching any move replays one leg
// at most, and a move changes only the last leg, so a long game is as quick as a short one.
/* exported Timeline */
"use strict";

/** @typedef {Position & {steps: string}} Leg Legs are never changed, only replaced. */

const LEG_MOVES = 256;

// A step is two characters: the direction's initial, a capital if a 4 was spawned, then the cell.
const STEP_LENGTH = 2;
const STEP_INITIALS = "udlrUDLR";
const CELL_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";

/** @param {Step} step */
function encodeStep({ direction, spawn }) {
  return (spawn.tile === 4 ? direction[0].toUpperCase() : direction[0]) + CELL_DIGITS[spawn.cell];
}

/** @param {Leg} leg @param {number} index @returns {Step} */
function decodeStep({ steps }, index) {
  const initial = STEP_INITIALS.indexOf(steps[STEP_LENGTH * index]);
  const cell = CELL_DIGITS.indexOf(steps[STEP_LENGTH * index + 1]);
  return { direction: DIRECTIONS[initial % 4], spawn: { cell, tile: initial < 4 ? 2 : 4 } };
}

/** @param {Position} before @param {Step} recorded */
function retake(before, { direction, spawn }) {
  return /** @type {Turn} */ (step(before, direction, () => spawn));
}

class Timeline {
  /** @param {Leg[]} legs */
  constructor(legs) {
    this.legs = legs;
  }

  /** @param {Board} board */
  static startingAt(board) {
    return new Timeline([{ board, score: 0, steps: "" }]);
  }

  get start() {
    return this.legs[0].board;
  }

  get length() {
    const full = this.legs.length - 1;
    return full * LEG_MOVES + this.legs[full].steps.length / STEP_LENGTH;
  }

  /** @param {number} index 0 for the first move */
  stepAt(index) {
    return decodeStep(this.legs[Math.floor(index / LEG_MOVES)], index % LEG_MOVES);
  }

  /** @param {number} index 0 for the first move */
  turnAt(index) {
    return retake(this.positionAfter(index), this.stepAt(index));
  }

  /** @param {number} moves @returns {Position} */
  positionAfter(moves) {
    const number = Math.min(Math.floor(moves / LEG_MOVES), this.legs.length - 1);
    const leg = this.legs[number];
    let position = { board: leg.board, score: leg.score };
    for (let index = 0; index < moves - number * LEG_MOVES; index++) {
      position = retake(position, decodeStep(leg, index)).after;
    }
    return position;
  }

  /** Make `turn` the move at `index`, and the last. @param {number} index @param {Turn} turn */
  put(index, turn) {
    const number = Math.floor(index / LEG_MOVES);
    const kept = index % LEG_MOVES;
    const { board, score, steps } = kept ? this.legs[number] : { ...turn.before, steps: "" };
    this.legs.splice(number, Infinity, {
      board,
      score,
      steps: steps.slice(0, STEP_LENGTH * kept) + encodeStep(turn),
    });
  }

  /** A copy that holds only the first moves. @param {number} moves */
  upTo(moves) {
    if (!moves) return Timeline.startingAt(this.start);
    const copy = new Timeline([...this.legs]);
    copy.put(moves - 1, this.turnAt(moves - 1));
    return copy;
  }
}
