// Keys, as directions and named commands. Anything with Ctrl, Alt or Meta belongs to the browser.
/* exported keyName, directionOf, isForControl */
"use strict";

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

/** In lower case. A letter of another alphabet counts as the Latin one in its place. @param {KeyboardEvent} event */
function keyName({ key, code }) {
  const foreign = /^\p{Letter}$/u.test(key) && !/^[a-z]$/i.test(key) && code.startsWith("Key");
  return (foreign ? code.slice("Key".length) : key).toLowerCase();
}

/** @param {KeyboardEvent} event @returns {Direction | undefined} */
function directionOf(event) {
  return STEERING_CODES[event.code] ?? STEERING_NAMES[keyName(event)];
}

/** Whether the browser, or the control that has the focus, has its own use for the key. @param {KeyboardEvent} event */
function isForControl({ target, key, ctrlKey, altKey, metaKey, isComposing }) {
  if (ctrlKey || altKey || metaKey || isComposing) return true;
  // A dialog that has just closed keeps the focus until the next frame.
  if (key === "Escape" || !(target instanceof Element) || target.closest("dialog:not([open])")) return false;
  return usesKey(target, key);
}

/** @param {Element} target @param {string} key */
function usesKey(target, key) {
  if (target.matches("textarea, select, input:not([type=range], [type=radio])")) return true;
  if (target.matches("input") && /^(Arrow|Page|Home|End)/.test(key)) return true;
  return target.matches("button, a") && (key === "Enter" || key === " ");
}
