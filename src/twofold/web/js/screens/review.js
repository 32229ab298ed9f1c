// A game as the coach judged it. The stage shows the board before a move, with the best move on it.
/* exported ReviewScreen */
"use strict";

class ReviewScreen {
  name = "review";
  /** @type {Record<string, () => void>} */
  keys = {
    home: () => this.#seek(0),
    end: () => this.#seek(Infinity),
    enter: () => this.#tryAgain(),
    escape: () => this.#close(),
  };
  /** How many moves lie behind the board on the stage. */
  #at = 0;
  #hasSought = false;
  /** @type {Judgement[]} */
  #moves = [];
  /** @type {Scale | null} */
  #scale = null;
  /** @type {Conclusion | null} */
  #conclusion = null;
  #errand = new Errand();
  #scrubber = byId("review-scrubber", HTMLInputElement);
  #record;
  #session;
  #stage;
  #screens;
  #close;

  /** @param {{session: Session, stage: Stage, screens: Screens}} parts @param {() => void} close */
  constructor({ session, stage, screens }, close) {
    this.#session = session;
    this.#stage = stage;
    this.#screens = screens;
    this.#close = close;
    this.#record = recordOf(session.game);
    this.#scrubber.addEventListener("input", () => this.#seek(this.#scrubber.valueAsNumber));
    onClick("review-earlier", () => this.steer("up"));
    onClick("review-back", () => this.steer("left"));
    onClick("review-forward", () => this.steer("right"));
    onClick("review-later", () => this.steer("down"));
    onClick("review-retry", () => this.#tryAgain());
    onClick("review-close", close);
  }

  /** @param {GameRecord} record */
  open(record) {
    this.#record = record;
    this.#conclusion = null;
    this.#at = 0;
    this.#hasSought = false;
    this.#screens.open(this);
  }

  enter() {
    const { timeline } = this.#record;
    this.#scrubber.max = String(timeline.length);
    this.#stage.show(timeline.positionAfter(this.#at));
    if (!this.#conclusion) this.#request();
    this.#showGame();
    announce("Review. Left and right step through the moves, up and down jump to mistakes; Escape leaves.");
  }

  leave() {
    this.#errand.callOff();
    showAdvice(this.#stage.view, byId("review-values"), null);
  }

  /** @param {Direction} direction */
  steer(direction) {
    const targets = { left: this.#at - 1, right: this.#at + 1, ...this.#nearestFaults() };
    const target = targets[direction];
    if (target === undefined) announce(`There is no ${direction === "up" ? "earlier" : "later"} mistake.`);
    else this.#seek(target);
  }

  /** Inaccuracies are passed over, unless the game has nothing worse. */
  #nearestFaults() {
    const all = this.#moves.filter(faultOf);
    const serious = all.filter(({ verdict, unlucky }) => verdict !== "inaccuracy" || unlucky);
    const faults = (serious.length ? serious : all).map(({ number }) => number - 1);
    return { up: faults.findLast((at) => at < this.#at), down: faults.find((at) => at > this.#at) };
  }

  #request() {
    this.#moves = [];
    this.#scale = null;
    this.#errand.start(
      (signal) => this.#follow(signal),
      (reason) => {
        byId("review-summary").textContent = `Stopped after ${counted(this.#moves.length, "move")}.`;
        showNotice(sentence(`The review has stopped: ${reason}`), {
          label: "Ask again",
          run: () => this.#screens.open(this),
        });
      },
    );
  }

  /** @param {AbortSignal} signal */
  async #follow(signal) {
    const parts = fetchReview(this.#record, signal);
    for (;;) {
      const { done, value } = await showPatience(parts.next(), signal, byId("review-summary"));
      if (done || signal.aborted) return;
      for (const move of value.moves ?? []) this.#moves.push(move);
      this.#scale = value.scale ?? this.#scale;
      if (value.review) this.#conclude(value.review);
      this.#showGame();
    }
  }

  /** @param {Conclusion} conclusion */
  #conclude(conclusion) {
    const { accuracy, summary, scale, decisive } = conclusion;
    this.#conclusion = conclusion;
    this.#scale = scale;
    if (decisive && !this.#hasSought) this.#seek(decisive.number - 1);
    announce(`Accuracy ${accuracy.toFixed(1)}. ${summary} Move ${this.#at + 1}. ${this.#comment()}`);
  }

  /** @param {number} wanted */
  #seek(wanted) {
    this.#hasSought = true;
    this.#at = this.#stage.travel(this.#record.timeline, this.#at, wanted);
    this.#showMove();
    announce(`${this.#place()}. ${this.#comment()}`);
  }

  #tryAgain() {
    const { board } = this.#stage.view;
    if (!canSlide(board)) return announce("No moves are left here. Step back first.");
    this.#session.begin(Game.fromBoard(board, freshSeed(), this.#record.fours));
    showNotice(`Practice from move ${figure(this.#at + 1)}.`, {
      label: "Back to the review",
      run: () => this.#screens.open(this),
    });
  }

  #showGame() {
    const total = this.#record.timeline.length;
    const conclusion = this.#conclusion;
    byId("accuracy").textContent = conclusion && total ? conclusion.accuracy.toFixed(1) : "–";
    byId("review-summary").textContent =
      conclusion?.summary ?? `Judged ${figure(this.#moves.length)} of ${counted(total, "move")}…`;
    byId("review-label").textContent = this.#scale?.label ?? "";
    const tallies = Object.entries(FAULTS).flatMap(([fault, [one, several]]) => {
      const count = this.#moves.filter((move) => faultOf(move) === fault).length;
      return count ? element("li", { className: fault }, `${figure(count)} ${count > 1 ? several : one}`) : [];
    });
    if (conclusion && total && !tallies.length) tallies.push(element("li", {}, "No mistakes"));
    byId("review-faults").replaceChildren(...tallies);
    drawGraph(this.#moves, total, this.#scale);
    this.#showMove();
  }

  #showMove() {
    const { up, down } = this.#nearestFaults();
    showAdvice(this.#stage.view, byId("review-values"), this.#moves[this.#at] ?? null);
    byId("review-comment").textContent = this.#comment();
    byId("status").textContent = factLine("Review", this.#place());
    byId("graph").style.setProperty("--at", String(this.#at / Math.max(this.#record.timeline.length, 1)));
    this.#scrubber.valueAsNumber = this.#at;
    this.#scrubber.ariaValueText = this.#place();
    setAvailable("review-earlier", up !== undefined);
    setAvailable("review-later", down !== undefined);
    setAvailable("review-retry", canSlide(this.#stage.view.board));
  }

  #place() {
    const total = this.#record.timeline.length;
    return this.#at < total ? `move ${figure(this.#at + 1)} of ${figure(total)}` : "the last board";
  }

  #comment() {
    if (this.#at < this.#record.timeline.length) return this.#moves[this.#at]?.text ?? "Not judged yet.";
    return canSlide(this.#stage.view.board) ? "The game has got this far." : "No moves are left.";
  }
}
