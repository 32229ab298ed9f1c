// The one source of hints, verdicts, bots' moves and reviews. It asks the server if there is one, and
// otherwise, or when that fails, the page's own engine. Each answer says which it came from.
import { InputError } from "../game/errors.js";
import { PAGE_OFFER, PageAdviser } from "./page-adviser.js";
import { ServerAdviser, ServerBusyError, ServerGoneError } from "./server-adviser.js";
import { EngineClient } from "./worker-client.js";
/** @import { PageWeights } from "../engine/engine.js" */
/** @import { SearchOptions } from "../engine/search.js" */
/** @import { GameRecord } from "../game/record.js" */
/** @import { Board, Direction } from "../game/rules.js" */
/** @import { AskOptions, JudgeOptions, MoveOptions, Offer, ReviewUpdate, Source } from "./answers.js" */
/** @import { WorkerLike } from "./worker-client.js" */

/**
 * @typedef {object} AdviserStatus
 * @property {Source | null} source Who would answer now, or null if the coach is missing.
 * @property {"loading" | "ready" | "failed"} weights
 * @property {string} problem Why the weights failed.
 */
/**
 * What the adviser needs of a browser.
 * @typedef {object} AdviserHost
 * @property {() => Promise<PageWeights>} loadWeights
 * @property {(weights: PageWeights) => WorkerLike} startWorker
 * @property {typeof fetch} fetch
 * @property {number} patience Milliseconds until the page answers in place of a slow server.
 * @property {number} retryAfter Milliseconds for which a server that has gone is not asked.
 */

/** What `work` gives, unless the signal is aborted first. @template Value @param {Promise<Value>} work @param {AbortSignal} [signal] @returns {Promise<Value>} */
function unlessAborted(work, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}

export class Adviser {
  /** @type {(() => void)[]} */
  #listeners = [];
  /** @type {Promise<PageAdviser> | null} */
  #page = null;
  /** @type {AdviserStatus["weights"]} */
  #weights = "loading";
  #problem = "";
  /** @type {number | null} When the server last failed to answer, unless it has answered since. */
  #goneAt = null;
  #served;
  #server;
  #host;

  /** @param {Offer | null} served @param {Pick<AdviserHost, "loadWeights" | "startWorker">} host */
  constructor(served, host) {
    this.#host = { fetch, patience: 2000, retryAfter: 5000, ...host };
    this.#served = served;
    this.#server = new ServerAdviser(this.#host.fetch);
  }

