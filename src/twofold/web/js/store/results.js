// One line for each game ever played, kept after its moves have been discarded.
/* exported saveResult, readResults, bestResult, summarise */
"use strict";

/**
 * @typedef {object} Result
 * @property {string} id
 * @property {string} size
 * @property {number} score
 * @property {number} unaidedScore
 * @property {number} moves
 * @property {number} tile
 * @property {boolean} over
 * @property {string[]} marks
 * @property {string | null} day
 * @property {number} playedAt
 */

/** @param {Vault} vault @param {Game} game */
function saveResult(vault, game) {
  const { id, board, score, unaidedScore, moves, over, marks, day } = game;
  /** @type {Result} */
  const result = {
    id,
    size: sizeText(board),
    score,
    unaidedScore,
    moves,
    tile: maxTile(board),
    over,
    marks: [...marks],
    day,
    playedAt: Date.now(),
  };
  vault.write(`result:${id}`, result);
}

/** @param {Vault} vault @returns {Result[]} newest first */
function readResults(vault) {
  const results = vault.keys("result:").flatMap((key) => vault.readIfSound(key) ?? []);
  return results.sort((first, second) => second.playedAt - first.playedAt);
}

/** @param {Result[]} results @param {string} size @returns {Result | undefined} */
function bestResult(results, size) {
  return results
    .filter((result) => result.size === size && result.unaidedScore)
    .sort((first, second) => second.unaidedScore - first.unaidedScore)[0];
}

/** Assisted games are counted as played, and for nothing else. @param {Result[]} results @param {string} size */
function summarise(results, size) {
  const played = results.filter((result) => result.size === size);
  const unaided = played.filter((result) => !result.marks.length);
  const finished = unaided.filter((result) => result.over);
  return {
    played: played.length,
    assisted: played.length - unaided.length,
    won: unaided.filter((result) => result.tile >= WINNING_TILE).length,
    bestScore: bestResult(results, size)?.unaidedScore ?? 0,
    bestTile: unaided.reduce((best, result) => Math.max(best, result.tile), 0),
    meanScore: Math.round(finished.reduce((sum, result) => sum + result.score, 0) / (finished.length || 1)),
  };
}
