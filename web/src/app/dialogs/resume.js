// Going back to a stored game.
import { messageOf } from "../../game/errors.js";
import { closeDialogs } from "../view/dialog.js";
import { showNotice } from "../view/notice.js";
/** @import { Line, Session } from "../../store/session.js" */
/** @import { Screens } from "../screens/screens.js" */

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
 * Leave a replay or a review for the player's own game, and not for a second try that began there.
 * @param {Session} session
 * @param {Screens} screens
 * @param {Line} line
 */
export function returnToOwnGame(session, screens, line) {
  const id = session.ownGameBefore(line);
  screens.home();
  if (id) resumeGame(session, id);
}
