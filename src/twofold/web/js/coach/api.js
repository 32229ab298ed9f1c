// Requests to the server (docs/server.md). A refusal, or no answer, is an InputError.
/* exported fetchHint, fetchMove, fetchRecord, fetchReview */
"use strict";

/** @typedef {{unit: "chance" | "points", label: string}} Scale */
/** @typedef {{best: Direction | null, shown: Partial<Record<Direction, string>>}} Advice */
/**
 * @typedef {object} Judgement
 * @property {number} number From 1.
 * @property {Direction} played
 * @property {Direction} best
 * @property {"best" | "good" | "inaccuracy" | "mistake" | "blunder" | null} verdict
 *   null if the coach only ranks the moves.
 * @property {Advice["shown"]} shown
 * @property {boolean} unlucky
 * @property {number} before The position's value before the move.
 * @property {number} after Its value after the new tile.
 * @property {string} text
 */
/**
 * @typedef {object} Conclusion
 * @property {number | null} accuracy
 * @property {string} summary
 * @property {Scale} scale
 * @property {{number: number} | null} decisive The move that lost the game.
 */
/** @typedef {{moves?: Judgement[], scale?: Scale, review?: Conclusion, error?: string}} ReviewPart */

/** @returns {never} */
function throwNoAnswer() {
  throw new InputError("the server does not answer. Is twofold web still running?");
}

/** @param {string} path @param {RequestInit} options */
async function request(path, options) {
  const response = await fetch(path, options).catch(throwNoAnswer);
  if (!response.ok) throw new InputError(await response.text().catch(throwNoAnswer));
  return response;
}

/** @param {Board} board @param {AbortSignal} signal @returns {Promise<Advice & {scale: Scale}>} */
async function fetchHint(board, signal) {
  const query = new URLSearchParams({ board: boardText(board) });
  return (await request(`api/hint?${query}`, { signal })).json().catch(throwNoAnswer);
}

/** @param {Board} board @param {string} bot @param {AbortSignal} signal @returns {Promise<Direction>} */
async function fetchMove(board, bot, signal) {
  const query = new URLSearchParams({ board: boardText(board), bot });
  return (await (await request(`api/best?${query}`, { signal })).json().catch(throwNoAnswer)).move;
}

/** Any game that the server can read, byte for byte as it came. @param {Blob} body */
async function fetchRecord(body) {
  const response = await request("api/record", { method: "POST", body });
  return recordFromJson(await response.text().catch(throwNoAnswer));
}

/**
 * Each part as it is judged, up to the conclusion.
 * @param {GameRecord} record
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<ReviewPart>}
 */
async function* fetchReview(record, signal) {
  const response = await request("api/review", { method: "POST", body: recordToJson(record), signal });
  let concluded = false;
  for await (const line of linesIn(response)) {
    /** @type {ReviewPart} */
    const part = JSON.parse(line);
    if (part.error) throw new InputError(part.error);
    concluded = Boolean(part.review);
    yield part;
  }
  if (!concluded) throwNoAnswer();
}

/** @param {Response} response */
async function* linesIn({ body }) {
  const reader = (body ?? throwNoAnswer()).pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (;;) {
    const { done, value } = await reader.read().catch(throwNoAnswer);
    if (done) return;
    const lines = (unfinished + value).split("\n");
    unfinished = lines.pop() ?? "";
    yield* lines;
  }
}
