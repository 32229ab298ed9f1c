// How closely a player's moves matched a formation's table: the twin of coach/endgames.py.
import COACH_DATA from "../../../src/twofold/data/coach.json" with { type: "json" };
import { coachCount, coachPhrase, toDecimals, withCommas } from "./phrases.js";
/** @import { MoveJudgement } from "./judgement.js" */

/** Each run of moves for which one table gave the values. @param {MoveJudgement[]} moves */
export function endgamesIn(moves) {
  /** @type {MoveJudgement[][]} */
  const runs = [];
  moves.forEach((move, at) => {
    if (at && move.hint.hasScaleOf(moves[at - 1].hint)) runs[runs.length - 1].push(move);
    else runs.push([move]);
  });
  return runs
    .filter(([{ hint }]) => hint.scale.name === "formation") // A book has too few boards in a row.
    .map(endgameOf)
    .filter((each) => each.moves);
}

/** Moves that had no alternative are not counted. @param {MoveJudgement[]} run */
function endgameOf(run) {
  const { table, target } = run[0].hint.scale;
  const shares = run
    .filter(({ hint }) => hint.order.length > 1)
    .map(({ hint, played }) => (hint.value ? hint.values[played] / hint.value : 1));
  const moves = shares.length;
  const matched = shares.filter((share) => share >= 1 - COACH_DATA.matchWithin).length;
  const kept = shares.reduce((product, share) => product * share, 1);
  const first = run[0].number;
  const text = coachPhrase("endgame", {
    table,
    target,
    length: coachCount("moves", run.length),
    first: withCommas(first),
    match: `${Math.floor((100 * matched) / moves)}% (${withCommas(matched)} of ${withCommas(moves)})`,
    kept: `${toDecimals(100 * kept, 1)}%`,
  });
  const last = first + run.length - 1;
  return { table, target, first, last, moves, matched, match_rate: matched / moves, kept, text };
}
