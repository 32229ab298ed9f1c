// Swipes and taps, by finger, pen or mouse.
/* exported watchSwipes */
"use strict";

const SWIPE_PX = 24;

/**
 * A swipe counts as soon as it is long enough, and once. A shorter flick is a tap.
 * @param {HTMLElement} surface
 * @param {{swipe: (direction: Direction) => void, tap: (point: Spot) => void}} handlers
 */
function watchSwipes(surface, { swipe, tap }) {
  /** @type {PointerEvent | null} */
  let press = null;

  /** @param {PointerEvent} event */
  function follow(event) {
    if (event.pointerId !== press?.pointerId) return;
    const [across, down] = [event.clientX - press.clientX, event.clientY - press.clientY];
    const point = { x: press.clientX, y: press.clientY };
    const far = Math.hypot(across, down) >= SWIPE_PX;
    if (!far && event.type !== "pointerup") return;
    press = null;
    if (!far) tap(point);
    else if (Math.abs(across) > Math.abs(down)) swipe(across > 0 ? "right" : "left");
    else swipe(down > 0 ? "down" : "up");
  }

  surface.addEventListener("pointerdown", (event) => {
    const onButton = event.target instanceof Element && event.target.closest("button");
    press = event.isPrimary && event.button === 0 && !onButton ? event : null;
  });
  addEventListener("pointermove", follow);
  addEventListener("pointerup", follow);
  addEventListener("pointercancel", () => (press = null));
}
