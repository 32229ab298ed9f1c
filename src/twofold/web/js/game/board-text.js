// Boards as people paste them: from the command line, a spreadsheet, or another 2048 program.
/* exported MAX_START_TILE, parseBoard */
"use strict";

const MAX_START_EXPONENT = 40; // Keeps every score exact in a JavaScript number.
const MAX_START_TILE = 2 ** MAX_START_EXPONENT;
const MAX_BOARD_TEXT = 100_000;
const SHORTEST_WHOLE_LINE = 9;

/** @param {string} text @returns {Board} */
function parseBoard(text) {
  if (text.length > MAX_BOARD_TEXT)
    throw new InputError(`a board is at most ${MAX_BOARD_TEXT} characters long`);
  return boardOfGrid(exponentGrid(text.trim()) ?? gameStateGrid(text) ?? tileGrid(text));
}

/** One row alone is a whole square board. @param {number[][]} grid @returns {Board} */
function boardOfGrid(grid) {
  const cells = grid.flat();
  if (grid.length < 2) {
    const side = Math.sqrt(cells.length);
    if (cells.length >= SHORTEST_WHOLE_LINE && Number.isInteger(side))
      return { ...checkedSize(side, side), cells };
    throw new InputError(
      `${cells.length} cells do not make a square board of 3x3 or more: put / between the rows`,
    );
  }
  const columns = grid[0].length;
  const odd = grid.findIndex((row) => row.length !== columns);
  if (odd >= 0)
    throw new InputError(`row ${odd + 1} has ${grid[odd].length} cells, but row 1 has ${columns}`);
  return { ...checkedSize(grid.length, columns), cells };
}

/** Sixteen exponents from the top left; after `0x`, an integer with the top left lowest. @param {string} text */
function exponentGrid(text) {
  const integer = /^0x([0-9a-f]{1,16})$/i.exec(text);
  if (!integer && !/^[0-9a-h]{16}$/i.test(text)) return null;
  const digits = integer ? [...integer[1].padStart(16, "0")].reverse() : [...text];
  return [digits.map((digit) => (digit === "0" ? 0 : 2 ** parseInt(digit, 36)))];
}

/** The original game's save, which lists its cells column first. @param {string} text */
function gameStateGrid(text) {
  if (!text.includes("{")) return null;
  try {
    /** @type {({value: number} | null)[][]} */
    const columns = JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1)).grid.cells;
    const byColumn = boardOfGrid(
      columns.map((column) => column.map((cell) => parseTile(String(cell?.value ?? 0)))),
    );
    const lines = rowsOf(byColumn);
    return lines[0].map((_, row) => lines.map((column) => column[row]));
  } catch {
    throw new InputError("it is JSON, but not a whole gameState with tiles under grid.cells");
  }
}

/** Rows parted by `/`, line breaks or brackets. @param {string} text */
function tileGrid(text) {
  const lines = text
    .normalize("NFKC")
    .replace(/\][\s,]*\[/g, "/")
    .replace(/[[\]"'`]/g, "")
    .split(/[/\r\n]/)
    .filter((line) => (line.trim() || line.includes("\t")) && !isBorder(line));
  const rows = lines.map(fieldsOf);
  const isTitle = (/** @type {string[]} */ row) =>
    row.some((field) => /\p{Letter}/u.test(field)) && !row.some((field) => /^\d+$/.test(field));
  while (rows.length > 1 && isTitle(rows[0])) rows.shift();
  return withoutBlankLines(rows).map((row) => row.map(parseTile));
}

/**
 * A row or column of blanks may be empty cells, or stray separators. The reading that gives a
 * square board is taken; if both do, written zeros show that blanks are not meant as cells.
 * @param {string[][]} rows
 */
function withoutBlankLines(rows) {
  const isSquare = (/** @type {string[][]} */ grid) =>
    grid.length === 1
      ? Number.isInteger(Math.sqrt(grid[0].length))
      : grid.every((row) => row.length === grid.length);
  const filled = rows.filter((row) => row.some(Boolean));
  const used = new Set(filled.flatMap((row) => row.flatMap((field, column) => (field ? column : []))));
  const trimmed = filled.map((row) => row.filter((_, column) => used.has(column)));
  if (trimmed.flat().length === rows.flat().length) return rows;
  const readings = rows.flat().includes("0") ? [trimmed, rows] : [rows, trimmed];
  const square = readings.find(isSquare);
  if (square) return square;
  throw new InputError("a whole row or column is blank: write 0 in its cells, or take it out");
}

/** A line of a drawn table that holds no cells. @param {string} line */
function isBorder(line) {
  return /--|==|──/.test(line) && !/\w/.test(line);
}

/** @param {string} line */
function fieldsOf(line) {
  const inner = /[|│]/.test(line) ? line.trim().replace(/^[|│]|[|│]$/g, "") : line;
  return inner.split(/[,;\t|│]/).flatMap((field) => field.trim().split(/\s+/));
}

/** @param {string} word */
function parseTile(word) {
  if (/^[.·_-]?$/.test(word)) return 0;
  const tile = /^\d+(\.\d+)?(e\+?\d+)?$/i.test(word) ? Number(word) : NaN;
  if (tile === 0 || (tile >= 2 && tile <= MAX_START_TILE && tile === 2 ** Math.round(Math.log2(tile))))
    return tile;
  throw new InputError(
    `${quoted(word)} is not a tile: use 0, or a power of two from 2 to 2^${MAX_START_EXPONENT}`,
  );
}
