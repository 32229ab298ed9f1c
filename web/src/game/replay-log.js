// A game as a log of its boards, whose moves are worked out: the twin of twofold/records/board_log.py.
import { BoardReader, MAX_BOARD_TEXT } from "./board-text.js";
import { InputError, messageOf, unlessInvalid } from "./errors.js";
import { boardText, sizeText } from "./notation.js";
import { foreignRecord } from "./replays.js";
import { DIRECTIONS, slide } from "./rules.js";
/** @import { Board, Step } from "./rules.js" */

const LOG_NUMBERS = /\b(?:[0-9]+[,; \t|/]+){8}/; // Such text is a log, even if it has a mistake.

/** The game, or null if the text does not begin with boards. They may be in exponents. @param {string} text */
export function recordFromLog(text) {
  const lines = text.replace(/\r?\n$/, "").split(/\r\n|[\n\r]/);
  let failure = "";
  for (const exponents of [false, true]) {
    const { boards, problem } = boardsInLog(lines, exponents);
    try {
      const steps = stepsBetween(boards);
      if (!problem) return steps.length ? foreignRecord(boards[0], steps) : null;
      if (boards.length || LOG_NUMBERS.test(text.slice(0, MAX_BOARD_TEXT))) failure ||= problem;
    } catch (error) {
      failure ||= messageOf(error);
    }
  }
  if (failure) throw new InputError(failure);
  return null;
}

/** The boards up to the first line that cannot be read, and what is wrong there. @param {string[]} lines @param {boolean} exponents */
function boardsInLog(lines, exponents) {
  try {
    const long = lines.findIndex((line) => line.length > MAX_BOARD_TEXT);
    if (long >= 0) throw new InputError(`line ${long + 1}: a board is at most 100,000 characters`);
    return { boards: new BoardReader(exponents).read(lines), problem: "" };
  } catch (error) {
    const problem = messageOf(error);
    const earlier = lines.slice(0, Number(/^line (\d+)/.exec(problem)?.[1] ?? 1) - 1);
    return { boards: unlessInvalid(() => new BoardReader(exponents).read(earlier)) ?? [], problem };
  }
}

/** @param {Board[]} boards */
function stepsBetween(boards) {
  /** @type {Step[]} */
  const steps = [];
  for (let at = 1; at < boards.length; at++) {
    const [from, to] = [boardText(boards[at - 1]), boardText(boards[at])];
    if (from === to) continue; // The bot tried a direction that moved nothing.
    const found = stepBetween(boards[at - 1], boards[at]);
    if (!found)
      throw new InputError(`move ${steps.length + 1}: no slide and spawn lead from ${from} to ${to}`);
    steps.push(found);
  }
  return steps;
}

/** The first direction that fits. Where several do, they earn the same points. @param {Board} before @param {Board} after */
function stepBetween(before, after) {
  for (const direction of sizeText(before) === sizeText(after) ? DIRECTIONS : []) {
    const { board, moved } = slide(before, direction);
    const [cell, ...others] = [...board.cells.keys()].filter((at) => board.cells[at] !== after.cells[at]);
    const tile = after.cells[cell];
    if (moved && !others.length && board.cells[cell] === 0 && tile <= 4)
      return { direction, spawn: { cell, tile } };
  }
  return null;
}
