// The hand-written evaluator, for every size: the twin of engine/heuristic.py, which explains it.
/** @import { GridRules } from "./grid.js" */

export class TidinessEvaluator {
  static #HEIGHTS = Int32Array.from({ length: 128 }, (_, exponent) => Math.round(10 * exponent ** 1.8));
  static #COSTS = { tile: 80, height: 3, step: 1, hollow: 5, peak: 8 };
  /** A lost game is this many times as bad as the board that the search starts from. */
  static #LOSS = 100;

  givesChances = false;
  loss = 0;
  win = 0;

  /** @param {Uint8Array} exponents @param {number} head @param {number} gap @param {number} length */
  static #lineCost(exponents, head, gap, length) {
    const heights = TidinessEvaluator.#HEIGHTS;
    const costs = TidinessEvaluator.#COSTS;
    const tail = head + gap * (length - 1);
    let cost = 0;
    let last = 0;
    let fromHead = 0;
    let fromTail = 0;
    let levels = 0;
    for (let cell = 0; cell < length; cell++) {
      const height = heights[exponents[head + gap * cell]];
      fromHead = Math.max(fromHead, height);
      fromTail = Math.max(fromTail, heights[exponents[tail - gap * cell]]);
      levels += fromHead + fromTail - height;
      if (!height) continue;
      cost += costs.tile + (height === last ? 0 : costs.height * height);
      if (last) cost += costs.step * Math.abs(height - last);
      last = height;
    }
    // A hollow is as deep as the lower of the two running maxima. The higher one is the peak.
    const higherEnd = Math.max(heights[exponents[head]], heights[exponents[tail]]);
    return cost + costs.hollow * (levels - length * fromHead) + costs.peak * (fromHead - higherEnd);
  }

  /** @param {GridRules} rules @param {number} board */
  begin(rules, board) {
    this.loss = TidinessEvaluator.#LOSS * this.evaluate(rules, board);
  }

  /** @param {GridRules} rules @param {number} afterstate */
  evaluate({ exponents, rows, columns }, afterstate) {
    let cost = 0;
    for (let row = 0; row < rows; row++) {
      cost += TidinessEvaluator.#lineCost(exponents, afterstate + row * columns, 1, columns);
    }
    for (let column = 0; column < columns; column++) {
      cost += TidinessEvaluator.#lineCost(exponents, afterstate + column, columns, rows);
    }
    return -cost;
  }

  /** @param {GridRules} _rules @param {number} _afterstate @param {number} mean */
  backUp(_rules, _afterstate, mean) {
    return mean;
  }
}
