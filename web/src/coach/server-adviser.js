// Advice from `twofold web` (docs/server.md), which has the tables and the finer weights.
import { InputError } from "../game/errors.js";
import { boardText } from "../game/notation.js";
import { recordToJson } from "../game/record.js";
/** @import { GameRecord } from "../game/record.js" */
/** @import { Board, Direction } from "../game/rules.js" */
/** @import { AskOptions, HintJson, JudgeOptions, JudgedMoveJson, MoveOptions, ReviewUpdate } from "./answers.js" */

/** The server did not answer. */
export class ServerGoneError extends InputError {
  constructor() {
    super("the server does not answer. Is twofold web still running?");
  }
}

/** The server is there, but a request was past one of its limits. */
export class ServerBusyError extends InputError {}

/** @returns {never} */
function throwServerGone() {
  throw new ServerGoneError();
}

export class ServerAdviser {
  #fetch;

  /** @param {typeof fetch} send */
  constructor(send) {
    this.#fetch = send;
  }

  /** @param {Board} board @param {AskOptions} options @returns {Promise<HintJson>} */
  hint(board, { goal, signal }) {
    return this.#get("hint", { board: boardText(board), goal }, signal);
  }

  /** @param {Board} board @param {Direction} move @param {JudgeOptions} options @returns {Promise<JudgedMoveJson>} */
  judge(board, move, { goal, score, instead, signal }) {
    return this.#get("judge", { board: boardText(board), move, goal, score, instead }, signal);
  }

  /** @param {Board} board @param {MoveOptions} options @returns {Promise<{move: Direction | null}>} */
  move(board, { bot, signal }) {
    return this.#get("best", { board: boardText(board), bot }, signal);
  }

  /** @param {AbortSignal} signal @returns {Promise<any>} */
  async drills(signal) {
    return (await this.#get("drills", {}, signal)).drills;
  }

  /** A drill's start, or what comes of a move. @param {Record<string, unknown>} fields @param {AbortSignal} signal @returns {Promise<any>} */
  drill(fields, signal) {
    return this.#get("drill", fields, signal);
  }

  /** @param {GameRecord} record @param {AskOptions} options @returns {AsyncGenerator<ReviewUpdate>} */
  async *review(record, { goal, signal }) {
    const { body } = await this.#request(
      "review",
      { goal },
      { method: "POST", body: recordToJson(record), signal },
    );
    const reader = (body ?? throwServerGone()).pipeThrough(new TextDecoderStream()).getReader();
    try {
      for (let unfinished = ""; ;) {
        const { done, value } = await reader.read().catch(throwServerGone);
        const lines = (done ? throwServerGone() : unfinished + value).split("\n");
        unfinished = lines.pop() ?? "";
        for (const part of lines.map((line) => JSON.parse(line))) {
          if (part.error) throw new ServerBusyError(part.error);
          yield part;
          if (part.review) return;
        }
      }
    } finally {
      reader.cancel().catch(() => {}); // The server stops when its reader leaves.
    }
  }

  /** @param {string} path @param {Record<string, unknown>} fields @param {AbortSignal} [signal] */
  async #get(path, fields, signal) {
    return (await this.#request(path, fields, { signal })).json().catch(throwServerGone);
  }

  /** @param {string} path @param {Record<string, unknown>} fields @param {RequestInit} options */
  async #request(path, fields, options) {
    const given = Object.entries(fields).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
    const send = this.#fetch;
    const response = await send(`api/${path}?${new URLSearchParams(given)}`, options).catch(throwServerGone);
    if (response.ok) return response;
    const reason = await response.text().catch(throwServerGone);
    if (response.status === 400) throw new InputError(reason);
    // Any other status comes from whatever has taken the server's place.
    throw [408, 413, 429, 500, 503].includes(response.status)
      ? new ServerBusyError(reason)
      : new ServerGoneError();
  }
}
