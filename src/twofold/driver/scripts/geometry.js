// Reading a board from where the page's elements lie.
/* global boxOf, elementsUnder, holds, isShown, latticeOf, latticesAmong, latticeWithin */
/* global numberIn, numberInPicture, parentOf, place, textsUnder */
/* exported geometryReaders, isClippedAway, tileAnimations */

/** @typedef {{lattice: Lattice, anchor: Element, anchorBox: Box}} Found */

const VALUE_ATTRIBUTES = ["data-value", "data-val", "data-tile", "data-number", "alt", "aria-label"];
const VALUE_CLASS = /(?:^|\s)(?:tile|value|val|number|num|n|v|t)[-_]*(\d+)(?:\s|$)/i;

/** @type {(element: Element | null) => Element[]} */
function lineage(element) {
  return element ? [element, ...lineage(parentOf(element))] : [];
}

/** @returns {Label[]} */
function writtenLabels() {
  const range = document.createRange();
  return textsUnder(document).flatMap(({ node, text, parent }) => {
    const value = numberIn(text) ?? 1024 * Number(/^(\d+)k$/i.exec(text)?.[1]);
    if (!value || !isShown(parent)) return [];
    range.selectNode(node);
    return [{ value, boxes: [range, ...lineage(parent)].map(boxOf) }];
  });
}

/**
 * For tiles that are pictures, or whose text the style sheet writes.
 * @returns {Label[]}
 */
function markedLabels() {
  return elementsUnder(document).flatMap((element) => {
    const value = isShown(element) && markOf(element);
    return value ? [{ value, boxes: lineage(element).map(boxOf) }] : [];
  });
}

/** @type {(element: Element) => number | undefined} */
function markOf(element) {
  const marks = [
    element instanceof HTMLInputElement ? element.value : null,
    ...VALUE_ATTRIBUTES.map((name) => element.getAttribute(name)),
    VALUE_CLASS.exec(element.getAttribute("class") ?? "")?.[1],
  ];
  const picture = element.getAttribute("src") ?? getComputedStyle(element).backgroundImage;
  return marks.map(numberIn).find((value) => value !== undefined) ?? numberInPicture(picture);
}

/** Text for screen readers is laid out in full, inside a box that shows none of it. */
function isClippedAway(/** @type {Element} */ element) {
  return lineage(element).some((outer) => {
    const { overflow, clip, clipPath } = getComputedStyle(outer);
    const tiny = boxOf(outer).width <= 2 && overflow !== "visible";
    return tiny || clip.startsWith("rect(0px, 0px") || clipPath === "inset(50%)";
  });
}

/**
 * Each lattice is tied to the innermost element around it, so as to follow a scroll or a zoom.
 * @type {(labels: Label[]) => Found[]}
 */
function findLattices(labels) {
  const shown = elementsUnder(document)
    .filter(isShown)
    .map((element) => ({ element, box: boxOf(element) }));
  let lattices = latticesAmong(shown.map(({ box }) => box));
  /** @type {(area: Box) => number} */
  const labelsIn = (area) => labels.filter(({ boxes }) => holds(area, boxes[0])).length;
  if (!lattices.some(({ area }) => labelsIn(area))) {
    const frames = labels.flatMap(({ boxes }) => boxes).filter((box) => labelsIn(box) >= 2);
    const innermost = frames.flatMap((frame) => latticeWithin(frame, labels) ?? []).slice(0, 1);
    lattices = [...lattices, ...innermost];
  }
  return lattices.flatMap((lattice) => {
    const { xs, ys } = lattice;
    const corners = [{ x: xs[0], y: ys[0] }, { x: xs[xs.length - 1], y: ys[ys.length - 1] }];
    const [around] = shown
      .filter(({ box }) => corners.every((corner) => holds(box, corner)))
      .sort((a, b) => a.box.width * a.box.height - b.box.width * b.box.height);
    const { element, box } = around ?? shown[0];
    return isClippedAway(element) ? [] : [{ lattice, anchor: element, anchorBox: box }];
  });
}

/**
 * Where the lattice is now, unless the page was laid out anew.
 * @type {(found: Found) => Lattice | undefined}
 */
function follow({ lattice, anchor, anchorBox }) {
  const box = boxOf(anchor);
  const resizing = Math.abs(box.width - anchorBox.width) + Math.abs(box.height - anchorBox.height);
  if (resizing > 1) return undefined;
  return latticeOf(
    lattice.xs.map((x) => x + box.x - anchorBox.x),
    lattice.ys.map((y) => y + box.y - anchorBox.y),
  );
}

/** @type {(found: Found, labelsNow: () => Label[]) => Reader} */
function geometryReader(found, labelsNow) {
  /** @type {(other: Found) => number} */
  const distance = ({ lattice: { area } }) =>
    Math.hypot(area.x - found.lattice.area.x, area.y - found.lattice.area.y);
  /** @type {(other: Found) => boolean} */
  const isSameSize = ({ lattice: { xs, ys } }) =>
    xs.length === found.lattice.xs.length && ys.length === found.lattice.ys.length;
  return {
    name: "geometry",
    anchor: () => found.anchor,
    area: () => (follow(found) ?? found.lattice).area,
    read() {
      const labels = labelsNow();
      const lattice = follow(found);
      if (lattice) return place(lattice, labels);
      const again = findLattices(labels).filter(isSameSize);
      if (!again.length) return null;
      found = again.reduce((best, other) => (distance(other) < distance(best) ? other : best));
      return place(found.lattice, labels);
    },
  };
}

/** @returns {Reader[]} */
function geometryReaders() {
  return [writtenLabels, markedLabels].flatMap((labelsNow) =>
    findLattices(labelsNow()).map((found) => geometryReader(found, labelsNow)),
  );
}

/**
 * The slides and pops under way in `area`; not the fade of a message, nor an endless glow.
 * @type {(area: Box) => Animation[]}
 */
function tileAnimations(area) {
  const roots = new Set(elementsUnder(document).map((element) => element.getRootNode()));
  return [...roots]
    .flatMap((root) => /** @type {Document | ShadowRoot} */ (root).getAnimations())
    .filter(({ effect, playState }) => {
      if (playState !== "running" || !(effect instanceof KeyframeEffect) || !effect.target) {
        return false;
      }
      const box = boxOf(effect.target);
      const ends = Number.isFinite(effect.getComputedTiming().endTime);
      return ends && holds(area, box) && box.width < 0.7 * area.width;
    });
}
