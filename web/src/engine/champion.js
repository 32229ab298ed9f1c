// What `champion` values a board by: the twin of bots/champion_evaluator.py.
import CHAMPION_DATA from "../../../src/twofold/data/champion.json" with { type: "json" };
import { BlockGuard, playableTurns } from "./block-guard.js";
/** @import { Book } from "./book.js" */
/** @import { GridRules } from "./grid.js" */
/** @import { NetworkEvaluator } from "./network.js" */

/** A bit for each cell. */
const EDGES = [0x000f, 0xf000, 0x1111, 0x8888];
/** Beside a book's walls the network's odds are multiplied by this, so that play keeps to the book. */
const ODDS_OUTSIDE = CHAMPION_DATA.oddsOutsideBooks;
const LEAST_SNAKE_EXPONENT = CHAMPION_DATA.leastSnakeExponent;

/** Whether an edge holds four tiles of 512 or more, and no tile off it is above their least. @param {Uint8Array} exponents @param {number} board */
function isSnake(exponents, board) {
  return EDGES.some((edge) => {
    let [leastOn, largestOff] = [Infinity, LEAST_SNAKE_EXPONENT];
    for (let cell = 0; cell < 16; cell++) {
      if ((edge >> cell) & 1) leastOn = Math.min(leastOn, exponents[board + cell]);
      else largestOff = Math.max(largestOff, exponents[board + cell]);
    }
    return leastOn >= largestOff;
  });
}

/** A book plays where it has the best move. Elsewhere the search does, and ends in the book. */
export class ChampionEvaluator {
  givesChances = true;
  loss = 0;
  win = 1;
  #isSnake = false;
  /** @type {Book | undefined} That of the board that is searched. */
  #rootBook;
  #books;
  #block;
  #snake;
  #guard;

  /** @param {Book[]} books @param {NetworkEvaluator} block @param {NetworkEvaluator} snake */
  constructor(books, block, snake) {
    this.#books = [...books].sort(
      ({ contents: one }, { contents: other }) => other.target - one.target || other.least_wall - one.least_wall,
    );
    this.#block = block;
    this.#snake = snake;
    this.#guard = new BlockGuard(block.formation);
  }

  /** @param {GridRules} rules @param {number} board */
  begin(rules, board) {
    this.#isSnake = isSnake(rules.exponents, board);
    this.#guard.begin(rules.exponents, board);
    this.#rootBook = this.#bookOf(rules, board);
    this.#snake.begin(rules, board);
  }

  /**
   * A book may have a poor move of a rare board and not its best, so the network is asked too.
   * @param {GridRules} rules @param {number} board @param {number} afterstate Room for one.
   */
  probe(rules, board, afterstate) {
    const book = this.#rootBook;
    if (!book) return null;
    const turns = playableTurns(book, rules.exponents, board);
    let [bestStored, bestOther] = [0, 0];
    const values = [0, 1, 2, 3].map((direction) => {
      if (!rules.slide(board, direction, afterstate)) return -Infinity;
      const stored = book.storedChance(rules.exponents, afterstate, turns);
      const value = stored || this.#blockValue(rules, afterstate);
      if (stored) bestStored = Math.max(bestStored, value);
      else bestOther = Math.max(bestOther, value);
      return value;
    });
    return bestStored > bestOther ? values : null;
  }

  /** @param {GridRules} rules @param {number} afterstate */
  evaluate(rules, afterstate) {
    return this.#isSnake ? this.#snake.evaluate(rules, afterstate) : this.#blockValue(rules, afterstate);
  }

  /** @param {GridRules} rules @param {number} afterstate */
  isExact(rules, afterstate) {
    return !this.#isSnake && chanceIn(this.#bookOf(rules, afterstate), rules, afterstate) > 0;
  }

  /** A book's chances have no discount. @param {GridRules} rules @param {number} afterstate @param {number} mean */
  backUp(rules, afterstate, mean) {
    if (this.#isSnake) return this.#snake.backUp(rules, afterstate, mean);
    return this.#bookOf(rules, afterstate) ? mean : this.#block.backUp(rules, afterstate, mean);
  }

  /**
   * A later book's chance is put on the scale of the root's book, as by `seen_from` in book_probe.py.
   * @param {GridRules} rules @param {number} afterstate
   */
  #blockValue(rules, afterstate) {
    const book = this.#bookOf(rules, afterstate);
    let chance = chanceIn(book, rules, afterstate);
    if (!chance) {
      chance = this.#block.evaluate(rules, afterstate);
      if (book && this.#guard.state !== "out of order") chance *= ODDS_OUTSIDE / (ODDS_OUTSIDE * chance + 1 - chance);
    }
    if (book && book !== this.#rootBook)
      chance = Math.min((chance / book.contents.value) * (this.#rootBook?.contents.end_value ?? 1), 1);
    return chance * this.#guard.keptBy(rules.exponents, afterstate);
  }

  /** @param {GridRules} rules @param {number} board */
  #bookOf({ exponents }, board) {
    return this.#books.find((book) => book.covers(exponents, board));
  }
}

/** @param {Book | undefined} book @param {GridRules} rules @param {number} afterstate */
function chanceIn(book, { exponents }, afterstate) {
  return book?.storedChance(exponents, afterstate, playableTurns(book, exponents, afterstate)) || 0;
}
