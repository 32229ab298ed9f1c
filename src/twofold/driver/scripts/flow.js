// Reading a board whose cells are laid out in order, as in a table or a CSS grid. Such rows and
// columns may grow with their numbers, so that the cells are not equal, nor ever in one place.
/* global boxOf, elementsUnder, isClippedAway, isShown, numberIn, textsUnder */
/* exported flowReaders */

/** @typedef {{container: Element, nested: boolean, rows: number, columns: number}} Flow */

const MOST_CELLS = 64;

/** @type {(parent: Element) => Element[]} */
function childrenInFlow(parent) {
  return [...parent.children].filter(
    (child) =>
      !child.matches("br, :empty[class*=clear]") &&
      child.checkVisibility() &&
      !["absolute", "fixed"].includes(getComputedStyle(child).position),
  );
}

/** @type {(container: Element, nested: boolean) => Element[]} */
function cellsOf(container, nested) {
  const children = childrenInFlow(container);
  return nested ? children.flatMap(childrenInFlow) : children;
}

/**
 * NaN for a cell that holds more than a tile, such as a panel of the page's layout.
 * @type {(cell: Element) => number}
 */
function tileIn(cell) {
  const texts = textsUnder(cell).filter(
    ({ text, parent }) => /[\p{L}\d]/u.test(text) && isShown(parent),
  );
  return texts.length > 3 ? NaN : Math.max(0, ...texts.map(({ text }) => numberIn(text) ?? NaN));
}

/** @type {(container: Element, nested: boolean) => Flow[]} */
function flowIn(container, nested) {
  const cells = cellsOf(container, nested);
  if (cells.length < 4 || cells.length > MOST_CELLS) return [];
  const boxes = cells.map(boxOf);
  const starts = [...boxes.keys()].filter((cell) => !cell || boxes[cell].x <= boxes[cell - 1].x);
  const [rows, columns] = [starts.length, cells.length / starts.length];
  const even = starts.every(
    (cell, row) => cell === row * columns && (!row || boxes[cell].y > boxes[cell - columns].y),
  );
  const isBoard = even && rows > 1 && columns > 1 && !cells.map(tileIn).includes(NaN);
  return isBoard && !isClippedAway(container) ? [{ container, nested, rows, columns }] : [];
}

function findFlows() {
  return elementsUnder(document)
    .filter((element) => element.childElementCount > 1 && isShown(element))
    .flatMap((element) => [...flowIn(element, true), ...flowIn(element, false)]);
}

/** @type {(flow: Flow) => Reader} */
function flowReader({ container, nested, rows, columns }) {
  return {
    name: "geometry",
    anchor: () => container,
    area() {
      // Not the container's box, which may be as wide as the page.
      const boxes = cellsOf(container, nested).map(boxOf);
      const [first = boxOf(container), last = first] = [boxes[0], boxes.at(-1)];
      return {
        x: (first.x + last.x) / 2,
        y: (first.y + last.y) / 2,
        width: last.x - first.x + first.width,
        height: last.y - first.y + first.height,
      };
    },
    read() {
      if (!container.isConnected) {
        // Many pages write the whole board anew for each move.
        const again = findFlows().find((flow) => flow.rows === rows && flow.columns === columns);
        if (again) ({ container, nested } = again);
      }
      const tiles = cellsOf(container, nested).map(tileIn);
      if (tiles.length !== rows * columns || tiles.includes(NaN)) return null;
      const rowAt = (/** @type {number} */ row) => tiles.slice(row * columns, (row + 1) * columns);
      return { rows: [...Array(rows).keys()].map(rowAt), pose: "" };
    },
  };
}

function flowReaders() {
  return findFlows().map(flowReader);
}
