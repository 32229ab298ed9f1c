// The player's choices that outlast a game. Every tab reads them from the store.
import { unlessInvalid } from "../game/errors.js";
import { checkedGoal } from "../game/game.js";
import { WINNING_TILE } from "../game/rules.js";
/** @import { Store } from "./store.js" */

export class Settings {
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** The goal of new games. A link's or a resumed game's goal does not change it. */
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
