// The theme, which is the system's unless the player chooses one, and the reduced motion setting.
import { byId } from "../dom.js";
/** @import { Store } from "../../store/store.js" */

const SYSTEM_DARK = matchMedia("(prefers-color-scheme: dark)");
const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

export function prefersReducedMotion() {
  return REDUCED_MOTION.matches;
}

export class Appearance {
  /** @type {(() => void)[]} */
  #listeners = [];
  #applied = "";
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    SYSTEM_DARK.addEventListener("change", () => this.apply());
    this.apply();
  }

  /** @returns {string} "auto", "light" or "dark" */
  get theme() {
    const theme = this.#store.get("theme");
    return theme === "light" || theme === "dark" ? theme : "auto";
  }

  set theme(theme) {
    this.#store.write("theme", theme);
    this.apply();
  }

  get dark() {
    return document.documentElement.dataset.theme === "dark";
  }

  /** @param {() => void} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /** Take up the stored theme, if it or the system's has changed. */
  apply() {
    const systemTheme = SYSTEM_DARK.matches ? "dark" : "light";
    if (this.#applied === `${this.theme} ${systemTheme}`) return;
    this.#applied = `${this.theme} ${systemTheme}`;
    document.documentElement.dataset.theme = this.theme === "auto" ? systemTheme : this.theme;
    // An installed app's title bar takes this colour.
    byId("theme-colour", HTMLMetaElement).content = getComputedStyle(document.body).backgroundColor;
    for (const listener of this.#listeners) listener();
  }
}
