// Going back to a stored game.
import { messageOf } from "../../game/errors.js";
import { closeDialogs } from "../view/dialog.js";
import { showNotice } from "../view/notice.js";
/** @import { Session } from "../../store/session.js" */

/** @param {Session} session @param {string} id */
export function resumeGame(session, id) {
  try {
    session.begin(session.saves.load(id));
  } catch (error) {
    closeDialogs();
    showNotice(`That game cannot be opened: ${messageOf(error)}.`);
  }
}
