// What every exercise shows: the board, a few sentences, the values and the buttons.
import { step } from "../../game/rules.js";
import { fillValues } from "../coach/advice.js";
import { byId, setText } from "../dom.js";
import { annotate } from "../view/annotations.js";
import { openingMotion, turnMotion } from "../view/motion.js";
import { announce, describeBoard } from "../view/speech.js";
import { factLine } from "../view/wording.js";
/** @import { HintJson } from "../../coach/answers.js" */
/** @import { Board, Direction, Spawn, Turn } from "../../game/rules.js" */
/** @import { Annotation } from "../view/annotations.js" */
/** @import { Stage } from "../view/stage.js" */

/**
 * What is played on the practice screen.
 * @typedef {object} Exercise
 * @property {() => void} begin
 * @property {(direction: Direction) => void} slide
 * @property {() => void} reveal Show the answer, or a drill's chances.
 * @property {() => void} goOn
 * @property {() => void} [leave]
 * @property {() => void} [remove] Take the puzzle out of the notebook.
 */

export class PracticePanel {
  #stage;

  /** @param {Stage} stage @param {() => void} openMenu Where an exercise with nothing left leads. */
  constructor(stage, openMenu) {
    this.#stage = stage;
    this.openMenu = openMenu;
  }

  /** @param {Board} board */
  show(board) {
    this.#stage.show({ board, score: 0 }, openingMotion(board));
  }

  /** Slide the board that is shown, and land a tile if one is given. @param {Direction} direction @param {Spawn} [spawn] */
  slide(direction, spawn) {
    const { board, sprites } = this.#stage.view;
    const orNone = (/** @type {Board} */ after) => spawn ?? { cell: after.cells.indexOf(0), tile: 0 };
    const turn = /** @type {Turn} */ (step({ board, score: 0 }, direction, orNone));
    const motion = turnMotion(turn, sprites);
    this.#stage.show(turn.after, { ...motion, at: (time) => motion.at(time).filter(({ tile }) => tile) });
    return turn;
  }

  /** @param {Direction} direction */
  bump(direction) {
    this.#stage.bump(direction);
  }

  /**
   * @param {string} text
   * @param {{tone?: "better" | "mistake" | "", marks?: Annotation, spoken?: string}} options
   *   `spoken` is for a screen reader, before the text.
   */
  say(text, { tone = "", marks, spoken = "" } = {}) {
    Object.assign(byId("practice-text"), { textContent: text, className: tone });
    byId("practice-words").scrollTop = 0;
    annotate(this.#stage.view, marks ?? null);
    announce(`${spoken} ${text}`.trim());
  }

  /** A new board and what is asked of it. @param {Board} board @param {string} text @param {Annotation} [marks] */
  ask(board, text, marks) {
    this.show(board);
    this.showValues(null);
    this.say(text, { marks, spoken: describeBoard(board) });
  }

  /** @param {{shown: HintJson["shown"], best: Direction[], caption: string} | null} values */
  showValues(values) {
    const advice = values && { shown: values.shown, best: values.best[0], equal: values.best };
    fillValues(byId("practice-values"), advice);
    setText("practice-caption", values?.caption ?? "");
  }

  /** @param {(string | false)[]} facts */
  setStatus(...facts) {
    setText("status", factLine(...facts));
  }

  /** Offer to go on under this label, or with none, offer the answer. @param {string} label */
  offerNext(label) {
    byId("practice-next").classList.toggle("primary", Boolean(label));
    setText("practice-next", label || "Show me");
  }

  /** @param {boolean} isOffered */
  offerRemoval(isOffered) {
    byId("practice-remove").hidden = !isOffered;
  }

  get isWaiting() {
    return byId("practice-next").classList.contains("primary");
  }
}
