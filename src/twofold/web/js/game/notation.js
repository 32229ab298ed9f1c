// Boards, sizes and seeds as text, as the command line writes them.
/* exported MIN_SIDE, MAX_SIDE, MAX_START_TILE, sizeText, parseSize, checkedSeed, parseSeed, boardText,
   parseBoard */
"use strict";

const MIN_SIDE = 2;
const MAX_SIDE = 8;
const MAX_START_EXPONENT = 40; // Keeps every score exact in a JavaScript number.
const MAX_START_TILE = 2 ** MAX_START_EXPONENT;
const MAX_BOARD_TEXT = 10_000;
const SHORTEST_WHOLE_LINE = 9;

/** @param {Size} size */
function sizeText({ rows, columns }) {
  return `${rows}x${columns}`;
}

/** @param {number} rows @param {number} columns @returns {Size} */
function checkedSize(rows, columns) {
  if ([rows, columns].every((side) => side >= MIN_SIDE && side <= MAX_SIDE)) return { rows, columns };
  throw new InputError(`a board cannot be ${rows}x${columns}: each side is ${MIN_SIDE} to ${MAX_SIDE} cells`);
}

/** Read `2x4`, or `5` for a square. @param {string} text */
function parseSize(text) {
  const match = /^(\d{1,8})(?:\s*[x×]\s*(\d{1,8}))?$/i.exec(text.trim());
  if (!match) throw new InputError(`${quoted(text)} is not a size: write rows first, as in 4x4`);
  return checkedSize(Number(match[1]), Number(match[2] ?? match[1]));
}

/** @param {unknown} seed */
function checkedSeed(seed) {
  if (typeof seed === "number" && Number.isSafeInteger(seed) && seed >= 0) return seed;
  throw new InputError(`${quoted(seed)} is not a seed: use a whole number from 0 to ${Number.MAX_SAFE_INTEGER}`);
}

/** @param {string} text */
function parseSeed(text) {
  return checkedSeed(/^\d+$/.test(text.trim()) && Number.isSafeInteger(Number(text)) ? Number(text) : text);
}

/** @param {Board} board */
function boardText(board) {
  if (board.rows === board.columns && board.rows > 2) return board.cells.join(",");
  return rowsOf(board).join("/");
}

/** @param {string} word */
function parseTile(word) {
  if (/^[.·_-]?$/.test(word)) return 0;
  const tile = /^\d+$/.test(word) ? Number(word) : NaN;
  if (tile === 0 || (tile >= 2 && tile <= MAX_START_TILE && tile === 2 ** Math.round(Math.log2(tile)))) return tile;
  throw new InputError(`${quoted(word)} is not a tile: use 0, or a power of two from 2 to 2^${MAX_START_EXPONENT}`);
}

/** Between commas, semicolons or tabs, an empty field is an empty cell. @param {string} line */
function parseRow(line) {
  if (/^[0-9a-h]{16}$/i.test(line)) return [...line].map((digit) => (digit === "0" ? 0 : 2 ** parseInt(digit, 36)));
  return line.split(/[,;\t]/).flatMap((field) => field.trim().split(/\s+/).map(parseTile));
}

/**
 * Read one line of tiles, rows parted by `/` or line breaks, JSON arrays, or sixteen exponents.
 * @param {string} text
 * @returns {Board}
 */
function parseBoard(text) {
  if (text.length > MAX_BOARD_TEXT) throw new InputError(`a board is at most ${MAX_BOARD_TEXT} characters long`);
  const grid = text
    .replace(/\]\s*,?\s*\[/g, "/")
    .replace(/[[\]()"']/g, "")
    .split(/[/\r\n]/)
    .map((line) => line.replace(/^[^\S\t]+|[^\S\t]+$/g, ""))
    .filter(Boolean)
    .map(parseRow);
  const cells = grid.flat();
  if (grid.length < 2) {
    const side = Math.sqrt(cells.length);
    if (cells.length >= SHORTEST_WHOLE_LINE && Number.isInteger(side)) return { ...checkedSize(side, side), cells };
    throw new InputError(`${cells.length} cells do not make a square board of 3x3 or more: put / between the rows`);
  }
  const columns = grid[0].length;
  const odd = grid.findIndex((row) => row.length !== columns);
  if (odd >= 0) throw new InputError(`row ${odd + 1} has ${grid[odd].length} cells, but row 1 has ${columns}`);
  return { ...checkedSize(grid.length, columns), cells };
}
