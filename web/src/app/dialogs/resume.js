// Going back to a stored game.
import { messageOf } from "../../game/errors.js";
import { closeDialogs } from "../view/dialog.js";
import { showNotice } from "../view/notice.js";
/** @import { Line, Session } from "../../store/session.js" */

/** @param {Session} session @param {string} id */
export function resumeGame(session, id) {
  try {
    session.resume(id);
  } catch (error) {
    closeDialogs();
    showNotice(`That game cannot be opened: ${messageOf(error)}.`);
  }
}

/**
 * If the game in play began from a point of this line, change back to the player's own game.
 * @param {Session} session
 * @param {Line} line
 */
export function returnToOwnGame(session, line) {
  const { origin } = session.game;
  if (origin?.id === line.id && origin.pausedId) resumeGame(session, origin.pausedId);
}
