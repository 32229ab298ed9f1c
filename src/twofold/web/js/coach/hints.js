// A hint for the board in hand. It is gone as soon as that board is.
/* exported Hints */
"use strict";

class Hints {
  #errand = new Errand();
  #session;
  #stage;

  /** @param {{session: Session, stage: Stage, screens: Screens}} parts */
  constructor({ session, stage, screens }) {
    this.#session = session;
    this.#stage = stage;
    session.listen(({ kind }) => kind !== "mark" && this.putAway());
    screens.listen(() => this.putAway());
  }

  toggle() {
    if (!byId("advice").hidden) return this.putAway();
    if (this.#session.game.over) return announce("No moves are left. Press V to review the game.");
    hideNotice();
    this.#show(null, "Thinking…");
    this.#errand.start(
      (signal) => this.#ask(signal),
      (reason) => {
        this.putAway();
        showNotice(sentence(`No hint: ${reason}`));
      },
    );
  }

  putAway() {
    if (byId("advice").hidden) return;
    this.#errand.callOff();
    this.#show(null, "");
  }

  /** @param {AbortSignal} signal */
  async #ask(signal) {
    const asked = fetchHint(this.#session.game.board, signal);
    const hint = await showPatience(asked, signal, byId("advice-label"));
    this.#session.sync(); // Another tab's move, of which this one has yet to hear, calls it off too.
    if (signal.aborted) return;
    this.#session.mark("hint");
    this.#show(hint, hint.scale.label);
    announce(`Hint: ${hint.best}. ${hint.scale.label}: ${describeAdvice(hint)}.`);
  }

  /** @param {Advice | null} advice @param {string} label With none, there is nothing to see. */
  #show(advice, label) {
    showAdvice(this.#stage.view, byId("advice-values"), advice);
    byId("advice-label").textContent = label;
    byId("advice").hidden = !label;
    byId("hint").ariaPressed = String(Boolean(label));
  }
}
