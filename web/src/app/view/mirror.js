// The board as a real table, for those who cannot see the canvas.
import { rowsOf } from "../../game/rules.js";
import { element } from "../dom.js";
/** @import { Board } from "../../game/rules.js" */

/** @param {HTMLTableSectionElement} body @param {Board} board */
export function mirrorBoard(body, board) {
  if (body.rows.length !== board.rows || body.rows[0].cells.length !== board.columns) {
    body.replaceChildren(
      ...rowsOf(board).map((row) => element("tr", {}, ...row.map(() => element("td", {})))),
    );
  }
  // Cells are changed in place, so that a reader's position in the table survives a move.
  body.querySelectorAll("td").forEach((cell, index) => {
    const text = String(board.cells[index] || "empty");
    if (cell.textContent !== text) cell.textContent = text;
  });
}
