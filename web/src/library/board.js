// The npm package's board. It checks what it is given, and leaves the rules to game/rules.js.
import { parseBoard } from "../game/board-text.js";
import { InputError, quoted } from "../game/errors.js";
import { boardText } from "../game/notation.js";
import { DIRECTIONS, slide, withTile } from "../game/rules.js";
/** @import { Board as PlainBoard, Direction } from "../game/rules.js" */

/** The tiles of a game at one moment. A board never changes: each method gives a new one. */
export class Board {
  /** @private @param {PlainBoard} board */
  constructor({ rows, columns, cells }) {
    /** @readonly */
    this.rows = rows;
    /** @readonly */
    this.columns = columns;
    /** The tiles, row by row from the top left. 0 is an empty cell. @readonly */
    this.cells = Object.freeze([...cells]);
    Object.freeze(this);
  }

  /** Read a board from text, such as `2,0/0,4`. @param {string} text */
  static parse(text) {
    if (typeof text !== "string")
      throw new InputError(`${quoted(text)} is not text: write tiles, as in 2,0/0,4`);
    return new Board(parseBoard(text));
  }

  /**
   * Move and merge, with no new tile.
   * @param {Direction} direction @returns {{board: Board, points: number, moved: boolean}}
   */
  slide(direction) {
    if (!DIRECTIONS.includes(direction))
      throw new InputError(`${quoted(direction)} is not a direction: use ${DIRECTIONS.join(", ")}`);
    const { board, points, moved } = slide(this, direction);
    return { board: new Board(board), points, moved };
  }

  /** The directions that move something. There are none when the game is over. @returns {Direction[]} */
  legalMoves() {
    return DIRECTIONS.filter((direction) => slide(this, direction).moved);
  }

  /** The board with a new tile in an empty cell. @param {number} cell @param {2 | 4} tile */
  place(cell, tile) {
    if (this.cells[cell] !== 0) throw new InputError(`${quoted(cell)} is not an empty cell of ${this}`);
    if (tile !== 2 && tile !== 4) throw new InputError(`a new tile is 2 or 4, not ${quoted(tile)}`);
    return new Board(withTile(this, { cell, tile }));
  }

  /** The text that `parse` reads. */
  toString() {
    return boardText(this);
  }
}
