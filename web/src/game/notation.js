// Boards, sizes and seeds as text, as the command line writes them.
import { InputError, message, quoted } from "./errors.js";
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
  throw new InputError(message("bad-size", { rows, columns, least: MIN_SIDE, most: MAX_SIDE }));
}

/** Read `2x4`, or `5` for a square. @param {string} text */
export function parseSize(text) {
  const match = /^(\d{1,8})(?:\s*[x×]\s*(\d{1,8}))?$/i.exec(text.trim());
  if (!match) throw new InputError(message("not-a-size", { value: quoted(text) }));
  return checkedSize(Number(match[1]), Number(match[2] ?? match[1]));
}

/** @param {unknown} seed */
export function checkedSeed(seed) {
  if (typeof seed === "number" && Number.isSafeInteger(seed) && seed >= 0) return seed;
  throw new InputError(message("not-a-seed", { value: quoted(seed), most: Number.MAX_SAFE_INTEGER }));
}

/** @param {string} text */
export function parseSeed(text) {
  return checkedSeed(/^\d+$/.test(text.trim()) && Number.isSafeInteger(Number(text)) ? Number(text) : text);
}

/** @param {unknown} fours */
export function checkedFours(fours) {
  if (typeof fours === "number" && fours >= 0 && fours <= 1) return fours;
  throw new InputError(message("not-a-share", { value: quoted(fours) }));
}

/** @param {Board} board */
export function boardText(board) {
  if (board.rows === board.columns && board.rows > 2) return board.cells.join(",");
  return rowsOf(board).join("/");
}
