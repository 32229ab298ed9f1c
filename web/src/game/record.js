// The record as JSON: the twin of twofold/records/record_json.py (docs/formats.md).
import { parseBoard } from "./board-text.js";
import { InputError, message, messageOf, quoted } from "./errors.js";
import { Game, checkedGoal } from "./game.js";
import { boardText, checkedFours, checkedSeed, parseSize, sizeText } from "./notation.js";
import { freshSeed } from "./rng.js";
import { DIRECTIONS, OPENING_TILES, WINNING_TILE, chooseSpawn, opening, step } from "./rules.js";
import { Timeline } from "./timeline.js";
/** @import { Position, Step } from "./rules.js" */

/**
 * With no seed, the game was played elsewhere.
 * @typedef {{timeline: Timeline, seed: number | null, fours: number, goal: number, marks: string[]}} GameRecord
 */

const RECORD_FORMAT = "twofold-record";
const RECORD_VERSION = 1;

/** The game's first moves: by default, up to its present one. @param {Game} game @returns {GameRecord} */
export function recordOf(game, moves = game.moves) {
  const { timeline, luck, seeded, goal, marks } = game;
  const seed = seeded ? luck.seed : null;
  return { timeline: timeline.upTo(moves), seed, fours: luck.fours, goal, marks: [...marks] };
}

/** The moves made before the first help, if there was any. @param {Game} game @returns {GameRecord | null} */
export function unaidedRecordOf(game) {
  return game.beforeHelp && { ...recordOf(game, 0), timeline: game.beforeHelp.timeline, marks: [] };
}

/** A new game that holds a record's first moves: by default, all. @param {GameRecord} record */
export function gameOf({ timeline, seed, fours, goal, marks }, moves = timeline.length) {
  const game = new Game({ seed: seed ?? freshSeed(), fours }, timeline.upTo(moves));
  return Object.assign(game, { goal, seeded: seed !== null, marks: new Set(marks) });
}

/** @param {GameRecord} record */
export function recordToJson(record) {
  return `${JSON.stringify(recordToObject(record))}\n`;
}

/** @param {GameRecord} record */
export function recordToObject({ timeline, seed, fours, goal, marks }) {
  const { board, score } = timeline.positionAfter(timeline.length);
  const steps = Array.from({ length: timeline.length }, (_, index) => {
    const { direction, spawn } = timeline.stepAt(index);
    return [direction[0], spawn.cell, spawn.tile];
  });
  return {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    size: sizeText(board),
    fours,
    seed,
    ...(goal === WINNING_TILE ? {} : { goal }),
    marks: marks.toSorted(),
    start: boardText(timeline.start),
    board: boardText(board),
    score,
    steps,
  };
}

/** @param {string} text */
export function recordFromJson(text) {
  let data;
  try {
    data = JSON.parse(text);
  } catch {
    throw new InputError("it is not a Twofold record, or it was cut short: it is not whole JSON");
  }
  return recordFromObject(data);
}

/** Read a record, and check every move and the result that it claims. @param {any} data */
export function recordFromObject(data) {
  checkRecordFormat(data);
  const record = recordHeading(data);
  checkOpening(record);
  /** @type {Position} */
  let position = { board: record.timeline.start, score: 0 };
  for (const [index, entry] of listField(data, "steps").entries()) {
    try {
      const turn = checkedTurn(record, position, parseStep(entry), index);
      record.timeline.put(index, turn);
      position = turn.after;
    } catch (error) {
      throw new InputError(`move ${index + 1}: ${messageOf(error)}`);
    }
  }
  checkClaims(data, position, record.timeline.length);
  return record;
}

/** @param {any} data */
function checkRecordFormat(data) {
  if (data?.format !== RECORD_FORMAT) {
    throw new InputError(`it is not a Twofold record: it has no "format": "${RECORD_FORMAT}"`);
  }
  if (data.version !== RECORD_VERSION) {
    throw new InputError(
      `it has version ${quoted(data.version)}, and this page reads version ${RECORD_VERSION}`,
    );
  }
}

