// Two lists, for rows and columns.
import { MAX_SIDE, MIN_SIDE } from "../../game/notation.js";
import { byId } from "../dom.js";
/** @import { Size } from "../../game/rules.js" */

export class SizePicker {
  #rows;
  #columns;

  /** @param {string} prefix Of the lists' ids. @param {(size: Size) => void} changed */
  constructor(prefix, changed) {
    this.#rows = byId(`${prefix}-rows`, HTMLSelectElement);
    this.#columns = byId(`${prefix}-columns`, HTMLSelectElement);
    for (const list of [this.#rows, this.#columns]) {
      for (let side = MIN_SIDE; side <= MAX_SIDE; side++) list.add(new Option(String(side)));
      list.addEventListener("change", () => changed(this.size));
    }
  }

  /** @returns {Size} */
  get size() {
    return { rows: Number(this.#rows.value), columns: Number(this.#columns.value) };
  }

  set size({ rows, columns }) {
    this.#rows.value = String(rows);
    this.#columns.value = String(columns);
  }
}
