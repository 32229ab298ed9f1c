// Advice as it is shown: an arrow on the board, and a value for each direction beside it.
/* exported showAdvice, describeAdvice, explainDelay */
"use strict";

/** @type {readonly Direction[]} */
const KEYBOARD_ORDER = ["left", "up", "down", "right"];
const SLOW_ANSWER_MS = 2500;

// Lengths are shares of a tile's side.
const SHAFT = 0.055;
const HEAD_WIDTH = 0.25;
const HEAD_LENGTH = 0.4;
const HALO = 0.06;

/**
 * @param {BoardView} view
 * @param {HTMLElement} list
 * @param {(Advice & {played?: Direction, verdict?: string | null}) | null} advice null takes it away
 */
function showAdvice(view, list, advice) {
  const best = advice?.best;
  view.setOverlay("arrow", best ? (painter) => paintArrow(painter, HEADINGS[best]) : null);
  list.replaceChildren(
    ...KEYBOARD_ORDER.flatMap((direction) => {
      if (!advice) return [];
      const value = advice.shown[direction];
      const notes = [direction === best && "best", direction === advice.played && "played"];
      const name = element("span", { className: "visually-hidden" }, factLine(direction, ...notes), ": ");
      const item = element("li", { className: direction }, name, value ?? "no move");
      item.classList.toggle("best", direction === best);
      item.classList.toggle("illegal", !value);
      if (direction === advice.played) item.dataset.verdict = advice.verdict ?? "";
      return item;
    }),
  );
}

/** @param {Advice} advice */
function describeAdvice({ shown }) {
  return Object.entries(shown)
    .map((entry) => entry.join(" "))
    .join(", ");
}

/**
 * If an answer is slow to come, say why.
 * @template Answer
 * @param {Promise<Answer>} answer
 * @param {AbortSignal} signal
 * @param {HTMLElement} output
 */
function explainDelay(answer, signal, output) {
  const timer = setTimeout(() => {
    if (!signal.aborted) output.textContent = "Getting ready. The first time can take a minute.";
  }, SLOW_ANSWER_MS);
  return answer.finally(() => clearTimeout(timer));
}

/**
 * It runs between two lines of tiles, with its ends where four tiles meet, and so hides no number.
 * @param {Painter} painter
 * @param {Spot} heading
 */
function paintArrow({ context, size, side, pitch, left, top, dark }, heading) {
  const [along, across] = heading.x ? [size.columns, size.rows] : [size.rows, size.columns];
  const crossing = (/** @type {number} */ line) => line * pitch - (pitch - side) / 2;
  const [middle, lane] = [crossing(along / 2), crossing(Math.floor(across / 2))];
  const reach = (along / 2 - 1) * pitch + 0.3 * side;
  const neck = reach - HEAD_LENGTH * side;
  context.translate(left + (heading.x ? middle : lane), top + (heading.x ? lane : middle));
  context.rotate(Math.atan2(heading.y, heading.x));
  const half = [
    [-reach, SHAFT * side],
    [neck, SHAFT * side],
    [neck, HEAD_WIDTH * side],
  ];
  context.beginPath();
  for (const [x, y] of half) context.lineTo(x, -y);
  context.lineTo(reach, 0);
  for (const [x, y] of half.toReversed()) context.lineTo(x, y);
  context.closePath();
  [context.fillStyle, context.strokeStyle] = dark ? [LIGHT_INK, DARK_INK] : [DARK_INK, LIGHT_INK];
  context.lineJoin = "round";
  context.lineWidth = HALO * side;
  context.stroke();
  context.fill();
  context.resetTransform();
}
