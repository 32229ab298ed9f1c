// Going back to a stored game.
/* exported resumeGame */
"use strict";

/** @param {Session} session @param {string} id */
function resumeGame(session, id) {
  try {
    session.begin(session.saves.load(id));
  } catch (error) {
    closeDialogs();
    showNotice(`That game cannot be opened: ${messageOf(error)}.`);
  }
}
