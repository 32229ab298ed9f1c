// A board written a row a line: where it ends, and whether the words around it may be dropped.
import { boardOfCells, checkCells, isDigits, separatorOf, splitFields, tileOfCell } from "./board-cells.js";
import { isCaption, isComment, namedColumns } from "./board-lines.js";
import { isFiller, isSquare, isTall, withoutPadding, writtenPart } from "./board-padding.js";
import { InputError, message, messageOf, quoted } from "./errors.js";
import { MAX_SIDE } from "./notation.js";
/** @import { Stretch } from "./board-lines.js" */
/** @import { Board } from "./rules.js" */

/**
 * A whole board, a row, a gap, or else text. A row's gap is that of the blank lines and rules above it.
 * @typedef {{number: number, text: string, board: Board | null, row: string[], stretch: Stretch, gap: number}} PastedLine
 */

export const [BLANK_LINE, RULE] = [1, 2]; // How far each sets two rows apart.
const LABEL = /^[^:=]*[:=](?=[^A-Za-z:=]*$)/;
const rowsOf = (/** @type {PastedLine[]} */ lines) => lines.map(({ row }) => row);
const isStillWide = (/** @type {string[][]} */ rows) => rows.flat().some(Boolean) && !isTall(rows);
const isWritten = (/** @type {PastedLine} */ { row }) => row.some(Boolean);

/** @param {number} number @param {string} cause */
export function lineError(number, cause) {
  return new InputError(`line ${number}: ${cause}`);
}

/** @param {PastedLine} line @param {string} remark */
export function remarkOn({ number, text }, remark) {
  return lineError(number, `${quoted(text.trim())} ${remark}`);
}

/** The rows of a grid, with the text above them and any that came after the first. */
export class Block {
  /** @type {PastedLine[]} */ grid = [];
  /** @type {PastedLine[]} */ below = [];
  #gap = 0;

  /** @param {PastedLine[]} above */
  constructor(above) {
    this.above = above;
  }

  /** Take a line. A grid that is still wide may have a stray blank line, or text, in it. @param {PastedLine} line */
  endsWith(line) {
    const [{ grid }, rows] = [this, rowsOf(this.grid)];
    if (line.row.length && !isFiller(line.row, rows, line.text.includes("-"))) return this.#addRow(line);
    if (line.gap || line.row.length) {
      this.#gap += Math.max(line.gap, BLANK_LINE);
      const isApart = this.#gap - spacingOf(grid) >= (isTall(rows) ? BLANK_LINE : RULE);
      return isApart && !bandsOf(grid).slice(-1).some(isOneRow);
    }
    (grid.length ? this.below : this.above).push(line);
    return grid.length > 0 && (this.above.length > 0 || isCaption(line.text) || !isStillWide(rows));
  }

