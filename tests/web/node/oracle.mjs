// The rules again, in another shape: pairs are eaten off the front of a list, so a tile that was
// just made is never seen again, and the board is turned instead of read in another order.

function eat([first, second, ...rest]) {
  if (!first) return [];
  if (first === second) return [{ tile: first + second, merged: true }, ...eat(rest)];
  return [{ tile: first, merged: false }, ...eat([second, ...rest])];
}

export function oracleLine(line) {
  const eaten = eat(line.filter(Boolean));
  return {
    tiles: line.map((_, index) => eaten[index]?.tile ?? 0),
    merged: eaten.flatMap(({ merged }, index) => (merged ? [index] : [])),
    points: eaten.reduce((sum, { tile, merged }) => sum + (merged ? tile : 0), 0),
  };
}

const transposed = (grid) => grid[0].map((_, column) => grid.map((row) => row[column]));
const mirrored = (grid) => grid.map((row) => row.toReversed());

export function oracleSlide(grid, direction) {
  if (direction === "left") return grid.map((row) => oracleLine(row).tiles);
  if (direction === "right") return mirrored(oracleSlide(mirrored(grid), "left"));
  return transposed(oracleSlide(transposed(grid), direction === "up" ? "left" : "right"));
}
