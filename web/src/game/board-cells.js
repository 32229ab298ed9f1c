// Splitting a line of a pasted board into cells, and reading the tile in a cell.
import { MAX_START_TILE } from "./board-text.js";
import { InputError, message, quoted } from "./errors.js";
import { checkedSize } from "./notation.js";
/** @import { Board } from "./rules.js" */

/** @typedef {string[]} CellRow A blank cell is "". It may be an empty cell, or only padding. */

export const NUMBER = /^\d{1,40}(\.\d{0,40})?(e\+?\d{1,2})?$/i;
// Players write 65536 as 64k or as 65k.
const TILE_BY_THOUSANDS = new Map();
for (let tile = 1024; tile < 1e6; tile *= 2)
  for (const unit of [1000, 1024]) TILE_BY_THOUSANDS.set(`${Math.floor(tile / unit)}k`, tile);
const LARGEST_LIKELY_EXPONENT = 20;

/** @param {string} text */
export function isDigits(text) {
  return /^\d+$/.test(text);
}

/** @param {string} text @returns {string[]} */
export function tokensOf(text) {
  return text.match(/[^[\](){}\s,;|/"'`]+/g) ?? [];
}

/** The strongest separator in the text. A space stands for any white space. @param {string} text */
export function separatorOf(text) {
  return [..."|;,\t"].find((separator) => text.includes(separator)) ?? " ";
}

/** The fields of a line, without quotes. One of only dashes counts as blank. @param {string} line */
export function splitFields(line) {
  const separator = separatorOf(line);
  let text = line.replace(/["'`]/g, "");
  if (separator === "|") text = text.trim().replace(/^\||\|$/g, "");
  const fields = separator === " " ? (text.match(/\S+/g) ?? []) : text.split(separator);
  return fields.map((field) => field.trim().replace(/^-+$/, ""));
}

/**
 * The rows in a line: several if `/`, or a second kind of separator, divides it.
 * @param {string} line @returns {CellRow[]}
 */
export function splitRows(line) {
  if (line.includes("/")) {
    const parts = line.replace(/^[ /]+|(?<![ \t;/])[ \t;/]+$/g, "").split("/");
    return parts.map((part) => splitRows(part).flat());
  }
  const spacesPartRows = separatorOf(line) === "," && !/\s,|,\s/.test(line.trim()); // As in `2,0 0,4`.
  const groups = splitFields(spacesPartRows ? line.replace(/(\d)\s+(?=\d)/g, "$1;") : line).map(splitFields);
  const written = groups.filter((group) => group.length);
  if (written.length && written.every((group) => group.length > 1)) return written;
  return [groups.flatMap((group) => (group.length ? group : ""))];
}

/**
 * The tile that is written 2048, 2048.0, 2.048e3 or 2k; 0 if empty; null if it is no tile.
 * @param {string} written
 */
export function tileOfCell(written, exponents = false) {
  if (/^(\.*|_+|·|null|none|nan)$/i.test(written)) return 0;
  const cell = written.replace(/^[_*<>]*\.*|(?<![_*<>])[_*<>]+$/g, ""); // Padding, or the mark of a new tile.
  if (!NUMBER.test(cell)) return (!exponents && TILE_BY_THOUSANDS.get(cell.toLowerCase())) || null;
  const number = Number(cell);
  const [exponent, tile] = exponents ? [number, 2 ** number] : [Math.round(Math.log2(number)), number];
  const isTile =
    Number.isInteger(exponent) && exponent > 0 && tile === 2 ** exponent && tile <= MAX_START_TILE;
  return number && (isTile ? tile : null);
}

/** @param {unknown} value */
export function notATile(value) {
  return new InputError(message("not-a-tile", { value: quoted(value), most: Math.log2(MAX_START_TILE) }));
}

/**
 * Refuse a cell of the row that is no tile, with advice if the whole looks like exponents.
 * @param {CellRow} row @param {CellRow[]} whole @param {boolean} exponents
 */
export function checkCells(row, whole, exponents) {
  const wrong = row.find((cell) => tileOfCell(cell, exponents) === null);
  if (wrong === undefined) return;
  if (exponents)
    throw new InputError(
      message("not-an-exponent", { value: quoted(wrong), most: Math.log2(MAX_START_TILE) }),
    );
  if (whole.flat().every((cell) => (tileOfCell(cell, true) ?? Infinity) <= 2 ** LARGEST_LIKELY_EXPONENT))
    throw new InputError(message("maybe-exponents", { cause: notATile(wrong).message }));
  throw notATile(wrong);
}

/** The board with exactly these cells. @param {CellRow[]} rows @param {boolean} exponents */
export function boardOfCells(rows, exponents) {
  for (const row of rows) checkCells(row, rows, exponents);
  if (rows.length === 1) {
    const count = rows[0].length === 1 ? "1 value" : `${rows[0].length} values`;
    throw new InputError(message("one-row", { count }));
  }
  return boardOfRows(rows.map((row) => row.map((cell) => tileOfCell(cell, exponents) ?? 0)));
}

/** @param {number[][]} rows @returns {Board} */
export function boardOfRows(rows) {
  const columns = rows[0]?.length ?? 0;
  const odd = rows.findIndex((row) => row.length !== columns);
  if (odd >= 0)
    throw new InputError(message("uneven-rows", { row: odd + 1, count: rows[odd].length, first: columns }));
  return { ...checkedSize(rows.length, columns), cells: rows.flat() };
}
