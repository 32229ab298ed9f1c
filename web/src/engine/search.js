// The search, twin of engine/search.py and line.py. Round after round, it expands the leaves of most
// interest and backs up the values. With the heuristic, or a depth, it is a plain expectimax.
import { FOURS } from "../game/rules.js";
import { Expectimax } from "./expansion.js";
import { WinProver } from "./forced-win.js";
import { BoardForm } from "./form.js";
import { SearchInterest } from "./interest.js";
import { SearchTree } from "./tree.js";
/** @import { Size } from "../game/rules.js" */
/** @import { Evaluator } from "./expansion.js" */
/** @import { Tuning } from "./interest.js" */

/**
 * Directions are numbers here.
 * @typedef {object} Analysis
 * @property {number} best -1 when the game is over.
 * @property {number[]} values For each direction, and -Infinity for an illegal one.
 * @property {number[]} line The best move and those expected after it.
 * @property {number} nodes
 * @property {number} winIn The moves in which the best makes the goal, whatever spawns; or 0.
 */
/**
 * @typedef {object} SearchOptions
 * @property {number} [depth]
 * @property {number} [nodes] With no depth: search on until there are so many, or the tree is full.
 * @property {number} [goal] A tile. Making it counts as the best end of the game.
 * @property {number} [lineMoves]
 * @property {boolean} [proves] Whether to look for a certain win.
 */

export class Search {
  /** In nodes. A full tree ends the search, so this bounds its time too. */
  static #ROOM = 2 ** 15;
  static #SCRATCH_BOARDS = 16;
  static #SURE_DEPTH = 4;
  static #LEAST_THRESHOLD = 1e-20;

  #cells = new Uint8Array(Expectimax.MAX_SPAWN_CELLS);
  /** @type {Map<string, number>} The play-outs' moves, since they meet many of the same boards. */
  #chosen = new Map();
  #form;
  #tree;
  #expectimax;
  #interest;
  #prover;
  #tuning;
  #board;
  #afterstate;

  /** @param {Size} size @param {Evaluator} evaluator @param {Tuning} tuning */
  constructor(size, evaluator, tuning) {
    const form = (this.#form = new BoardForm(size, Search.#ROOM + Search.#SCRATCH_BOARDS));
    this.#board = form.allocate();
    this.#afterstate = form.allocate();
    this.#tree = new SearchTree(form, Search.#ROOM);
    this.#expectimax = new Expectimax(form, this.#tree, evaluator);
    this.#interest = new SearchInterest(this.#tree, tuning);
    this.#prover = new WinProver(form);
    this.#tuning = tuning;
  }

  /** The first of the highest, or -1. @param {number[]} values */
  static #bestOf(values) {
    const highest = Math.max(...values);
    return highest === -Infinity ? -1 : values.indexOf(highest);
  }

