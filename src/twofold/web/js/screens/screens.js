// One screen at a time has the stage and the input: play, replay, review or the editor.
/* exported Screens */
"use strict";

/**
 * @typedef {object} GameScreen
 * @property {string} name Elements whose `data-screen` lists it are shown.
 * @property {() => void} enter
 * @property {() => void} [leave]
 * @property {(direction: Direction) => void} steer
 * @property {(point: Spot) => void} [tap]
 * @property {Record<string, () => void>} keys By `keyName`.
 */

/** Holding any other command down must not do it over and over. */
const REPEATING_KEYS = new Set(["u", "z", "y"]);

/** The key that closed a dialog counts too, or P would pause again at once. @param {KeyboardEvent} event */
function isForDialog(event) {
  return event.defaultPrevented || document.querySelector("dialog[open]") !== null;
}

class Screens {
  /** @type {GameScreen | null} */
  current = null;
  /** Keys that work on every screen. @type {Record<string, () => void>} */
  keys = {};
  /** @type {(() => void)[]} */
  #listeners = [];
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    addEventListener("keydown", (event) => this.#press(event));
    watchSwipes(byId("stage"), {
      swipe: (direction) => this.current?.steer(direction),
      tap: (point) => this.current?.tap?.(point),
    });
  }

  /** @param {() => void} listener Told before any screen opens. */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /** @param {GameScreen} screen */
  open(screen) {
    const changed = this.current !== null && this.current !== screen;
    for (const listener of this.#listeners) listener();
    this.current?.leave?.();
    this.current = screen;
    for (const part of document.querySelectorAll("[data-screen]")) {
      part.toggleAttribute("hidden", !part.matches(`[data-screen~="${screen.name}"]`));
    }
    document.body.className = `on-${screen.name}`;
    hideNotice();
    screen.enter();
    if (changed) byId("board").focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (!this.current || isForControl(event) || isForDialog(event)) return;
    const direction = directionOf(event);
    const name = keyName(event);
    const command = this.current.keys[name] ?? this.keys[name];
    if (!direction && !command) return;
    event.preventDefault();
    if (direction && event.shiftKey) this.#stage.explore(direction);
    else if (direction) this.current.steer(direction);
    else if (!event.repeat || REPEATING_KEYS.has(name)) command();
  }
}
