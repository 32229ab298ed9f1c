// A book of a table's common afterstates: the twin of solve/book.py, book_file.py and book_probe.py.
import { InputError } from "../game/errors.js";
import { inParts, inflated } from "./data-files.js";

/**
 * What a book is about. solve/book.py explains each field.
 * @typedef {object} Contents
 * @property {string} name
 * @property {number} target
 * @property {number} walls
 * @property {number} least_wall
 * @property {number} held
 * @property {number[]} arrangements
 * @property {number} value
 * @property {number} end_value
 */

const VERSION = 3;
const WALL = 15;
const LOST = 4 * (2 ** 12 - 1);

/** For each turn and flip, the board's cell that each of the book's cells lies on. */
export const TURNS = Array.from({ length: 8 }, (_, turn) =>
  Uint8Array.from({ length: 16 }, (_, cell) => {
    const [row, column] = [(cell >> 2) ^ (turn & 2 ? 3 : 0), (cell & 3) ^ (turn & 1 ? 3 : 0)];
    return turn & 4 ? 4 * column + row : 4 * row + column;
  }),
);

/** Boards are 16 exponents, from an offset in an array. */
export class Book {
  /** By the cells that hold walls: a bit for each turn in which some of the book's walls lie so. */
  #turns = new Uint8Array(2 ** 16);
  #target;
  #highs;
  #lows;
  #codes;

  /** With no entries, it only knows which boards are its own. @param {Contents} contents */
  constructor(contents, highs = new Uint32Array(), lows = new Uint32Array(), codes = new Uint16Array()) {
    this.contents = contents;
    this.#target = Math.log2(contents.target);
    this.#highs = highs;
    this.#lows = lows;
    this.#codes = codes;
    for (const walls of contents.arrangements)
      TURNS.forEach((cells, turn) => {
        const turned = cells.reduce((bits, to, cell) => bits | (((walls >> cell) & 1) << to), 0);
        this.#turns[turned] |= 1 << turn;
      });
  }

  /** @param {Uint8Array<ArrayBuffer>} file */
  static async read(file) {
    const bytes = await inflated(file, "gzip");
    const start = bytes.indexOf(10) + 1;
    const { version, entries, ...contents } = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
    if (version !== VERSION) throw new InputError(`the book ${contents.name} is of another version`);
    const [highs, lows, codes] = [new Uint32Array(entries), new Uint32Array(entries), new Uint16Array(entries)];
    const word = (/** @type {number} */ at) =>
      (bytes[at] | (bytes[at + entries] << 8) | (bytes[at + 2 * entries] << 16) | (bytes[at + 3 * entries] << 24)) >>> 0;
    await inParts(entries, (first, end) => {
      // Each key is stored as its difference from the one before.
      for (let entry = first, high = highs[first - 1] ?? 0, low = lows[first - 1] ?? 0; entry < end; entry++) {
        const at = start + entry;
        const sum = low + word(at);
        low = lows[entry] = sum >>> 0;
        high = highs[entry] = high + word(at + 4 * entries) + Number(sum > low);
        codes[entry] = bytes[at + 8 * entries] | (bytes[at + 9 * entries] << 8);
      }
    });
    return new Book(contents, highs, lows, codes);
  }

  get length() {
    return this.#codes.length;
  }

  /** A stored afterstate, with the target's exponent for each wall. @param {number} place */
  afterstateAt(place) {
    return Uint8Array.from({ length: 16 }, (_, cell) => {
      const exponent = ((cell < 8 ? this.#highs : this.#lows)[place] >>> (28 - 4 * (cell & 7))) & 15;
      return exponent === WALL ? this.#target : exponent;
    });
  }

  /** Whether the board has the book's large tiles, wherever they lie. @param {Uint8Array} exponents @param {number} board */
  covers(exponents, board) {
    let [walls, present] = [0, 0];
    for (let at = board; at < board + 16; at++) {
      const tile = 1 << exponents[at];
      if (exponents[at] >= this.#target) {
        if (present & tile || tile < this.contents.least_wall) return false;
        walls += 1;
      }
      present |= tile;
    }
    return walls === this.contents.walls && (present & this.contents.held) === this.contents.held;
  }

  /** A bit for each turn in which the board's walls lie as some of the book's do. @param {Uint8Array} exponents @param {number} board */
  turnsOf(exponents, board) {
    let walls = 0;
    for (let cell = 0; cell < 16; cell++) walls |= Number(exponents[board + cell] >= this.#target) << cell;
    return this.#turns[walls];
  }

  /** The best that the book has for an afterstate in any of these turns, or NaN. @param {Uint8Array} exponents @param {number} afterstate @param {number} turns */
  storedChance(exponents, afterstate, turns) {
    let least = Infinity;
    for (let turn = 0; turns >> turn; turn++) {
      if (!((turns >> turn) & 1)) continue;
      const high = this.#halfKey(exponents, afterstate, TURNS[turn], 0);
      const low = this.#halfKey(exponents, afterstate, TURNS[turn], 8);
      const place = this.#placeOf(high, low);
      if (this.#highs[place] === high && this.#lows[place] === low) least = Math.min(least, this.#codes[place]);
    }
    return least === Infinity ? NaN : 1 - (least / LOST) ** 2;
  }

  /**
   * The values of a board's legal moves, or null unless the book knows them all. A move that breaks
   * the formation has 0.
   * @param {Uint8Array} exponents @param {number} board @param {number[]} afterstates
   */
  values(exponents, board, afterstates) {
    const turns = this.covers(exponents, board) ? this.turnsOf(exponents, board) : 0;
    const answers = TURNS.map((_, turn) => turns & (1 << turn))
      .filter(Boolean)
      .map((turn) =>
        afterstates.map((after) => {
          const stored = this.storedChance(exponents, after, turn);
          const walls = exponents.subarray(after, after + 16).filter((each) => each >= this.#target).length;
          const isBroken = walls === this.contents.walls && !(this.turnsOf(exponents, after) & turn);
          return isBroken ? 0 : stored;
        }),
      );
    const known = answers.filter((values) => values.length && !values.some(Number.isNaN));
    return known.sort((one, other) => Math.max(...other) - Math.max(...one))[0] ?? null;
  }

  /** @param {Uint8Array} exponents @param {number} board @param {Uint8Array} cells @param {number} first */
  #halfKey(exponents, board, cells, first) {
    let key = 0;
    for (let cell = first; cell < first + 8; cell++) {
      const exponent = exponents[board + cells[cell]];
      key = (key << 4) | (exponent >= this.#target ? WALL : exponent);
    }
    return key >>> 0;
  }

  /** Of the last key that is not above this one, or else 0. @param {number} high @param {number} low */
  #placeOf(high, low) {
    let first = 0;
    for (let length = this.#highs.length; length > 1; length -= length >> 1) {
      const middle = first + (length >> 1);
      if (this.#highs[middle] < high || (this.#highs[middle] === high && this.#lows[middle] <= low)) first = middle;
    }
    return first;
  }
}