  /** @returns {AdviserStatus} */
  get status() {
    const fallback = this.#weights === "failed" ? null : "page";
    const source = this.#served && this.#goneAt === null ? "server" : fallback;
    return { source, weights: this.#weights, problem: this.#problem };
  }

  /** The bots that can play now. */
  get offer() {
    return (this.#goneAt === null && this.#served) || PAGE_OFFER;
  }

  /** @param {() => void} listener Called when the status or the offer has changed. */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /** Begin to load the weights, or try again if that failed. Even with a server, as it may go. */
  start() {
    if (this.#weights === "failed") {
      this.#page = null;
      this.#setWeights("loading");
    }
    this.#pageAdviser();
  }

  /** @param {Board} board @param {AskOptions} options */
  hint(board, options = {}) {
    return this.#ask((adviser, signal) => adviser.hint(board, { ...options, signal }), options.signal);
  }

  /** @param {Board} board @param {Direction} move @param {JudgeOptions} options */
  judge(board, move, options = {}) {
    return this.#ask((adviser, signal) => adviser.judge(board, move, { ...options, signal }), options.signal);
  }

  /** The page's engine's own analysis, even with a server. @param {Board} board @param {SearchOptions} options */
  async search(board, options) {
    return (await this.#pageAdviser()).search(board, options);
  }

  /**
   * `bot` in the answer is the one that moved. The server may take its time, as some bots build a table first.
   * @param {Board} board @param {MoveOptions} options
   */
  move(board, { bot = this.offer.bot, signal } = {}) {
    return this.#ask(
      async (adviser) => ({ bot, ...(await adviser.move(board, { bot, signal })) }),
      signal,
      false,
    );
  }

  /**
   * If the server fails midway the page starts over, with a new `total`.
   * @param {GameRecord} record @param {AskOptions} options @returns {AsyncGenerator<ReviewUpdate>}
   */
  async *review(record, { goal, signal } = {}) {
    const begin = async (/** @type {PageAdviser | ServerAdviser} */ adviser, limit = signal) => {
      const parts = adviser.review(record, { goal, signal: limit });
      return { parts, first: (await parts.next()).value };
    };
    let { parts, first, source } = await this.#ask(begin, signal);
    try {
      yield { ...first, source };
      for (;;) {
        try {
          const { done, value } = await unlessAborted(parts.next(), signal);
          if (done) return;
          yield value;
        } catch (error) {
          ({ parts, first } = await begin(await this.#inPlaceOfServer(error, signal)));
          yield { ...first, source: (source = "page") };
        }
      }
    } finally {
      parts.return(undefined).catch(() => {});
    }
  }

  /**
   * @template {object} Answer
   * @param {(adviser: PageAdviser | ServerAdviser, signal?: AbortSignal) => Promise<Answer>} question
   * @param {AbortSignal} [signal]
   * @param {boolean} isUrgent Whether the page may answer for a server that is only slow or busy.
   * @returns {Promise<Answer & {source: Source}>}
   */
  async #ask(question, signal, isUrgent = true) {
    signal?.throwIfAborted();
    let page;
    if (this.#mayAskServer()) {
      try {
        return { ...(await this.#askServer(question, signal, isUrgent)), source: "server" };
      } catch (error) {
        if (!isUrgent && error instanceof ServerBusyError) throw error;
        page = await this.#inPlaceOfServer(error, signal);
      }
    }
    page ??= await unlessAborted(this.#pageAdviser(), signal);
    return { ...(await unlessAborted(question(page), signal)), source: "page" };
  }

  #mayAskServer() {
    const isDue = this.#goneAt === null || performance.now() - this.#goneAt >= this.#host.retryAfter;
    return Boolean(this.#served) && (isDue || this.#weights === "failed");
  }

  /**
   * @template Answer
   * @param {(adviser: ServerAdviser, signal: AbortSignal) => Promise<Answer>} question
   * @param {AbortSignal | undefined} signal
   * @param {boolean} isUrgent
   */
  async #askServer(question, signal, isUrgent) {
    const request = new AbortController();
    const giveUp = () =>
      this.#weights === "ready" && request.abort(new ServerBusyError("the server is slow"));
    const timer = isUrgent ? setInterval(giveUp, this.#host.patience) : undefined;
    try {
      const asked = unlessAborted(question(this.#server, request.signal), request.signal);
      const answer = await unlessAborted(asked, signal);
      this.#setGoneAt(null);
      return answer;
    } catch (error) {
      request.abort();
      throw error;
    } finally {
      clearInterval(timer);
    }
  }

  /** The page's adviser, if this error is the server's own failure. Any other is thrown on. @param {unknown} error @param {AbortSignal} [signal] */
  async #inPlaceOfServer(error, signal) {
    signal?.throwIfAborted();
    if (error instanceof ServerGoneError) this.#setGoneAt(performance.now());
    else if (!(error instanceof ServerBusyError)) throw error;
    const page = this.#pageAdviser().catch(() => Promise.reject(error));
    return unlessAborted(page, signal);
  }

  #pageAdviser() {
    if (!this.#page) {
      this.#page = this.#load();
      this.#page.catch(() => {}); // The status tells of it, and so does each question.
    }
    return this.#page;
  }

  async #load() {
    try {
      const engine = await EngineClient.start(await this.#host.loadWeights(), this.#host.startWorker);
      this.#setWeights("ready");
      return new PageAdviser(engine);
    } catch (error) {
      // A damaged script, or a browser that allows no worker, may throw anything.
      const problem =
        error instanceof InputError ? error.message : `the page’s engine could not start (${error})`;
      this.#setWeights("failed", problem);
      throw new InputError(problem);
    }
  }

  /** @param {AdviserStatus["weights"]} weights */
  #setWeights(weights, problem = "") {
    [this.#weights, this.#problem] = [weights, problem];
    for (const listener of this.#listeners) listener();
  }

  /** @param {number | null} time */
  #setGoneAt(time) {
    const hasChanged = (time === null) !== (this.#goneAt === null);
    this.#goneAt = time;
    if (hasChanged) for (const listener of this.#listeners) listener();
  }
}
