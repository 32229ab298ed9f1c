// Finding the cells in a pasted line: they are its longest stretch with no word in it.
import { NUMBER, isDigits, tileOfCell, tokensOf } from "./board-cells.js";
import { isWholeBoardCount } from "./board-padding.js";
import { InputError, message } from "./errors.js";
/** @import { CellRow } from "./board-cells.js" */

/**
 * The part of a line that holds cells. A loose word is one beside it that nothing sets off, and so
 * may be a mistyped cell.
 * @typedef {{text: string, isLabelled: boolean, looseWord: string}} Stretch
 */

const FANCY = "│┃║\u2013\u2014\u2212\u2018\u2019“”";
const PLAIN = "|||---''\"\"";
// A terminal's colours, a comment after a row, and types, as in `array([2], dtype=int64)`.
const NOISE =
  // eslint-disable-next-line no-control-regex
  /\x1b\[[\d;?]*[A-Za-z]|(?<=[\da-h,;|\])}])\s+(# |\/\/ ?)(?!null)\p{L}.*|,\s*(dtype|device)=[\w.:'"]+|(?<![\w.])[\w.]+(?=\()/gu;
// 2,048 cannot be two cells, since no tile's last three digits are a tile.
const GROUPED_TILES = Array.from({ length: 14 }, (_, at) => (1024 << at).toLocaleString("en"));
const GROUPED_TILE = new RegExp(`\\b(${GROUPED_TILES.join("|").replaceAll(",", "[,.' ]")})\\b`, "g");
const NAME = /(?<![\p{L}\w.])(?!(?:null|none|nan)\b)\p{L}[\p{L}\w]*/u.source;
const DATE = /\b(?:\d\d?[-/.]\d\d?[-/.]20\d\d|20\d\d[-/.]\d\d?[-/.]\d\d?|\d\d?:\d\d)\b/.source;
const BULLET = /^ ?(?:\d+[:)]|>|\[\w{4,}\]) /.source;
// A word takes with it the marks that set it off, as in `<- note`, `(note`, `row 2:` and `2:`.
const WORD = new RegExp(`(${BULLET}|${DATE}|(?:<-+ ?|\\()?${NAME}(?:[\\d .]{0,20}[:=])?)`, "iu");

/** The line without the decoration that never changes its meaning. @param {string} line */
export function plainLine(line) {
  return line
    .replace(/[^ -~]/g, (character) => PLAIN[FANCY.indexOf(character)] ?? character.replace("\ufeff", ""))
    .normalize("NFKC")
    .replace(/[^\S\t]+/g, " ")
    .replace(NOISE, "")
    .replace(/[[(>] ?(?:([\d._]+)|-+| ) ?[\])<]/g, (_, cell) => ` ${cell ?? 0} `)
    .replace(GROUPED_TILE, (tile) => tile.replace(/\D/g, ""));
}

/**
 * Null for a line of text. One that is mostly tiles counts, so that its mistake is named.
 * @param {string} text @param {boolean} exponents @returns {Stretch | null}
 */
export function findCells(text, exponents) {
  const pieces = text.split(WORD);
  const sizes = pieces.map((piece, at) =>
    at % 2 ? 0 : tokensOf(piece).length + piece.split("|").length - 1,
  );
  const longest = sizes.reduce((most, size) => Math.max(most, size));
  const at = sizes.indexOf(longest);
  let body = pieces[at].replace(/([\])]|^ ?\|.*\|) (\d+) ?$/, (all, cells, score) =>
    cells.includes("|") && isCell(score) ? all : cells,
  );
  const isAlone = sizes.filter((size) => size > Math.max(2, longest >> 1)).length < 2;
  const mayBeSetOff = isAlone && !pieces.toSpliced(at, 1).join("").includes("|");
  const [left, right] = looseWords(pieces[at - 1], body, pieces[at + 1], mayBeSetOff);
  const looseWord = left || right;
  const isCut = /[,;] $/.test(body) || body.split(/[[\]]/).length % 2 === 0;
  if (looseWord && isCut) return mostlyCells(text); // The word stands in a cell.
  if (left) body = body.replace(/^ ?[,;\t]/, ""); // The word's own separator.
  if (pieces[at + 1]) body = body.replace(/[,;\t]$/, "");
  if (isAllCells(body, at > 0, pieces.length > 1, exponents))
    return { text: body, isLabelled: at > 0, looseWord };
  return mostlyCells(looseWord ? text : body);
}

