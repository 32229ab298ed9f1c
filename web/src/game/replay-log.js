// A game as a log of its boards, whose moves are worked out: the twin of twofold/records/board_log.py.
import { MAX_BOARD_TEXT, boardsIn } from "./board-text.js";
import { InputError, message, messageOf } from "./errors.js";
import { boardText, sizeText } from "./notation.js";
import { foreignRecord } from "./replays.js";
import { DIRECTIONS, OPENING_TILES, slide } from "./rules.js";
/** @import { Board, Step } from "./rules.js" */

const LOG_NUMBERS = /\b(?:[0-9]+[,; \t|/]+){8}/; // Such text is a log, even if it has a mistake.

/** The game, or null if the text does not begin with boards. They may be in exponents. @param {string} text */
export function recordFromLog(text) {
  const lines = text.replace(/\r?\n$/, "").split(/\r\n|[\n\r]/);
  let failure = "";
  for (const exponents of [false, true]) {
    const boards = boardsIn(lines, exponents);
    let isLog = LOG_NUMBERS.test(text.slice(0, MAX_BOARD_TEXT));
    try {
      const first = boards.next().value;
      if (!first) return null;
      isLog = true;
      const { start, steps } = gameOfBoards(first, boards);
      return steps.length ? foreignRecord(start, steps) : null;
    } catch (error) {
      const problem = messageOf(error);
      if (isLog) failure ||= problem;
    }
  }
  if (failure) throw new InputError(failure);
  return null;
}

/**
 * The first board and the steps. A log may also show the board after each slide, the opening tile
 * by tile, and a board again after a direction that moved nothing.
 * @param {Board} start @param {Iterable<Board>} boards
 */
function gameOfBoards(start, boards) {
  /** @type {Step[]} */
  const steps = [];
  let [before, shown] = [start, start];
  for (const after of boards) {
    if (isSame(after, before) || isSame(after, shown)) continue;
    const slides = DIRECTIONS.map((direction) => ({ direction, ...slide(before, direction) })).filter(
      ({ board, moved }) => moved && (shown === before || isSame(shown, board)),
    );
    // Where several directions fit, they earn the same points.
    const fit = slides.find(({ board }) => spawnsBetween(board, after).length === 1);
    const isDealing = before.cells.filter(Boolean).length < OPENING_TILES;
    if (!steps.length && (isDealing || !fit) && spawnsBetween(before, after).length) start = before = after;
    else if (fit) {
      steps.push({ direction: fit.direction, spawn: spawnsBetween(fit.board, after)[0] });
      before = after;
    } else if (!slides.some(({ board }) => isSame(board, after))) {
      throw new InputError(
        message("log-gap", { move: steps.length + 1, before: boardText(before), after: boardText(after) }),
      );
    }
    shown = after;
  }
  return { start, steps };
}

/** @param {Board} one @param {Board} other */
function isSame(one, other) {
  return one.rows === other.rows && one.cells.join() === other.cells.join();
}

/** The new 2s and 4s, if nothing else has changed. @param {Board} before @param {Board} after */
function spawnsBetween(before, after) {
  const spawns = after.cells.flatMap((tile, cell) => (tile === before.cells[cell] ? [] : { cell, tile }));
  const areNew = spawns.every(({ cell, tile }) => tile <= 4 && before.cells[cell] === 0);
  return areNew && sizeText(before) === sizeText(after) && spawns.length <= OPENING_TILES ? spawns : [];
}
