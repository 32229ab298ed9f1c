// Opening a stored game on a player's behalf.
/* exported withSavedGame */
"use strict";

/** @param {Session} session @param {string} id @param {(game: Game) => void} use */
function withSavedGame(session, id, use) {
  try {
    use(session.load(id));
  } catch (error) {
    showNotice(`That game cannot be opened: ${messageOf(error)}.`);
  }
}
