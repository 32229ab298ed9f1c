// Asks the browser to keep the saves, and tells the player when it cannot or has run out of room.
import { deleteShortestGames } from "../../store/cleanup.js";
import { exportBackup } from "../dialogs/files.js";
import { byId, onClick, setText } from "../dom.js";
import { showNotice } from "../view/notice.js";
import { counted } from "../view/wording.js";
/** @import { Session } from "../../store/session.js" */
/** @import { Store } from "../../store/store.js" */

const STORAGE_PROBLEMS = {
  blocked: "This browser blocks storage, so games cannot be saved.",
  full: "This browser’s storage is full, so new moves, games and progress cannot be saved.",
};

export class StorageWarning {
  #hasAskedToPersist = false;
  #store;
  #session;

  /** @param {{store: Store, session: Session}} parts */
  constructor({ store, session }) {
    this.#store = store;
    this.#session = session;
    session.listen(({ kind }) => {
      if (kind === "storage" || session.game.worthKeeping) this.#askToPersist();
      this.#refresh();
    });
    // Whatever was refused: a move, a draft or a lesson's tick. Room is made once the writer has finished.
    store.listen(() =>
      queueMicrotask(() =>
        session.transact(() => {
          session.makeRoom();
          this.#refresh();
        }),
      ),
    );
    onClick("storage-export", () => this.#export());
    this.#refresh();
  }

  /** Not on arrival: Firefox puts the question to the player. */
  #askToPersist() {
    if (this.#hasAskedToPersist) return;
    this.#hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {}); // Your games says so if it was not granted.
  }

  /** Other games are deleted only after an export, and only if the player asks. */
  #export() {
    exportBackup(this.#store);
    this.#session.deletedGames = 0;
    this.#refresh();
    if (this.#session.storageProblem !== "full") return;
    showNotice("Once the file is saved, your shortest games can go. Their scores stay.", {
      label: "Make room",
      run: () => this.#session.transact(() => this.#makeRoom()),
    });
  }

  #makeRoom() {
    const session = this.#session;
    const deleted = deleteShortestGames(session.saves, session.game);
    session.storageChanged();
    showNotice(
      deleted ? `The moves of ${counted(deleted, "game")} were deleted.` : "No game is left to delete.",
    );
  }

  #refresh() {
    const { storageProblem, deletedGames } = this.#session;
    const opening = storageProblem ? STORAGE_PROBLEMS[storageProblem] : deletedGames && "Storage was full.";
    const loss = deletedGames && `The moves of ${counted(deletedGames, "very short game")} were deleted.`;
    setText("trouble", [opening, loss].filter(Boolean).join(" "));
    byId("storage-export").hidden = !opening;
  }
}
