// Announcements for screen readers.
/* exported announce, describeCell, describeBoard, describeTurn */
"use strict";

/** @param {string} text */
function announce(text) {
  // A new node is read out even when its words are the same as the last.
  byId("announcer").replaceChildren(element("p", {}, text));
}

/** @param {Size} size @param {number} cell */
function describePlace(size, cell) {
  const { x, y } = spotOf(size, cell);
  return `row ${y + 1}, column ${x + 1}`;
}

/** @param {Board} board @param {number} cell */
function describeCell(board, cell) {
  return `${board.cells[cell] || "Empty"}, ${describePlace(board, cell)}.`;
}

/** @param {Board} board */
function describeBoard(board) {
  return rowsOf(board)
    .map((row, index) => `Row ${index + 1}: ${row.map((tile) => tile || "empty").join(", ")}.`)
    .join(" ");
}

/** @param {Turn} turn */
function describeTurn({ direction, slide: { paths }, spawn, after: { board, score } }) {
  const made = paths.filter(({ to }, index) => to === paths[index - 1]?.to).map(({ to }) => board.cells[to]);
  const merges = made.length ? ` Made ${made.join(", ")}. Score ${score}.` : "";
  return `Moved ${direction}.${merges} New ${spawn.tile} at ${describePlace(board, spawn.cell)}.`;
}
