// Decides who has the keyboard. It is the board's, unless a dialog is open, the player is typing in a
// field, or they reached a control with Tab. Clicking a control never gives it the keyboard.
import { byId } from "../dom.js";

const TEXT_FIELD = "textarea, input:not([type=range], [type=radio], [type=checkbox], [type=file])";
const LIST_KEYS = /^(Arrow|Page|Home$|End$|Enter$| $|\d$)/;

/** Whether the focus was last moved by a mouse or a finger. */
let focusedByPointer = false;
/** The control that took the last key, if no other input has come since. @type {EventTarget | null} */
let keyedControl = null;

export function isDialogOpen() {
  return document.querySelector("dialog[open]") !== null;
}

export function focusBoard() {
  if (isDialogOpen()) return;
  byId("board").focus({ preventScroll: true });
  focusedByPointer = false;
}

/** Whether the browser, or the focused control, has its own use for the key. @param {KeyboardEvent} event */
export function isForControl({ target, key, ctrlKey, altKey, metaKey, isComposing }) {
  if (ctrlKey || altKey || metaKey || isComposing) return true;
  // A dialog that has just closed keeps the focus until the next frame.
  if (!(target instanceof Element) || target.closest("dialog:not([open])")) return false;
  return target.matches(TEXT_FIELD) || (!focusedByPointer && usesKey(target, key));
}

/** A scrubber uses none: its screen steps it. @param {Element} control @param {string} key */
function usesKey(control, key) {
  if (control.matches("select, input[type=radio]")) return LIST_KEYS.test(key);
  return control.matches("button, a") && (key === "Enter" || key === " ");
}

export function watchFocus() {
  const early = { capture: true };
  addEventListener("pointerdown", () => ([focusedByPointer, keyedControl] = [true, null]), early);
  addEventListener("keydown", noteKey, early);
  // Before the control acts, so that a dialog which it opens gives the focus back to the board.
  addEventListener("click", noteClick, early);
  addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement && target !== keyedControl) focusBoard();
  });
}

/** @param {KeyboardEvent} event */
function noteKey(event) {
  const { key, target } = event;
  keyedControl = target;
  if (key === "Tab") focusedByPointer = false;
  byId("board").classList.toggle("tabbed", key === "Tab"); // Its focus ring is not for every game.
  if (key !== "Escape" || isDialogOpen() || !(target instanceof Element) || !target.matches(TEXT_FIELD))
    return;
  event.preventDefault(); // It leaves the field, and not the screen as well.
  focusBoard();
}

/** A click made by a key has no `detail`. @param {MouseEvent} event */
function noteClick({ target, detail }) {
  if (!detail || !(target instanceof Element) || target.closest("dialog")) return;
  // A list would close if it lost the focus; it gives it up with its change, or the next key.
  if (!target.closest(`select, ${TEXT_FIELD}, label.field`)) focusBoard();
}
