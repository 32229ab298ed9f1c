// Finding a board among boxes. The cells come first and the numbers second: clustering the
// numbers instead would lose empty rows, and take the heading "2048" for a tile.
/* exported holds, latticeOf, latticesAmong, latticeWithin, place, SMALLEST_CELL */

/** @typedef {number[][]} Rows */
/** @typedef {{x: number, y: number, width: number, height: number}} Box  x and y are its centre. */
/** @typedef {{xs: number[], ys: number[], area: Box}} Lattice  The centres of columns and rows. */
/** @typedef {{value: number, boxes: Box[]}} Label  A number; its own box, then those around it. */
/** @typedef {{rows: Rows, pose: string}} View  The pose changes while any tile is under way. */

const SIDES = [4, 5, 3, 6, 7, 8, 2]; // The likeliest first.
const SMALLEST_CELL = 12; // Pixels, as is SLACK.
const SLACK = 2.5;
const WIDEST_PITCH = 1.6; // From one cell to the next, in cells.
const LARGEST_TILE = 1.3; // In pitches, as is OFF_CENTRE.
const OFF_CENTRE = 0.25;

/** @type {(box: Box, point: {x: number, y: number}) => boolean} */
function holds(box, point) {
  return Math.abs(point.x - box.x) <= box.width / 2 && Math.abs(point.y - box.y) <= box.height / 2;
}

/** @type {(centres: number[]) => number} */
function pitchOf(centres) {
  return (centres[centres.length - 1] - centres[0]) / (centres.length - 1);
}

/** @type {(xs: number[], ys: number[]) => Lattice} */
function latticeOf(xs, ys) {
  const area = {
    x: (xs[0] + xs[xs.length - 1]) / 2,
    y: (ys[0] + ys[ys.length - 1]) / 2,
    width: pitchOf(xs) * xs.length,
    height: pitchOf(ys) * ys.length,
  };
  return { xs, ys, area };
}

/**
 * Every whole, evenly spaced grid of equal boxes.
 * @param {Box[]} boxes
 */
function latticesAmong(boxes) {
  /** @type {Box[][]} */
  const groups = [];
  for (const box of boxes) {
    const [short, long] = [Math.min(box.width, box.height), Math.max(box.width, box.height)];
    if (short < SMALLEST_CELL || long > 3 * short) continue;
    const equals = groups.find(
      ([first]) =>
        Math.abs(first.width - box.width) < SLACK && Math.abs(first.height - box.height) < SLACK,
    );
    if (equals) equals.push(box);
    else groups.push([box]);
  }
  return groups.filter((group) => group.length >= 4).flatMap(gridsOfEquals);
}

/** @type {(equals: Box[]) => Lattice[]} */
function gridsOfEquals(equals) {
  /** @type {Lattice[]} */
  const grids = [];
  /** @type {(x: number, y: number) => boolean} */
  const filled = (x, y) =>
    equals.some((box) => Math.abs(box.x - x) < SLACK && Math.abs(box.y - y) < SLACK);
  for (const corner of [...equals].sort((a, b) => a.x + a.y - b.x - b.y)) {
    if (grids.some((grid) => holds(grid.area, corner))) continue;
    const row = equals.filter((box) => Math.abs(box.y - corner.y) < SLACK).map((box) => box.x);
    const column = equals.filter((box) => Math.abs(box.x - corner.x) < SLACK).map((box) => box.y);
    const xs = evenRun(corner.x, row, corner.width);
    const ys = evenRun(corner.y, column, corner.height);
    if (xs.length > 1 && ys.length > 1 && xs.every((x) => ys.every((y) => filled(x, y)))) {
      grids.push(latticeOf(xs, ys));
    }
  }
  return grids;
}

/**
 * The centres that follow `first` at one pitch.
 * @type {(first: number, centres: number[], cell: number) => number[]}
 */
function evenRun(first, centres, cell) {
  const run = [first];
  for (const centre of centres.sort((a, b) => a - b)) {
    const step = centre - run[run.length - 1];
    const fits =
      run.length > 1
        ? Math.abs(step - pitchOf(run)) < 2 * SLACK
        : step > 0.9 * cell - SLACK && step < WIDEST_PITCH * cell;
    if (fits) run.push(centre);
  }
  return run;
}

/**
 * For a board that draws no empty cells: the division of `frame` that centres every label.
 * @type {(frame: Box, labels: Label[]) => Lattice | undefined}
 */
function latticeWithin(frame, labels) {
  if (Math.abs(frame.width - frame.height) > 0.1 * frame.width) return undefined;
  const tiles = labels
    .filter(({ boxes }) => holds(frame, boxes[0]))
    .map((label) => tileOf(label, frame.width / 2, frame.height / 2));
  const lattices = SIDES.map((side) => {
    /** @type {(middle: number, length: number) => number[]} */
    const centres = (middle, length) =>
      Array.from({ length: side }, (_, index) => middle + ((index + 0.5) / side - 0.5) * length);
    return latticeOf(centres(frame.x, frame.width), centres(frame.y, frame.height));
  });
  return lattices.find((lattice) =>
    tiles.every((tile) => {
      const pitch = pitchOf(lattice.xs);
      const bare = labels.some(({ boxes }) => boxes[0] === tile);
      const fits = tile.width < pitch + SLACK && (bare || tile.width > 0.7 * pitch);
      return fits && cellOf(lattice, tile, OFF_CENTRE / 2);
    }),
  );
}

/**
 * The outermost box of a label that is no larger than a tile may be.
 * @type {(label: Label, width: number, height: number) => Box}
 */
function tileOf({ boxes }, width, height) {
  const fitting = boxes.filter((box) => box.width < width && box.height < height);
  return fitting.reduce(
    (tile, box) => (box.width * box.height > tile.width * tile.height ? box : tile),
    fitting[0] ?? boxes[0],
  );
}

/** @type {(lattice: Lattice, point: Box, tolerance: number) => [number, number] | undefined} */
function cellOf({ xs, ys }, point, tolerance) {
  const row = ys.findIndex((y) => Math.abs(y - point.y) < tolerance * pitchOf(ys));
  const column = xs.findIndex((x) => Math.abs(x - point.x) < tolerance * pitchOf(xs));
  return row < 0 || column < 0 ? undefined : [row, column];
}

/**
 * The largest number in each cell: the two halves of a merge often linger under their sum.
 * A number between cells is a tile on its way, or a message over the board.
 * @type {(lattice: Lattice, labels: Label[]) => View}
 */
function place(lattice, labels) {
  const { xs, ys, area } = lattice;
  const rows = ys.map(() => xs.map(() => 0));
  let pose = "";
  for (const label of labels) {
    const tile = tileOf(label, LARGEST_TILE * pitchOf(xs), LARGEST_TILE * pitchOf(ys));
    if (!holds(area, tile)) continue;
    pose += `${label.value}@${Math.round(tile.x - area.x)},${Math.round(tile.y - area.y)} `;
    const cell = cellOf(lattice, tile, OFF_CENTRE);
    if (cell) rows[cell[0]][cell[1]] = Math.max(rows[cell[0]][cell[1]], label.value);
  }
  return { rows, pose };
}
