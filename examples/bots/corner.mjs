// Keep the tiles in the bottom left corner: twofold arena "cmd:node examples/bots/corner.mjs"
import { stdin, stdout } from "node:process";
import { createInterface } from "node:readline";

/** @param {string} text A board: rows between slashes, or a square with none. */
function rowsOf(text) {
  const cells = text.split(/[,/]/).map(Number);
  const height = text.includes("/") ? text.split("/").length : Math.sqrt(cells.length);
  const width = cells.length / height;
  return Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width));
}

/** @param {number[][]} rows @param {number} down @param {number} right */
function canMove(rows, down, right) {
  return rows.some((row, y) =>
    row.some((tile, x) => tile && [0, tile].includes(rows[y + down]?.[x + right])),
  );
}

for await (const line of createInterface({ input: stdin })) {
  const rows = rowsOf(line);
  if (canMove(rows, 1, 0)) stdout.write("down\n");
  else if (canMove(rows, 0, -1)) stdout.write("left\n");
  else if (canMove(rows, 0, 1)) stdout.write("right\n");
  else stdout.write("up\n");
}
