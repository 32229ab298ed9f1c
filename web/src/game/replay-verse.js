// Replays from 2048verse, in today's form and the older one: the twin of twofold/records/verse.py.
// Two events place the opening tiles; each later one slides, then spawns.
import { InputError, message, messageOf, quoted, unlessInvalid } from "./errors.js";
import { parseSize, sizeText } from "./notation.js";
import { foreignRecord } from "./replays.js";
import { DIRECTIONS, OPENING_TILES, STANDARD, canSlide, emptyBoard, withTile } from "./rules.js";
/** @import { GameRecord } from "./record.js" */
/** @import { Direction, Size, Step } from "./rules.js" */

/**
 * @typedef {object} VerseCodec
 * @property {string} digits
 * @property {number} eventLength
 * @property {(bits: number) => {direction: Direction, row: number, column: number, isFour: boolean}} unpack
 * @property {RegExp} spacing What a paste may add among the digits.
 * @property {RegExp} textAfter Where words that follow the replay may begin.
 */

const VERSE_HEADER_WITHIN = 1024; // Characters: a pasted replay may follow a title.
const LEAST_BARE_MOVES = 8; // Text with no header that plays this far is a replay, even if it then fails.
const VERSE_WORD = String.raw`(?:[A-Z]?[a-z]+|[A-Z]{3,}|[0-9][0-9,]*)(?=[:,.!]?(?:\s|$))`;

/** @param {string} first @param {string} last */
function characterRange(first, last) {
  const [from, to] = [first.charCodeAt(0), last.charCodeAt(0)];
  return String.fromCharCode(...Array.from({ length: to - from + 1 }, (_, at) => from + at));
}

/** @type {VerseCodec} */
const VERSE_CODEC = {
  digits: `${["09", "az", "AZ", "Àÿ"].map(([first, last]) => characterRange(first, last)).join("")}¤¾`,
  eventLength: 3,
  unpack: (bits) => ({
    direction: DIRECTIONS[bits & 3],
    row: (bits >> 7) & 7,
    column: (bits >> 4) & 7,
    isFour: ((bits >> 2) & 3) === 1,
  }),
  spacing: /\s+|["'`]/g,
  textAfter: new RegExp(String.raw`\s(?:${VERSE_WORD}|[-#(=*[])`),
};

/** @type {VerseCodec} */
const OLD_VERSE_CODEC = {
  digits: `${characterRange(" ", "~")}ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá`,
  eventLength: 1,
  unpack: (bits) => ({
    direction: /** @type {const} */ (["up", "right", "down", "left"])[bits >> 5],
    row: bits & 3,
    column: (bits >> 2) & 3,
    isFour: (bits & 16) > 0,
  }),
  spacing: /[\r\n\t]+/g, // A space is a digit.
  textAfter: new RegExp(String.raw`[\r\n]${VERSE_WORD}|\s[Ss](?:core|CORE)\b|(?<! ) +[\r\n]*$`),
};

/** The replay, with every move checked, or null if the text holds none. @param {string} pasted */
export function recordFromVerse(pasted) {
  const text = pasted.normalize("NFC");
  const head = text.slice(0, VERSE_HEADER_WITHIN);
  const header = /(\d{1,2}x\d{1,2})-[^_\s]{0,32}_/i.exec(head);
  if (header)
    return beforeAnyWords(text.slice(header.index + header[0].length), parseSize(header[1]), VERSE_CODEC);
  const old = /(?:\breplay_|^replay:|^replay(?! ))(\dx\d)?/m.exec(head);
  if (!old) return bareVerseRecord(text.replace(/^[\r\n]+/, ""));
  let events = text.slice(old.index + old[0].length);
  const quote = text.charAt(old.index - 1);
  if (/["'`]/.test(quote))
    events = events.trimEnd().slice(0, events.trimEnd().endsWith(quote) ? -1 : undefined);
  return oldVerseRecord(events, parseSize(old[1] ?? "4"));
}

/** The older form with no header. @param {string} events */
function bareVerseRecord(events) {
  // Two opening tiles, and soon a move to the right, down or left, as no board in text has.
  if (!/^[ -?]{2,12}[@-\uffff]/.test(events)) return null;
  const first = events.slice(0, OPENING_TILES + LEAST_BARE_MOVES);
  return (
    unlessInvalid(() => verseRecord(first, STANDARD, OLD_VERSE_CODEC)) && oldVerseRecord(events, STANDARD)
  );
}

/**
 * A space is a digit, so one at the end may be a move or a stray. A move must end the game.
 * @param {string} events @param {Size} size @returns {GameRecord}
 */
function oldVerseRecord(events, size) {
  const record = beforeAnyWords(events, size, OLD_VERSE_CODEC);
  const { timeline } = record;
  if (!timeline.length) return record;
  const { direction, spawn, after } = timeline.turnAt(timeline.length - 1);
  const isStray = direction === "up" && spawn.cell === 0 && spawn.tile === 2 && canSlide(after.board);
  return isStray ? { ...record, timeline: timeline.upTo(timeline.length - 1) } : record;
}

/**
 * Letters are digits too, so words are left out only if the whole does not play.
 * @param {string} events @param {Size} size @param {VerseCodec} codec
 */
function beforeAnyWords(events, size, codec) {
  const words = events.search(codec.textAfter);
  if (words < 0) return verseRecord(events, size, codec);
  return (
    unlessInvalid(() => verseRecord(events, size, codec)) ?? verseRecord(events.slice(0, words), size, codec)
  );
}

/** @param {string} events @param {Size} size @param {VerseCodec} codec */
function verseRecord(events, size, codec) {
  const digits = events.replace(codec.spacing, "");
  const length = codec.eventLength;
  let start = emptyBoard(size);
  /** @type {Step[]} */
  const steps = [];
  for (let index = 0; index < Math.max(digits.length / length, OPENING_TILES); index++) {
    try {
      const { direction, spawn } = verseStep(digits.slice(index * length, (index + 1) * length), size, codec);
      if (index >= OPENING_TILES) steps.push({ direction, spawn });
      else if (start.cells[spawn.cell]) throw new InputError(`cell ${spawn.cell} is not an empty cell`);
      else start = withTile(start, spawn);
    } catch (error) {
      if (steps.length) foreignRecord(start, steps); // An earlier move may be where it first goes wrong.
      const name = index < OPENING_TILES ? `opening tile ${index + 1}` : `move ${index + 1 - OPENING_TILES}`;
      throw new InputError(`${name}: ${messageOf(error)}`);
    }
  }
  return foreignRecord(start, steps);
}

/** @param {string} event @param {Size} size @param {VerseCodec} codec @returns {Step} */
function verseStep(event, size, codec) {
  if (event.length < codec.eventLength || event.endsWith("\ufffd")) {
    throw new InputError(message("verse-cut-short"));
  }
  let bits = 0;
  for (const digit of event) {
    const value = codec.digits.indexOf(digit);
    if (value < 0) throw new InputError(message("verse-character", { value: quoted(digit) }));
    bits = (bits << 7) | value;
  }
  const { direction, row, column, isFour } = codec.unpack(bits);
  if (row >= size.rows || column >= size.columns) {
    throw new InputError(message("verse-cell", { size: sizeText(size), row: row + 1, column: column + 1 }));
  }
  return { direction, spawn: { cell: row * size.columns + column, tile: isFour ? 4 : 2 } };
}
