// Entries of older versions, read as today's. They stay as they are in storage.
import { standingAt } from "../game/game.js";
import { WINNING_TILE } from "../game/rules.js";
import { isDealt, isPlayed } from "./results.js";
/** @import { Game } from "../game/game.js" */
/** @import { Result } from "./results.js" */

/**
 * Version 1 kept only the score at the first help. The moves up to that score are found again in the
 * timeline, which has them all unless a move was made after an undo.
 * @param {Game} game
 * @param {{unaidedScore: number}} head
 */
export function upgradeGame(game, { unaidedScore }) {
  const { timeline, marks } = game;
  game.worthKeeping = timeline.length > 0 || marks.size > 0;
  if (!marks.size || !unaidedScore) return;
  let [moves, tooMany] = [0, timeline.length + 1];
  while (tooMany - moves > 1) {
    const middle = Math.floor((moves + tooMany) / 2);
    if (timeline.positionAfter(middle).score <= unaidedScore) moves = middle;
    else tooMany = middle;
  }
  const found = standingAt(timeline.positionAfter(moves), moves);
  const standing = { ...found, score: unaidedScore, over: found.over && found.score === unaidedScore };
  game.beforeHelp = { standing, timeline: timeline.upTo(moves) };
}

/**
 * @param {{version: number, data: any}} entry
 * @param {() => Game | null} loadGame
 * @returns {Result}
 */
export function upgradeResult({ version, data }, loadGame) {
  if (version === 1) return resultFromVersion1(data, loadGame);
  return version === 2 ? { ...data, played: wasPlayed(data, loadGame) } : data;
}

/**
 * @param {Omit<Result, "earned" | "goal" | "imported" | "played"> & {unaidedScore: number}} old
 * @param {() => Game | null} loadGame
 * @returns {Result}
 */
function resultFromVersion1({ unaidedScore, ...old }, loadGame) {
  const { score, tile, moves, over, marks } = old;
  const result = { ...old, goal: WINNING_TILE, imported: false, played: isDealt(marks) };
  if (!marks.length) return { ...result, earned: { score, tile, moves, over } };
  if (!unaidedScore) return { ...result, earned: null };
  const known = { score: unaidedScore, tile: score <= unaidedScore ? tile : 0, moves: 0, over: false };
  return { ...result, earned: loadGame()?.earned ?? known };
}

/**
 * Version 2 did not say whether a game counts. If it earned nothing, it either had help before its
 * first move or began in a replay. Only the game can tell which, but the second is always marked `undo`.
 * @param {Omit<Result, "played">} result
 * @param {() => Game | null} loadGame
 */
export function wasPlayed({ marks, earned, moves }, loadGame) {
  if (!isDealt(marks)) return false;
  if (earned) return earned.moves > 0 || earned.score > 0;
  const game = loadGame();
  return game ? isPlayed(game) : moves > 0 && !marks.includes("undo");
}
