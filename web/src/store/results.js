// A game's result: its line in Your games and its part in the statistics. It outlives the moves.
import { standingAt } from "../game/game.js";
import { sizeText } from "../game/notation.js";
/** @import { Game, Standing } from "../game/game.js" */

/**
 * @typedef {object} ResultFacts
 * @property {string} id
 * @property {string} size
 * @property {number} goal
 * @property {Standing | null} earned What counts: the game before any help.
 * @property {string[]} marks
 * @property {boolean} imported
 * @property {string | null} day
 * @property {number} playedAt
 */
/** @typedef {Standing & ResultFacts} Result */

/** @param {Game} game @param {number} playedAt @returns {Result} */
export function resultOf({ id, position, moves, goal, earned, marks, imported, day }, playedAt) {
  const facts = { id, size: sizeText(position.board), goal, earned, marks: [...marks], imported, day };
  return { ...standingAt(position, moves), ...facts, playedAt };
}

/** @param {{earned: Standing | null} | null | undefined} game A game or its result. */
export function earnedScore(game) {
  return game?.earned?.score ?? 0;
}

/**
 * The first game to reach the best unaided score.
 * @param {Result[]} results Newest first.
 * @param {string} size
 */
export function bestResult(results, size) {
  return results
    .filter((result) => result.size === size && earnedScore(result))
    .sort((first, second) => earnedScore(first) - earnedScore(second))
    .at(-1);
}

/** The statistics of one size. @param {Result[]} results @param {string} size */
export function summarise(results, size) {
  const played = results.filter(
    (result) => result.size === size && !result.imported && (result.moves || result.earned),
  );
  const earned = played.flatMap(({ earned, goal }) => (earned ? { ...earned, goal } : []));
  const finished = earned.filter(({ over }) => over);
  return {
    played: played.length,
    assisted: played.filter(({ marks }) => marks.length).length,
    won: earned.filter(({ tile, goal }) => tile >= goal).length,
    bestScore: earned.reduce((best, { score }) => Math.max(best, score), 0),
    bestTile: earned.reduce((best, { tile }) => Math.max(best, tile), 0),
    meanScore: Math.round(finished.reduce((sum, { score }) => sum + score, 0) / (finished.length || 1)),
  };
}
