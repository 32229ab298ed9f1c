// The .rpl replays of 2048EndgameTablebase: the twin of twofold/records/rpl.py.
// docs/reference/notation.md gives the layout.
import { BOARDS_INSIDE_WALLS, WALL_EXPONENT, formationBoard } from "./board-forms.js";
import { InputError, message } from "./errors.js";
import { boardText } from "./notation.js";
import { foreignRecord } from "./replays.js";
import { STANDARD, slide, withTile } from "./rules.js";
/** @import { Board, Direction, Step } from "./rules.js" */

const RPL_ENTRY_BYTES = 25;
const RPL_MOVE_BYTE = 8;
const RPL_END = { move: 88, rates: [666666666, 233333333, 314159265, 987654321] };
/** @type {Direction[]} */
const RPL_DIRECTIONS = ["left", "right", "up", "down"];

/** Whether it is whole entries, of which the last marks the end. @param {Uint8Array} bytes */
export function isRpl(bytes) {
  if (!bytes.length || bytes.length % RPL_ENTRY_BYTES) return false;
  const end = new DataView(bytes.buffer, bytes.byteOffset + bytes.length - RPL_ENTRY_BYTES + RPL_MOVE_BYTE);
  return (
    end.getUint8(0) === RPL_END.move &&
    RPL_END.rates.every((rate, at) => end.getUint32(1 + 4 * at, true) === rate)
  );
}

/**
 * Each unbroken stretch. The tool leaves out the moves that stray from its formation, so a stretch
 * ends where the next stored board is not the one that the move led to.
 * @param {Uint8Array} bytes
 */
export function recordsFromRpl(bytes) {
  const entries = Array.from({ length: bytes.length / RPL_ENTRY_BYTES - 1 }, (_, index) => {
    const entry = bytes.subarray(index * RPL_ENTRY_BYTES);
    const exponents = [...entry.subarray(0, RPL_MOVE_BYTE)]
      .reverse()
      .flatMap((byte) => [byte >> 4, byte & 15]);
    return { exponents, move: entry[RPL_MOVE_BYTE] };
  });
  if (!entries.length) throw new InputError(message("rpl-empty"));
  const boards = entries.map(({ exponents }) => exponents);
  const { rows, columns, free } = rplSize(boards);
  const highest = boards.reduce(
    (most, board) => Math.max(most, ...board.filter((e) => e !== WALL_EXPONENT)),
    0,
  );
  /** @type {{start: Board, steps: Step[]}[]} */
  const stretches = [];
  /** @type {Board} */
  let board = { rows, columns, cells: [] };
  for (const [index, { exponents, move }] of entries.entries()) {
    if (!free.every((cell, at) => standsFor(exponents[cell], board.cells[at], highest))) {
      const formation = formationBoard(exponents, highest);
      board = { rows, columns, cells: free.map((cell) => formation.cells[cell]) };
      stretches.push({ start: board, steps: [] });
    }
    const step = rplStep(move, free, index + 1);
    const slid = slide(board, step.direction);
    if (!slid.moved || slid.board.cells[step.spawn.cell])
      throw new InputError(message("rpl-illegal", { move: index + 1, board: boardText(board) }));
    board = withTile(slid.board, step.spawn);
    stretches[stretches.length - 1].steps.push(step);
  }
  return stretches.map(({ start, steps }) => foreignRecord(start, steps));
}

/** The smaller board that the walls leave, if they leave one; else 4x4. @param {number[][]} boards */
function rplSize(boards) {
  const freeCells = (/** @type {number[]} */ board) =>
    [...board.keys()].filter((c) => board[c] !== WALL_EXPONENT);
  const inside = BOARDS_INSIDE_WALLS.find(({ free }) => free.join() === freeCells(boards[0]).join());
  // If the last row of a 3x4 moves, it holds tiles.
  const holdsTiles =
    inside?.free.length === 12 && boards.some((board) => freeCells(board).some((c) => c >= 12));
  return inside && !holdsTiles ? inside : { ...STANDARD, free: [...boards[0].keys()] };
}

/** A wall stands for any tile above the free ones. @param {number} exponent @param {number} tile @param {number} highest */
function standsFor(exponent, tile, highest) {
  return exponent === WALL_EXPONENT ? tile > 2 ** highest : tile === (exponent && 2 ** exponent);
}

/** @param {number} move @param {number[]} free @param {number} number @returns {Step} */
function rplStep(move, free, number) {
  const cell = free.indexOf((move >> 1) & 15);
  if (cell < 0) throw new InputError(message("rpl-wall", { move: number }));
  return { direction: RPL_DIRECTIONS[(move >> 5) & 3], spawn: { cell, tile: move & 1 ? 4 : 2 } };
}
