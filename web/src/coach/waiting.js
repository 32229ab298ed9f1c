// Waits that end. Every wait on a server, for an answer or for a file, goes through `whileAnswering`.
import { InputError } from "../game/errors.js";

/** The server did not answer. */
export class ServerGoneError extends InputError {
  constructor() {
    super("the server does not answer");
  }
}

/** @returns {never} */
export function throwServerGone() {
  throw new ServerGoneError();
}

/** The server is there, but is past one of its limits, or too slow. */
export class ServerBusyError extends InputError {}

/** How often a server is pinged during a wait, and how long it has to reply. */
const PING = { everyMs: 2000, withinMs: 8000 };

/**
 * What `work` gives, unless the signal is aborted first.
 * @template Value
 * @param {Promise<Value>} work @param {AbortSignal} [signal] @returns {Promise<Value>}
 */
export function unlessAborted(work, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}

/**
 * What `work` gives, unless the server falls silent, the limit passes or the signal is aborted.
 * An answer may rightly take long, so pings tell a slow server from one that has stopped.
 * @template Value
 * @param {(signal: AbortSignal) => Promise<Value>} work Its signal is aborted when the wait ends.
 * @param {{limitMs: number, signal?: AbortSignal, send?: typeof fetch}} options
 */
export async function whileAnswering(work, { limitMs, signal, send = fetch }) {
  const wait = new AbortController();
  const tooSlow = () => wait.abort(new ServerBusyError(`the server took over ${limitMs / 1000} seconds`));
  const limit = setTimeout(tooSlow, limitMs);
  let timer = setTimeout(ping, PING.everyMs);
  async function ping() {
    timer = setTimeout(() => wait.abort(new ServerGoneError()), PING.withinMs);
    // The offline copy answers no HEAD. If there is no connection at all, `work` fails by itself.
    await send("index.html", { method: "HEAD", cache: "no-store", signal: wait.signal }).catch(() => {});
    clearTimeout(timer);
    if (!wait.signal.aborted) timer = setTimeout(ping, PING.everyMs);
  }
  try {
    return await unlessAborted(unlessAborted(work(wait.signal), wait.signal), signal);
  } finally {
    wait.abort();
    clearTimeout(limit);
    clearTimeout(timer);
  }
}
