// A whole game judged: its accuracy, where it turned, and its kinds of error. The twin of coach/review.py.
import COACH_DATA from "../../../src/twofold/data/coach.json" with { type: "json" };
import { boardText } from "../game/notation.js";
import { FOURS, canSlide, slide, withTile } from "../game/rules.js";
import { mapMoves } from "./chances.js";
import { endgamesIn } from "./endgames.js";
import { coachCount, coachSentence, scaleOf, withCommas, withExactness } from "./phrases.js";
import { ERROR_KINDS, LOOKAHEAD } from "./reasons.js";
/** @import { Position } from "../game/rules.js" */
/** @import { ErrorKindJson, MomentJson, ReviewJson } from "./answers.js" */
/** @import { CoachHint } from "./hint.js" */
/** @import { MoveJudgement } from "./judgement.js" */

/** @typedef {{move: MoveJudgement, cause: MomentJson["cause"], cost: number}} KeyMoment */

/** @param {number[]} numbers */
function sumOf(numbers) {
  return numbers.reduce((sum, number) => sum + number, 0);
}

/** 0 if there are none. @param {number[]} numbers */
export function meanOf(numbers) {
  return sumOf(numbers) / (numbers.length || 1);
}

/** @param {MoveJudgement[]} moves @param {MomentJson["cause"]} cause @returns {KeyMoment[]} */
function momentsOf(moves, cause) {
  return moves.map((move) => ({ move, cause, cost: cause === "luck" ? -move.luck : move.loss }));
}

/** @param {KeyMoment[]} moments */
function costliestFirst(moments) {
  return moments.toSorted((one, other) => other.cost - one.cost);
}

/** @param {KeyMoment} moment @returns {MomentJson} */
function momentToObject({ move, cause, cost }) {
  const { number, hint, spawn } = move;
  if (cause !== "luck" || !spawn) {
    return {
      number,
      cause,
      cost,
      text: move.comment,
      board: boardText(hint.board),
      cells: move.reason.drawn.cells,
    };
  }
  const board = boardText(withTile(slide(hint.board, move.played).board, spawn));
  return { number, cause, cost, text: move.onLuck, board, cells: [spawn.cell] };
}

/**
 * The moves after which the outlook never again stayed as high, or at an even chance, and how far it soon fell.
 * @param {MoveJudgement[]} moves
 */
function lastingFalls(moves) {
  const { steadyMoves, soonMoves, recovered, evenChance } = COACH_DATA.review;
  const outlooks = moves.map(({ before }) => before);
  const lasting = [];
  let bestLater = 0;
  for (let at = moves.length - 1; at >= 0; at--) {
    if (at + steadyMoves < moves.length) {
      bestLater = Math.max(bestLater, Math.min(...outlooks.slice(at + 1, at + 1 + steadyMoves)));
    }
    const lately = meanOf(outlooks.slice(Math.max(at - steadyMoves, 0), at + 1)); // A brief peak is no standard.
    const soon = meanOf(outlooks.slice(at + 1, at + 1 + soonMoves));
    const even = moves[at].hint.scale.unit === "chance" ? evenChance : Infinity;
    if (Math.max(bestLater, soon) < recovered * Math.min(outlooks[at], lately, even))
      lasting.push({ move: moves[at], fall: outlooks[at] - soon });
  }
  return lasting.reverse();
}

/**
 * Not if it lies beside a larger setback that is chosen already, or repeats a kind of error.
 * @param {KeyMoment} moment @param {KeyMoment[]} chosen
 */
function addsSomething({ move, cause, cost }, chosen) {
  const { crisisMoves, ofOneKind } = COACH_DATA.review;
  const alike = chosen.filter((other) => other.cause === cause);
  if (alike.some((other) => Math.abs(move.number - other.move.number) <= crisisMoves && cost <= other.cost))
    return false;
  const repeats = alike.filter((other) => other.move.reason.drawn.kind === move.reason.drawn.kind);
  return cause === "luck" || repeats.length < ofOneKind;
}

export class GameReview {
  #moves;
  #last;
  #goal;
  #scale;
  #hasNumbers;
  /** The costliest first. */
  #errors;
  #wins;
  #badTiles;

