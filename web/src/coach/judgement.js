// One move judged: what the choice gave up and, apart from that, what the new tile did. This is the
// twin of coach/judgement.py. A game's outlook is its chance of the goal or, with a table of points,
// its expected score. `loss` and `luck` are changes of that chance, or shares of that score.
import COACH_DATA from "../../../src/twofold/data/coach.json" with { type: "json" };
import { InputError } from "../game/errors.js";
import { boardText } from "../game/notation.js";
import { DIRECTIONS, maxTile, slide } from "../game/rules.js";
import { FACT_FINDERS, mustMove } from "./facts.js";
import { TileLayout } from "./layout.js";
import { cellName, coachPhrase, coachSentence, isSolved, showValue, toDecimals, withCommas } from "./phrases.js";
import { plainReason, reasonAgainst } from "./reasons.js";
/** @import { Direction, Spawn } from "../game/rules.js" */
/** @import { JudgementJson, RetryJson, Verdict } from "./answers.js" */
/** @import { CoachHint } from "./hint.js" */
/** @import { Reason } from "./reasons.js" */

const ERROR_VERDICTS = /** @type {const} */ (["blunder", "mistake", "inaccuracy"]);

/** @param {Verdict | null} verdict */
function isMistakeOrWorse(verdict) {
  return verdict === "mistake" || verdict === "blunder";
}

export class MoveJudgement {
  /** @type {Reason | undefined} */
  #reason;
  /** @type {boolean | undefined} */
  #givesUpCorner;

  /**
   * A move of a game has a spawn, and `next`, the hint for the board that it led to. `score` is from before it.
   * @param {CoachHint} hint @param {Direction} played @param {{number?: number, score?: number, spawn?: Spawn, next?: CoachHint}} turn
   */
  constructor(hint, played, { number = 1, score = 0, spawn, next } = {}) {
    if (!hint.order.includes(played))
      throw new InputError(coachPhrase("illegal", { move: played, board: boardText(hint.board) }));
    this.hint = hint;
    this.played = played;
    this.number = number;
    this.score = score;
    this.spawn = spawn ?? null;
    /** The move that was played, if none was better. */
    this.best = hint.equals.includes(played) ? played : hint.order[0];
    this.loss = (hint.value - (hint.values[played] ?? 0)) / this.#whole;
    /** Under 0 if the new tile made things worse. */
    this.luck = next ? this.#luckBefore(next) : 0;
  }

  /** @returns {Verdict | null} */
  get verdict() {
    if (!this.hint.hasValues) return null;
    return this.played === this.best ? "best" : this.#verdictOn(this.played);
  }

