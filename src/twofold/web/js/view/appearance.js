// Light or dark, and whether things may move: the system's choice, unless the player makes one.
/* exported Appearance, prefersStillness */
"use strict";

const SYSTEM_DARK = matchMedia("(prefers-color-scheme: dark)");
const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

function prefersStillness() {
  return REDUCED_MOTION.matches;
}

class Appearance {
  /** @type {(() => void)[]} */
  #listeners = [];
  #vault;

  /** @param {Vault} vault */
  constructor(vault) {
    this.#vault = vault;
    SYSTEM_DARK.addEventListener("change", () => this.#apply());
    this.#apply();
  }

  /** @returns {string} "auto", "light" or "dark" */
  get theme() {
    return this.#vault.readIfSound("theme") ?? "auto";
  }

  set theme(theme) {
    this.#vault.write("theme", theme);
    this.#apply();
  }

  get dark() {
    return document.documentElement.dataset.theme === "dark";
  }

  /** @param {() => void} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  #apply() {
    const systemTheme = SYSTEM_DARK.matches ? "dark" : "light";
    document.documentElement.dataset.theme = this.theme === "auto" ? systemTheme : this.theme;
    for (const listener of this.#listeners) listener();
  }
}
