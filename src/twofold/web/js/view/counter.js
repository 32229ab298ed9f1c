// A number that counts up to its value.
/* exported Counter */
"use strict";

const COUNT_MS = 240;

class Counter {
  #shown = 0;
  #frame = 0;
  #output;

  /** @param {HTMLElement} output */
  constructor(output) {
    this.#output = output;
  }

  /** @param {number} value */
  set(value) {
    cancelAnimationFrame(this.#frame);
    this.#write(value);
  }

  /** @param {number} value */
  countTo(value) {
    const from = this.#shown;
    if (value <= from || prefersStillness()) return this.set(value);
    const startedAt = performance.now();
    const tick = () => {
      const share = Math.min((performance.now() - startedAt) / COUNT_MS, 1);
      this.#write(Math.ceil(from + (value - from) * share));
      if (share < 1) this.#frame = requestAnimationFrame(tick);
    };
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(tick);
  }

  /** @param {number} value */
  #write(value) {
    const text = figure(value);
    this.#shown = value;
    if (this.#output.textContent === text) return;
    this.#output.textContent = text;
    this.#output.style.setProperty("--characters", String(text.length));
  }
}
