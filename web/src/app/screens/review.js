// A game as the coach judged it. The stage shows the board before a move, with the best move and the
// reason drawn on it; or the board on which a bad tile has just landed.
import COACH_DATA from "../../../../src/twofold/data/coach.json" with { type: "json" };
import { capitalised } from "../../coach/phrases.js";
import { gameSummary } from "../../coach/progress.js";
import { recordOf } from "../../game/record.js";
import { canSlide } from "../../game/rules.js";
import { explainDelay, showAdvice, valuesCaption } from "../coach/advice.js";
import { Findings, placeOfMoment } from "../coach/findings.js";
import { dotCounts, drawGraph, isError } from "../coach/graph.js";
import { Task } from "../coach/task.js";
import { openReport } from "../dialogs/report.js";
import { returnToOwnGame } from "../dialogs/resume.js";
import { byId, element, onClick, setAvailable } from "../dom.js";
import { focusBoard } from "../input/focus.js";
import { annotate } from "../view/annotations.js";
import { announce } from "../view/speech.js";
import { counted, factLine, formatNumber, sentence } from "../view/wording.js";
/** @import { Adviser } from "../../coach/adviser.js" */
/** @import { JudgementJson, MomentJson, ReviewJson } from "../../coach/answers.js" */
/** @import { Direction } from "../../game/rules.js" */
/** @import { Line, Session } from "../../store/session.js" */
/** @import { Summaries } from "../../store/summaries.js" */
/** @import { Stage } from "../view/stage.js" */
/** @import { Route, Screens } from "./screens.js" */

const REVIEW_REDRAW_MS = 100;

export class ReviewScreen {
  name = "review";
  /** @type {Record<string, () => void>} */
  keys = {
    home: () => this.#seek(0),
    end: () => this.#seek(Infinity),
    m: () => this.#nextMoment(),
    r: () => this.#report(),
    enter: () => this.#tryAgain(),
    escape: () => this.#screens.home(),
  };
  /** How many moves were made before the board that is shown. */
  moves = 0;
  /** The same, or a half less if a bad tile is shown (findings.js). */
  #place = 0;
  #hasChosenPlace = false;
  #task = new Task();
  /** @type {((moves: JudgementJson[], line: Line) => void)[]} */
  #listeners = [];
  #scrubber = byId("review-scrubber", HTMLInputElement);
  /** @type {Line} */
  #line;
  #findings;
  #session;
  #stage;
  #screens;
  #adviser;
  #summaries;

