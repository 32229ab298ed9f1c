// Blank cells of a pasted board: which are empty cells, and which are only padding around it.
import { tileOfCell } from "./board-cells.js";
import { InputError, message } from "./errors.js";
import { MAX_SIDE } from "./notation.js";
/** @import { CellRow } from "./board-cells.js" */

/**
 * The board's own cells. Enclosed rows have bars, brackets or slashes to show their ends.
 * @param {CellRow[]} rows @param {boolean} isEnclosed
 */
export function withoutPadding(rows, isEnclosed, isTitled = false) {
  const core = writtenPart(rows);
  if (!core.length || JSON.stringify(core) === JSON.stringify(rows)) return rows;
  const hasAllRows = core.length === rows.length;
  const shape = `${rows.length}x${rows[0].length}`;
  let cells;
  if (writesEmptyCells(core)) cells = (isSquare(core) || (hasAllRows && !isSquare(rows))) && core;
  else if (isEnclosed || rows.some((row) => row.length !== rows[0].length)) cells = rows;
  else cells = sheetCells(rows, core, isTitled);
  if (cells) return cells;
  throw new InputError(message("maybe-padding", { size: shape }));
}

/** Where empty cells are blank, 4x4 is the likely size. @param {CellRow[]} rows @param {CellRow[]} core @param {boolean} isTitled */
function sheetCells(rows, core, isTitled) {
  if (core.length === rows.length && [0, -1].every((at) => rows.some((row) => row.at(at)))) return rows;
  if (isSquare(rows)) return (rows.length <= 4 || Math.max(core.length, core[0].length) > 4) && rows;
  if (core.length === 4 && isSquare(core) && core.flat().every(Boolean)) return core;
  const hasSpacer = [isTitled, rows.length === 5, !rows[0].some(Boolean), rows[4]?.some(Boolean)].every(
    Boolean,
  );
  return hasSpacer && isSquare(rows.slice(1)) && rows.slice(1);
}

/** The rows of the board that one line holds, or null if it is only a row of a grid. @param {CellRow[]} table */
export function wholeBoardRows(table) {
  if (table.length > 1) return withoutPadding(table, true);
  let [row] = table;
  const core = row.slice(row.findIndex(Boolean), row.findLastIndex(Boolean) + 1);
  if (!isWholeBoardCount(row.length) || writesEmptyCells([core]) || !core.length) {
    if (core.length <= MAX_SIDE) return null;
    if (core.every(Boolean)) row = core;
  }
  if (!isWholeBoardCount(row.length))
    throw new InputError(message("not-square", { count: row.length, most: MAX_SIDE }));
  const side = Math.sqrt(row.length);
  return Array.from({ length: side }, (_, at) => row.slice(at * side, (at + 1) * side));
}

/** A line of this many values is a whole board, and a shorter one is a row. @param {number} count */
export function isWholeBoardCount(count) {
  return count > MAX_SIDE && count <= MAX_SIDE ** 2 && Number.isInteger(Math.sqrt(count));
}

/** The rows and columns that are not wholly blank. @param {CellRow[]} rows */
export function writtenPart(rows) {
  const used = [...new Set(rows.flatMap((row) => [...row.keys()].filter((at) => row[at])))].sort(
    (a, b) => a - b,
  );
  return rows.filter((row) => row.some(Boolean)).map((row) => used.map((at) => row[at] ?? ""));
}

/** Whether there are empty cells, and each is written out, so that a blank is not one. @param {CellRow[]} rows */
function writesEmptyCells(rows) {
  return rows.flat().every(Boolean) && rows.flat().some((cell) => tileOfCell(cell) === 0);
}

/** @param {CellRow[]} rows */
export function isSquare(rows) {
  return rows.every((row) => row.length === rows.length);
}

/** Whether something is written, in at least as many rows as columns. @param {CellRow[]} rows */
export function isTall(rows) {
  const core = writtenPart(rows);
  const cells = writesEmptyCells(core) ? core : rows;
  return core.length > 0 && cells.length >= cells[cells.length - 1].length;
}

/**
 * Whether the row is a sheet's blank line under a finished grid, and not a row of empty cells.
 * @param {CellRow} row @param {CellRow[]} rows @param {boolean} hasDashes
 */
export function isFiller(row, rows, hasDashes) {
  const core = row.some(Boolean) ? [] : writtenPart(rows);
  return writesEmptyCells(core) && (isSquare(core) || (isTall(core) && !hasDashes));
}
