// Advice from the page's own engine. The worker searches, and the coach words what it finds.
import BOTS from "../../../src/twofold/data/bots.json" with { type: "json" };
import { DIRECTIONS, WINNING_TILE, step } from "../game/rules.js";
import { GameReview } from "./game-review.js";
import { CoachHint, goalOn } from "./hint.js";
import { MoveJudgement } from "./judgement.js";
/** @import { SearchOptions } from "../engine/search.js" */
/** @import { GameRecord } from "../game/record.js" */
/** @import { Board, Direction, Turn } from "../game/rules.js" */
/** @import { AskOptions, JudgeOptions, JudgedMoveJson, MoveOptions, Offer, ReviewUpdate } from "./answers.js" */
/** @import { EngineClient } from "./worker-client.js" */

/** @type {Offer} */
export const PAGE_OFFER = { bots: ["expectimax", "fast", "strong"], bot: "strong", about: BOTS };
/** @type {Record<string, SearchOptions & {heuristic?: boolean}>} */
export const PAGE_BOT_OPTIONS = { expectimax: { heuristic: true }, fast: { depth: 1 }, strong: {} };

// A review goes in small parts, so that a hint waits little for the worker, and input for the coach.
const REVIEW_PART = { boards: 32, milliseconds: 20 };

export class PageAdviser {
  #engine;

  /** @param {Pick<EngineClient, "ask">} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  /** @param {Board} board @param {AskOptions} options */
  async hint(board, { goal = WINNING_TILE }) {
    return (await this.#hints([board], goal, true))[0].toObject();
  }

  /** @param {Board} board @param {Direction} move @param {JudgeOptions} options @returns {Promise<JudgedMoveJson>} */
  async judge(board, move, { goal = WINNING_TILE, instead }) {
    const [hint] = await this.#hints([board], goal);
    const judged = { ...new MoveJudgement(hint, move).toObject(), scale: hint.scale };
    return instead ? { ...judged, retry: new MoveJudgement(hint, instead).retry(move) } : judged;
  }

  /** @param {Board} board @param {SearchOptions} options */
  search(board, options) {
    return this.#engine.ask("search", { board, options });
  }

  /** A bot that the page lacks hands over to its usual one. @param {Board} board @param {MoveOptions} options */
  async move(board, { bot = PAGE_OFFER.bot }) {
    const player = PAGE_OFFER.bots.includes(bot) ? bot : PAGE_OFFER.bot;
    const best = await this.#engine.ask("move", { board, options: PAGE_BOT_OPTIONS[player] });
    return { move: best < 0 ? null : DIRECTIONS[best], bot: player };
  }

  /** No work is done ahead of the reader. @param {GameRecord} record @param {AskOptions} options @returns {AsyncGenerator<ReviewUpdate>} */
  async *review({ timeline, goal: ownGoal }, { goal = ownGoal }) {
    yield { total: timeline.length };
    const [first] = await this.#hints([timeline.start], goal);
    /** @type {MoveJudgement[]} */
    const judged = [];
    /** @type {Turn[]} Played, and not yet judged. */
    const turns = [];
    let position = timeline.positionAfter(0);
    let hint = first;
    while (judged.length < timeline.length) {
      while (turns.length < Math.min(REVIEW_PART.boards, timeline.length - judged.length)) {
        const { direction, spawn } = timeline.stepAt(judged.length + turns.length);
        turns.push(/** @type {Turn} */ (step(position, direction, () => spawn)));
        position = turns[turns.length - 1].after;
      }
      const boards = turns.map(({ after }) => after.board);
      const moves = [];
      for (const next of await this.#hints(boards, goal)) {
        const [{ direction, spawn }] = turns.splice(0, 1);
        const move = new MoveJudgement(hint, direction, { number: judged.length + 1, spawn, next });
        judged.push(move);
        moves.push(move.toObject());
        hint = next;
      }
      yield { moves, scale: judged[judged.length - 1].hint.scale };
    }
    yield { review: new GameReview(first, judged, position).toObject() };
  }

  /** Hints for the first board, and for as many more as there is time for. @param {Board[]} boards @param {number} goal */
  async #hints(boards, goal, plan = false) {
    const questions = boards.map((board) => ({ board, goal: goalOn(board, goal), plan }));
    const evaluations = await this.#engine.ask("evaluate", {
      questions,
      milliseconds: REVIEW_PART.milliseconds,
    });
    return evaluations.map((evaluation, at) => CoachHint.of(boards[at], questions[at].goal, evaluation));
  }
}
