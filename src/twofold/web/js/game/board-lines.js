// Telling the kind of a line in a pasted board: a row, a rule, a header of column names, or text.
/* exported LineError, namingLine, lineError, plainLine, splitLabel, isCommentLine, isCaption, isRuleLine,
   isTextLine, mayBeRow, headerIn */
"use strict";

/** @typedef {{number: number, text: string}} PastedLine */
/** @typedef {{isNumbered: boolean, cells: (row: CellRow) => CellRow}} ColumnHeader */

class LineError extends InputError {
  /** @param {number} number @param {string} cause */
  constructor(number, cause) {
    super(`line ${number}: ${cause}`);
  }
}

/** @template T @param {number} number @param {() => T} action */
function namingLine(number, action) {
  try {
    return action();
  } catch (error) {
    throw error instanceof LineError ? error : new LineError(number, messageOf(error));
  }
}

/** @param {PastedLine} line @param {string} remark */
function lineError({ number, text }, remark) {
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
function plainLine(line) {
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
function splitLabel(line) {
  const label = /^\s*([\p{L}_][\p{L}\w .[\]]{0,60}[:=]|\d{1,9}[:)](?=\s)) */u.exec(line)?.[0] ?? "";
  return [label, line.slice(label.length)];
}

/** @param {string} line */
function isCommentLine(line) {
  return /^\s*(#|\/\/)(\s|$)/.test(line);
}

/** Whether the line has a word that is often written beside a board. @param {string} line */
function isCaption(line) {
  return /\b(score|best|max|game|moves?|turn|step|size|spawn|tile)\b/i.test(line);
}

/**
 * Whether this is a table's border. `-- -- --` is not: it may be a row of empty cells.
 * @param {string} line @param {boolean} underHeader
 */
function isRuleLine(line, underHeader) {
  if (!/^[-=+:|`\s\u2500-\u257f]*$/.test(line) || !/[-=`\u2500-\u257f]{2}/.test(line)) return false;
  return underHeader || !/^(-+(\s+-+)+|\|( --? ?\|)+)$/.test(line.trim());
}

/** Whether words outnumber tiles, or the line is too short to be a row. @param {string} line */
function isTextLine(line) {
  if (SHEET_ERROR.test(line) && !isCaption(line)) return false;
  const afterLabel = countWordsAndTiles(splitLabel(line)[1]);
  if (afterLabel.tiles > 2 && !afterLabel.words) return false;
  const { words, tiles } = countWordsAndTiles(line);
  if (words) return tiles <= words + Number(isCaption(line));
  if (line.includes("/") || line.includes("][")) return false;
  return splitFields(line.replace(/[=*#~]{2,}|[[\](){}]/g, " ")).length < 2;
}

/** @param {string} text */
function countWordsAndTiles(text) {
  const date = /\b(\d\d?[-/.]\d\d?[-/.]20\d\d|20\d\d[-/.]\d\d?[-/.]\d\d?|\d\d?:\d\d)\b/g;
  const tokens = text.replace(date, "date").match(/[^[\](){}\s,;|/"'`]+/g) ?? [];
  const others = tokens.filter((token) => tileOfCell(token) === null);
  const words = others.filter((token) => token.length > 1 && /\p{L}/u.test(token));
  return { words: words.length, tiles: tokens.length - others.length };
}

/**
 * Whether a line of text is shaped so like the row beside it that it must not be skipped.
 * @param {string} text @param {string} rowLine @param {boolean} besideSquare
 */
function mayBeRow(text, rowLine, besideSquare) {
  if (isCaption(text) || text.trim() === "2048") return false;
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
function headerIn(line, exponents) {
  const fields = splitFields(line);
  const [start, end] = longestRunOfNames(fields);
  const [names, others] = [fields.slice(start, end), fields.toSpliced(start, end - start)];
  const isWide = isWholeBoardCount(names.length);
  if (names.length < 2 || !/^(\D*0?[01]|[a-z])$/i.test(names[0]) || others.some(isDigits)) return null;
  if (others.some(Boolean) && !isWide) return null;
  if (isDigits(names[0]) && numbersMayBeCells(names, others, exponents)) return null;
  return {
    isNumbered: isDigits(names[0]) && start === 0,
    cells(row) {
      const hasIndex = separatorOf(line) === " " && row.length === fields.length + 1 && row.at(-1);
      const named = hasIndex ? row.slice(1) : row;
      return named.length === fields.length ? named.slice(start, end) : named;
    },
  };
}

/** @param {CellRow} numbers @param {CellRow} others @param {boolean} exponents */
function numbersMayBeCells(numbers, others, exponents) {
  if (exponents) return numbers[0] !== "0" || !(isWholeBoardCount(numbers.length) || others.length);
  return numbers.length === 2 && (numbers[0] !== "0" || others.length > 1);
}

/** @param {CellRow} fields */
function longestRunOfNames(fields) {
  const nameAfter = (/** @type {string} */ name) => {
    if (/^[a-z]$/i.test(name)) return String.fromCharCode(name.charCodeAt(0) + 1);
    const [, stem, number] = /^(\D*)(\d\d?)$/.exec(name) ?? [];
    return number && stem + String(Number(number) + 1).padStart(number.length, "0");
  };
  let [start, end, runStart] = [0, 0, 0];
  for (let after = 1; after <= fields.length; after++) {
    if (after < fields.length && fields[after] === nameAfter(fields[after - 1])) continue;
    if (after - runStart > end - start) [start, end] = [runStart, after];
    runStart = after;
  }
  return [start, end];
}
