// Telling the kind of a line in a pasted board: a row, a rule, a header of column names, or text.
import { SHEET_ERROR, isDigits, separatorOf, splitFields, tileOfCell } from "./board-cells.js";
import { isWholeBoardCount } from "./board-grid.js";
import { InputError, messageOf, quoted } from "./errors.js";
/** @import { CellRow } from "./board-cells.js" */

/** @typedef {{number: number, text: string}} PastedLine */
/** @typedef {{isNumbered: boolean, cells: (row: CellRow) => CellRow}} ColumnHeader */

export class LineError extends InputError {
  /** @param {number} number @param {string} cause */
  constructor(number, cause) {
    super(`line ${number}: ${cause}`);
  }
}

/** @template T @param {number} number @param {() => T} action */
export function namingLine(number, action) {
  try {
    return action();
  } catch (error) {
    throw error instanceof LineError ? error : new LineError(number, messageOf(error));
  }
}

/** @param {PastedLine} line @param {string} remark */
export function lineError({ number, text }, remark) {
  return new LineError(number, `${quoted(text.trim())} ${remark}`);
}

// 2,048 cannot be two cells, since no tile's last three digits are a tile.
const GROUPED_TILE = new RegExp(
  Array.from({ length: 14 }, (_, doublings) => String(1024 << doublings))
    .map((tile) => `\\b${tile.replace(/\B(?=(\d{3})+$)/g, "[,.' ]")}\\b`)
    .join("|"),
  "g",
);

