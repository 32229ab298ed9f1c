// Boards as people paste them: from the command line, a spreadsheet, or another 2048 program.
// This is the twin of twofold/rules/notation, and tests/cases/boards.json holds the two together.
import { boardOfCells, splitRows } from "./board-cells.js";
import {
  BRACKET,
  boardValues,
  codeBoard,
  depthChange,
  gameStateBoard,
  isObjectText,
  linkedBoardText,
  opensBrackets,
  splitTables,
} from "./board-forms.js";
import { PastedGrid, wholeBoardRows, withoutPadding } from "./board-grid.js";
import {
  LineError,
  checkCoordinates,
  headerIn,
  isCommentLine,
  isRuleLine,
  isTextLine,
  lineError,
  namingLine,
  plainLine,
  splitLabel,
} from "./board-lines.js";
import { InputError, messageOf } from "./errors.js";
/** @import { CellRow } from "./board-cells.js" */
/** @import { ColumnHeader, PastedLine } from "./board-lines.js" */
/** @import { Board } from "./rules.js" */

export const MAX_START_TILE = 2 ** 40; // Keeps every score exact in a JavaScript number.
export const MAX_BOARD_TEXT = 100_000;
const MAX_TEXT_LINES = 20;

/** The one board in the text. With `exponents`, 3 stands for 8. @param {string} text @returns {Board} */
export function parseBoard(text, { exponents = false } = {}) {
  if (text.length > MAX_BOARD_TEXT) throw new InputError("a board is at most 100,000 characters");
  const lines = text.replace(/\r?\n$/, "").split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/);
  let boards;
  try {
    boards = new BoardReader(exponents).read(lines);
  } catch (error) {
    throw lines.length > 1 ? error : new InputError(messageOf(error).replace("line 1: ", ""));
  }
  if (boards.length !== 1) throw new InputError(`expected one board, and found ${boards.length || "none"}`);
  return boards[0];
}

/** Sorts lines into whole boards, rows, brackets, gaps and text. */
export class BoardReader {
  /** @type {Board[]} */ #boards = [];
  /** @type {PastedLine[]} Since the last board. */ #text = [];
  /** @type {ColumnHeader | null} */ #header = null;
  /** @type {PastedGrid | null} */ #grid = null;
  /** @type {PastedLine | null} Lines joined until their brackets close. */ #bracketed = null;
  #depth = 0;
  #exponents;

  /** @param {boolean} exponents */
  constructor(exponents) {
    this.#exponents = exponents;
  }

  /** @param {string[]} lines */
  read(lines) {
    lines.forEach((text, at) => namingLine(at + 1, () => this.#feed(at + 1, text)));
    if (this.#bracketed) throw new LineError(this.#bracketed.number, "a bracket is never closed");
    this.#endGrid();
    if (this.#text.length && !this.#boards.length) throw this.#notABoard();
    return this.#boards;
  }

  /** @param {number} number @param {string} raw */
  #feed(number, raw) {
    if (raw.includes("\0")) throw new InputError("this is not text: save the board as CSV or plain text");
    const plain = plainLine(raw);
    const values = plain.replace(/^\s*exponents\s*:/i, "");
    this.#exponents ||= values !== plain;
    const line = { number, text: linkedBoardText(values) ?? values };
    if (isCommentLine(line.text)) {
      if (!this.#bracketed) this.#addText(line);
    } else if (this.#bracketed || opensBrackets(line.text)) this.#addBracketed(line);
    else if (/^ *$/.test(line.text)) this.#addGap();
    else if (isRuleLine(line.text, this.#isUnderHeader())) this.#addGap(line.text);
    else this.#addWritten(line);
  }

  #isUnderHeader() {
    return !this.#grid && Boolean(this.#text.at(-1)?.text.includes("|"));
  }

  /** @param {PastedLine} line */
  #addWritten(line) {
    const [label, values] = splitLabel(line.text);
    const board = codeBoard(label, values);
    const header = headerIn(line.text, this.#exponents);
    if (board) this.#addBoard(board);
    else if (header && !(header.isNumbered && this.#grid)) {
      this.#addText(line);
      this.#header = header;
    } else if (isTextLine(line.text)) {
      checkCoordinates(line.text);
      this.#addText(line);
    } else if (BRACKET.test(values)) this.#addBracketed(line);
    else this.#addTable(line, splitRows(values));
  }

  /** @param {PastedLine} next */
  #addBracketed(next) {
    const open = this.#bracketed;
    const line = open ? { ...open, text: `${open.text} ${next.text}` } : next;
    this.#depth = Math.max(0, this.#depth + depthChange(next.text));
    this.#bracketed = this.#depth ? line : null;
    if (this.#bracketed) return;
    namingLine(line.number, () => {
      if (!isObjectText(line.text)) this.#addValue(line, splitLabel(line.text)[1]);
      else if (line.text.includes("grid") && line.text.includes("cells"))
        this.#addBoard(gameStateBoard(line.text));
      else for (const value of boardValues(line.text)) this.#addValue(line, value);
    });
  }

  /** @param {PastedLine} line @param {string} value */
  #addValue(line, value) {
    const board = codeBoard("", value);
    if (board) this.#addBoard(board);
    else for (const table of splitTables(value)) this.#addTable(line, table);
  }

  /** @param {PastedLine} line @param {CellRow[]} table */
  #addTable(line, table) {
    const row = this.#header?.cells(table[0]) ?? table[0];
    const rows = table.length > 1 ? withoutPadding(table, true) : wholeBoardRows(row);
    if (rows) this.#addBoard(boardOfCells(rows, this.#exponents));
    else if (this.#grid?.isFiller(line, row)) this.#addGap();
    else (this.#grid ??= new PastedGrid(this.#text.at(-1))).add(line, row);
  }

  #addGap(rule = "") {
    if (this.#grid?.endsAtGap(rule)) this.#endGrid();
  }

  /** @param {PastedLine} line */
  #addText(line) {
    if (this.#grid?.endsAtText(line)) this.#endGrid();
    if (this.#text.push(line) > MAX_TEXT_LINES) throw this.#notABoard();
  }

  /** @param {Board} board */
  #addBoard(board) {
    this.#endGrid();
    this.#boards.push(board);
    this.#text = [];
  }

  #endGrid() {
    const boards = this.#grid?.boards(this.#exponents) ?? [];
    this.#grid = null;
    this.#boards.push(...boards);
    if (boards.length) this.#text = [];
  }

  #notABoard() {
    return lineError(this.#text[0], "is not a board: write tiles, as in 2,0/0,4");
  }
}
