// The card over the board, for making 2048 and for the end of a game.
/* exported showCard, hideCard */
"use strict";

/** @param {Game} game @param {boolean} isBest @returns {string} its words, to be announced */
function showCard(game, isBest) {
  const { over, won, score, moves } = game;
  const tally = `${counted(score, "point")} in ${counted(moves, "move")}.`;
  const ending = won ? "You won" : "Game over";
  const title = over ? ending : `You made ${WINNING_TILE}`;
  const remark = over
    ? `Best tile ${maxTile(game.board)}.${isBest ? " Your best score yet." : ""}`
    : "Play goes on.";
  byId("card-title").textContent = title;
  byId("card-tally").textContent = tally;
  byId("card-remark").textContent = remark;
  byId("card-over").hidden = !over;
  byId("card-continue").hidden = over;
  byId("card").classList.toggle("won", won);
  byId("card").hidden = false;
  return `${title}. ${tally} ${remark}${over ? " Press R for a new game." : ""}`;
}

function hideCard() {
  const card = byId("card");
  if (card.contains(document.activeElement)) byId("board").focus({ preventScroll: true });
  card.hidden = true;
}
