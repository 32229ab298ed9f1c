// Swipes and taps, by finger, pen or mouse.
import { isTapIgnored } from "./tap-guard.js";
/** @import { Direction } from "../../game/rules.js" */
/** @import { Spot } from "../view/motion.js" */

const SWIPE_PX = 24;

/** @param {number} across @param {number} down @returns {Direction} */
function swipeDirection(across, down) {
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}

/** @param {Event} event */
function isOnButton({ target }) {
  return target instanceof Element && target.closest("button") !== null;
}

/**
 * A swipe counts as soon as it is long enough, and once. A shorter one is a tap, unless it is on a button.
 * @param {HTMLElement} surface
 * @param {{swipe: (direction: Direction) => void, tap: (point: Spot) => void}} handlers
 */
export function watchSwipes(surface, { swipe, tap }) {
  /** @type {PointerEvent | null} */
  let press = null;
  let canTap = false;
  let swiped = false;

  /** @param {PointerEvent} event */
  function follow(event) {
    if (event.pointerId !== press?.pointerId) return;
    const [across, down] = [event.clientX - press.clientX, event.clientY - press.clientY];
    const point = { x: press.clientX, y: press.clientY };
    const far = Math.hypot(across, down) >= SWIPE_PX;
    if (!far && event.type !== "pointerup") return;
    press = null;
    swiped = far;
    if (far) swipe(swipeDirection(across, down));
    else if (canTap) tap(point);
  }

  surface.addEventListener("pointerdown", (event) => {
    swiped = false;
    canTap = !isOnButton(event) && !isTapIgnored();
    press = event.isPrimary && event.button === 0 ? event : null;
  });
  // A mouse that swipes within one button clicks it too.
  surface.addEventListener("click", (event) => swiped && event.detail && event.stopPropagation(), true);
  // Left to the browser, a fast swipe starts a fling, though nothing scrolls, and the next tap only stops it.
  // A finger that wobbles on a button must still click it.
  surface.addEventListener(
    "touchmove",
    (event) => event.cancelable && (swiped || !isOnButton(event)) && event.preventDefault(),
    { passive: false },
  );
  addEventListener("pointermove", follow);
  addEventListener("pointerup", follow);
  addEventListener("pointercancel", () => (press = null));
}
