// The player's choices that outlast a game. Every tab reads them from the store.
/* exported Settings, goalAfter */
"use strict";

/**
 * The next game keeps this one's goal, unless this one took it from the day or from another game.
 * @param {Game} game
 * @param {Settings} settings
 */
function goalAfter({ day, origin, goal }, settings) {
  return day || origin ? settings.goal : goal;
}

class Settings {
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** The goal last chosen for a new game. */
  get goal() {
    return unlessInvalid(() => checkedGoal(this.#store.get("settings")?.goal)) ?? WINNING_TILE;
  }

  set goal(goal) {
    this.#store.write("settings", { goal, live: this.live });
  }

  /** Whether live coaching is on. */
  get live() {
    return this.#store.get("settings")?.live === true;
  }

  set live(live) {
    this.#store.write("settings", { goal: this.goal, live });
  }
}
