// A record on the stage, with a scrubber. It never touches the game in hand.
/* exported ReplayScreen */
"use strict";

const STRIDE = 10; // Moves passed by up and down.

class ReplayScreen {
  name = "replay";
  /** @type {Record<string, () => void>} */
  keys = {
    " ": () => this.#toggle(),
    p: () => this.#toggle(),
    home: () => this.seek(0),
    end: () => this.seek(Infinity),
    escape: () => this.#close(),
  };
  moves = 0;
  #timer = 0;
  #scrubber = byId("scrubber", HTMLInputElement);
  #speed = byId("replay-speed", HTMLSelectElement);
  #stage;
  #screens;
  #close;

  /** @param {{session: Session, stage: Stage, screens: Screens}} parts @param {() => void} close */
  constructor({ session, stage, screens }, close) {
    this.#stage = stage;
    this.#screens = screens;
    this.#close = close;
    this.record = recordOf(session.game);
    this.#scrubber.addEventListener("input", () => this.seek(this.#scrubber.valueAsNumber));
    onClick("replay-first", () => this.seek(0));
    onClick("replay-back", () => this.steer("left"));
    onClick("replay-toggle", () => this.#toggle());
    onClick("replay-forward", () => this.steer("right"));
    onClick("replay-last", () => this.seek(Infinity));
    onClick("replay-export", () => exportRecord(this.record));
    onClick(
      "replay-adopt",
      () => this.record.seed !== null && session.begin(gameOf(this.record, this.record.seed)),
    );
    onClick("replay-close", close);
  }

  /** @param {GameRecord} record @param {{imported?: boolean}} [origin] */
  open(record, { imported = false } = {}) {
    const { timeline, seed } = record;
    this.record = record;
    byId("replay-adopt").hidden =
      !imported || seed === null || !canSlide(timeline.positionAfter(timeline.length).board);
    this.#screens.open(this);
  }

  enter() {
    const { timeline } = this.record;
    this.moves = 0;
    this.#scrubber.max = String(timeline.length);
    this.#stage.show(timeline.positionAfter(0), openingMotion(timeline.start));
    this.#refresh();
    announce(`Replay of ${counted(timeline.length, "move")}. Left and right step through it; Escape leaves.`);
  }

  leave() {
    this.#stop();
  }

  /** @param {Direction} direction */
  steer(direction) {
    this.seek(this.moves + { left: -1, right: 1, up: -STRIDE, down: STRIDE }[direction]);
  }

  tap() {
    this.#toggle();
  }

  /** Stop, and show the position after so many moves. @param {number} moves */
  seek(moves) {
    this.#stop();
    this.#goTo(moves);
    const turn = this.moves ? describeTurn(this.record.timeline.turnAt(this.moves - 1)) : "The start.";
    announce(`Move ${this.moves}. ${turn}`);
  }

  /** @param {number} wanted */
  #goTo(wanted) {
    this.moves = this.#stage.travel(this.record.timeline, this.moves, wanted);
    this.#refresh();
  }

  #toggle() {
    if (this.#timer) return this.#stop();
    if (this.moves === this.record.timeline.length) this.#goTo(0);
    this.#showRunning(true);
    this.#advance();
  }

  #advance() {
    this.#goTo(this.moves + 1);
    if (this.moves === this.record.timeline.length) this.#stop();
    else this.#timer = setTimeout(() => this.#advance(), 1000 / Number(this.#speed.value));
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#showRunning(false);
  }

  /** @param {boolean} running */
  #showRunning(running) {
    byId("replay-toggle").ariaLabel = running ? "Pause" : "Play";
    showIcon("replay-toggle", running ? "pause" : "play");
  }

  #refresh() {
    const { timeline, marks } = this.record;
    const place = `move ${figure(this.moves)} of ${figure(timeline.length)}`;
    this.#scrubber.valueAsNumber = this.moves;
    this.#scrubber.ariaValueText = place;
    const played = this.moves && timeline.stepAt(this.moves - 1).direction;
    byId("status").textContent = factLine("Replay", place, played, marksLabel(marks));
  }
}
