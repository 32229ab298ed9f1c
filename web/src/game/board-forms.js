// Boards in brackets, in objects, in other programs' codes, and in the page's own links.
import { boardOfRows, notATile, splitRows, tileOfCell, tokensOf } from "./board-cells.js";
import { InputError, message, quoted } from "./errors.js";
import { MAX_SIDE, boardText, parseSeed, parseSize, sizeText } from "./notation.js";
import { FOURS, STANDARD, opening, rowsOf } from "./rules.js";
/** @import { Board } from "./rules.js" */

const MAX_BRACKET_DEPTH = 8;
export const OBJECT = /\{\s*\\?["']?[A-Za-z_]\w*\\?["']?\s*:/;
const INNERMOST = /\[[^[\](){}]*\]|\([^[\](){}]*\)|\{[^[\](){}]*\}/g;
const BETWEEN_BOARDS = /(?<=[\])}])[ ,]*[\])}][ ,]*[[({] *(?=[[({])/;
const LIST = `${"[[(](?:[^[\\]()]|".repeat(MAX_BRACKET_DEPTH)}(?!)${")*[\\])]".repeat(MAX_BRACKET_DEPTH)}`;
const BOARD_KEYS = ["board", "grid", "cells", "tiles", "observation", "state"];
export const WALL_EXPONENT = 15; // What endgame tables write for a cell out of play.
const LEAST_WALLS = 3; // Two 32768s are a real position.
/** The cells in play, when a smaller board is drawn inside 4x4. */
export const BOARDS_INSIDE_WALLS = [
  { rows: 3, columns: 3, free: [0, 1, 2, 4, 5, 6, 8, 9, 10] },
  { rows: 2, columns: 4, free: [4, 5, 6, 7, 8, 9, 10, 11] },
  { rows: 3, columns: 4, free: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11] },
];

/** @param {string} text */
export function depthChange(text) {
  return text.split(/[[({]/).length - text.split(/[\])}]/).length;
}

/** Whether the line begins an object or a list that goes on in the next line. @param {string} line */
export function opensBrackets(line) {
  return depthChange(line) > 0 && (OBJECT.test(line) || /[[({]\s*($|[-"'\d.]|null|None|nan)/.test(line));
}

/** The text of each board in JSON, a Python dict or a JavaScript object. @param {string} text */
export function boardValues(text) {
  if (text.includes("grid") && text.includes("cells")) return [boardText(gameStateBoard(text))];
  for (const key of BOARD_KEYS) {
    const value = new RegExp(`\\b${key}["']?\\s*:\\s*(${LIST}|"[^"]*"|'[^']*')`, "gi");
    const values = [...text.replaceAll('\\"', '"').matchAll(value)].map((found) => found[1]);
    if (values.length) return values;
  }
  throw new InputError(message("object-without-board"));
}

/** The rows of each board. An innermost list is a row, unless it is a whole board. @param {string} text */
export function splitTables(text) {
  let rest = text;
  for (let depth = 0; depth < MAX_BRACKET_DEPTH; depth++) rest = rest.replace(INNERMOST, " ");
  if (/[[\](){}]/.test(rest))
    throw new InputError(message("unmatched-brackets", { most: MAX_BRACKET_DEPTH }));
  if (rest === text) return [splitRows(text)];
  const [loose] = tokensOf(text.replace(INNERMOST, " "));
  if (loose) throw new InputError(message("outside-brackets", { value: quoted(loose) }));
  return text.split(BETWEEN_BOARDS).flatMap((part) => {
    // A comma may close a list, but where other cells are blank, it stands before one more.
    const items = (part.match(INNERMOST) ?? []).map((list) => list.slice(1, -1));
    const lists = items.map((each) => splitRows(/(^|,) *,/.test(each) ? each : each.replace(/, *$/, "")));
    const rows = lists.flat();
    const widest = MAX_SIDE + Number(rows.length === MAX_SIDE + 1);
    return rows.length === lists.length && rows[0].length <= widest ? [rows] : lists;
  });
}

/** The board of a code of sixteen exponents, or null if the text is not shaped like one. @param {string} text */
export function codeBoard(text) {
  const [, label = "", code, integer, bare] =
    /^(?:([^:=]*)[:=])?[\s"'`]*(0x([0-9a-h]{1,20})|([0-9a-h]{12,20}))[\s"'`,;]*$/.exec(text.toLowerCase()) ??
    [];
  if (!code) return null;
  const digits = [...(bare ?? integer.padStart(16, "0"))];
  if (digits.length !== 16)
    throw new InputError(message("code-length", { value: quoted(code), count: digits.length }));
  if (/nneonneo/i.test(label)) digits.reverse();
  else if (integer && !/egtb/i.test(label) && digits.join() !== digits.toReversed().join())
    throw new InputError(message("code-order", { code }));
  return boardWithWalls(digits.map((digit) => parseInt(digit, 18)));
}

/** @param {number[]} exponents @returns {Board} */
function boardWithWalls(exponents) {
  const free = exponents.flatMap((exponent, cell) => (exponent === WALL_EXPONENT ? [] : cell));
  const formation = formationBoard(exponents, Math.max(0, ...free.map((cell) => exponents[cell])));
  const inside = BOARDS_INSIDE_WALLS.find((size) => size.free.join() === free.join());
  if (!inside) return formation;
  const { rows, columns } = inside;
  const small = { rows, columns, cells: free.map((cell) => formation.cells[cell]) };
  if (sizeText(small) !== "3x4") return small;
  throw new InputError(message("maybe-wall", { small: boardText(small), large: boardText(formation) }));
}

/**
 * The 4x4 board in which each wall is a tile of its own, above the highest free exponent.
 * They fall from 32768 where there is room, with the largest in a corner, and so never merge.
 * @param {number[]} exponents @param {number} highestFree @returns {Board}
 */
export function formationBoard(exponents, highestFree) {
  const walls = exponents.flatMap((exponent, cell) => (exponent === WALL_EXPONENT ? cell : []));
  const corner = [0, 3, 12, 15].find((cell) => walls.includes(cell)) ?? 0;
  // XOR with a corner's index mirrors the board to bring that corner to the top left.
  const ranked = walls.length < LEAST_WALLS ? [] : walls.toSorted((a, b) => (a ^ corner) - (b ^ corner));
  const top = Math.max(WALL_EXPONENT, highestFree + walls.length);
  const cells = exponents.map((exponent, cell) =>
    ranked.includes(cell) ? top - ranked.indexOf(cell) : exponent,
  );
  return { ...STANDARD, cells: cells.map((exponent) => exponent && 2 ** exponent) };
}

/** The board in a link to the page or to 2048verse, as text, or else null. @param {string} text */
export function linkedBoardText(text) {
  const verse = /\b2048verse\.com\/p\/([0-9a-h]+)\b/i.exec(text);
  if (verse) return verse[1].replace(/^(...)(...)(...)$/, "$1f$2f$3fffff"); // Nine digits are 3x3.
  const link = /^["'`<]?(?:(?:https?|file):[^\s#?]*)?[#?]([^\s=]*=\S*?|daily)["'`>]?$/.exec(text.trim());
  if (!link) return null;
  const fields = new URLSearchParams(link[1].toLowerCase().split("#").at(-1));
  const [board, seed] = [fields.get("board"), fields.get("seed")];
  if (board) return board;
  if (!seed) throw new InputError(message("link-without-board"));
  return boardText(opening(parseSize(fields.get("size") ?? "4"), { seed: parseSeed(seed), fours: FOURS }));
}

/** The original game's save, which lists its cells column first. @param {string} text */
function gameStateBoard(text) {
  let columns;
  try {
    const json = text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1).replaceAll('\\"', '"');
    columns = JSON.parse(json).grid?.cells;
  } catch {
    throw new InputError(message("game-state-json"));
  }
  if (!Array.isArray(columns) || !columns.every(Array.isArray))
    throw new InputError(message("game-state-cells"));
  const tileIn = (/** @type {{value: unknown} | null} */ cell) => {
    const tile = cell === null ? 0 : typeof cell.value === "number" ? tileOfCell(String(cell.value)) : null;
    if (tile === null) throw notATile(cell?.value ?? cell);
    return tile;
  };
  const lines = rowsOf(boardOfRows(columns.map((column) => column.map(tileIn))));
  return boardOfRows(lines[0].map((_, row) => lines.map((column) => column[row])));
}
