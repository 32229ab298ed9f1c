// What lies around the board: the score, the buttons, and the message at the end.
/* global boxOf, drawnOnPage, elementsUnder, holds, isShown, numberIn, parentOf, textsUnder */
/* exported buttonAt, shownScore, shownWords */

const SCORE_CAPTION = /^(?:your |current )?(?:score|points)\s*[:=]?\s*(.*)$/i;
const SCORE_NAME = /score|points/i;
const OTHER_SCORE = /best|high|top|record|max|add|plus/i;

/** @typedef {ReturnType<typeof textsUnder>} Texts */

/** @type {(board: Box | undefined) => number | null} */
function shownScore(board) {
  const texts = textsUnder(document).filter(({ parent }) => isShown(parent));
  const beside = texts.filter(({ parent }) => !board || !isInside(boxOf(parent), board));
  return captionedScore(beside) ?? namedScore(beside) ?? drawnScore(board) ?? null;
}

/** @type {(box: Box, board: Box) => boolean} */
function isInside(box, board) {
  return holds(board, box) && box.width < 1.2 * board.width;
}

/** @type {(text: string) => number | undefined} */
function leadingNumber(text) {
  return numberIn(text) ?? numberIn(/^\d[\d,]*/.exec(text)?.[0]);
}

/**
 * "Score: 12", or "Score" and the number that shares an element with it.
 * @type {(texts: Texts) => number | undefined}
 */
function captionedScore(texts) {
  for (const [index, { text, parent }] of texts.entries()) {
    const rest = SCORE_CAPTION.exec(text)?.[1];
    if (rest === undefined || /^(best|high|top)$/i.test(texts[index - 1]?.text)) continue;
    if (rest) {
      if (leadingNumber(rest) !== undefined) return leadingNumber(rest);
      continue;
    }
    const neighbours = [texts[index + 1], texts[index - 1]].filter(
      (other) => numberIn(other?.text) !== undefined,
    );
    for (const around of [parent, parentOf(parent)]) {
      const number = neighbours.find(({ node }) => around?.contains(node));
      if (number) return numberIn(number.text);
    }
  }
  return undefined;
}

/** @type {(texts: Texts) => number | undefined} */
function namedScore(texts) {
  /** @type {(element: Element | null) => string} */
  const nameOf = (element) => `${element?.id} ${element?.getAttribute("class")}`;
  const numbers = texts.flatMap(({ text, parent }) => {
    const value = numberIn(text.replace(/^\D*[:\uff1a]/, ""));
    const names = [nameOf(parent), nameOf(parentOf(parent))];
    const best = OTHER_SCORE.test(names[0] + text) || /best|high/i.test(names[1]);
    return value === undefined || best || parent.matches("h1") ? [] : [{ value, names }];
  });
  const named = (/** @type {number} */ level) =>
    numbers.find(({ names }) => SCORE_NAME.test(names[level]))?.value;
  return named(0) ?? named(1);
}

/** @type {(board: Box | undefined) => number | undefined} */
function drawnScore(board) {
  const writings = drawnOnPage().writings.filter(({ box }) => !board || !holds(board, box));
  const caption = writings.filter(({ text }) => SCORE_CAPTION.test(text)).pop();
  if (!caption) return undefined;
  const rest = SCORE_CAPTION.exec(caption.text)?.[1];
  if (rest) return leadingNumber(rest);
  /** @type {(writing: Writing) => number} */
  const distance = ({ box }) => Math.hypot(box.x - caption.box.x, box.y - caption.box.y);
  const numbers = writings.filter(({ text }) => numberIn(text) !== undefined);
  return numberIn(numbers.sort((a, b) => distance(a) - distance(b))[0]?.text);
}

function shownWords() {
  const texts = textsUnder(document).filter(({ parent }) => isShown(parent));
  return [...texts, ...drawnOnPage().writings].map(({ text }) => text);
}

/**
 * A button's names in the page's code, as words. They are mostly English where its caption is not.
 * @type {(button: Element) => string[]}
 */
function namesOf(button) {
  const handler = /(\w+)\(/.exec(button.getAttribute("onclick") ?? "")?.[1] ?? "";
  return [button.id, ...button.classList, handler].map((name) =>
    name.replace(/(?<=[a-z])(?=[A-Z])|[-_]+/g, " ").replace(/\b(btn|button)\b/gi, ""),
  );
}

/**
 * Where to click for a button with one of these captions, once it is scrolled into view.
 * @type {(pattern: string) => {element: Element, point: Point} | undefined}
 */
function buttonAt(pattern) {
  const caption = new RegExp(`^\\P{L}*(${pattern})\\P{L}*$`, "iu");
  const captioned = [
    ...textsUnder(document),
    ...elementsUnder(document)
      .filter((element) => element instanceof HTMLInputElement)
      .map((input) => ({ text: input.value, parent: input })),
    ...elementsUnder(document)
      .filter((element) => element.matches("button, a, [type=button], [role=button], [onclick]"))
      .flatMap((button) => namesOf(button).map((text) => ({ text, parent: button }))),
  ];
  for (const { text, parent } of captioned) {
    // A card that is still fading in takes clicks already. A link would lead away from the game.
    if (!caption.test(text) || !parent.checkVisibility({ visibilityProperty: true })) continue;
    if (parent.closest("a[href]:not([href^='#'], [href^='javascript:'])")) continue;
    parent.scrollIntoView({ block: "nearest", behavior: "instant" });
    const point = boxOf(parent);
    const root = /** @type {Document | ShadowRoot} */ (parent.getRootNode());
    const hit = root.elementFromPoint(point.x, point.y);
    if (hit && (parent.contains(hit) || hit === parentOf(parent))) return { element: parent, point };
  }
  const drawn = drawnOnPage();
  const writing = drawn.writings.find(({ text }) => caption.test(text));
  const canvas = writing && drawn.canvases.find((other) => holds(boxOf(other), writing.box));
  return canvas && { element: canvas, point: writing.box };
}