  /** The outlook before the move. */
  get before() {
    return this.hint.value + (this.#isForPoints ? this.score : 0);
  }

  /** The outlook after the move and its new tile. */
  get after() {
    return Math.max(this.before + (this.luck - this.loss) * this.#whole, 0);
  }

  get isError() {
    return ERROR_VERDICTS.some((verdict) => verdict === this.verdict);
  }

  /** Whether live coaching should speak up. */
  get offersTakeBack() {
    return isMistakeOrWorse(this.verdict);
  }

  get isUnlucky() {
    return this.luck <= -COACH_DATA.badTile;
  }

  /** Whether the move made the goal. */
  get isWin() {
    const { board, goal } = this.hint;
    return 2 * maxTile(board) === goal && maxTile(slide(board, this.played).board) === goal;
  }

  /** Whether it was the one move that avoided a mistake, for a reason that is not obvious. */
  get isFind() {
    const { hint } = this;
    if (this.verdict !== "best" || hint.order.length < 3 || hint.winIn) return false;
    if (!isMistakeOrWorse(this.#verdictOn(hint.order[1]))) return false;
    const { against, kind, cells } = this.reason.drawn;
    const isWeighty = cells.some((cell) => hint.board.cells[cell] >= COACH_DATA.review.leastFindTile);
    return against === hint.order[1] && isWeighty && !COACH_DATA.obviousKinds.includes(kind);
  }

  /** Whether it took a large tile from its corner, against the engine's advice. */
  get givesUpCorner() {
    const { board, gaps, winIn, order } = this.hint;
    if (maxTile(board) < COACH_DATA.review.leastCornerTile || !gaps[this.played] || winIn) return false;
    const layout = new TileLayout(board);
    return (this.#givesUpCorner ??= !!FACT_FINDERS.corner(
      layout,
      layout.slid(order[0]),
      layout.slid(this.played),
    ));
  }

  get reason() {
    const { hint, played, best } = this;
    if (this.givesUpCorner) return (this.#reason ??= reasonAgainst(hint, played));
    if (played === best) return hint.reason;
    if (this.verdict === "good" && !hint.winIn) return plainReason("close", { worse: played, better: best });
    return (this.#reason ??= reasonAgainst(hint, played));
  }

  /** The verdict, with the reason for an error, a good find or a win that was passed up. */
  get comment() {
    const { played, best } = this;
    const { shown, order, goal, winIn } = this.hint;
    const words = {
      played,
      value: shown[played],
      best,
      bestValue: shown[best],
      second: shown[order[1]],
      goal,
    };
    const onChoice = coachSentence(`was-${this.#standing()}`, words);
    const differs = played !== best && (this.verdict === null || winIn);
    return this.isError || this.isFind || this.givesUpCorner || differs
      ? `${onChoice} ${this.reason.text}`
      : onChoice;
  }

  /** What a bad tile did, as a sentence. Empty for any other tile. */
  get onLuck() {
    if (!this.spawn || !this.isUnlucky) return "";
    const cost = coachSentence(this.#isForPoints ? "bad-tile-points" : "bad-tile", {
      tile: this.spawn.tile,
      cell: cellName(this.spawn.cell, this.hint.board.columns),
      old: this.hint.shown[this.played],
      new: showValue(this.hint.scale, Number(this.after.toFixed(9))),
      points: withCommas(Number(toDecimals(-this.luck * this.#whole, 0))),
    });
    const layout = new TileLayout(this.hint.board).slid(this.played).withSpawn(this.spawn);
    const replies = DIRECTIONS.filter((move) => slide(layout.board, move).moved);
    if (!replies.length) return `${cost} ${coachSentence("left-no-move")}`;
    if (layout.corner !== null && mustMove(layout, layout.corner)) {
      return `${cost} ${coachSentence("left-forced", { tile: layout.largest })}`;
    }
    return replies.length === 1 ? `${cost} ${coachSentence("left-one-move", { move: replies[0] })}` : cost;
  }

  /** Whether another move from the same board is better than this one. @param {Direction} move @returns {RetryJson} */
  retry(move) {
    const second = new MoveJudgement(this.hint, move, { score: this.score });
    const [outcome, name] = this.#comparedWith(second);
    const { shown } = this.hint;
    const words = { new: move, newValue: shown[move], old: this.played, oldValue: shown[this.played] };
    const text = coachSentence(`retry-${name}`, words);
    const isExplained = move !== this.played && (second.isError || move === second.best);
    return { outcome, text: isExplained ? `${text} ${second.reason.text}` : text };
  }

  /** @returns {JudgementJson} */
  toObject() {
    const { hint, number, played, best, verdict, spawn, loss, luck, before, after, reason } = this;
    return {
      number,
      board: boardText(hint.board),
      goal: hint.goal,
      played,
      best,
      verdict,
      values: hint.values,
      shown: hint.shown,
      spawn,
      loss,
      luck,
      unlucky: this.isUnlucky,
      win: this.isWin,
      find: this.isFind,
      take_back: this.offersTakeBack,
      before,
      after,
      why: reason.text,
      reason: reason.drawn,
      text: `${this.comment} ${this.onLuck}`.trimEnd(),
    };
  }

  get #isForPoints() {
    return this.hint.scale.unit === "points";
  }

  /** What `loss` and `luck` are shares of. */
  get #whole() {
    return this.#isForPoints ? Math.max(this.before, 1) : 1;
  }

  /** @param {CoachHint} next */
  #luckBefore(next) {
    const { hint, played } = this;
    if (!hint.hasValues || !next.hasScaleOf(hint)) return 0;
    const points = this.#isForPoints ? slide(hint.board, played).points : 0;
    return (next.value - hint.values[played] + points) / this.#whole;
  }

  /** The verdict on a move that was not the best. Exact values allow stricter thresholds. @param {Direction} move @returns {Verdict} */
  #verdictOn(move) {
    const thresholds = isSolved(this.hint.scale) ? COACH_DATA.tableVerdicts : COACH_DATA.verdicts;
    const severity = this.hint.severity(move, this.score);
    return ERROR_VERDICTS.find((verdict) => severity >= thresholds[verdict]) ?? "good";
  }

  #standing() {
    const { verdict, hint } = this;
    if (this.isWin) return "win";
    if (hint.order.length === 1) return "only";
    if (verdict === null) return this.played === this.best ? "first" : "other";
    if (this.givesUpCorner && !this.isError) return "risky";
    if (verdict === "best" && hint.equals.length > 1) return "equal";
    return this.isFind ? "find" : verdict;
  }

  /** The outcome of a second try, and the name of its sentence. @param {MoveJudgement} second @returns {[RetryJson["outcome"], string]} */
  #comparedWith({ played, best }) {
    const { hint } = this;
    if (played === this.played) return ["same", "same"];
    const isAbove = hint.order.indexOf(played) < hint.order.indexOf(this.played);
    if (!hint.hasValues) return isAbove ? ["better", "above"] : ["worse", "below"];
    const gain = hint.severity(this.played, this.score) - hint.severity(played, this.score);
    const standsAlike = (played === best) === (this.played === this.best);
    if (standsAlike && Math.abs(gain) < COACH_DATA.equalWithin) return ["same", "equal"];
    return isAbove ? ["better", played === best ? "best" : "better"] : ["worse", "worse"];
  }
}