/** The line without the decoration that never changes its meaning. @param {string} line */
export function plainLine(line) {
  return line
    .replace(/[│┃║]/g, "|")
    .replace(/[–—−]/g, "-")
    .replace(/[‘’“”]/g, '"')
    .replaceAll("\ufeff", "")
    .normalize("NFKC")
    .replace(/[^\S\t]+/g, " ")
    .replaceAll("\x1b", "␛")
    .replace(/␛\[[\d;]*m|,\s*(dtype|device)=[\w.:'"]+/g, "") // A terminal's colours; NumPy and PyTorch.
    .replace(/([\d,\]])\s+(# |\/\/ ?)\p{L}.*/u, "$1") // A comment after a row.
    .replace(/> *(\d+) *<|\*\*?(\d+)\*\*?|np\.\w+\(([\d.]+)\)/g, "$1$2$3")
    .replace(GROUPED_TILE, (tile) => tile.replace(/\D/g, ""));
}

/** A label such as `Board 3:` or `board =`, if the line has one, and the rest. @param {string} line */
export function splitLabel(line) {
  const label = /^\s*([\p{L}_][\p{L}\w .[\]]{0,60}[:=]|\d{1,9}[:)](?=\s)) */u.exec(line)?.[0] ?? "";
  return [label, line.slice(label.length)];
}

/** @param {string} line */
export function isCommentLine(line) {
  return /^\s*(#|\/\/)(\s|$)/.test(line);
}

/** Whether the line has a word that is often written beside a board. @param {string} line */
export function isCaption(line) {
  return /\b(score|best|max|game|moves?|turn|step|size|spawn|tile)\b/i.test(line);
}

/**
 * Whether this is a table's border. `-- -- --` is not: it may be a row of empty cells.
 * @param {string} line @param {boolean} underHeader
 */
export function isRuleLine(line, underHeader) {
  if (!/^[-=+:|`\s\u2500-\u257f]*$/.test(line) || !/[-=`\u2500-\u257f]{2}/.test(line)) return false;
  return underHeader || !/^(-+(\s+-+)+|\|( --? ?\|)+)$/.test(line.trim());
}

/** Whether words outnumber tiles, or the line is too short to be a row. @param {string} line */
export function isTextLine(line) {
  if (SHEET_ERROR.test(line) && !isCaption(line)) return false;
  const afterLabel = countWordsAndTiles(splitLabel(line)[1]);
  if (afterLabel.tiles > 2 && !afterLabel.words) return false;
  const { words, tiles } = countWordsAndTiles(line);
  if (words) return tiles <= words + Number(isCaption(line));
  if (/\/|[\])]\s*[[(]/.test(line)) return false;
  return splitFields(line.replace(/[=*#~]{2,}|[[\](){}]/g, " ")).length < 2;
}

/** @param {string} text */
function tokensOf(text) {
  const date = /\b(\d\d?[-/.]\d\d?[-/.]20\d\d|20\d\d[-/.]\d\d?[-/.]\d\d?|\d\d?:\d\d)\b/g;
  return text.replace(date, "date").match(/[^[\](){}\s,;|/"'`]+/g) ?? [];
}

/** As `2 4 8 0 <- which way?` and `(empty row)` do. @param {string} text @param {number} width */
function describesRow(text, width) {
  const kinds = tokensOf(text.replace(/[?!:]/g, " ")).map((token) => (isWrittenTile(token) ? "t" : "-"));
  return kinds.join("").includes("t".repeat(width)) || (/\b(empty|blank)\b/i.test(text) && !/\d/.test(text));
}

/** @param {string} text */
function countWordsAndTiles(text) {
  const tokens = tokensOf(text);
  const others = tokens.filter((token) => tileOfCell(token) === null);
  const words = others.filter((token) => token.length > 1 && /\p{L}/u.test(token));
  return { words: words.length, tiles: tokens.length - others.length };
}

/**
 * Whether a line of text is shaped so like the row beside it that it must not be skipped.
 * @param {string} text @param {string} rowLine @param {boolean} besideSquare
 */
export function mayBeRow(text, rowLine, besideSquare) {
  const hasRow = !isCommentLine(text) && describesRow(text, splitFields(bareLine(rowLine)).length);
  if (hasRow && !besideSquare) return true;
  return !isCaption(text) && text.trim() !== "2048" && isShapedLikeRow(text, rowLine, besideSquare);
}

/** @param {string} text @param {string} rowLine @param {boolean} besideSquare */
function isShapedLikeRow(text, rowLine, besideSquare) {
  const bare = bareLine(text);
  const fields = splitFields(bare);
  if (fields.length === 1) return fields.some(isWrittenTile) && !besideSquare && !splitLabel(text)[0];
  if (shapeOfLine(bare) !== shapeOfLine(bareLine(rowLine))) return false;
  const header = headerIn(text, false);
  if (header) return header.isNumbered && !besideSquare;
  if (!isCommentLine(text) && cannotBeTitle(bare)) return true;
  return !besideSquare && !fields[0].replace(/^- /, "").includes(" ");
}

/** The line without its label or brackets. @param {string} line */
function bareLine(line) {
  return splitLabel(line)[1].replace(/^ ?[[({]|[\])}],? ?$/g, "");
}

/** @param {string} line */
function shapeOfLine(line) {
  return splitFields(line).length + separatorOf(line);
}

/** @param {string} field */
function isWrittenTile(field) {
  return field !== "" && tileOfCell(field) !== null;
}

/** Whether a field comes twice, or a tile has a field to itself. @param {string} line */
function cannotBeTitle(line) {
  const written = splitFields(line).filter(Boolean);
  return new Set(written).size < written.length || (separatorOf(line) !== " " && written.some(isWrittenTile));
}

/**
 * The line as column names that count up, as `A B C D` and pandas' `,0,1,2,3` do, if it is that.
 * Only a header for whole boards may have other columns.
 * @param {string} line @param {boolean} exponents @returns {ColumnHeader | null}
 */
export function headerIn(line, exponents) {
  const fields = splitFields(line);
  const columns = columnsOfCells(fields);
  const names = columns.map((place) => fields[place]);
  const others = fields.filter((_, place) => !columns.includes(place));
  if (names.length < 2 || !/^(\D*0?[01][\])]?|[a-z])$/i.test(names[0]) || others.some(isDigits)) return null;
  if (others.some(Boolean) && !isWholeBoardCount(names.length)) return null;
  if (isDigits(names[0]) && numbersMayBeCells(names, others, exponents, isAscending(columns))) return null;
  return {
    isNumbered: isDigits(fields[0]),
    cells(row) {
      const hasIndex = separatorOf(line) === " " && row.length === fields.length + 1 && row.at(-1);
      const named = hasIndex ? row.slice(1) : row;
      return named.length === fields.length ? columns.map((place) => named[place]) : named;
    },
  };
}

/** Refuse names such as `r0c0`, `x0y0` or `a1` that do not go row by row. @param {string} line */
export function checkCoordinates(line) {
  const coordinates = /^(?:\D+(\d)(\D*)|([a-h]))(\d)[\])]?$/;
  const names = splitFields(line.toLowerCase()).map((field) => coordinates.exec(field) ?? []);
  if (!isWholeBoardCount(names.length) || names.some((name) => !name.length)) return;
  const isColumnFirst = names[0][3] || /[ry]/.test(names[0][2] ?? "");
  const pairs = names.map((name) => [name[1] ?? name[3], name[4]]);
  if (!isAscending(pairs.map(([first, second]) => (isColumnFirst ? second + first : first + second))))
    throw new InputError("the columns are out of order: put them row by row from the top left");
}

/** @param {(number | string)[]} values */
function isAscending(values) {
  return values.slice(1).every((value, at) => values[at] <= value);
}

/** @param {CellRow} numbers @param {CellRow} others @param {boolean} exponents @param {boolean} isInOrder */
function numbersMayBeCells(numbers, others, exponents, isInOrder) {
  const isWide = isWholeBoardCount(numbers.length);
  if (!isInOrder) return !isWide || (exponents && !others.length);
  if (exponents) return numbers[0] !== "0" || !(isWide || others.length);
  return numbers.length === 2 && (numbers[0] !== "0" || others.length > 1);
}

/** The places of the fields that name cells, in their order. @param {CellRow} fields */
function columnsOfCells(fields) {
  const keys = fields.map((field) => field.replace(/\d+/g, (number) => number.padStart(2, "0")));
  const places = [...fields.keys()];
  const byName = places.toSorted((a, b) => Number(keys[a] > keys[b]) - Number(keys[a] < keys[b]));
  const [asWritten, sorted] = [places, byName].map((order) => longestRunOfNames(fields, order));
  return sorted.length > asWritten.length ? sorted : asWritten;
}

/** @param {CellRow} fields @param {number[]} places */
function longestRunOfNames(fields, places) {
  const nameAfter = (/** @type {string} */ name) => {
    if (/^[a-z]$/i.test(name)) return String.fromCharCode(name.charCodeAt(0) + 1);
    const [, stem, number, closer] = /^(\D*)(\d\d?)([\])]?)$/.exec(name) ?? [];
    return number && stem + String(Number(number) + 1).padStart(number.length, "0") + closer;
  };
  let [start, end, runStart] = [0, 0, 0];
  for (let after = 1; after <= places.length; after++) {
    if (after < places.length && fields[places[after]] === nameAfter(fields[places[after - 1]])) continue;
    if (after - runStart > end - start) [start, end] = [runStart, after];
    runStart = after;
  }
  return places.slice(start, end);
}
