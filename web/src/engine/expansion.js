// Expectimax on the tree, twin of engine/expansion.py: valuing leaves, giving them children, and
// backing the values up.
import { FOURS } from "../game/rules.js";
import { SearchTree } from "./tree.js";
/** @import { BoardForm } from "./form.js" */

/**
 * What values afterstates. Higher is better, and `loss` and `win` are the ends of the scale.
 * @typedef {object} Evaluator
 * @property {boolean} givesChances
 * @property {number} loss
 * @property {number} win
 * @property {(form: BoardForm, board: number) => void} begin Called before each search.
 * @property {(form: BoardForm, afterstate: number) => number} evaluate
 * @property {(form: BoardForm, afterstate: number, mean: number) => number} backUp
 *   An afterstate's value, given the mean over its spawns of the best move's value.
 */

export class Expectimax {
  static MAX_SPAWN_CELLS = 15;
  static MAX_CHILDREN = 8 * Expectimax.MAX_SPAWN_CELLS;
  /** For each move before it, a win is this much worse and a loss this much better. */
  static DELAY = 1e-9;

  /** An exponent, or 0 for none. */
  goal = 0;
  evaluated = 0;
  #cells = new Uint8Array(Expectimax.MAX_SPAWN_CELLS);
  #spawned;
  #reply;

  /** @param {BoardForm} form @param {SearchTree} tree @param {Evaluator} evaluator */
  constructor(form, tree, evaluator) {
    this.form = form;
    this.tree = tree;
    this.evaluator = evaluator;
    this.#spawned = form.allocate();
    this.#reply = form.allocate();
  }

  /** @param {number} exponent */
  static spawnChance(exponent) {
    return exponent === 2 ? FOURS : 1 - FOURS;
  }

  /** @param {number} delay */
  winValue(delay) {
    const { win } = this.evaluator;
    return win - delay * Expectimax.DELAY * Math.max(Math.abs(win), 1);
  }

  /** @param {number} delay */
  lossValue(delay) {
    const { loss } = this.evaluator;
    return loss + delay * Expectimax.DELAY * Math.abs(loss);
  }

  /** @param {number} afterstate */
  isGoal(afterstate) {
    return this.goal !== 0 && this.form.hasTile(afterstate, this.goal);
  }

  /**
   * A move's value with no search, or -Infinity if it is illegal.
   * @param {number} board @param {number} direction @param {number} ply
   */
  valueMove(board, direction, ply) {
    const afterstate = this.#reply;
    if (!this.form.slide(board, direction, afterstate)) return -Infinity;
    this.evaluated += 1;
    return this.isGoal(afterstate) ? this.winValue(ply) : this.evaluator.evaluate(this.form, afterstate);
  }

  /** Give an empty tree the board's afterstates. @param {number} board */
  plant(board) {
    this.tree.addReplies(board, 0);
    this.#valueNewNodes(1);
  }

  /** Give a leaf its children: every spawn, and every move in reply. @param {number} node */
  expand(node) {
    const { form, tree } = this;
    const board = this.#spawned;
    const firstChild = tree.nodes;
    form.copy(tree.boardOf(node), board);
    const count = (tree.spawnCells[node] = form.spawnCells(board, this.#cells));
    tree.firstReplies[node] = tree.rows;
    for (let at = 0; at < count; at++) {
      for (let exponent = 1; exponent <= 2; exponent++) {
        form.exponents[board + this.#cells[at]] = exponent;
        tree.addReplies(board, tree.plies[node] + 1);
      }
      form.exponents[board + this.#cells[at]] = 0;
    }
    this.#valueNewNodes(firstChild);
  }

  /** Value a leaf by its children, without storing them. @param {number} node */
  lookPast(node) {
    const { form, tree } = this;
    const board = this.#spawned;
    const ply = tree.plies[node];
    form.copy(tree.boardOf(node), board);
    const count = form.spawnCells(board, this.#cells);
    let total = 0;
    for (let at = 0; at < count; at++) {
      for (let exponent = 1; exponent <= 2; exponent++) {
        form.exponents[board + this.#cells[at]] = exponent;
        let best = this.lossValue(ply);
        for (let reply = 0; reply < 4; reply++) best = Math.max(best, this.valueMove(board, reply, ply + 1));
        total += Expectimax.spawnChance(exponent) * best;
      }
      form.exponents[board + this.#cells[at]] = 0;
    }
    tree.values[node] = this.evaluator.backUp(form, board, total / count);
  }

  /** From the deepest ply to the first, a node takes the mean of its best replies' values. */
  backUp() {
    const { tree } = this;
    for (let ply = SearchTree.MAX_PLIES - 2; ply >= 0; ply--) {
      tree.values[0] = this.lossValue(ply);
      for (let node = tree.firstInPly[ply]; node; node = tree.nextInPly[node]) {
        const first = tree.firstReplies[node];
        if (first <= SearchTree.LEAF) continue;
        let total = 0;
        for (let row = first; row < first + 2 * tree.spawnCells[node]; row += 2) {
          total += Expectimax.spawnChance(1) * tree.bestValue(row);
          total += Expectimax.spawnChance(2) * tree.bestValue(row + 1);
        }
        tree.values[node] = this.evaluator.backUp(
          this.form,
          tree.boardOf(node),
          total / tree.spawnCells[node],
        );
      }
    }
  }

  /** @param {number} first */
  #valueNewNodes(first) {
    const { tree } = this;
    for (let node = first; node < tree.nodes; node++) {
      if (this.isGoal(tree.boardOf(node))) {
        tree.values[node] = this.winValue(tree.plies[node]);
        tree.firstReplies[node] = SearchTree.TERMINAL;
      } else tree.values[node] = this.evaluator.evaluate(this.form, tree.boardOf(node));
    }
    this.evaluated += tree.nodes - first;
  }
}
