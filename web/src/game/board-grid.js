// A board written a row a line: where it ends, and which of its blanks are cells and which padding.
import { boardOfCells, checkCells, tileOfCell } from "./board-cells.js";
import { isCaption, isCommentLine, lineError, mayBeRow, namingLine } from "./board-lines.js";
import { InputError } from "./errors.js";
import { MAX_SIDE } from "./notation.js";
import { STANDARD } from "./rules.js";
/** @import { CellRow } from "./board-cells.js" */
/** @import { PastedLine } from "./board-lines.js" */

/** The rows read so far. A square may yet grow taller, so only a later line can end it. */
export class PastedGrid {
  /** @type {PastedLine[]} Text that may be a row with mistakes in it. */ #beside;
  /** @type {CellRow[]} */ #rows = [];
  /** @type {PastedLine[]} */ #lines = [];
  /** @type {number[]} The rows that follow a stray gap. */ #breaks = [];
  /** @type {PastedLine | null} */ #textBelow = null;
  #gap = 0; // Blank lines and rules since the last row.
  #spacing = Infinity; // The gap that has come after every row.
  #statedRows = 0;
  #enclosed = true;
  #titled;

  /** @param {PastedLine | undefined} title */
  constructor(title) {
    this.#beside = title ? [title] : [];
    this.#titled = Boolean(title);
  }

