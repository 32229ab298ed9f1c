// Progress over games: accuracy through time, and the commonest kinds of error. The twin of coach/progress.py.
import COACH_DATA from "../../../src/twofold/data/coach.json" with { type: "json" };
import { meanOf } from "./game-review.js";
import { coachCount, coachSentence, toDecimals } from "./phrases.js";
import { ERROR_KINDS, LOOKAHEAD } from "./reasons.js";
/** @import { ReviewJson } from "./answers.js" */

/** @typedef {{version: number, accuracy: number | null, moves: number, errors: Record<string, number>}} GameSummary */

const SUMMARY_VERSION = 1;

/**
 * The little of a review that progress needs, small enough to store with the game.
 * @param {ReviewJson} review @param {number} moves @returns {GameSummary}
 */
export function gameSummary({ accuracy, error_kinds }, moves) {
  const errors = Object.fromEntries(error_kinds.map(({ kind, count }) => [kind, count]));
  return { version: SUMMARY_VERSION, accuracy, moves, errors };
}

/** False for one that is damaged or of another version: review that game again. @param {any} data @returns {data is GameSummary} */
export function isGameSummary(data) {
  return (
    data?.version === SUMMARY_VERSION &&
    (data.accuracy === null || Number.isFinite(data.accuracy)) &&
    Number.isInteger(data.moves) &&
    data.errors instanceof Object &&
    Object.entries(data.errors).every(
      ([kind, count]) => Object.hasOwn(ERROR_KINDS, kind) && Number.isInteger(count),
    )
  );
}

/** @param {unknown[]} summaries In the order of play. */
export function progressOf(summaries) {
  const games = summaries.filter(isGameSummary).filter(({ moves }) => moves);
  const accuracies = games.flatMap(({ accuracy }) => accuracy ?? []);
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const [kind, times] of games.flatMap(({ errors }) => Object.entries(errors))) {
    if (kind !== LOOKAHEAD && times > 0) counts.set(kind, (counts.get(kind) ?? 0) + times);
  }
  const commonest = [...counts]
    .sort((one, other) => other[1] - one[1])
    .slice(0, COACH_DATA.progress.kinds)
    .map(([kind, times]) => {
      const { title, advice } = ERROR_KINDS[kind];
      return { kind, title, advice, times, text: `${title} (${coachCount("times", times)}). ${advice}` };
    });
  return { accuracies, trend: trendOf(accuracies), commonest };
}

/** A sentence that sets the later half of the games beside the earlier half. @param {number[]} accuracies */
function trendOf(accuracies) {
  if (!accuracies.length) return coachSentence("progress-none");
  const { leastGames, leastChange } = COACH_DATA.progress;
  const words = { mean: toDecimals(meanOf(accuracies), 0), games: coachCount("games", accuracies.length) };
  if (accuracies.length < leastGames) return coachSentence("progress-mean", words);
  const half = Math.floor(accuracies.length / 2);
  const [earlier, later] = [accuracies.slice(0, half), accuracies.slice(half)].map(meanOf);
  if (Math.abs(later - earlier) < leastChange) return coachSentence("progress-steady", words);
  const name = later > earlier ? "progress-up" : "progress-down";
  return coachSentence(name, { earlier: toDecimals(earlier, 0), later: toDecimals(later, 0) });
}