  /**
   * With no depth, it searches as far as the board seems to need.
   * @param {readonly number[]} tiles @param {SearchOptions} options @returns {Analysis}
   */
  analyse(tiles, { depth = 0, nodes: least = 0, goal = 0, lineMoves = 0, proves = true }) {
    const expectimax = this.#expectimax;
    this.#form.encode(tiles, this.#board);
    expectimax.goal = goal > Math.max(...tiles) ? Math.round(Math.log2(goal)) : 0;
    expectimax.evaluated = 0;
    expectimax.evaluator.begin(this.#form, this.#board);
    this.#tree.clear(expectimax.evaluator.loss);
    if (depth !== 1) this.#search(depth, least);
    const row = depth === 1 ? -1 : 0;
    const values = this.#valuesOf(this.#board, row, 0);
    const nodes = expectimax.evaluated;
    const winIn = proves ? this.#preferForcedWin(this.#board, values) : 0;
    const best = Search.#bestOf(values);
    const line = best < 0 || !lineMoves ? [] : this.#traceLine(best, row, lineMoves, winIn > 0);
    return { best, values, line, nodes, winIn };
  }

  /**
   * The share of so many games from this board in which the search makes a goal.
   * @param {readonly number[]} start @param {number} goal @param {number} games
   */
  playOut(start, goal, games) {
    const [form, afterstate] = [this.#form, this.#afterstate];
    if (this.#chosen.size > Search.#ROOM) this.#chosen.clear();
    let made = 0;
    for (let seed = 1; seed <= games; seed++) {
      let tiles = start;
      while (!tiles.includes(goal)) {
        const key = `${goal}:${tiles}`;
        const best = this.#chosen.get(key) ?? this.analyse(tiles, { goal, proves: false }).best;
        this.#chosen.set(key, best);
        if (best < 0) break;
        form.encode(tiles, this.#board);
        form.slide(this.#board, best, afterstate);
        const [place, tile] = [seed, ~seed].map((salt) => (form.hash(afterstate, salt) >>> 0) / 2 ** 32);
        const cell = this.#cells[Math.floor(place * form.spawnCells(afterstate, this.#cells))];
        form.exponents[afterstate + cell] = tile < FOURS ? 2 : 1;
        tiles = form.decode(afterstate);
      }
      made += +tiles.includes(goal);
    }
    return made / games;
  }

  /** @param {number} depth @param {number} nodes */
  #search(depth, nodes = 0) {
    const { givesChances } = this.#expectimax.evaluator;
    const tuning = this.#tuning;
    this.#expectimax.plant(this.#board);
    this.#interest.isSelective = givesChances && !depth;
    if (this.#interest.isSelective) return this.#searchSelectively(nodes);
    const plies = depth || this.#depthByCrowding();
    if (this.#grow(givesChances && plies <= Search.#SURE_DEPTH ? 0 : tuning.cut_off, plies)) {
      this.#expectimax.backUp();
    } else this.#searchShallower(plies - 1);
  }

  /** Each round lowers the interest that a leaf needs. @param {number} nodes */
  #searchSelectively(nodes) {
    const tuning = this.#tuning;
    const last = nodes ? Search.#LEAST_THRESHOLD : tuning.threshold;
    for (let round = 0, isLast = false; !isLast; round++) {
      const threshold = Math.max(tuning.first_threshold / tuning.threshold_fall ** round, last);
      isLast = !this.#grow(threshold, SearchTree.MAX_PLIES) || threshold === last;
      isLast ||= nodes > 0 && this.#expectimax.evaluated >= nodes;
      this.#expectimax.backUp();
    }
  }

  /** A search to a depth is believed only if every move got that depth. @param {number} depth */
  #searchShallower(depth) {
    this.#tree.clear(this.#expectimax.evaluator.loss);
    this.#search(depth);
  }

  /** A crowded board has few spawns to try and much to lose, so it is searched deeper. */
  #depthByCrowding() {
    const empty = this.#form.countEmpty(this.#board);
    const { cells } = this.#form;
    if (cells === 16) return empty >= 7 ? 3 : empty >= 4 ? 4 : 5;
    const wanted = 2 + [10, 6, 2].filter((least) => empty < least).length;
    return Math.min(wanted, cells < 16 ? 5 : cells <= 25 ? 4 : 3);
  }

  /**
   * Hand the interest down, ply by ply, and expand the leaves that earn it. Gives false if the tree
   * had no room for one of them.
   * @param {number} threshold @param {number} plies
   */
  #grow(threshold, plies) {
    const tree = this.#tree;
    this.#interest.startAtRoot();
    for (let ply = 0; ply < plies - 1; ply++) {
      for (let node = tree.firstInPly[ply]; node; node = tree.nextInPly[node]) {
        const interest = tree.interests[node];
        tree.interests[node] = 0;
        if (interest < threshold || interest * this.#interest.stake(node) < threshold) continue;
        if (tree.firstReplies[node] === SearchTree.LEAF) {
          if (!tree.hasRoom(Expectimax.MAX_CHILDREN)) return false;
          this.#open(node, ply === plies - 2, interest, threshold);
        }
        if (tree.firstReplies[node] > SearchTree.LEAF) this.#interest.handDown(node, interest);
      }
    }
    return true;
  }

  /**
   * Children that will stay leaves are not worth storing, unless evaluating them is dear.
   * @param {number} node @param {boolean} isLast @param {number} interest @param {number} threshold
   */
  #open(node, isLast, interest, threshold) {
    const expectimax = this.#expectimax;
    if (expectimax.evaluator.givesChances) return expectimax.expand(node);
    const empty = this.#form.countEmpty(this.#tree.boardOf(node));
    if (isLast || (interest * Expectimax.spawnChance(1)) / empty < threshold) expectimax.lookPast(node);
    else expectimax.expand(node);
  }

  /**
   * A board's values: from its row in the tree, or with no search if the row is -1.
   * @param {number} board @param {number} row @param {number} ply
   */
  #valuesOf(board, row, ply) {
    const { replies, values } = this.#tree;
    return [0, 1, 2, 3].map((direction) => {
      if (row < 0) return this.#expectimax.valueMove(board, direction, ply);
      return replies[4 * row + direction] ? values[replies[4 * row + direction]] : -Infinity;
    });
  }

