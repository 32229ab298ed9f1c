// The colours of tiles. Each is a square of paper whose folded corner shows the colour it becomes.
import { WINNING_TILE } from "../../game/rules.js";

/** @typedef {{paper: string, ink: string, fold: string, edge: string | null}} TileColours */

export const DARK_INK = "#1b1a33";
export const LIGHT_INK = "#ffffff";
const PAPER_PAST_2048 = "#17162e";

/** Paper and ink from 2 up to 2048: cool to warm. */
const COLOURS_TO_2048 = [
  ["#ffffff", DARK_INK],
  ["#aeebd5", DARK_INK],
  ["#4fcbbf", DARK_INK],
  ["#5cb4f2", DARK_INK],
  ["#3c62dd", LIGHT_INK],
  ["#7443d4", LIGHT_INK],
  ["#b833a4", LIGHT_INK],
  ["#d42f5b", LIGHT_INK],
  ["#fb7c4f", DARK_INK],
  ["#fdab3d", DARK_INK],
  ["#ffdc42", DARK_INK],
];

/** In the dark, the smallest tiles must not be the brightest things on the board. */
const DARK_THEME_COLOURS = [
  ["#474869", LIGHT_INK],
  ["#2c6b70", LIGHT_INK],
];

/** Past 2048 the paper is black, and the colours go round again as ink. */
const INKS_PAST_2048 = ["#ffdc42", "#6fe6d2", "#7cc4ff", "#bfa1ff", "#ff93df", "#ff9d7a"];

/** @param {number} exponent @param {boolean} dark */
function paperAndInk(exponent, dark) {
  const listed = (dark && DARK_THEME_COLOURS[exponent - 1]) || COLOURS_TO_2048[exponent - 1];
  return (
    listed ?? [
      dark ? "#06060d" : PAPER_PAST_2048,
      INKS_PAST_2048[(exponent - 1 - COLOURS_TO_2048.length) % INKS_PAST_2048.length],
    ]
  );
}

/** @param {number} tile @param {boolean} dark @returns {TileColours} */
export function tileColours(tile, dark) {
  const exponent = Math.round(Math.log2(tile));
  const [paper, ink] = paperAndInk(exponent, dark);
  if (tile < WINNING_TILE) return { paper, ink, fold: paperAndInk(exponent + 1, dark)[0], edge: null };
  if (tile === WINNING_TILE) return { paper, ink, fold: LIGHT_INK, edge: null };
  return { paper, ink, fold: ink, edge: dark ? ink : null };
}

/**
 * The tile's number, or where that has too many digits its leading ones: 131072 is 131k.
 * @param {number} tile
 * @param {number} maxDigits
 */
export function tileLabel(tile, maxDigits) {
  const digits = String(tile);
  if (digits.length <= Math.max(maxDigits, 4)) return digits;
  const thousands = Math.floor((digits.length - 1) / 3);
  return digits.slice(0, -3 * thousands) + "kMGTPE"[thousands - 1];
}