/**
 * The words beside the cells, or "" for one that is set off: by a mark, by brackets or bars, or by a
 * space where the cells have none.
 */
function looseWords(left = "", body = "", right = "", mayBeSetOff = false) {
  const isOpen = /[:= ]$/.test(left) || /^( ?[[({]| \S+ ?$)/.test(body);
  const isClosed = /^[<(]|[:=]$/.test(right) || /[|\])}][ ,;]*$|^ ?\S+ $/.test(body);
  return mayBeSetOff ? [isOpen ? "" : left, isClosed ? "" : right] : [left, right];
}

/** @param {string} body @param {boolean} isLabelled @param {boolean} hasWords @param {boolean} exponents */
function isAllCells(body, isLabelled, hasWords, exponents) {
  const found = tokensOf(body);
  const areCells = found.every((token) => isCell(token) || ((exponents || !hasWords) && NUMBER.test(token)));
  const hasBlanks = (hasWords ? /\|.*\|.*\|/ : /[,;\t]|\|.*\|.*\|/).test(body);
  return areCells && (found.length > (isLabelled ? 2 : 1) || hasBlanks);
}

/** @param {string} text */
function mostlyCells(text) {
  const found = tokensOf(text);
  return found.filter(isCell).length > Math.max(2, found.length / 2)
    ? { text, isLabelled: false, looseWord: "" }
    : null;
}

/** @param {string} token */
function isCell(token) {
  return tileOfCell(token.replace(/^-+|(?<!-)-+$/g, "")) !== null;
}

/** @param {string} text */
export function isComment(text) {
  return /^\s*(#|\/\/)(\s|$)/.test(text);
}

/** Whether the text has a word that is often written beside a board, such as `score`. @param {string} text */
export function isCaption(text) {
  return /\b(score|best|max|game|moves?|turn|step|size|spawn|tile)\b/i.test(text);
}

/**
 * The places of column names that count up, as `A B C D` and pandas' `,0,1,2,3` do, in their order.
 * @param {CellRow} fields @param {boolean} exponents @returns {number[]} Empty if there are none.
 */
export function namedColumns(fields, exponents) {
  const names = longestSeries(fields);
  if (names.length < fields.length) checkCoordinates(fields);
  const [[first], columns] = [names.map(({ count }) => count), names.map(({ place }) => place)];
  if (names.length < 2 || first > 1 || names.some(({ count }, at) => count !== first + at)) return [];
  const [isWide, others] = [isWholeBoardCount(names.length), Math.sign(fields.length - names.length)];
  // Bare numbers may be cells, so they must run as pandas writes them.
  const isRun = fields.join() === ",".repeat(others) + names.map(({ count }) => count).join();
  let isHeader = isWide || (isRun && names.length !== first + 1);
  if (!isDigits(fields[columns[0]])) isHeader = isWide || fields.filter(Boolean).length === names.length;
  else if (exponents) isHeader = [isWide, others, isRun && !first].filter(Boolean).length > 1;
  return isHeader ? columns : [];
}

/** The most names that differ only in a number or a letter, in its order. @param {CellRow} fields */
function longestSeries(fields) {
  /** @type {Map<string, {count: number, place: number}[]>} */
  const series = new Map();
  for (const [place, field] of fields.entries()) {
    const [name, stem, number, letter] = /^(?:(\D*)(\d\d?)|([a-z]))$/.exec(field.toLowerCase()) ?? [];
    if (name && !series.has(stem)) series.set(stem, []);
    if (name) series.get(stem)?.push({ count: letter ? parseInt(letter, 36) - 10 : Number(number), place });
  }
  const [names = []] = [...series.values()].sort((a, b) => b.length - a.length);
  return names.sort((a, b) => a.count - b.count);
}

/** Refuse names such as `r0c0`, `x0y0` or `a1` that do not go row by row. @param {CellRow} fields */
function checkCoordinates(fields) {
  const names = fields.map((field) => /^(?:\D+(\d)(\D*)|([a-h]))(\d)$/.exec(field.toLowerCase()) ?? []);
  if (!isWholeBoardCount(names.length) || names.some((name) => !name.length)) return;
  const isColumnFirst = names[0][3] || /[ry]/.test(names[0][2] ?? "");
  const places = names.map((name) => (isColumnFirst ? name[4] + (name[1] ?? name[3]) : name[1] + name[4]));
  if (places.join() !== places.toSorted().join())
    throw new InputError(message("column-order"));
}
