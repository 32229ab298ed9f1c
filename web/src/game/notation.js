// Boards, sizes and seeds as text, as the command line writes them.
import { InputError, quoted } from "./errors.js";
import { rowsOf } from "./rules.js";
/** @import { Board, Size } from "./rules.js" */

export const MIN_SIDE = 2;
export const MAX_SIDE = 8;

/** @param {Size} size */
export function sizeText({ rows, columns }) {
  return `${rows}x${columns}`;
}

/** @param {number} rows @param {number} columns @returns {Size} */
export function checkedSize(rows, columns) {
  if ([rows, columns].every((side) => side >= MIN_SIDE && side <= MAX_SIDE)) return { rows, columns };
  throw new InputError(`a board cannot be ${rows}x${columns}: each side is ${MIN_SIDE} to ${MAX_SIDE} cells`);
}

/** Read `2x4`, or `5` for a square. @param {string} text */
export function parseSize(text) {
  const match = /^(\d{1,8})(?:\s*[x×]\s*(\d{1,8}))?$/i.exec(text.trim());
  if (!match) throw new InputError(`${quoted(text)} is not a size: write rows first, as in 4x4`);
  return checkedSize(Number(match[1]), Number(match[2] ?? match[1]));
}

/** @param {unknown} seed */
export function checkedSeed(seed) {
  if (typeof seed === "number" && Number.isSafeInteger(seed) && seed >= 0) return seed;
  throw new InputError(
    `${quoted(seed)} is not a seed: use a whole number from 0 to ${Number.MAX_SAFE_INTEGER}`,
  );
}

/** @param {string} text */
export function parseSeed(text) {
  return checkedSeed(/^\d+$/.test(text.trim()) && Number.isSafeInteger(Number(text)) ? Number(text) : text);
}

/** @param {unknown} fours */
export function checkedFours(fours) {
  if (typeof fours === "number" && fours >= 0 && fours <= 1) return fours;
  throw new InputError(`${quoted(fours)} is not a share of 4s: use a number from 0 to 1`);
}

/** @param {Board} board */
export function boardText(board) {
  if (board.rows === board.columns && board.rows > 2) return board.cells.join(",");
  return rowsOf(board).join("/");
}
