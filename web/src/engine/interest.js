// Where the search goes next, twin of engine/interest.py. A node's interest is how much its value
// matters at the root. A spawn passes on its probability. In a selective search, a move passes on
// less the worse it looks beside the best one, and a leaf counts for more the riskier it is.
import { Expectimax } from "./expansion.js";
/** @import { SearchTree } from "./tree.js" */

/**
 * The search's constants, which come with the weights. They are those of engine/state.py.
 * @typedef {object} Tuning
 * @property {number} threshold
 * @property {number} first_threshold
 * @property {number} threshold_fall
 * @property {number} squarings
 * @property {number} doubt
 * @property {number} cut_off
 */

export class SearchInterest {
  isSelective = false;
  #claims = new Float64Array(4);
  #tree;
  #tuning;

  /** @param {SearchTree} tree @param {Tuning} tuning */
  constructor(tree, tuning) {
    this.#tree = tree;
    this.#tuning = tuning;
  }

  /** The ratio of two moves' odds: 1 for one as good as the best. @param {number} highest @param {number} value */
  static #closeness(highest, value) {
    return value >= highest ? 1 : ((1 - highest) * value) / ((1 - value) * highest);
  }

  /** The risk to the power 3/4. @param {number} node */
  stake(node) {
    const risk = 1 - this.#tree.values[node];
    return this.isSelective ? Math.sqrt(risk * Math.sqrt(risk)) : 1;
  }

  /** The best move is only as interesting as its nearest rival. */
  startAtRoot() {
    const { interests, values, replies } = this.#tree;
    const highest = this.#tree.bestValue(0);
    let best = 0;
    let rival = 0;
    for (let direction = 0; direction < 4; direction++) {
      const node = replies[direction];
      if (!this.isSelective) interests[node] = 1;
      else if (node && !best && values[node] === highest) best = node;
      else if (node && node !== best) {
        interests[node] = SearchInterest.#closeness(highest, values[node]);
        rival = Math.max(rival, interests[node]);
      }
    }
    interests[best] = rival;
  }

  /** Pass a node's interest to its children. @param {number} node @param {number} interest */
  handDown(node, interest) {
    const { interests, replies, firstReplies, spawnCells } = this.#tree;
    for (let spawn = 0; spawn < 2 * spawnCells[node]; spawn++) {
      const row = firstReplies[node] + spawn;
      const reach = interest * (Expectimax.spawnChance(1 + (spawn & 1)) / spawnCells[node]);
      if (this.isSelective) this.#share(row, reach);
      else {
        for (let at = 4 * row; at < 4 * row + 4; at++) {
          interests[replies[at]] = Math.max(interests[replies[at]], reach);
        }
      }
    }
  }

  /**
   * A move claims a high power of its closeness, and a little of the closeness itself.
   * @param {number} row @param {number} reach
   */
  #share(row, reach) {
    const { interests, values, replies } = this.#tree;
    const claims = this.#claims;
    const highest = this.#tree.bestValue(row);
    for (let direction = 0; direction < 4; direction++) {
      const closeness = SearchInterest.#closeness(highest, values[replies[4 * row + direction]]);
      let claim = closeness;
      for (let squaring = 0; squaring < this.#tuning.squarings; squaring++) claim *= claim;
      claims[direction] = claim + this.#tuning.doubt * closeness;
    }
    const share = reach / (claims[0] + claims[1] + claims[2] + claims[3]);
    for (let direction = 0; direction < 4; direction++) {
      interests[replies[4 * row + direction]] += share * claims[direction];
    }
  }
}
