// The graph of a position's value from move to move, with a dot wherever something went wrong.
/* exported FAULTS, faultOf, drawGraph */
"use strict";

/** Each kind of dot, and how one and several of them are named. */
const FAULTS = {
  blunder: ["blunder", "blunders"],
  mistake: ["mistake", "mistakes"],
  inaccuracy: ["inaccuracy", "inaccuracies"],
  luck: ["bad tile", "bad tiles"],
};

// The size of the graph's viewBox.
const GRAPH_WIDTH = 600;
const GRAPH_HEIGHT = 100;

/** @param {Judgement} move @returns {string | null} a key of FAULTS */
function faultOf({ verdict, unlucky }) {
  if (verdict && verdict in FAULTS) return verdict;
  return unlucky ? "luck" : null;
}

/**
 * @param {Judgement[]} moves Those judged so far.
 * @param {number} total In the game.
 * @param {Scale | null} scale
 */
function drawGraph(moves, total, scale) {
  // Moves that are only ranked have no verdict, and no values to draw.
  const values = moves[0]?.verdict ? [moves[0].before, ...moves.map(({ after }) => after)] : [];
  const peak = scale?.unit === "points" ? values.reduce((most, each) => Math.max(most, each), 1) : 1;
  const xOf = (/** @type {number} */ index) => Math.round((GRAPH_WIDTH * index) / Math.max(total, 1));
  const yOf = (/** @type {number} */ index) => Math.round(GRAPH_HEIGHT * (1 - values[index] / peak));

  // Where many moves share a column, the worst is drawn: a short crisis must not vanish.
  /** @type {Map<number, number>} */
  const columns = new Map();
  values.forEach((_, index) => columns.set(xOf(index), Math.max(columns.get(xOf(index)) ?? 0, yOf(index))));
  const line = [...columns].join(" ");
  tracePath("line", line && `M${line}`);
  tracePath("area", line && `M0,${GRAPH_HEIGHT} ${line} V${GRAPH_HEIGHT}`);
  for (const fault of Object.keys(FAULTS)) {
    const indexes = moves.filter((move) => faultOf(move) === fault).map(({ number }) => number - 1);
    tracePath(fault, [...new Set(indexes.map((index) => `M${xOf(index)},${yOf(index)}h0`))].join(""));
  }
}

/** @param {string} name @param {string} path */
function tracePath(name, path) {
  byId("graph").querySelector(`.${name}`)?.setAttribute("d", path);
}
