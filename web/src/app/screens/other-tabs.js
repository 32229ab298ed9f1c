// Follows what other tabs write, and shares the lock with them.
import { isKeyOfNewerRelease } from "../../store/saves.js";
import { hasNotice, hideNotice, showNotice } from "../view/notice.js";
/** @import { Session } from "../../store/session.js" */
/** @import { TabLock } from "../../store/tab-lock.js" */
/** @import { Appearance } from "../view/appearance.js" */

const STALLED = "Another tab has the game, and has not answered.";

/** @param {{lock: TabLock, session: Session, appearance: Appearance}} parts */
export function watchOtherTabs({ lock, session, appearance }) {
  const catchUp = () => {
    appearance.apply();
    session.sync();
    lock.update(!document.hidden);
  };
  const arrive = () => {
    catchUp();
    // Asking now spares the first move the wait for a holder that has crashed.
    if (!document.hidden) lock.run(() => {});
  };
  lock.onStall = (isStalled) => {
    if (isStalled === hasNotice(STALLED)) return;
    if (isStalled) showNotice(STALLED, { label: "Play here", run: () => lock.take() });
    else hideNotice();
  };
  addEventListener("storage", ({ key }) => {
    catchUp();
    if (isKeyOfNewerRelease(key ?? ""))
      showNotice("A newer Twofold is open in another tab. Reload this one to see its games.");
  });
  addEventListener("pageshow", arrive);
  addEventListener("pagehide", () => lock.release());
  document.addEventListener("visibilitychange", () => (document.hidden ? lock.release() : arrive()));
}
