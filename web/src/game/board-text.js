// Boards as people paste them: from the command line, a spreadsheet, or another 2048 program.
// This is the twin of twofold/rules/notation, and tests/cases/boards.json holds the two together.
import { boardOfCells, notATile, splitFields } from "./board-cells.js";
import {
  OBJECT,
  boardValues,
  codeBoard,
  depthChange,
  linkedBoardText,
  opensBrackets,
  splitTables,
} from "./board-forms.js";
import { BLANK_LINE, RULE, Block, lineError, remarkOn } from "./board-grid.js";
import { findCells, isComment, namedColumns, plainLine } from "./board-lines.js";
import { wholeBoardRows } from "./board-padding.js";
import { InputError, message, messageOf } from "./errors.js";
/** @import { PastedLine } from "./board-grid.js" */
/** @import { Board } from "./rules.js" */

export const MAX_START_TILE = 2 ** 40; // Keeps every score exact in a JavaScript number.
export const MAX_BOARD_TEXT = 100_000;
const MAX_TEXT_LINES = 20;
const NOT_A_BOARD = message("not-a-board");
const TOO_LONG = message("board-too-long", { most: MAX_BOARD_TEXT.toLocaleString("en") });
const MARKS = /^([-=+:|`_ \u2500-\u259f]*| ?[*#~]+ ?| ?[+\u2500-\u257f][-=+\u2500-\u257f]{4,} .*)$/;
const EMPTY_CELLS = /^([-_ ]*|(?!.*(---|\|--|--\|))[-_| ]*)$/;

/** The one board in the text. With `exponents`, 3 stands for 8. @param {string} text @returns {Board} */
export function parseBoard(text, { exponents = false } = {}) {
  if (text.length > MAX_BOARD_TEXT) throw new InputError(TOO_LONG);
  const lines = text.replace(/\r?\n$/, "").split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/);
  let boards;
  try {
    boards = [...boardsIn(lines, exponents)];
  } catch (error) {
    throw lines.length > 1 ? error : new InputError(messageOf(error).replace("line 1: ", ""));
  }
  if (boards.length !== 1) throw new InputError(message("not-one-board", { count: boards.length || "none" }));
  return boards[0];
}

/** Each board, as soon as a line completes it. @param {string[]} lines @param {boolean} exponents */
export function* boardsIn(lines, exponents) {
  const sorter = new LineSorter(exponents);
  let [block, isFound] = [new Block([]), false];
  for (const line of sorter.sort(lines)) {
    if (line.board || block.endsWith(line)) {
      const boards = block.boards(sorter.exponents).concat(line.board ?? []);
      yield* boards;
      isFound ||= boards.length > 0;
      block = new Block([
        ...(boards.length ? [] : block.above),
        ...block.below.filter((each) => each === line),
      ]);
    }
    const text = [...block.above, ...block.below];
    if (text.length > MAX_TEXT_LINES) throw remarkOn(text[0], NOT_A_BOARD);
  }
  const boards = block.boards(sorter.exponents);
  if (block.above.length && !isFound && !boards.length) throw remarkOn(block.above[0], NOT_A_BOARD);
  yield* boards;
}

/** Says what each line is. Lines are joined until their brackets close. */
class LineSorter {
  /** The header's width, and its columns of cells. */
  #header = { width: 0, columns: [0] };
  /** The last line, or the row above a gap. */
  #last = textLine(0, "");

  /** @param {boolean} exponents */
  constructor(exponents) {
    this.exponents = exponents;
  }

  /** @param {string[]} lines */
  *sort(lines) {
    let [joined, first, depth] = ["", 0, 0];
    for (const [at, raw] of lines.entries()) {
      first = depth ? first : at + 1;
      try {
        let text = this.#plain(raw, joined.length);
        const code = text.replace(/(^|\s)(# |\/\/).*/, "").trim();
        if (depth || opensBrackets(code)) {
          joined += (joined.endsWith("|") && code.startsWith("|") ? "/" : " ") + code;
          if ((depth = Math.max(0, depth + depthChange(code)))) continue;
          [text, joined] = [joined, ""];
        }
        yield* this.#sortValues(first, text);
      } catch (error) {
        throw lineError(first, messageOf(error));
      }
    }
    if (depth) throw lineError(first, message("open-bracket"));
  }

  /** @param {number} number @param {string} text */
  *#sortValues(number, text) {
    const isObject = OBJECT.test(text) && !isComment(text);
    for (const value of isObject ? boardValues(text) : [linkedBoardText(text) ?? text])
      for (const line of this.#sortOne(textLine(number, value))) {
        if (!(line.gap && this.#last.row.length)) this.#last = line;
        yield line;
      }
  }

  /** @param {string} raw @param {number} joined The characters before it. */
  #plain(raw, joined) {
    if (joined + raw.length > MAX_BOARD_TEXT) throw new InputError(TOO_LONG);
    if (raw.includes("\0")) throw new InputError(message("not-text"));
    const [values, afterLabel] = plainLine(raw).split(/^\s*exponents\s*:/i);
    this.exponents ||= afterLabel !== undefined;
    return afterLabel ?? values;
  }

  /** @param {PastedLine} line @returns {PastedLine[]} */
  #sortOne(line) {
    const [{ text }, fields] = [line, splitFields(line.text.replace(/^[A-Za-z ]+: /, ""))];
    if (this.#isGap(text)) return [{ ...line, gap: text.trim() ? RULE : BLANK_LINE }];
    const named = namedColumns(fields, this.exponents);
    if (named.length) this.#header = { width: fields.length, columns: named };
    if (named.length || isComment(text)) return [line];
    const board = codeBoard(text);
    let stretch = board ? null : findCells(text, this.exponents);
    if (!stretch) return [{ ...line, board }];
    let tables = splitTables(stretch.text);
    const { width, columns } = this.#header;
    const row = fields.length === width ? fields : tables[0][0];
    const hasIndex = /^[^,;\t|]+(\|.*)?$/.test(text.trim()); // It has no name.
    if (width && [0, Number(hasIndex)].includes(row.length - width) && !text.includes("["))
      [tables, stretch] = [[[columns.map((at) => row[row.length - width + at])]], line.stretch];
    return tables.map((table) => {
      const rows = wholeBoardRows(table);
      if (rows && stretch.looseWord) throw notATile(stretch.looseWord);
      return rows
        ? { ...line, board: boardOfCells(rows, this.exponents) }
        : { ...line, row: table[0], stretch };
    });
  }

  /** Whether this is a blank line or a rule. `-- -- --` may be a row of empty cells. @param {string} text */
  #isGap(text) {
    if (!EMPTY_CELLS.test(text) || splitFields(text).length < 2) return MARKS.test(text);
    const above = this.#last.text.trim();
    const isFloor = text.includes("|__") && above.includes(" ") && !above.includes("_");
    const isRuling = text.includes("-") && !this.#last.gap; // Markdown's, under its header.
    return above.includes("|") && (this.#last.row.length ? !text.includes("|") || isFloor : isRuling);
  }
}

/** @param {number} number @param {string} text @returns {PastedLine} */
function textLine(number, text) {
  return { number, text, board: null, row: [], stretch: { text, isLabelled: false, looseWord: "" }, gap: 0 };
}
