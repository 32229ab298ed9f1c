// Keys, as directions and named commands.
/** @import { Direction } from "../../game/rules.js" */

/** By position, so that they are the same four keys on AZERTY. @type {Record<string, Direction>} */
const STEERING_CODES = { KeyW: "up", KeyS: "down", KeyA: "left", KeyD: "right" };

/** @type {Record<string, Direction>} */
const STEERING_NAMES = {
  arrowup: "up",
  arrowdown: "down",
  arrowleft: "left",
  arrowright: "right",
  k: "up",
  j: "down",
  h: "left",
  l: "right",
};

/**
 * In lower case. A letter of another alphabet counts as the Latin one in its place.
 * @param {KeyboardEvent} event
 */
export function keyName({ key, code }) {
  const foreign = /^\p{Letter}$/u.test(key) && !/^[a-z]$/i.test(key) && code.startsWith("Key");
  return (foreign ? code.slice("Key".length) : key).toLowerCase();
}

/** @param {KeyboardEvent} event @returns {Direction | undefined} */
export function directionOf(event) {
  return STEERING_CODES[event.code] ?? STEERING_NAMES[keyName(event)];
}
