// A stored game, move by move, with a scrubber.
import { recordOf } from "../../game/record.js";
import { canSlide } from "../../game/rules.js";
import { exportRecord } from "../dialogs/files.js";
import { returnToOwnGame } from "../dialogs/resume.js";
import { byId, onClick, setAvailable, setText, showIcon } from "../dom.js";
import { openingMotion } from "../view/motion.js";
import { announce, describeTurn } from "../view/speech.js";
import { counted, factLine, formatNumber, marksLabel } from "../view/wording.js";
/** @import { Direction } from "../../game/rules.js" */
/** @import { Line, Session } from "../../store/session.js" */
/** @import { Stage } from "../view/stage.js" */
/** @import { Route, Screens } from "./screens.js" */

const STRIDE = 10; // Moves passed by up and down.

export class ReplayScreen {
  name = "replay";
  /** @type {Record<string, () => void>} */
  keys = {
    " ": () => this.#toggle(),
    p: () => this.#toggle(),
    enter: () => this.#playOn(),
    home: () => this.seek(0),
    end: () => this.seek(Infinity),
    escape: () => this.#screens.home(),
  };
  moves = 0;
  /** From this move on, playing on continues the stored game. Before it, it starts another. */
  #continuesFrom = Infinity;
  #timer = 0;
  #scrubber = byId("scrubber", HTMLInputElement);
  #speed = byId("replay-speed", HTMLSelectElement);
  #session;
  #stage;
  #screens;

  /** @param {{session: Session, stage: Stage, screens: Screens}} parts */
  constructor({ session, stage, screens }) {
    this.#session = session;
    this.#stage = stage;
    this.#screens = screens;
    /** @type {Line} */
    this.line = { id: session.game.id };
    this.record = recordOf(session.game);
    this.#scrubber.addEventListener("input", () => this.seek(this.#scrubber.valueAsNumber));
    onClick("replay-first", () => this.seek(0));
    onClick("replay-back", () => this.steer("left"));
    onClick("replay-toggle", () => this.#toggle());
    onClick("replay-forward", () => this.steer("right"));
    onClick("replay-last", () => this.seek(Infinity));
    onClick("replay-export", () => exportRecord(this.record));
    onClick("replay-adopt", () => this.#playOn());
    onClick("replay-close", () => screens.home());
  }

  /** @param {Route} route */
  load({ line = this.line, moves = 0 }) {
    this.record = this.#session.record(line);
    this.moves = Math.min(moves, this.record.timeline.length);
    this.line = line;
    this.#continuesFrom = this.#ownGame()?.moves ?? Infinity;
  }

  enter() {
    const { timeline } = this.record;
    const position = timeline.positionAfter(this.moves);
    this.#scrubber.max = String(timeline.length);
    this.#stage.show(position, openingMotion(position.board));
    this.#refresh();
    announce(`Replay of ${counted(timeline.length, "move")}. Left and right step through it; Escape leaves.`);
  }

  leave() {
    this.#stop();
  }

  closed() {
    returnToOwnGame(this.#session, this.line);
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
    this.moves = this.#stage.seek(this.record.timeline, this.moves, wanted);
    this.#refresh();
  }

  /** The stored game, if the player may change it and it still has the moves that are replayed. */
  #ownGame() {
    const { saves } = this.#session;
    const game = saves.get(saves.latestId(this.line.id));
    return game && !game.imported && game.timeline.startsWith(this.record.timeline) ? game : null;
  }

  #playOn() {
    if (!canSlide(this.#stage.view.board)) return announce("No moves are left here. Step back first.");
    const { line, record, moves } = this;
    const session = this.#session;
    session.transact(() => {
      const game = moves >= this.#continuesFrom && this.#ownGame();
      if (game) session.continueAt(game, moves);
      else session.beginFrom(line, record, moves, "replay");
    });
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
    const place = `move ${formatNumber(this.moves)} of ${formatNumber(timeline.length)}`;
    this.#scrubber.valueAsNumber = this.moves;
    this.#scrubber.ariaValueText = place;
    const canPlay = canSlide(this.#stage.view.board);
    const continues = this.moves >= (marks.includes("import") ? timeline.length : this.#continuesFrom);
    setText("replay-adopt", canPlay && continues ? "Continue this game" : "Play on from here");
    setAvailable("replay-adopt", canPlay);
    const label = marks.includes("import") ? "imported" : marksLabel(marks);
    const played = this.moves && timeline.stepAt(this.moves - 1).direction;
    byId("status").textContent = factLine("Replay", place, played, label);
  }
}
