// A small tile as an HTML element, for lists and the editor.
import { element } from "../dom.js";
import { tileColours, tileLabel } from "./palette.js";

/** @param {number} tile @param {boolean} dark */
export function tileChip(tile, dark) {
  const chip = element("span", { className: "chip" }, tileLabel(tile, 4));
  const { paper, ink } = tileColours(tile, dark);
  Object.assign(chip.style, { background: paper, color: ink });
  return chip;
}
