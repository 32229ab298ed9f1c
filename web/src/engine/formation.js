// Where the large tiles belong on a 4x4 board: the twin of engine/formation.py.

/** @typedef {{cells: number[][], leastTile: number, ordered: number}} Formation `cells` has a row for each way in which it can lie. */

const MAX_DISORDER = 6;

/** @param {number} bits */
function countBits(bits) {
  let count = 0;
  for (; bits; bits &= bits - 1) count++;
  return count;
}

/** A bit for each exponent on the board. @param {Uint8Array} exponents @param {number} board */
export function exponentsOn(exponents, board, cells = 16) {
  let present = 0;
  for (let at = board; at < board + cells; at++) present |= 1 << exponents[at];
  return present;
}

/** How many values are large enough to have a place. @param {Formation} formation @param {Uint8Array} exponents @param {number} board */
export function largeValueCount({ leastTile }, exponents, board) {
  return countBits(exponentsOn(exponents, board) & -leastTile);
}

/**
 * How many of the largest values are out of place, however the formation is turned.
 * @param {Formation} formation @param {Uint8Array} exponents @param {number} board
 */
export function disorder({ cells, leastTile, ordered }, exponents, board, present = exponentsOn(exponents, board)) {
  let large = present & -leastTile;
  for (let spare = countBits(large) - cells[0].length; spare > 0; spare--)
    large &= large - 1;
  let least = MAX_DISORDER;
  for (let turn = 0; least && turn < cells.length; turn++) {
    const places = cells[turn];
    let outside = large;
    let misplaced = Math.min(countBits(large), ordered);
    for (let place = 0; place < places.length; place++) {
      const exponent = exponents[board + places[place]];
      outside &= ~(1 << exponent);
      const isLarge = (large >> exponent) & 1;
      if (place < ordered && isLarge && countBits(large >> exponent) === place + 1) misplaced--;
    }
    least = Math.min(least, countBits(outside) + misplaced);
  }
  return least;
}