  /** @param {PastedLine} line @param {CellRow} row */
  add(line, row) {
    if (this.#textBelow) {
      if (!isWrittenRow(row)) return;
      throw lineError(this.#textBelow, "stands between the rows of a board");
    }
    if (this.#isUnderSizeLine(row))
      [this.#statedRows, this.#rows, this.#lines] = [Number(this.#rows[0][0]), [], []];
    if (this.#rows.length) {
      this.#spacing = Math.min(this.#spacing, this.#gap);
      if (this.#gap > this.#spacing) this.#breaks.push(this.#rows.length);
    }
    this.#gap = 0;
    this.#enclosed &&= /^\s*[|[({]/.test(line.text);
    // A sheet may end in any number of blank rows; this many already make it too tall.
    if (isWrittenRow(row) || this.#rows.length <= 4 * MAX_SIDE) {
      this.#rows.push(row);
      this.#lines.push(line);
    }
    if (this.#rows.filter(isWrittenRow).length > MAX_SIDE)
      throw new InputError(`a board has at most ${MAX_SIDE} rows`);
  }

  /** GNOME 2048 saves `4 4` above the rows. @param {CellRow} row */
  #isUnderSizeLine(row) {
    if (this.#rows.length !== 1 || this.#statedRows || row.length === 2) return false;
    return new RegExp(`^[2-8] ${row.length}$`).test(this.#rows[0].join(" "));
  }

  /** Note a blank line or a rule. A lone blank line may be a stray, in a grid still wide. */
  endsAtGap(rule = "") {
    this.#gap++;
    if (/^\s*\|/.test(rule) && this.#rows.length === 1 && this.#isBlank())
      [this.#enclosed, this.#titled] = [false, true]; // It may be Markdown's blank header.
    return this.#gap - this.#spacing >= (rule || this.#isTall() ? 1 : 2);
  }

  /** Note text. In a grid still wide, the next line shows whether it was inside. @param {PastedLine} line */
  endsAtText(line) {
    if (!this.#textBelow) this.#beside.push(line);
    if (this.#titled || isCaption(line.text) || this.#isBlank() || this.#isTall()) return true;
    if (!isCommentLine(line.text)) this.#textBelow ??= line;
    return false;
  }

  /**
   * Whether this is a sheet's blank line under a finished grid, not a row of empty cells.
   * @param {PastedLine} line @param {CellRow} row
   */
  isFiller(line, row) {
    const core = writtenPart(this.#rows);
    if (isWrittenRow(row) || !writesEmptyCells(core)) return false;
    return isSquareGrid(core) || (this.#isTall() && !line.text.includes("-"));
  }

  #isBlank() {
    return !this.#rows.some(isWrittenRow);
  }

  #isTall() {
    const core = writtenPart(this.#rows);
    const rows = writesEmptyCells(core) ? core : this.#rows;
    return rows.length >= rows[0].length;
  }

  /** One board, or several if stray gaps divide rows that do not make a square. @param {boolean} exponents */
  boards(exponents) {
    if (this.#isBlank() && !this.#enclosed) return [];
    const [first, ...rest] = this.#rows;
    for (const [at, row] of this.#rows.entries())
      namingLine(this.#lines[at].number, () => checkCells(row, this.#rows, exponents));
    return namingLine(this.#lines[0].number, () => {
      const boards = this.#pieces().map((rows) => boardOfCells(rows, exponents));
      if (exponents && first.every((cell, column) => cell === String(column)) && isSquareGrid(rest))
        throw new InputError("this may be column numbers or exponents: delete the header");
      if (this.#statedRows && this.#statedRows !== boards[0].rows)
        throw new InputError(`the size above it says ${this.#statedRows} rows`);
      const isSure = [boards[0].columns, this.#statedRows].includes(boards[0].rows);
      const suspect = this.#beside.find(({ text }) => mayBeRow(text, this.#lines[0].text, isSure));
      if (suspect) throw lineError(suspect, "may be a row: correct it, or delete it if it is a title");
      return boards;
    });
  }

  #pieces() {
    const pieces = [0, ...this.#breaks].map((start, at) => this.#rows.slice(start, this.#breaks[at]));
    const isOne =
      isSquareGrid(this.#rows) ||
      isSquareGrid(writtenPart(this.#rows)) ||
      pieces.some((piece) => piece.filter(isWrittenRow).length < 2);
    const titled = this.#titled && !this.#lines[0].text.includes("-");
    return (isOne ? [this.#rows] : pieces).map((rows) => withoutPadding(rows, this.#enclosed, titled));
  }
}

/**
 * The board's own cells.
 * @param {CellRow[]} rows @param {boolean} enclosed Whether bars, brackets or slashes show the rows' ends.
 */
export function withoutPadding(rows, enclosed, titled = false) {
  const core = writtenPart(rows);
  if (!core.length || JSON.stringify(core) === JSON.stringify(rows)) return rows;
  if (writesEmptyCells(core)) {
    if (isSquareGrid(core) || (core.length === rows.length && !isSquareGrid(rows))) return core;
  } else if (enclosed || rows.some((row) => row.length !== rows[0].length)) return rows;
  else {
    const cells = sheetCells(rows, core, titled);
    if (cells) return cells;
  }
  throw new InputError(
    `this ${rows.length}x${rows[0].length} grid has a blank row or column, which may be cells or padding: ` +
      "delete the padding, or write 0 in every empty cell",
  );
}

/**
 * The cells of a grid that leaves its empty ones blank, or null if its size is in doubt.
 * @param {CellRow[]} rows @param {CellRow[]} core @param {boolean} titled
 */
function sheetCells(rows, core, titled) {
  const isStandard = (/** @type {CellRow[]} */ grid) => grid.length === STANDARD.rows && isSquareGrid(grid);
  const written = rows.map(isWrittenRow);
  const width = writtenSpan(rows[0].map((_, column) => rows.some((row) => row[column])));
  if (core.length === rows.length && width === rows[0].length) return rows;
  const mayBePadded = rows.length > STANDARD.rows && Math.max(writtenSpan(written), width) <= STANDARD.rows;
  if (isSquareGrid(rows)) return mayBePadded ? null : rows;
  if (isStandard(core) && core.flat().every(Boolean)) return core;
  const isSpacedFromTitle = [titled, !written[0], written.at(-1), isStandard(rows.slice(1))].every(Boolean);
  return isSpacedFromTitle ? rows.slice(1) : null;
}

/** A line of this many values is a whole board, and a shorter one is a row. @param {number} count */
export function isWholeBoardCount(count) {
  return count > MAX_SIDE && count <= MAX_SIDE ** 2 && Number.isInteger(Math.sqrt(count));
}

/** The rows of the square board in a long line, or null if it is one row of a grid. @param {CellRow} row */
export function wholeBoardRows(row) {
  if (row.length <= MAX_SIDE || !isWrittenRow(row)) return null;
  const core = row.slice(row.findIndex(Boolean), row.findLastIndex(Boolean) + 1);
  const isPadded = !isWholeBoardCount(row.length) || writesEmptyCells([core]);
  if (isPadded && core.length <= MAX_SIDE) return null;
  const cells = isPadded && core.every(Boolean) ? core : row;
  if (!isWholeBoardCount(cells.length))
    throw new InputError(
      `${cells.length} values do not make a square board of up to ${MAX_SIDE}x${MAX_SIDE}: ` +
        "4x4 has 16, and other shapes need / between the rows",
    );
  const side = Math.sqrt(cells.length);
  return Array.from({ length: side }, (_, at) => cells.slice(at * side, (at + 1) * side));
}

/** The rows and columns that are not wholly blank. @param {CellRow[]} rows */
function writtenPart(rows) {
  const used = new Set(rows.flatMap((row) => row.flatMap((cell, column) => (cell ? column : []))));
  const columns = [...used].sort((a, b) => a - b);
  return rows.filter(isWrittenRow).map((row) => columns.map((column) => row[column] ?? ""));
}

/** Whether there are empty cells, each written out, so that a blank is not one. @param {CellRow[]} rows */
function writesEmptyCells(rows) {
  return rows.flat().every(Boolean) && rows.flat().some((cell) => tileOfCell(cell) === 0);
}

/** @param {CellRow} row */
function isWrittenRow(row) {
  return row.some(Boolean);
}

/** @param {CellRow[]} rows */
function isSquareGrid(rows) {
  return rows.every((row) => row.length === rows.length);
}

/** @param {boolean[]} written */
function writtenSpan(written) {
  return written.lastIndexOf(true) - written.indexOf(true) + 1;
}