  /**
   * Lift the moves that force the goal soonest above the rest. Gives their length, or 0.
   * @param {number} board @param {number[]} values
   */
  #preferForcedWin(board, values) {
    const expectimax = this.#expectimax;
    const moves = expectimax.goal && this.#prover.movesToWin(board, expectimax.goal);
    for (let direction = 0; moves && direction < 4; direction++) {
      values[direction] = this.#prover.wins[direction]
        ? expectimax.winValue(moves - 1)
        : Math.min(values[direction], expectimax.winValue(moves));
    }
    return moves;
  }

  /**
   * Follow the best moves, through the tree and then beyond it. It plays on the searched board.
   * @param {number} best @param {number} row @param {number} moves @param {boolean} isWon
   */
  #traceLine(best, row, moves, isWon) {
    const { replies, firstReplies } = this.#tree;
    const line = [best];
    for (let direction = best; line.length < moves; line.push(direction)) {
      this.#form.slide(this.#board, direction, this.#afterstate);
      if (this.#expectimax.isGoal(this.#afterstate)) break;
      const firstRow = row < 0 ? SearchTree.LEAF : firstReplies[replies[4 * row + direction]];
      const spawn = this.#medianSpawn(firstRow, line.length);
      this.#form.copy(this.#afterstate, this.#board);
      this.#form.exponents[this.#board + spawn.cell] = 1;
      if (isWon) this.#preferForcedWin(this.#board, spawn.values);
      [row, direction] = [spawn.row, Search.#bestOf(spawn.values)];
      if (direction < 0) break;
    }
    return line;
  }

  /** The 2 that is neither the best nor the worst to follow. @param {number} firstRow @param {number} ply */
  #medianSpawn(firstRow, ply) {
    const { exponents } = this.#form;
    const count = this.#form.spawnCells(this.#afterstate, this.#cells);
    const spawns = [];
    for (let at = 0; at < count; at++) {
      const cell = this.#cells[at];
      const row = firstRow > SearchTree.LEAF ? firstRow + 2 * at : -1;
      exponents[this.#afterstate + cell] = 1;
      const values = this.#valuesOf(this.#afterstate, row, ply);
      exponents[this.#afterstate + cell] = 0;
      const highest = Math.max(...values);
      spawns.push({
        cell,
        row,
        values,
        worth: highest > -Infinity ? highest : this.#expectimax.evaluator.loss,
      });
    }
    return spawns.sort((one, other) => one.worth - other.worth)[count >> 1];
  }
}