  /**
   * @param {{session: Session, stage: Stage, screens: Screens, adviser: Adviser, summaries: Summaries}} parts
   */
  constructor({ session, stage, screens, adviser, summaries }) {
    this.#session = session;
    this.#stage = stage;
    this.#screens = screens;
    this.#adviser = adviser;
    this.#summaries = summaries;
    this.#line = { id: session.game.id };
    this.#findings = new Findings(recordOf(session.game));
    this.#scrubber.addEventListener("input", () => this.#seek(this.#scrubber.valueAsNumber));
    onClick("review-earlier", () => this.steer("up"));
    onClick("review-back", () => this.steer("left"));
    onClick("review-forward", () => this.steer("right"));
    onClick("review-later", () => this.steer("down"));
    onClick("review-retry", () => this.#tryAgain());
    onClick("review-report", () => this.#report());
    onClick("review-resume", () => {
      adviser.start();
      this.#request();
    });
    onClick("review-close", () => screens.home());
  }

  /** @param {(moves: JudgementJson[], line: Line) => void} listener Told when every move of a game is judged. */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /** A finished review of the same moves is kept. @param {Route} route */
  load({ line = this.#line, moves }) {
    const record = this.#session.record(line);
    if (!this.#findings.areFor(record)) this.#findings = new Findings(record);
    this.#line = line;
    this.#place = Math.min(moves ?? this.#findings.opening, this.#findings.total);
    this.moves = Math.ceil(this.#place);
    this.#hasChosenPlace = moves !== undefined;
  }

  enter() {
    const { record, total, review } = this.#findings;
    this.#scrubber.max = String(total);
    this.#stage.show(record.timeline.positionAfter(this.moves));
    byId("review-resume").hidden = true;
    this.#showGame();
    if (!review) this.#request();
    announce("Review. Left and right step through the moves, up and down jump to mistakes; Escape leaves.");
  }

  leave() {
    this.#task.cancel();
    showAdvice(this.#stage.view, byId("review-values"), null);
  }

  closed() {
    returnToOwnGame(this.#session, this.#line);
  }

  /** @param {Direction} direction */
  steer(direction) {
    const steps = { left: this.moves - 1, right: Math.floor(this.#place) + 1 };
    const target = { ...steps, ...this.#nearestSetbacks() }[direction];
    if (target === undefined) announce(`There is no ${direction === "up" ? "earlier" : "later"} mistake.`);
    else this.#seek(target);
  }

  #nearestSetbacks() {
    const { setbacks } = this.#findings;
    return { up: setbacks.findLast((at) => at < this.#place), down: setbacks.find((at) => at > this.#place) };
  }

  #nextMoment() {
    const places = this.#findings.review?.moments.map(placeOfMoment) ?? [];
    if (places.length) this.#seek(places.find((place) => place > this.#place) ?? places[0]);
    else announce("There are no key moments.");
  }

  #report() {
    openReport(this.#findings, (place) => this.#seek(place));
  }

  #request() {
    this.#offerResume(false);
    this.#task.start(
      (signal) => this.#follow(signal),
      (reason) => {
        const judged = this.#findings.moves.length;
        const stopped = judged ? `The review has stopped after ${counted(judged, "move")}` : "No review";
        this.#showGame();
        byId("review-summary").textContent = sentence(`${stopped}: ${reason}`);
        announce(sentence(`${stopped}: ${reason}`));
        this.#offerResume(true);
      },
    );
  }

  /** @param {boolean} isOffered */
  #offerResume(isOffered) {
    const button = byId("review-resume");
    if (button === document.activeElement) focusBoard();
    button.hidden = !isOffered;
  }

  /** @param {AbortSignal} signal */
  async #follow(signal) {
    const findings = this.#findings;
    const updates = this.#adviser.review(findings.record, { signal });
    for (let drawnAt = 0; ;) {
      const { done, value } = await explainDelay(updates.next(), signal, byId("review-summary"));
      if (done || signal.aborted) return void updates.return(undefined);
      findings.take(value);
      if (value.review) this.#conclude(value.review);
      else if (performance.now() - drawnAt >= REVIEW_REDRAW_MS) {
        this.#showGame();
        drawnAt = performance.now();
      }
    }
  }

  /** @param {ReviewJson} review */
  #conclude(review) {
    const { accuracy, summary } = review;
    const grade = accuracy === null ? "" : `Accuracy ${accuracy.toFixed(1)}. `;
    this.#summaries.save(this.#line, gameSummary(review, this.#findings.total));
    for (const listener of this.#listeners) listener(this.#findings.moves, this.#line);
    this.#showGame();
    if (!this.#hasChosenPlace) this.#seek(this.#findings.opening);
    announce(`${grade}${summary} ${capitalised(this.#placeName())}. ${this.#comment()}`);
  }

  /** @param {number} place */
  #seek(place) {
    this.#hasChosenPlace = true;
    this.moves = this.#stage.seek(this.#findings.record.timeline, this.moves, Math.ceil(place));
    this.#place = Math.min(Math.max(place, 0), this.moves);
    this.#showPlace();
    announce(`${this.#placeName()}. ${this.#comment()}`);
  }

  /** From a bad tile, the move that drew it is tried again. */
  #tryAgain() {
    if (!this.#canTryAgain()) return announce("No moves are left here. Step back first.");
    this.#session.beginFrom(this.#line, this.#findings.record, Math.floor(this.#place), "review");
  }

  #canTryAgain() {
    return this.#place < this.#findings.total || canSlide(this.#stage.view.board);
  }

  #showGame() {
    const { moves, total, scale, source, review, isOrderOnly } = this.#findings;
    byId("main").classList.toggle("order-only", isOrderOnly);
    byId("review").classList.toggle("concluded", Boolean(review));
    this.#showGrade();
    byId("review-summary").textContent =
      review?.summary ?? `Judged ${formatNumber(moves.length)} of ${counted(total, "move")}…`;
    byId("review-label").textContent = scale ? valuesCaption({ scale, source }) : "";
    byId("review-moments").replaceChildren(
      ...(review?.moments ?? []).map((each) => this.#momentButton(each)),
    );
    for (const name of byId("review").querySelectorAll(".setback"))
      name.textContent = isOrderOnly ? "Difference" : "Mistake";
    setAvailable("review-report", Boolean(review));
    drawGraph(moves, total, scale);
    this.#showPlace();
  }

  #showGrade() {
    const { moves, total, review } = this.#findings;
    const accuracy = total && review?.accuracy?.toFixed(1);
    const isClean = Number(accuracy) >= COACH_DATA.accuracy.looseUnder && !moves.some(isError);
    const praise = isClean ? [element("li", {}, "No mistakes")] : [];
    byId("accuracy").textContent = accuracy || "–";
    byId("review-counts").replaceChildren(...praise, ...dotCounts(moves));
  }

  /** @param {MomentJson} moment */
  #momentButton(moment) {
    const { name, tone } = this.#findings.nameOf(moment);
    const [place, number] = [placeOfMoment(moment), formatNumber(moment.number)];
    const onclick = () => this.#seek(place);
    const properties = { className: `dot ${tone}`, value: String(place), onclick };
    return element("button", properties, `${name} `, element("small", {}, number));
  }

  #showPlace() {
    const { up, down } = this.#nearestSetbacks();
    this.#showMarks();
    byId("review-comment").textContent = this.#comment();
    byId("status").textContent = factLine("Review", this.#placeName());
    byId("graph").style.setProperty("--at", String(this.#place / Math.max(this.#findings.total, 1)));
    this.#scrubber.valueAsNumber = this.moves;
    this.#scrubber.ariaValueText = this.#placeName();
    for (const button of byId("review-moments").querySelectorAll("button")) {
      const isHere = Number(button.value) === this.#place;
      button.ariaCurrent = String(isHere);
      if (isHere) button.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
    setAvailable("review-earlier", up !== undefined);
    setAvailable("review-later", down !== undefined);
    setAvailable("review-retry", this.#canTryAgain());
  }

  #showMarks() {
    const { view } = this.#stage;
    const move = this.#findings.moves.at(Math.floor(this.#place));
    showAdvice(view, byId("review-values"), move ?? null);
    if (!move?.unlucky || !move.spawn) return;
    const { reason, best, spawn } = move;
    if (this.#place < this.moves) annotate(view, { spawns: [spawn.cell] });
    else annotate(view, { ...reason, move: best, spawns: [...reason.spawns, spawn.cell] });
  }

  #placeName() {
    const { total } = this.#findings;
    if (this.#place < this.moves) return `after move ${formatNumber(this.moves)} of ${formatNumber(total)}`;
    return this.moves < total
      ? `move ${formatNumber(this.moves + 1)} of ${formatNumber(total)}`
      : "the last board";
  }

  #comment() {
    const { moves, total, review } = this.#findings;
    const moment = review?.moments.find((each) => placeOfMoment(each) === this.#place);
    if (moment?.cause === "luck") return moment.text;
    if (this.#place < total) return moves.at(Math.floor(this.#place))?.text ?? "Not judged yet.";
    return canSlide(this.#stage.view.board) ? "The game has got this far." : "No moves are left.";
  }
}
