// From a file that a player brings, Twofold's own or another tool's, to a checked record. This is
// the twin of twofold/records/reading.py, and tests/cases/replays.json holds the two together.
import { InputError, message, messageOf } from "./errors.js";
import { recordFromJson, recordFromObject, recordToObject } from "./record.js";
import { recordFromLog } from "./replay-log.js";
import { isRpl, recordsFromRpl } from "./replay-rpl.js";
import { recordFromVerse } from "./replay-verse.js";
import { FOURS, OPENING_TILES, WINNING_TILE, maxTile } from "./rules.js";
import { Timeline } from "./timeline.js";
/** @import { Board, Step } from "./rules.js" */

/**
 * Read a game in any form (docs/formats.md), and check every move of it. There is one record, unless
 * the replay leaves moves out. Then each unbroken stretch has its own.
 * @param {Uint8Array} bytes
 */
export function readRecords(bytes) {
  return isRpl(bytes) ? recordsFromRpl(bytes) : [recordFromText(bytes)];
}

/** @param {Uint8Array} bytes */
function recordFromText(bytes) {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  if (!text.trim()) throw new InputError("there is no game to read: it is empty");
  if (isRecordText(text)) {
    return recordFromJson(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1 || undefined));
  }
  // 2048verse saves its replays in Latin-1. The last character alone may be UTF-8 cut short.
  const replay = text.slice(0, -1).includes("\ufffd") ? new TextDecoder("windows-1252").decode(bytes) : text;
  const record = recordFromVerse(replay) ?? recordFromLog(text);
  if (record) return record;
  if (text.trimStart().startsWith("{")) return recordFromJson(text); // It names what the object lacks.
  throw new InputError(message("not-a-game"));
}

/** Whether pasted text is meant as a game, even one with a mistake. @param {string} text */
export function isReplayText(text) {
  try {
    return isRecordText(text) || Boolean(recordFromVerse(text) ?? recordFromLog(text));
  } catch (error) {
    return Boolean(messageOf(error));
  }
}

/** @param {string} text */
function isRecordText(text) {
  return text.includes("{") && text.includes('"format"');
}

/** UTF-16 has a byte order mark, or a zero in its first character. @param {Uint8Array} bytes */
function encodingOf([first, second]) {
  if ((first === 0xff && second === 0xfe) || second === 0) return "utf-16le";
  return (first === 0xfe && second === 0xff) || first === 0 ? "utf-16be" : "utf-8";
}

/**
 * A game played elsewhere, with every move checked. It is marked as set up unless it begins with an opening.
 * @param {Board} start @param {Step[]} steps
 */
export function foreignRecord(start, steps) {
  const isOpening = start.cells.filter(Boolean).length === OPENING_TILES && maxTile(start) <= 4;
  const timeline = Timeline.startingAt(start);
  const marks = isOpening ? [] : ["setup"];
  const empty = recordToObject({ timeline, seed: null, fours: FOURS, goal: WINNING_TILE, marks });
  const heading = Object.entries(empty).filter(([key]) => key !== "board" && key !== "score");
  const entries = steps.map(({ direction, spawn }) => [direction, spawn.cell, spawn.tile]);
  return recordFromObject({ ...Object.fromEntries(heading), steps: entries });
}
