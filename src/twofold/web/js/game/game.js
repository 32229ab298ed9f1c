// A game: a timeline, the luck that extends it, and a cursor for undo and redo.
/* exported Game, today */
"use strict";

/** The day in UTC, so that everyone has the same daily game at the same moment. */
function today() {
  return new Date().toISOString().slice(0, 10);
}

class Game {
  /** Names this game in storage. */
  id = freshSeed().toString(36);
  /** A game with any mark was assisted. @type {Set<string>} */
  marks = new Set();
  /** The score reached before the first mark: all that counts towards a best score. */
  unaidedScore = 0;
  /** The day whose daily game this is. @type {string | null} */
  day = null;

  /** @param {Luck} luck @param {Timeline} timeline @param {number} moves Later ones wait for redo. */
  constructor(luck, timeline, moves = timeline.length) {
    this.luck = luck;
    this.timeline = timeline;
    this.moves = moves;
    this.position = timeline.positionAfter(moves);
  }

  /** @param {Size} size */
  static fresh(size, seed = freshSeed()) {
    const luck = { seed, fours: FOURS };
    return new Game(luck, Timeline.startingAt(opening(size, luck)));
  }

  /** @param {Board} board */
  static fromBoard(board, seed = freshSeed(), fours = FOURS) {
    if (!maxTile(board)) throw new InputError("the board is empty: place at least one tile");
    const game = new Game({ seed, fours }, Timeline.startingAt(board));
    game.marks.add("setup");
    return game;
  }

  /** The seed of 2030-01-31 is 20300131. @param {string} day */
  static daily(day) {
    const game = Game.fresh(STANDARD, Number(day.replaceAll("-", "")));
    game.day = day;
    return game;
  }

  get board() {
    return this.position.board;
  }

  get score() {
    return this.position.score;
  }

  get won() {
    return maxTile(this.board) >= WINNING_TILE;
  }

  get over() {
    return !canSlide(this.board);
  }

  get canRedo() {
    return this.moves < this.timeline.length;
  }

  /** A slide that moves nothing changes nothing, and gives null. @param {Direction} direction */
  play(direction) {
    const counter = OPENING_TILES + this.moves;
    const turn = step(this.position, direction, (afterstate) => chooseSpawn(afterstate, this.luck, counter));
    if (!turn) return null;
    this.timeline.put(this.moves++, turn);
    this.position = turn.after;
    if (!this.marks.size) this.unaidedScore = this.score;
    return turn;
  }

  undo() {
    if (!this.moves) return null;
    const turn = this.timeline.turnAt(--this.moves);
    this.position = turn.before;
    this.marks.add("undo");
    return turn;
  }

  redo() {
    if (!this.canRedo) return null;
    const turn = this.timeline.turnAt(this.moves++);
    this.position = turn.after;
    return turn;
  }
}
