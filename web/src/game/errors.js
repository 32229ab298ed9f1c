// Errors that a player can cause. The message is one line that names the cause.
import MESSAGES from "../../../src/twofold/data/errors.json" with { type: "json" };

export class InputError extends Error {}

/**
 * A message that Python shows too, with its blanks filled in.
 * @param {string} name A key of errors.json.
 * @param {Record<string, unknown>} words
 */
export function message(name, words = {}) {
  return fillBlanks(/** @type {Record<string, string>} */ (MESSAGES)[name], words);
}

/** @param {string} template @param {Record<string, unknown>} words */
export function fillBlanks(template, words) {
  return template.replace(/\{(\w+)\}/g, (_, blank) => String(words[blank]));
}

/** A player's value, short enough for a message. @param {unknown} value */
export function quoted(value) {
  const text =
    JSON.stringify(value, (key, item) => (key && typeof item === "object" ? "…" : item)) ?? "nothing";
  return text.length <= 40 ? text : `${text.slice(0, 39)}…`;
}

/** The message of an InputError. Anything else is a bug, and is thrown on. @param {unknown} error */
export function messageOf(error) {
  if (error instanceof InputError) return error.message;
  throw error;
}

/**
 * What `read` returns, or null if it throws an InputError.
 * @template Value
 * @param {() => Value} read
 */
export function unlessInvalid(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}
