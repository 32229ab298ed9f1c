// A hint for the present board. It is hidden as soon as the board changes.
/* exported Hints */
"use strict";

class Hints {
  #task = new Task();
  #session;
  #stage;

  /** @param {{session: Session, stage: Stage, screens: Screens}} parts */
  constructor({ session, stage, screens }) {
    this.#session = session;
    this.#stage = stage;
    session.listen(({ kind }) => kind !== "mark" && kind !== "storage" && this.hide());
    screens.listen(() => this.hide());
  }

  toggle() {
    if (!byId("advice").hidden) return this.hide();
    if (this.#session.game.over) return announce("No moves are left. Press V to review the game.");
    hideNotice();
    this.#show(null, "Thinking…");
    this.#task.start(
      (signal) => this.#ask(signal),
      (reason) => {
        this.hide();
        showNotice(sentence(`No hint: ${reason}`));
      },
    );
  }

  hide() {
    if (byId("advice").hidden) return;
    this.#task.cancel();
    this.#show(null, "");
  }

  /** @param {AbortSignal} signal */
  async #ask(signal) {
    const asked = fetchHint(this.#session.game.board, signal);
    const hint = await explainDelay(asked, signal, byId("advice-label"));
    await this.#session.transact(() => {
      if (signal.aborted) return; // A move in this tab or another has cancelled it.
      this.#session.mark("hint");
      this.#show(hint, hint.scale.label);
      announce(`Hint: ${hint.best}. ${hint.scale.label}: ${describeAdvice(hint)}.`);
    });
  }

  /** @param {Advice | null} advice @param {string} label With none, there is nothing to see. */
  #show(advice, label) {
    showAdvice(this.#stage.view, byId("advice-values"), advice);
    byId("advice-label").textContent = label;
    byId("advice").hidden = !label;
    byId("hint").ariaPressed = String(Boolean(label));
  }
}