  /**
   * @param {CoachHint} first The hint for the first board.
   * @param {MoveJudgement[]} moves
   * @param {Position} last
   * @param {number} fours The game's share of 4s.
   */
  constructor(first, moves, last, fours) {
    const hints = moves.length ? moves.map(({ hint }) => hint) : [first];
    const { scale } = hints[0];
    const isMixed = scale.unit === "chance" && !hints.every((hint) => hint.hasScaleOf(hints[0]));
    // Every source of values assumes the usual share of 4s.
    const isExact = fours === FOURS && hints.every((hint) => hint.scale.exact);
    this.#scale = withExactness(isMixed ? scaleOf("goals") : scale, isExact);
    this.#hasNumbers = scale.unit !== "order";
    this.#goal = first.goal;
    this.#moves = moves;
    this.#last = last;
    this.#errors = moves.filter((move) => move.isError).sort((one, other) => other.loss - one.loss);
    this.#wins = moves.filter((move) => move.isWin);
    this.#badTiles = moves.filter((move) => move.isUnlucky);
  }

  /** All but the moves, which are sent as they are judged. @returns {ReviewJson} */
  toObject() {
    const moves = this.#moves;
    const over = !canSlide(this.#last.board);
    const decisive = over ? this.#decisive() : null;
    const kinds = this.#errorKinds();
    const endgames = endgamesIn(moves);
    const lostTo = {
      play: sumOf(this.#errors.map(({ loss }) => loss)),
      luck: sumOf(this.#badTiles.map(({ luck }) => -luck)),
    };
    /** @type {Record<string, number>} */
    const counts = { best: 0, good: 0, inaccuracy: 0, mistake: 0, blunder: 0 };
    for (const { verdict } of moves) if (verdict) counts[verdict] += 1;
    return {
      accuracy: this.#hasNumbers ? this.#accuracy() : null,
      summary: moves.length ? this.#summary(over, decisive) : coachSentence("no-moves"),
      lessons: moves.length ? this.#lessons(lostTo, kinds[0]) : [],
      goal: this.#goal,
      scale: this.#scale,
      board: boardText(this.#last.board),
      score: this.#last.score,
      over,
      peak: moves.reduce((peak, { before, after }) => Math.max(peak, before, after), 0),
      counts,
      lost_to: lostTo,
      error_kinds: kinds,
      opens_at: decisive ? decisive.move.number : moves.length,
      decisive: decisive && momentToObject(decisive),
      moments: this.#moments(decisive).map(momentToObject),
      ...(endgames.length ? { endgames } : {}),
    };
  }

  /** From 0 to 100: how little the moves gave away, beside what random moves would have. */
  #accuracy() {
    const { halfGap, steepness } = COACH_DATA.accuracy;
    let given = 0;
    let atRandom = 0;
    for (const { hint, played } of this.#moves) {
      if (!hint.hasValues) continue;
      const gaps = mapMoves(hint.gaps, (gap) => gap / (gap + halfGap));
      given += gaps[played];
      atRandom += sumOf(Object.values(gaps)) / hint.order.length;
    }
    return 100 * Math.exp((-steepness * given) / (atRandom || 1));
  }

  /** The commonest first, but errors with no simple cause last. @returns {ErrorKindJson[]} */
  #errorKinds() {
    const kinds = [...new Set(this.#errors.map(({ reason }) => reason.drawn.kind))].map((kind) => {
      const errors = this.#errors.filter(({ reason }) => reason.drawn.kind === kind);
      const { number, hint, played, best, reason } = errors[0];
      const { title, advice } = ERROR_KINDS[kind];
      const example = { number, board: boardText(hint.board), played, best, why: reason.text };
      return {
        kind,
        title,
        advice,
        count: errors.length,
        cost: sumOf(errors.map(({ loss }) => loss)),
        example,
      };
    });
    const rank = (/** @type {ErrorKindJson} */ { kind, count }) => (kind === LOOKAHEAD ? 0 : count);
    return kinds.sort((one, other) => rank(other) - rank(one));
  }

  /** Where a finished game turned: the first large setback that it never recovered from. */
  #decisive() {
    const goal = this.#moves.at(-1)?.hint.goal;
    const lasting = lastingFalls(
      this.#moves.filter(({ hint }) => this.#scale.unit !== "chance" || hint.goal === goal),
    );
    // A risk that the next tile spared is a costly move, but it did not turn the game.
    const harms = lasting.flatMap(({ move, fall }) =>
      [
        ...momentsOf(move.isError ? [move] : [], "play"),
        ...momentsOf(move.isUnlucky ? [move] : [], "luck"),
      ].map((moment) => ({ moment, harm: Math.min(moment.cost, fall) })),
    );
    const least = COACH_DATA.review.leastShare * harms.reduce((most, { harm }) => Math.max(most, harm), 0);
    const large = harms.filter(({ harm }) => harm >= least).map(({ moment }) => moment);
    return large.find(({ move, cause }) => cause === "luck" || move.offersTakeBack) ?? large.at(0) ?? null;
  }

  /** In the order of play: the main setbacks, the wins and the best finds. @param {KeyMoment | null} decisive */
  #moments(decisive) {
    const { setbacks, finds } = COACH_DATA.review;
    const mistakes = this.#moves.filter((move) => move.offersTakeBack);
    const corners = this.#moves.filter((move) => move.givesUpCorner);
    const candidates = [
      decisive,
      momentsOf(mistakes, "play").at(0),
      costliestFirst(momentsOf(corners, "play")).at(0),
      costliestFirst(momentsOf(this.#badTiles, "luck")).at(0),
      ...momentsOf(this.#errors, "play"),
    ];
    /** @type {KeyMoment[]} */
    const chosen = [];
    for (const each of candidates)
      if (each && chosen.length < setbacks && addsSomething(each, chosen)) chosen.push(each);
    const margin = (/** @type {MoveJudgement} */ { hint }) => hint.value - hint.values[hint.order[1]];
    const found = this.#moves.filter((move) => move.isFind).sort((one, other) => margin(other) - margin(one));
    const place = (/** @type {KeyMoment} */ { move, cause }) => 2 * move.number + Number(cause === "luck");
    return [...chosen, ...momentsOf(this.#wins, "win"), ...momentsOf(found.slice(0, finds), "find")].sort(
      (one, other) => place(one) - place(other),
    );
  }

  /** @param {boolean} over @param {KeyMoment | null} decisive */
  #summary(over, decisive) {
    const win = this.#wins.at(-1);
    const ending = over ? this.#ending(decisive) : coachSentence("unfinished");
    if (!win) return ending;
    return `${coachSentence("won", { goal: win.hint.goal, number: withCommas(win.number) })} ${ending}`;
  }

  /** @param {KeyMoment | null} decisive */
  #ending(decisive) {
    if (!decisive) return coachSentence(this.#hasNumbers ? "no-turn" : "over");
    const { move, cause } = decisive;
    const isLater = this.#wins.length > 0 && this.#scale.unit === "chance";
    const name = cause === "luck" ? "turned-by-luck" : isLater ? "turned-later" : "turned";
    return coachSentence(name, { number: withCommas(move.number), goal: move.hint.goal });
  }

  /** Sentences on luck and skill, and on the commonest kind of error. @param {ReviewJson["lost_to"]} lostTo @param {ErrorKindJson} [commonest] */
  #lessons(lostTo, commonest) {
    if (!this.#hasNumbers) {
      const count = withCommas(this.#moves.filter(({ played, best }) => played === best).length);
      return [coachSentence("agreed", { count, moves: coachCount("moves", this.#moves.length) })];
    }
    if (!commonest && this.#accuracy() < COACH_DATA.accuracy.looseUnder) return [coachSentence("loose")];
    if (!commonest || commonest.kind === LOOKAHEAD) return [luckAndSkill(lostTo)];
    const { title, count, advice } = commonest;
    const words = { title: title.toLowerCase(), times: coachCount("times", count), advice };
    return [luckAndSkill(lostTo), coachSentence("commonest", words)];
  }
}

/** @param {ReviewJson["lost_to"]} lostTo */
function luckAndSkill({ play, luck }) {
  if (!play || !luck) return coachSentence(play ? "all-play" : luck ? "all-luck" : "clean");
  const share = Math.min(Math.max(Math.round((100 * play) / (play + luck)), 1), 99);
  return coachSentence("play-and-luck", { play: `${share}%`, luck: `${100 - share}%` });
}
