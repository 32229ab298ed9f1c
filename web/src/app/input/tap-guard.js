// Makes a double tap do one thing, on every control of every screen, with no help from the screens.
// For a moment a control takes no tap after it has appeared, moved, changed its words or been tapped.
// One that is meant to be tapped again and again, such as Undo, says so with `data-repeats`.

const GUARD_MS = 400;
/** A later click is not that press's: a screen reader may send one with no press at all. */
const LONGEST_TAP_MS = 1000;
const CONTROLS = "button, input, select, textarea, label, summary, a[href]";
const REPEATING = "[data-repeats], select, textarea, input:is([type=radio], [type=range], :not([type]))";

/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();
/** The controls in view after the last change. @type {Map<Element, {words: string, place: string}>} */
let shown = new Map();
let windowSize = "";
/** When the last press began, if it is to be ignored. */
let ignoredAt = -Infinity;

/** Whether the press that is under way came too soon to count as a tap. It may still be a swipe. */
export function isTapIgnored() {
  return performance.now() - ignoredAt < LONGEST_TAP_MS;
}

/** Call once the first screen is up. */
export function guardTaps() {
  shown = findControls();
  windowSize = `${innerWidth} ${innerHeight}`;
  const observer = new MutationObserver(() => {
    guardChangedControls();
    observer.takeRecords(); // The guards' own changes.
  });
  observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  const early = { capture: true };
  addEventListener("pointerdown", notePress, early);
  // Nor may an ignored press move the focus or select text.
  addEventListener("mousedown", (event) => isTapIgnored() && event.preventDefault(), early);
  addEventListener("click", filterClick, early);
}

/**
 * A press on a guarded control falls through to the board or the background, where a browser may still
 * give it to a control nearby. So during any guard, only a press right on another control counts.
 * @param {PointerEvent} event
 */
function notePress({ clientX, clientY }) {
  const control = document.elementFromPoint(clientX, clientY)?.closest(CONTROLS);
  ignoredAt = !control && document.querySelector(".guarded") ? performance.now() : -Infinity;
}

/** A click made by a key has no `detail`. @param {MouseEvent} event */
function filterClick(event) {
  if (!event.detail) return;
  const control = event.target instanceof Element && event.target.closest(CONTROLS);
  if (isTapIgnored()) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (control && !control.matches(REPEATING)) guard(control.closest("label") ?? control);
}

function guardChangedControls() {
  const [before, wasResized] = [shown, windowSize !== `${innerWidth} ${innerHeight}`];
  [shown, windowSize] = [findControls(), `${innerWidth} ${innerHeight}`];
  for (const [control, { words, place }] of shown) {
    const was = before.get(control);
    const hasMoved = place !== was?.place && !wasResized && !control.matches(REPEATING);
    if (words !== was?.words || hasMoved) guard(control);
  }
  // What lay under a control that has gone is new too.
  for (const control of before.keys()) if (!shown.has(control)) guard(control);
}

function findControls() {
  const top = document.querySelector("dialog[open]") ?? document.body;
  const controls = [...top.querySelectorAll(CONTROLS)].filter((control) => control.getClientRects().length);
  return new Map(controls.map((each) => [each, { words: each.textContent, place: placeOf(each) }]));
}

/**
 * Unlike its rectangle, this does not change with scrolling or an animation.
 * @param {Element | null} part
 * @returns {string}
 */
function placeOf(part) {
  if (!(part instanceof HTMLElement)) return "";
  return `${part.offsetLeft} ${part.offsetTop} ${placeOf(part.offsetParent)}`;
}

/**
 * controls.css turns its pointer events off. One that fades in late has the delay in `--unseen-for`.
 * @param {Element} control
 */
function guard(control) {
  const delay = shown.has(control) && parseFloat(getComputedStyle(control).getPropertyValue("--unseen-for"));
  clearTimeout(timers.get(control));
  control.classList.add("guarded");
  timers.set(
    control,
    setTimeout(() => control.classList.remove("guarded"), (delay || 0) + GUARD_MS),
  );
}
