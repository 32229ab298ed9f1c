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
    escape: () => this.#screens.home(),
  };
  /** How many moves were made before the board that is shown. */
  moves = 0;
  #hasChosenMove = false;
  /** @type {Judgement[]} */
  #judgements = [];
  /** @type {Scale | null} */
  #scale = null;
  /** @type {Conclusion | null} */
  #conclusion = null;
  #task = new Task();
  #scrubber = byId("review-scrubber", HTMLInputElement);
  /** @type {Line} */
  #line;
  #record;
  #session;
  #stage;
  #screens;

  /** @param {{session: Session, stage: Stage, screens: Screens}} parts */
  constructor({ session, stage, screens }) {
    this.#session = session;
    this.#stage = stage;
    this.#screens = screens;
    this.#line = { id: session.game.id };
    this.#record = recordOf(session.game);
    this.#scrubber.addEventListener("input", () => this.#seek(this.#scrubber.valueAsNumber));
    onClick("review-earlier", () => this.steer("up"));
    onClick("review-back", () => this.steer("left"));
    onClick("review-forward", () => this.steer("right"));
    onClick("review-later", () => this.steer("down"));
    onClick("review-retry", () => this.#tryAgain());
    onClick("review-resume", () => this.#request());
    onClick("review-close", () => screens.home());
  }

  /** What has been judged of the same moves is kept. @param {Route} route */
  load({ line = this.#line, moves }) {
    const record = this.#session.record(line);
    const [old, { timeline }] = [this.#record.timeline, record];
    if (old.length !== timeline.length || !old.startsWith(timeline)) {
      this.#judgements = [];
      this.#scale = this.#conclusion = null;
    }
    this.#line = line;
    this.#record = record;
    this.moves = Math.min(moves ?? 0, timeline.length);
    this.#hasChosenMove = moves !== undefined;
  }

  enter() {
    const { timeline } = this.#record;
    this.#scrubber.max = String(timeline.length);
    this.#stage.show(timeline.positionAfter(this.moves));
    byId("review-resume").hidden = true;
    this.#showGame();
    if (!this.#conclusion) this.#request();
    else this.#showDecisiveMove();
    announce("Review. Left and right step through the moves, up and down jump to mistakes; Escape leaves.");
  }

  leave() {
    this.#task.cancel();
    showAdvice(this.#stage.view, byId("review-values"), null);
  }

  /** @param {Direction} direction */
  steer(direction) {
    const targets = { left: this.moves - 1, right: this.moves + 1, ...this.#nearestFaults() };
    const target = targets[direction];
    if (target === undefined) announce(`There is no ${direction === "up" ? "earlier" : "later"} mistake.`);
    else this.#seek(target);
  }

  /** Inaccuracies are passed over, unless the game has nothing worse. */
  #nearestFaults() {
    const all = this.#judgements.filter(faultOf);
    const serious = all.filter(({ verdict, unlucky }) => verdict !== "inaccuracy" || unlucky);
    const faults = (serious.length ? serious : all).map(({ number }) => number - 1);
    return { up: faults.findLast((at) => at < this.moves), down: faults.find((at) => at > this.moves) };
  }

  /** The server starts from the first move, but judgements stay in view until they come again. */
  #request() {
    this.#offerResume(false);
    this.#task.start(
      (signal) => this.#follow(signal),
      (reason) => {
        const stopped = `The review has stopped after ${counted(this.#judgements.length, "move")}: ${reason}`;
        byId("review-summary").textContent = sentence(stopped);
        announce(sentence(stopped));
        this.#offerResume(true);
      },
    );
  }

  /** @param {boolean} isOffered */
  #offerResume(isOffered) {
    const button = byId("review-resume");
    if (button.hidden === isOffered) guardTaps(byId("review"));
    if (button === document.activeElement) focusBoard();
    button.hidden = !isOffered;
  }

  /** @param {AbortSignal} signal */
  async #follow(signal) {
    const parts = fetchReview(this.#record, signal);
    for (;;) {
      const { done, value } = await explainDelay(parts.next(), signal, byId("review-summary"));
      if (done || signal.aborted) return;
      for (const move of value.moves ?? []) this.#judgements[move.number - 1] = move;
      this.#scale = value.scale ?? this.#scale;
      if (value.review) this.#conclude(value.review);
      this.#showGame();
    }
  }

  /** @param {Conclusion} conclusion */
  #conclude(conclusion) {
    const { accuracy, summary, scale } = conclusion;
    const grade = accuracy === null ? "" : `Accuracy ${accuracy.toFixed(1)}. `;
    this.#conclusion = conclusion;
    this.#scale = scale;
    this.#showDecisiveMove();
    announce(`${grade}${summary} Move ${this.moves + 1}. ${this.#comment()}`);
  }

  /** Unless the player has chosen a move already. */
  #showDecisiveMove() {
    const decisive = this.#conclusion?.decisive;
    if (decisive && !this.#hasChosenMove) this.#seek(decisive.number - 1);
  }

  /** @param {number} wanted */
  #seek(wanted) {
    this.#hasChosenMove = true;
    this.moves = this.#stage.seek(this.#record.timeline, this.moves, wanted);
    this.#showMove();
    announce(`${this.#place()}. ${this.#comment()}`);
  }

  #tryAgain() {
    if (!canSlide(this.#stage.view.board)) return announce("No moves are left here. Step back first.");
    this.#session.beginFrom(this.#line, this.#record, this.moves, "review");
  }

  #showGame() {
    const total = this.#record.timeline.length;
    const conclusion = this.#conclusion;
    const accuracy = total && conclusion?.accuracy?.toFixed(1);
    byId("accuracy").textContent = accuracy || "–";
    byId("review-summary").textContent =
      conclusion?.summary ?? `Judged ${formatNumber(this.#judgements.length)} of ${counted(total, "move")}…`;
    byId("review-label").textContent = this.#scale?.label ?? "";
    this.#showFaultCounts(Boolean(accuracy));
    drawGraph(this.#judgements, total, this.#scale);
    this.#showMove();
  }

  /** @param {boolean} isGraded Whether every move has a verdict. */
  #showFaultCounts(isGraded) {
    const counts = Object.entries(FAULTS).flatMap(([fault, [one, several]]) => {
      const count = this.#judgements.filter((move) => faultOf(move) === fault).length;
      return count
        ? element("li", { className: fault }, `${formatNumber(count)} ${count > 1 ? several : one}`)
        : [];
    });
    if (isGraded && !counts.length) counts.push(element("li", {}, "No mistakes"));
    byId("review-faults").replaceChildren(...counts);
  }

  #showMove() {
    const { up, down } = this.#nearestFaults();
    showAdvice(this.#stage.view, byId("review-values"), this.#judgements[this.moves] ?? null);
    byId("review-comment").textContent = this.#comment();
    byId("status").textContent = factLine("Review", this.#place());
    byId("graph").style.setProperty("--at", String(this.moves / Math.max(this.#record.timeline.length, 1)));
    this.#scrubber.valueAsNumber = this.moves;
    this.#scrubber.ariaValueText = this.#place();
    setAvailable("review-earlier", up !== undefined);
    setAvailable("review-later", down !== undefined);
    setAvailable("review-retry", canSlide(this.#stage.view.board));
  }

  #place() {
    const total = this.#record.timeline.length;
    return this.moves < total
      ? `move ${formatNumber(this.moves + 1)} of ${formatNumber(total)}`
      : "the last board";
  }

  #comment() {
    if (this.moves < this.#record.timeline.length)
      return this.#judgements[this.moves]?.text ?? "Not judged yet.";
    return canSlide(this.#stage.view.board) ? "The game has got this far." : "No moves are left.";
  }
}
