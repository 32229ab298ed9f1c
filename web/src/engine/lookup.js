// Reading a board's weights, in code that is written out for the network's shape, as in
// engine/network/lookup.py. A loop over the tuples would take several times as long.

/** @typedef {{lowest: number, highest: number, ranks: number, largest_first: boolean}} View */
/** @typedef {{view: number, start: number, placements: number[][][]}} TupleTable */
/** @typedef {{size: number, views: View[], tables: TupleTable[]}} NetworkShape */
/**
 * The sum of the weights that a board reads. A weight is stored as a code, which `codebook` decodes.
 * `symbols` has each view's symbol for each exponent, 32 to a view.
 * @typedef {(codes: Uint8Array, codebook: Int32Array, symbols: Uint8Array, exponents: Uint8Array, board: number) => number} Lookup
 */

/** The source of a Lookup. Each run of digits is worked out once. @param {NetworkShape} shape */
export function lookupSource({ views, tables }) {
  /** @type {Map<string, string>} */
  const steps = new Map();
  const named = (/** @type {string} */ name, /** @type {string} */ value) => steps.set(name, value) && name;

  /** The number whose digits are these cells' symbols. @param {number} view @param {number[]} cells @returns {string} */
  function index(view, cells) {
    const name = `view${view}_${cells.join("_")}`;
    if (cells.length === 1) {
      return named(name, `symbols[${32 * view} + ${named(`cell${cells}`, `exponents[board + ${cells}]`)}]`);
    }
    const { lowest, highest, ranks } = views[view];
    // Tuples share straight runs of cells, so a tuple is split at its first turn.
    const turn = cells.findIndex((cell, at) => cell !== cells[0] + at * (cells[1] - cells[0]));
    const low = cells.slice(0, turn < 0 ? cells.length - 1 : turn);
    const base = (highest - lowest + 2 + ranks) ** low.length;
    return named(
      name,
      `(${index(view, low)} + Math.imul(${index(view, cells.slice(low.length))}, ${base})) | 0`,
    );
  }

  // A symmetrical tuple reads the same cells in several orders, and only the least index is used.
  const terms = tables.flatMap(({ view, start, placements }) =>
    placements.map((readings) => {
      const least = `Math.min(${readings.map((cells) => index(view, cells)).join(", ")})`;
      return named(`weight${steps.size}`, `codebook[codes[${start} + ${least}]]`);
    }),
  );
  const body = [...steps].map(([name, value]) => `const ${name} = ${value};\n`).join("");
  return `(codes, codebook, symbols, exponents, board) => {\n${body}return (${terms.join(" + ")}) | 0;\n}`;
}

/**
 * Each view's symbol for each exponent (see engine/network/shape.py).
 * @param {View[]} views @param {number} present A bit for each exponent on the board.
 */
export function symbolTable(views, present) {
  const symbols = new Uint8Array(32 * views.length);
  views.forEach(({ lowest, highest, ranks, largest_first }, view) => {
    let rank = 0;
    for (let step = 0; step < 32; step++) {
      const exponent = largest_first ? 31 - step : step;
      const isRanked = exponent > highest;
      const symbol = isRanked ? highest - lowest + 2 + Math.min(rank, ranks - 1) : exponent - lowest + 1;
      symbols[32 * view + exponent] = Math.max(symbol, 0);
      if (isRanked && (present >> exponent) & 1) rank += 1;
    }
  });
  return symbols;
}
