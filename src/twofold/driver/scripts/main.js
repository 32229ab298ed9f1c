// What Python calls, in each frame. The scripts of this folder run in one closure, this one last,
// before any of the page's own.
/* global boxOf, buttonAt, canvasReaders, classReaders, elementsUnder, geometryReaders, isSpawnOn */
/* global parentOf, shownScore, shownWords, storageKeyFor, storedRows, trackDialogs, trackDrawing */
/* global flowReaders, trackShadowRoots, watch */

/**
 * @typedef {object} Reader
 * @property {string} name
 * @property {() => View | null} read  Null while the page shows no such board.
 * @property {() => Element} anchor  An element of the board, or around it.
 * @property {() => Box | undefined} area
 */

/** @type {Record<string, any>} */
const globals = window;
/** @type {Reader[]} */
let candidates = [];
/** @type {Reader | undefined} */
let chosen;
/** @type {string | undefined} */
let storageKey;
/** @type {(() => any) | undefined} */
let ownReadBoard;

/** @type {(readBoard: () => any) => Reader} */
function ownReader(readBoard) {
  return {
    name: "own",
    anchor: () => document.body,
    area: () => undefined,
    read() {
      const reading = readBoard();
      const rows = reading?.rows ?? reading;
      if (!rows) return null;
      if (!Array.isArray(rows) || !rows.every(Array.isArray)) {
        throw new Error(`readBoard() gave ${JSON.stringify(rows)}, which is not a list of rows`);
      }
      return { rows: rows.map((row) => Array.from(row, (tile) => Number(tile ?? 0))), pose: "" };
    },
  };
}

/**
 * For a page that shows 1 for the tile 2, 2 for 4, and so on.
 * @type {(reader: Reader) => Reader}
 */
function exponentReader(reader) {
  return {
    ...reader,
    name: "exponents",
    read() {
      const view = reader.read();
      return view && { ...view, rows: view.rows.map((row) => row.map((cell) => cell && 2 ** cell)) };
    },
  };
}

/** Every board that any reader sees, for Python to choose from. */
function survey() {
  if (ownReadBoard) {
    candidates = [ownReader(ownReadBoard)];
  } else {
    const plain = [...classReaders(), ...flowReaders(), ...geometryReaders(), ...canvasReaders()];
    candidates = [...plain, ...plain.map(exponentReader)];
  }
  return candidates.map((reader) => {
    const area = reader.area();
    const rows = reader.read()?.rows ?? null;
    return { name: reader.name, rows, area: area ? area.width * area.height : 0 };
  });
}

/**
 * Take one board of the last survey, and say whether the page's storage holds it too.
 * @param {number} index
 */
function choose(index) {
  chosen = candidates[index];
  const rows = chosen.read()?.rows;
  storageKey = rows && !ownReadBoard ? storageKeyFor(rows) : undefined;
  return storageKey !== undefined;
}

/** Give the keys to the board, and not to a search box or a button. */
function focusBoard() {
  const anchor = chosen?.anchor() ?? document.body;
  anchor.scrollIntoView({ block: "nearest", behavior: "instant" });
  window.focus();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  /** @type {Element | null} */
  let element = anchor;
  while (element && !element.hasAttribute("tabindex")) element = parentOf(element);
  /** @type {HTMLElement | null} */ (element)?.focus({ preventScroll: true });
}

/**
 * The element to click for a button, or for the board, and where within it.
 * @param {string | null} captions
 */
function clickTarget(captions) {
  const anchor = chosen?.anchor() ?? document.body;
  const board = { element: anchor, point: chosen?.area() ?? boxOf(anchor) };
  const target = captions ? buttonAt(captions) : board;
  if (!target) return null;
  const { x, y } = target.element.getBoundingClientRect();
  return { element: target.element, position: { x: target.point.x - x, y: target.point.y - y } };
}

/** @param {Wait} wait */
async function watchBoard(wait) {
  if (!chosen) return null; // The page was loaded anew.
  const seen = await watch(chosen, wait);
  return { ...seen, stored: storageKey === undefined ? null : storedRows(storageKey) };
}

/**
 * Change to a reader that sees what the rules predict, if there is one.
 * @param {Rows} afterstate
 */
function chooseAgreeing(afterstate) {
  const alike = candidates.filter(({ name }) => (name === "exponents") === (chosen?.name === "exponents"));
  const reader = alike.find((other) => isSpawnOn(afterstate, other.read()?.rows ?? null));
  if (reader) [chosen, storageKey] = [reader, undefined];
  return reader ? { name: reader.name, rows: reader.read()?.rows } : null;
}

function score() {
  const own = Number.parseInt(ownReadBoard?.()?.score);
  return Number.isNaN(own) ? shownScore(chosen?.area()) : own;
}

trackShadowRoots();
trackDrawing();
trackDialogs(() => (ownReadBoard ? null : (chosen?.read()?.rows ?? null)));
// Sent with the key's own acknowledgement, the stored board costs no round trip.
addEventListener(
  "keyup",
  () => storageKey && globals.__twofoldStored?.(JSON.stringify(storedRows(storageKey))),
  true,
);

globals.__twofold = {
  survey,
  choose,
  chooseAgreeing,
  clickTarget,
  focusBoard,
  shownWords,
  watchBoard,
  canvases: () => elementsUnder(document).filter((element) => element.matches("canvas")).length,
  score,
  useOwnReader: (/** @type {() => any} */ readBoard) => void (ownReadBoard = readBoard),
};
