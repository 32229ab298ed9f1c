// The original game's save and class names, which most of its descendants keep.
/* global boxOf, holds, isShown, latticesAmong */
/* exported classReaders, storageKeyFor, storedRows */

/**
 * The tiles of a `gameState`, whose grid is column first.
 * @type {(key: string) => Rows | null}
 */
function storedRows(key) {
  try {
    /** @type {({value: number} | null)[][]} */
    const columns = JSON.parse(localStorage[key]).grid.cells;
    return columns[0].map((_, y) => columns.map((column) => column[y]?.value ?? 0));
  } catch {
    return null; // Deleted at game over, or of another shape.
  }
}

/** @type {(shown: Rows) => string | undefined} */
function storageKeyFor(shown) {
  try {
    return Object.keys(localStorage).find(
      (key) => JSON.stringify(storedRows(key)) === JSON.stringify(shown),
    );
  } catch {
    return undefined; // A sandboxed frame may have no storage.
  }
}

function classedTiles() {
  return [...document.querySelectorAll(".tile")].flatMap((element) => {
    const names = ` ${element.getAttribute("class")} `;
    const value = / tile-(\d+) /.exec(names);
    const position = / tile-position-(\d+)-(\d+) /.exec(names);
    if (!value || !position) return [];
    return [{ element, value: +value[1], column: +position[1] - 1, row: +position[2] - 1 }];
  });
}

/**
 * The names are believed only where the tiles lie in the cells that they name.
 * @returns {Reader[]}
 */
function classReaders() {
  const tiles = classedTiles();
  if (!tiles.length) return [];
  const cells = [...document.querySelectorAll(".grid-cell")].filter(isShown);
  const agreeing = latticesAmong(cells.map(boxOf)).filter(({ xs, ys }) =>
    tiles.every(({ element, row, column }) =>
      holds(boxOf(element), { x: xs[column], y: ys[row] }),
    ),
  );
  return agreeing.map(({ xs, ys, area }) => ({
    name: "classes",
    anchor: () => cells[0],
    area: () => area,
    read() {
      const rows = ys.map(() => xs.map(() => 0));
      let pose = "";
      for (const { value, row, column } of classedTiles()) {
        if (rows[row]?.[column] === undefined) return null;
        rows[row][column] = Math.max(rows[row][column], value);
        pose += `${value}@${row},${column} `;
      }
      return { rows, pose };
    },
  }));
}
