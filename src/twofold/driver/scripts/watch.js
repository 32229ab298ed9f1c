// Waiting for a board, in the page's own time.
/* global tileAnimations */
/* exported isSpawnOn, trackDialogs, watch */

/**
 * How long a board must stand still to be believed, in milliseconds, by what it shows.
 * @typedef {object} Wait
 * @property {Rows | null} before
 * @property {Rows | null} afterstate  With one spawn, this is believed at once.
 * @property {number} unchanged  The board is as it was before the key.
 * @property {number} unfinished  It has changed, but no spawn has come.
 * @property {number} unexpected  It is any other board.
 * @property {number} limit  For a board that never stands still.
 * @property {boolean} hurry  Whether to skip to the end of the tiles' animations.
 */

// A stall of the machine holds up the page's timers too, so it must not count as stillness.
const LONGEST_TICK = 40;
const WOBBLE = 400; // Tiles that stir for longer, each within its cell, are doing so for show.

/** @type {Rows | null} */
let rowsAtDialog = null;

/**
 * A page may announce the end, and begin again as soon as the dialog is closed.
 * @param {() => Rows | null} read
 */
function trackDialogs(read) {
  for (const name of /** @type {const} */ (["alert", "confirm"])) {
    const open = window[name].bind(window);
    window[name] = (/** @type {string=} */ message) => {
      rowsAtDialog = read();
      return /** @type {any} */ (open(message));
    };
  }
}

/** @type {(afterstate: Rows | null, rows: Rows | null) => boolean} */
function isSpawnOn(afterstate, rows) {
  if (!afterstate || !rows || rows.length !== afterstate.length) return false;
  const [was, is] = [afterstate.flat(), rows.flat()];
  const changed = [...is.keys()].filter((cell) => is[cell] !== was[cell]);
  return changed.length === 1 && was[changed[0]] === 0 && [2, 4].includes(is[changed[0]]);
}

/** @type {(rows: Rows | null) => number} */
function sumOf(rows) {
  return rows?.flat().reduce((sum, tile) => sum + tile, 0) ?? 0;
}

/** @type {(wait: Wait, rows: Rows | null) => number} */
function stillnessFor(wait, rows) {
  if (String(rows) === String(wait.before)) return wait.unchanged;
  return sumOf(rows) <= sumOf(wait.before) ? wait.unfinished : wait.unexpected;
}

// Taken now, before the page can replace them.
const [requestFrame, setTimer] = [requestAnimationFrame.bind(window), setTimeout.bind(window)];

/** Resolves once the next frame has been drawn; a hidden page draws none. */
function nextFrame() {
  return new Promise((resolve) => {
    requestFrame(() => setTimer(resolve));
    setTimer(resolve, document.hidden ? LONGEST_TICK : 2000);
  });
}

/** What a board has done since a wait began. */
class BoardWatch {
  /** @param {Wait} wait */
  constructor(wait) {
    this.wait = wait;
    this.elapsed = 0;
    /** For how long the board has stood still. */
    this.still = 0;
    /** The longest that it stood still between two changes. */
    this.pause = 0;
    /** @type {number | null} When it first changed. */
    this.delay = null;
    /** @type {Rows | null} */
    this.rows = null;
    this.pose = "";
  }

  /**
   * Take in one frame, and say whether its board is to be believed.
   * @param {View | null} view
   * @param {boolean} animated
   */
  see(view, animated) {
    const { rows, pose } = view ?? { rows: null, pose: "" };
    if (animated || String(rows) !== String(this.rows)) {
      if (this.delay !== null) this.pause = Math.max(this.pause, this.still);
      this.still = 0;
    }
    if (String(rows) !== String(this.wait.before)) this.delay ??= this.elapsed;
    // In one frame of a slide, a tile on its way can pass for the spawn.
    const atRest = this.still > (pose === this.pose ? 0 : WOBBLE);
    [this.rows, this.pose] = [rows, pose];
    if (atRest && isSpawnOn(this.wait.afterstate, rows)) return true;
    return this.still > stillnessFor(this.wait, rows);
  }

  async passFrame() {
    const start = performance.now();
    await nextFrame();
    const tick = Math.min(Math.max(performance.now() - start, 1), LONGEST_TICK);
    this.elapsed += tick;
    this.still += tick;
  }
}

/**
 * @param {Reader} reader
 * @param {Wait} wait
 */
async function watch(reader, wait) {
  const progress = new BoardWatch(wait);
  for (;;) {
    const area = ["geometry", "exponents"].includes(reader.name) && reader.area();
    const animations = area ? tileAnimations(area) : [];
    if (wait.hurry) for (const animation of animations) animation.finish();
    const settled = progress.see(reader.read(), animations.length > 0);
    const { rows, delay, pause } = progress;
    const atDialog = rowsAtDialog;
    rowsAtDialog = null;
    if (isSpawnOn(wait.afterstate, atDialog)) return { rows: atDialog, settled: true, delay, pause };
    if (settled || progress.elapsed > wait.limit) return { rows, settled, delay, pause };
    await progress.passFrame();
  }
}
