// Stops a tap from landing on a control that has only just appeared, as the second of a double tap would.

const GUARD_MS = 400;

/** @type {Map<Element, number>} */
const guardTimers = new Map();

/**
 * For a moment, the controls in `part` take no taps or clicks. Keys and swipes still work.
 * @param {Element} part
 * @param {number} delay Milliseconds until the part can be seen.
 */
export function guardTaps(part, delay = 0) {
  clearTimeout(guardTimers.get(part));
  part.classList.add("guarded"); // controls.css turns their pointer events off.
  guardTimers.set(
    part,
    setTimeout(() => part.classList.remove("guarded"), delay + GUARD_MS),
  );
}

/** @param {EventTarget | null} target */
export function isGuarded(target) {
  return target instanceof Element && target.closest(".guarded") !== null;
}

/** A guarded press must not move the focus or select text either. */
export function watchGuardedTaps() {
  addEventListener("mousedown", (event) => isGuarded(event.target) && event.preventDefault());
}