/** @param {Record<string, unknown>} data @param {string} name */
function textField(data, name) {
  if (typeof data[name] === "string") return data[name];
  throw new InputError(`its "${name}" is missing, or is not text`);
}

/** @param {Record<string, unknown>} data @param {string} name @returns {unknown[]} */
function listField(data, name) {
  if (Array.isArray(data[name])) return data[name];
  throw new InputError(`its "${name}" is missing, or is not a list`);
}

/** The record with no steps yet. @param {Record<string, unknown>} data @returns {GameRecord} */
function recordHeading(data) {
  const start = parseBoard(textField(data, "start"));
  if (sizeText(parseSize(textField(data, "size"))) !== sizeText(start)) {
    throw new InputError(`its size is not that of its ${sizeText(start)} start`);
  }
  const marks = listField(data, "marks");
  if (!marks.every((mark) => typeof mark === "string")) throw new InputError('its "marks" must be words');
  const seed = (data.seed ?? null) === null ? null : checkedSeed(data.seed);
  const goal = checkedGoal(data.goal ?? WINNING_TILE);
  return { timeline: Timeline.startingAt(start), seed, fours: checkedFours(data.fours), goal, marks };
}

/** @param {number} tile @param {number} fours */
function spawnable(tile, fours) {
  return (tile === 2 && fours < 1) || (tile === 4 && fours > 0);
}

/** @param {GameRecord} record */
function checkOpening({ timeline: { start }, seed, fours, marks }) {
  const tiles = start.cells.filter(Boolean);
  const opens =
    seed === null
      ? tiles.length === OPENING_TILES && tiles.every((tile) => spawnable(tile, fours))
      : boardText(start) === boardText(opening(start, { seed, fours }));
  if (!opens && !marks.includes("setup")) {
    throw new InputError(message("bad-opening", { board: boardText(start), mark: quoted("setup") }));
  }
}

/** @param {unknown} entry @returns {Step} */
function parseStep(entry) {
  const [word, cell, tile] = Array.isArray(entry) && entry.length === 3 ? entry : [];
  const spelling = typeof word === "string" ? word.trim().toLowerCase() : "";
  const direction = DIRECTIONS.find((name, number) => [name, name[0], String(number)].includes(spelling));
  if (direction && Number.isInteger(cell) && (tile === 2 || tile === 4))
    return { direction, spawn: { cell, tile } };
  throw new InputError(message("not-a-step", { value: quoted(entry) }));
}

/** @param {GameRecord} record @param {Position} before @param {Step} claimed @param {number} index */
function checkedTurn({ seed, fours }, before, { direction, spawn }, index) {
  const turn = step(before, direction, (afterstate) => {
    if (afterstate.cells[spawn.cell] !== 0) throw new InputError(`cell ${spawn.cell} is not an empty cell`);
    if (!spawnable(spawn.tile, fours)) throw new InputError(message("bad-spawn", { tile: spawn.tile }));
    const drawn = seed === null ? null : chooseSpawn(afterstate, { seed, fours }, OPENING_TILES + index);
    if (!drawn || (drawn.cell === spawn.cell && drawn.tile === spawn.tile)) return spawn;
    throw new InputError(message("wrong-spawn", { seed, ...drawn, claimed: spawn.tile, at: spawn.cell }));
  });
  if (!turn) throw new InputError(message("moves-nothing", { direction, board: boardText(before.board) }));
  return turn;
}

/** @param {Record<string, unknown>} data @param {Position} last @param {number} moves */
function checkClaims(data, { board, score }, moves) {
  // Merges may pass the largest tile that can be typed, so the text is compared before it is read.
  const isBoard = (/** @type {string} */ text) =>
    text === boardText(board) || boardText(parseBoard(text)) === boardText(board);
  if ("board" in data && !isBoard(textField(data, "board"))) {
    throw new InputError(message("wrong-board", { move: moves, board: boardText(board) }));
  }
  if ("score" in data && data.score !== score) {
    throw new InputError(message("wrong-score", { move: moves, score, claimed: quoted(data.score) }));
  }
}
