// One of the server's bots plays the game in hand, until the player does anything else.
/* exported Autoplay */
"use strict";

class Autoplay {
  #errand = new Errand();
  #bot = byId("autoplay-bot", HTMLSelectElement);
  #speed = byId("autoplay-speed", HTMLSelectElement);
  #isOwnMove = false;
  #session;

  /** @param {{session: Session, screens: Screens}} parts @param {{bots: string[], bot: string}} offer */
  constructor({ session, screens }, { bots, bot }) {
    this.#session = session;
    this.#bot.append(...bots.map((name) => new Option(name, name, false, name === bot)));
    session.listen(() => this.#isOwnMove || this.putAway());
    screens.listen(() => this.putAway());
  }

  toggle() {
    if (this.#errand.running) return this.stop();
    if (this.#session.game.over) return announce("No moves are left. Press R for a new game.");
    hideNotice();
    byId("autopilot").hidden = false;
    this.#showRunning(true);
    this.#errand.start(
      (signal) => this.#play(signal),
      (reason) => {
        this.stop();
        showNotice(sentence(`Autoplay has stopped: ${reason}`));
      },
    );
  }

  /** The choice of bot and speed stays in view, for the next start. */
  stop() {
    if (!this.#errand.running) return;
    this.#errand.callOff();
    this.#showRunning(false);
    const { over, moves, score } = this.#session.game;
    announce(`${over ? "Game over" : "Autoplay stopped"} at move ${moves}. Score ${score}.`);
  }

  putAway() {
    this.stop();
    byId("autopilot").hidden = true;
  }

  /** @param {AbortSignal} signal */
  async #play(signal) {
    const session = this.#session;
    const note = byId("autoplay-note");
    while (!session.game.over) {
      const due = performance.now() + 1000 / Number(this.#speed.value);
      const asked = fetchMove(session.game.board, this.#bot.value, signal);
      const direction = await showPatience(asked, signal, note);
      session.sync(); // Another tab's move, of which this one has yet to hear, calls it off too.
      if (signal.aborted) return;
      note.textContent = "";
      this.#isOwnMove = true;
      session.mark("autoplay");
      session.play(direction);
      this.#isOwnMove = false;
      const rest = due - performance.now();
      if (rest > 0) await new Promise((resolve) => setTimeout(resolve, rest));
      if (signal.aborted) return;
    }
    this.stop();
  }

  /** @param {boolean} running */
  #showRunning(running) {
    byId("autoplay").ariaPressed = String(running);
    byId("autoplay-note").textContent = "";
    byId("announcer").ariaLive = running ? "off" : "polite"; // No reader could keep up.
    showIcon("autoplay", running ? "pause" : "play");
  }
}
