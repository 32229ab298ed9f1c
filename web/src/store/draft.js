// The position editor's unfinished work.
import { parseBoard } from "../game/board-text.js";
import { InputError } from "../game/errors.js";
import { MAX_SIDE, boardText, parseSize, sizeText } from "../game/notation.js";
import { emptyBoard, rowsOf } from "../game/rules.js";
/** @import { Board, Size } from "../game/rules.js" */

export class Draft {
  /** A board of the largest size, so that tiles outside the chosen size come back when it grows. */
  #grid = emptyBoard({ rows: MAX_SIDE, columns: MAX_SIDE });
  /** What the text box holds, which need not be a board yet. */
  text = "";

  /** @param {Board} board */
  constructor(board) {
    this.size = { rows: board.rows, columns: board.columns };
    this.board = board;
  }

  /** Throws an InputError unless `toObject` could have made it. @param {any} data */
  static fromObject(data) {
    if (![data?.grid, data?.size, data?.text].every((field) => typeof field === "string"))
      throw new InputError("its draft position is damaged");
    const draft = new Draft(parseBoard(data.grid));
    return Object.assign(draft, { size: parseSize(data.size), text: data.text });
  }

  /** @returns {Board} */
  get board() {
    const { rows, columns } = this.size;
    const cells = rowsOf(this.#grid).flatMap((row, index) => (index < rows ? row.slice(0, columns) : []));
    return { rows, columns, cells };
  }

  /** Takes its size and tiles, and writes them as the text. */
  set board(board) {
    const rows = rowsOf(board);
    const cells = rowsOf(this.#grid).flatMap((row, y) => row.map((tile, x) => rows[y]?.[x] ?? tile));
    this.#grid = { ...this.#grid, cells };
    this.resize(board);
  }

  /** Whether it has no tile, and no typed text. */
  get isBlank() {
    return /^[0,/\s]*$/.test(this.text) && this.#grid.cells.every((tile) => !tile);
  }

  /** @param {Size} size */
  resize({ rows, columns }) {
    this.size = { rows, columns };
    this.text = rowsOf(this.board).join(" / ");
  }

  toObject() {
    return { grid: boardText(this.#grid), size: sizeText(this.size), text: this.text };
  }
}