  /** @param {PastedLine} line */
  #addRow(line) {
    const [{ grid }, inside] = [this, this.below.find(({ text }) => !isComment(text))];
    if (inside && isWritten(line)) throw remarkOn(inside, message("between-rows"));
    if (line.text.includes("|") && grid.every(({ text }) => /^[-_ ]+$/.test(text))) grid.length = 0; // A table's top.
    if (isWritten(line) || grid.length < 4 * MAX_SIDE) grid.push({ ...line, gap: this.#gap });
    this.#gap = 0;
    if (grid.filter(isWritten).length - Math.sign(statedRows(grid)) <= MAX_SIDE) return false;
    throw lineError(line.number, message("too-many-rows", { most: MAX_SIDE }));
  }

  /** One board, or several if gaps divide rows that do not make a square. @param {boolean} exponents */
  boards(exponents) {
    if (!this.grid.length) return [];
    const stated = statedRows(this.grid, this.below[0]?.text ?? "");
    const grid = this.grid.slice(Math.sign(stated));
    const [rows, core] = [rowsOf(grid), writtenPart(rowsOf(grid))];
    // A square shows by its shape that no row or column was lost or added with the words.
    const square = isSquare(rows) || (isSquare(core) && core.flat().every(Boolean));
    const isProved = square && !grid.every(({ stretch }) => stretch.looseWord);
    for (const line of grid) naming(line, () => checkRow(line, grid, isProved, exponents));
    const boards = naming(grid[0], () => {
      const tables = tablesOf(grid, square, this.above.length > 0 && !grid[0].text.includes("-"));
      const found = tables.map((table) => boardOfCells(table, exponents));
      if (exponents && rows[0].every((cell, at) => cell === String(at)) && isSquare(rows.slice(1)))
        throw new InputError(message("maybe-header"));
      if (stated && stated !== found[0]?.rows)
        throw new InputError(message("stated-rows", { count: stated }));
      return found;
    });
    for (const line of boards.length ? [...this.above.slice(-1), ...this.below] : []) {
      const isWhole = [boards[0].columns, stated].includes(boards[0].rows);
      for (const text of [line.text, line.text.replace(LABEL, ":")])
        naming(line, () => checkText(text, grid[grid.length - 1].stretch.text, isWhole));
    }
    return boards;
  }
}

/** @template Value @param {PastedLine} line @param {() => Value} read */
function naming({ number }, read) {
  try {
    return read();
  } catch (error) {
    throw lineError(number, messageOf(error));
  }
}

/** @param {PastedLine} line @param {PastedLine[]} grid @param {boolean} isProved @param {boolean} exponents */
function checkRow(line, grid, isProved, exponents) {
  const row = isProved ? line.row : [...line.row, line.stretch.looseWord];
  checkCells(row, [...rowsOf(grid), row], exponents);
  const isOdd = line.stretch.isLabelled && !grid.every(({ stretch }) => stretch.isLabelled);
  if (isOdd && !(isProved && line === grid[0]))
    throw new InputError(message("maybe-labelled-row"));
}

/**
 * GNOME 2048 saves the size, such as `4 4`, above the rows. `4 2` may be a row, unless the rest agrees.
 * @param {PastedLine[]} grid
 */
function statedRows([first, ...rest], below = "") {
  const [, rows, columns] = (/^([2-8]) ([2-8])$/.exec(first.text.trim()) ?? []).map(Number);
  const agrees = rest.length === rows && isDigits(below.trim());
  return columns && columns === rest[0]?.row.length && (agrees || columns > 2 || ![2, 4].includes(rows))
    ? rows
    : 0;
}

/** @param {PastedLine[]} grid */
function spacingOf(grid) {
  return Math.min(...grid.slice(1).map(({ gap }) => gap));
}

/** The rows, divided at each gap that is wider than the rest. @param {PastedLine[]} grid */
function bandsOf(grid) {
  const cuts = [...grid.keys()].filter((at) => !at || grid[at].gap > spacingOf(grid));
  return cuts.map((start, at) => grid.slice(start, cuts[at + 1]));
}

/** Whether these may be one row of a table whose cells are two or three lines tall. @param {PastedLine[]} band */
function isOneRow(band) {
  const isLow = band.length > 1 && band.length < Math.min(4, band[0].row.length);
  return isLow && band[0].text.includes("|") && band.filter(isWritten).length < 2;
}

/** @param {PastedLine[]} grid @param {boolean} square @param {boolean} isTitled */
function tablesOf(grid, square, isTitled) {
  const bands = bandsOf(grid);
  const isEnclosed = grid.every(({ stretch }) => /^\s*[|[({]/.test(stretch.text));
  if (!isEnclosed && !grid.some(isWritten)) return [];
  if (bands.length > 1 && bands.every(isOneRow))
    return [rowsOf(bands.map((band) => band.find(isWritten) ?? band[0]))];
  const mayBeHeader = bands.length === 2 && !isWritten(grid[0]) && grid[1].gap >= RULE; // Markdown's blank one.
  const tables = square || bands.some((band) => band.length < 2) ? [grid] : bands;
  return tables.map((table) =>
    withoutPadding(rowsOf(table), isEnclosed && !mayBeHeader, isTitled || mayBeHeader),
  );
}

/**
 * Refuse text that may be a row with mistakes in it. A whole board is unlikely to lack one.
 * @param {string} text @param {string} rowText @param {boolean} isWhole
 */
function checkText(text, rowText, isWhole) {
  const [bare, row] = [text, rowText].map((each) => each.replace(/^:? ?[[({]?|[\])}].*/g, ""));
  const [every, width] = [splitFields(bare), splitFields(row).length];
  const fields = isWhole ? every : every.slice(0, width); // The rest may be a note.
  const wrong = fields.filter((field) => tileOfCell(field) === null);
  const areTiles = wrong.length < fields.length / 2 && bare === text && every.join() !== "2048";
  const isShaped = fields.length === width && separatorOf(bare) === separatorOf(row);
  const isDescribed = !isWhole && (areTiles || /^\D*\b(empty|blank)\b\D*$/i.test(text));
  if (!(isShaped ? isLikeRow(text, fields, wrong, isWhole) : isDescribed)) return;
  if (wrong.length) throw new InputError(message("maybe-mistyped-row", { value: quoted(wrong[0]) }));
  throw new InputError(message("maybe-row"));
}

/** @param {string} text @param {string[]} fields @param {string[]} wrong @param {boolean} isWhole */
function isLikeRow(text, fields, wrong, isWhole) {
  if (namedColumns(fields, false).length) return !isWhole && isDigits(fields[0]);
  const hasTile = wrong.length < fields.filter(Boolean).length;
  const isNoTitle = new Set(wrong).size < wrong.length || (hasTile && separatorOf(text) !== " ");
  if (isWhole) return isNoTitle && !text.includes(":") && !isComment(text);
  const isScore = isCaption(fields[0]) && fields.every((field, at) => at % 2 || wrong.includes(field));
  const isLong = !hasTile && splitFields(text).length > fields.length;
  return isNoTitle || ![isScore, isLong, /[^- ].* .*[^- ]/.test(fields[0])].includes(true);
}
