// From the engine's values to a player's chance of the goal: the twin of coach/chances.py.
import COACH_DATA from "../../../src/twofold/data/coach.json" with { type: "json" };
/** @import { Direction } from "../game/rules.js" */

/** @typedef {Record<string, number>} Values By direction, for the legal moves. */
/** @typedef {(typeof COACH_DATA.levels)["2048"]} CoachLevel */

/** @template Item @param {Values} values @param {(value: number, move: string) => Item} change */
export function mapMoves(values, change) {
  /** @type {Record<string, Item>} */
  const changed = {};
  for (const move in values) changed[move] = change(values[move], move);
  return changed;
}

/** @param {number} chance */
function logOdds(chance, least = 1e-9) {
  const kept = Math.min(Math.max(chance, least), 1 - least);
  return Math.log(kept / (1 - kept));
}

/** @param {number} x */
function sigmoid(x) {
  return 1 / (1 + Math.exp(-x));
}

/** How far each move is behind the best, in the log-odds of survival. @param {Values} survival @param {Direction} best */
export function survivalGaps(survival, best) {
  const top = logOdds(survival[best], COACH_DATA.leastRisk);
  return mapMoves(survival, (value) => Math.max(top - logOdds(value, COACH_DATA.leastRisk), 0));
}

/**
 * The level's network says how good the engine's best move is. Every other move keeps a share of that.
 * @param {CoachLevel} level @param {Direction} best @param {Values} survival @param {Values} network
 */
export function levelChances(level, best, survival, network) {
  const own = mapMoves(network, (value) => sigmoid(level.slope * logOdds(value) + level.shift));
  const lasting = mapMoves(survival, (value) =>
    sigmoid(level.survivalSlope * logOdds(value, COACH_DATA.leastRisk) + level.survivalShift),
  );
  return mapMoves(survival, (_, move) => {
    const kept = lasting[move] / lasting[best];
    // The level's network may widen a gap that the engine sees, but cannot make one alone.
    const least = Math.min(kept, 1) ** COACH_DATA.mostDoubt;
    return own[best] * Math.min(Math.max(kept * (own[move] / own[best]) ** level.trust, least), 1);
  });
}

/**
 * Each move's chance with strong play: surviving now, and then each stage up to the goal.
 * @param {number} tileSum @param {number} goal @param {Direction} best @param {Values} survival
 */
export function bestPlayChances(tileSum, goal, best, survival) {
  const { stageSum, horizonSum, stageSurvival } = COACH_DATA.bestPlay;
  const start = (tileSum + horizonSum) / stageSum;
  let later = 1;
  for (let stage = Math.floor(start); stage < goal / stageSum; stage++) {
    const largeTiles = stage.toString(2).replaceAll("0", "").length;
    later *= stageSurvival[Math.min(largeTiles, stageSurvival.length - 1)] ** Math.min(stage + 1 - start, 1);
  }
  return mapMoves(survival, (value) => later * Math.min(value, survival[best]));
}

/**
 * The loss that a verdict rests on: the fall in the chance or, where the best is under a half, the
 * fall from a half that changes the odds as much.
 * @param {number} best @param {number} chance
 */
export function severityOf(best, chance) {
  return best >= 0.5 ? best - chance : 0.5 - sigmoid(logOdds(chance) - logOdds(best));
}
