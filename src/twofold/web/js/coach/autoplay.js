// One of the server's bots plays the game, until the player does anything else.
/* exported Autoplay */
"use strict";

class Autoplay {
  #task = new Task();
  #bot = byId("autoplay-bot", HTMLSelectElement);
  #speed = byId("autoplay-speed", HTMLSelectElement);
  #isOwnMove = false;
  #chosenBot;
  #offer;
  #session;

  /** @param {{session: Session, screens: Screens}} parts @param {Offer} offer */
  constructor({ session, screens }, offer) {
    this.#session = session;
    this.#offer = offer;
    this.#chosenBot = offer.bot;
    this.#bot.addEventListener("change", () => {
      this.#chosenBot = this.#bot.value;
      this.#describeBot();
    });
    session.listen(() => this.#isOwnMove || this.hide());
    screens.listen(() => this.hide());
  }

  /** Show the choice of speed, and of the bots that play this size, without starting one. */
  show() {
    if (!byId("autoplay-options").hidden) return;
    const { bots, bot, about } = this.#offer;
    const size = sizeText(this.#session.game.board);
    const able = bots.filter((name) => about[name]?.sizes?.includes(size) ?? true);
    this.#bot.replaceChildren(...able.map((name) => new Option(about[name]?.title ?? name, name)));
    this.#bot.value = [this.#chosenBot, bot, ...able.toReversed()].find((name) => able.includes(name)) ?? "";
    const hadFocus = document.activeElement === byId("choose-bot");
    hideNotice();
    byId("autoplay-options").hidden = false;
    guardTaps(byId("autoplay-options"));
    this.#describeBot();
    if (hadFocus) this.#bot.focus();
  }

  toggle() {
    if (this.#task.running) return this.stop();
    if (this.#session.game.over) return announce("No moves are left. Press R for a new game.");
    this.show();
    this.#showRunning(true);
    this.#task.start(
      (signal) => this.#play(signal),
      (reason) => {
        this.hide();
        showNotice(sentence(`Autoplay has stopped: ${reason}`));
      },
    );
  }

  /** The choice of bot and speed stays in view, for the next start. */
  stop() {
    if (!this.#task.running) return;
    this.#task.cancel();
    this.#showRunning(false);
    const { over, moves, score } = this.#session.game;
    announce(`${over ? "Game over" : "Autoplay stopped"} at move ${moves}. Score ${score}.`);
  }

  hide() {
    this.stop();
    if (byId("autoplay-options").contains(document.activeElement)) focusBoard();
    byId("autoplay-options").hidden = true;
  }

  /** @param {AbortSignal} signal */
  async #play(signal) {
    const session = this.#session;
    const note = byId("autoplay-note");
    while (!session.game.over) {
      const due = performance.now() + 1000 / Number(this.#speed.value);
      const asked = fetchMove(session.game.board, this.#bot.value, signal);
      const direction = await explainDelay(asked, signal, note);
      await session.transact(() => {
        if (signal.aborted) return; // A move in this tab or another has cancelled it.
        this.#describeBot();
        this.#isOwnMove = true;
        session.mark("autoplay");
        session.play(direction);
        this.#isOwnMove = false;
      });
      const rest = due - performance.now();
      if (rest > 0) await new Promise((resolve) => setTimeout(resolve, rest));
      if (signal.aborted) return;
    }
    this.stop();
  }

  #describeBot() {
    setText("autoplay-note", this.#offer.about[this.#bot.value]?.description ?? "");
  }

  /** @param {boolean} running */
  #showRunning(running) {
    byId("autoplay").ariaPressed = String(running);
    this.#describeBot();
    byId("announcer").ariaLive = running ? "off" : "polite"; // No reader could keep up.
    showIcon("autoplay", running ? "pause" : "play");
  }
}
