// A drill in play. The server has the table, and judges each move (docs/server.md).
import { parseBoard } from "../../game/board-text.js";
import { messageOf } from "../../game/errors.js";
import { boardText } from "../../game/notation.js";
import { freshSeed } from "../../game/rng.js";
import { STANDARD, emptyBoard } from "../../game/rules.js";
import { positionOf } from "../../practice/drill-log.js";
import { secondsNow } from "../../practice/notebook.js";
import { Puzzle, practiceSentence } from "../../practice/puzzle.js";
import { describeAdvice, explainDelay } from "../coach/advice.js";
import { byId, setAvailable, setText } from "../dom.js";
import { announce, describeTurn } from "../view/speech.js";
import { formatNumber, sentence } from "../view/wording.js";
/** @import { HintJson } from "../../coach/answers.js" */
/** @import { ServerAdviser } from "../../coach/server-adviser.js" */
/** @import { Direction, Position, Spawn } from "../../game/rules.js" */
/** @import { DrillAttempt, DrillLog } from "../../practice/drill-log.js" */
/** @import { Notebook } from "../../practice/notebook.js" */
/** @import { PuzzleJson } from "../../practice/puzzle.js" */
/** @import { PracticePanel } from "./panel.js" */

/** @typedef {{name: string, subject: string, target: number | null, task: string, built: boolean, cost: string}} DrillOffer */
/** @typedef {{board: string, hint: HintJson | null, ending: string, won: boolean, task: string, goal_cells: number[]}} DrillPositionJson */
/** @typedef {DrillPositionJson & {spawn: Spawn, matched: boolean, kept: number, text: string, puzzle: PuzzleJson | null}} DrillTurnJson */

const PERFECT_PLAY_MS = 400; // For each move.

export class DrillRun {
  /** The server's word on the board that is shown. @type {DrillPositionJson | null} */
  #position = null;
  /** Its hint for the start board. @type {HintJson | null} */
  #start = null;
  #showsValues = false;
  #isPlayingItself = false;
  /** Commands wait their turn here, so that no key is lost while the server answers. */
  #queue = Promise.resolve();
  #leaving = new AbortController();
  #timer = 0;
  #panel;
  #notebook;
  #server;
  #log;

  /** @param {PracticePanel} panel @param {Notebook} notebook @param {ServerAdviser} server @param {DrillLog} log */
  constructor(panel, notebook, server, log) {
    this.#panel = panel;
    this.#notebook = notebook;
    this.#server = server;
    this.#log = log;
  }

  get #hint() {
    return this.#position?.hint;
  }

  /** Go on with the saved attempt, if it has moves. */
  begin() {
    this.#panel.offerNext("");
    this.#panel.ask(emptyBoard(STANDARD), "Getting the table ready.");
    this.#refresh();
    this.#command(async () => {
      const { attempt } = this.#log;
      if (!attempt) return this.#deal();
      await this.#visit(attempt, attempt.steps.length);
      this.#present(attempt.steps.length ? practiceSentence("drill-resumed") : "");
    });
  }

  newBoard() {
    this.#command(() => this.#deal());
  }

  async #deal() {
    const seed = freshSeed();
    this.#position = await this.#askStart(seed);
    this.#start = this.#position.hint;
    this.#log.begin(seed, this.#position.board);
    this.#present(this.#log.earlier ? practiceSentence("drill-new") : "");
  }

  /** It builds the table, if need be. @param {number} seed @returns {Promise<DrillPositionJson>} */
  #askStart(seed) {
    return explainDelay(this.#ask({ seed }), this.#leaving.signal, byId("practice-text"));
  }

  /** @param {Record<string, string | number>} fields */
  async #ask(fields) {
    const { signal } = this.#leaving;
    const answer = await this.#server.drill({ name: this.#log.name, ...fields }, signal);
    signal.throwIfAborted();
    return answer;
  }

  /** @param {DrillAttempt} attempt @param {number} moves Those before it. @param {Direction} move */
  async #askTurn(attempt, moves, move) {
    const { board, score } = /** @type {Position} */ (positionOf(attempt, moves));
    const fields = { seed: attempt.seed, board: boardText(board), move, moves, score };
    return /** @type {DrillTurnJson} */ (await this.#ask(fields));
  }

  /** Ask about the board after so many moves. @param {DrillAttempt} attempt @param {number} moves */
  async #visit(attempt, moves) {
    const isKnown = moves > 0 && this.#position && attempt === this.#log.attempt;
    const start = isKnown ? null : await this.#askStart(attempt.seed);
    this.#position = moves ? await this.#askTurn(attempt, moves - 1, attempt.steps[moves - 1][0]) : start;
    if (start) this.#start = start.hint;
    if (start && !moves) attempt.start = start.board; // Another table may deal another board.
  }

  /** Show the position, with its task or its ending. @param {string} news */
  #present(news) {
    const position = /** @type {DrillPositionJson} */ (this.#position);
    const words = [position.hint ? position.task : this.#summary(position), news];
    this.#panel.ask(parseBoard(position.board), words.join(" ").trim(), { cells: position.goal_cells });
  }

  /** How the drill ended, beside perfect play. The twin of Python's `Drill.summary`. @param {DrillPositionJson} end */
  #summary({ ending, won }) {
    const [{ steps }, { scale, order, shown, values, goal }] = [
      this.#log,
      /** @type {HintJson} */ (this.#start),
    ];
    const helped = steps.filter(([, , , isOwn]) => !isOwn).length;
    const counts = { helped: formatNumber(helped), moves: formatNumber(steps.length) };
    const points = {
      score: formatNumber(this.#score),
      value: formatNumber(Math.round(values[order[0]] ?? 0)),
    };
    const parts = [
      helped && won ? practiceSentence("drill-won-helped", { target: goal }) : ending,
      helped && practiceSentence("drill-helped", counts),
      scale.unit === "points"
        ? practiceSentence("drill-end-points", points)
        : practiceSentence("drill-end-chance", { value: String(shown[order[0]]) }),
    ];
    return parts.filter(Boolean).join(" ");
  }

  get #score() {
    return (this.#log.attempt && positionOf(this.#log.attempt)?.score) ?? 0;
  }

  goOn() {
    if (!this.#position) this.begin();
    else if (!this.#hint) this.newBoard();
  }

  leave() {
    this.#leaving.abort();
    this.#setPlaying(false);
  }

  /** @param {Direction} direction */
  slide(direction) {
    this.#command(() => this.#play(direction, true));
  }

  reveal() {
    this.#showsValues = !this.#showsValues;
    this.#refresh();
    if (this.#showsValues && this.#hint) announce(describeAdvice(this.#hint));
  }

  undo() {
    this.#command(async () => {
      const { attempt, earlier, steps } = this.#log;
      const [back, moves] = steps.length ? [attempt, steps.length - 1] : [earlier, earlier?.steps.length];
      if (!back) return;
      await this.#visit(back, moves ?? 0);
      this.#log.undo();
      this.#present(practiceSentence(back === attempt ? "drill-undone" : "drill-resumed"));
    });
  }

  togglePerfectPlay() {
    this.#setPlaying(!this.#isPlayingItself);
    if (this.#isPlayingItself) this.#playOn();
  }

  #playOn() {
    this.#enqueue(async () => {
      if (this.#isPlayingItself && this.#hint) await this.#play(this.#hint.order[0], false);
      this.#setPlaying(this.#isPlayingItself && Boolean(this.#hint));
      if (this.#isPlayingItself) this.#timer = setTimeout(() => this.#playOn(), PERFECT_PLAY_MS);
    });
  }

  /** @param {boolean} isPlaying */
  #setPlaying(isPlaying) {
    clearTimeout(this.#timer);
    this.#isPlayingItself = isPlaying;
    byId("drill-perfect").ariaPressed = String(isPlaying);
  }

  /** A command of the player's ends perfect play. @param {() => Promise<void>} work */
  #command(work) {
    this.#setPlaying(false);
    this.#enqueue(work);
  }

  /** @param {() => Promise<void>} work */
  #enqueue(work) {
    const { signal } = this.#leaving;
    this.#queue = this.#queue.then(async () => {
      try {
        if (!signal.aborted) await work();
      } catch (error) {
        if (signal.aborted) return;
        this.#setPlaying(false);
        this.#panel.say(sentence(`The drill cannot go on: ${messageOf(error)}`), { tone: "mistake" });
      }
      if (!signal.aborted) this.#refresh();
    });
  }

  /** @param {Direction} move @param {boolean} isOwn */
  async #play(move, isOwn) {
    const [hint, panel, { attempt, steps }] = [this.#hint, this.#panel, this.#log];
    if (!hint || !attempt) return;
    if (!hint.order.includes(move)) return panel.bump(move);
    const answer = (this.#position = await this.#askTurn(attempt, steps.length, move));
    const turn = panel.slide(move, answer.spawn);
    this.#log.add(
      [move, answer.spawn.cell, answer.spawn.tile, isOwn],
      isOwn && hint.order.length > 1 ? answer : null,
    );
    const usual = isOwn ? answer.task : practiceSentence("drill-perfect", { move });
    const words = [
      answer.text,
      this.#notePuzzle(answer),
      answer.hint ? !answer.text && usual : this.#summary(answer),
    ];
    const tone = answer.won ? "better" : answer.matched ? "" : "mistake";
    panel.say(words.filter(Boolean).join(" "), { tone, spoken: describeTurn(turn) });
  }

  /** @param {DrillTurnJson} answer @returns {string} a sentence, if its puzzle is in the notebook */
  #notePuzzle(answer) {
    if (!answer.puzzle) return "";
    const puzzle = Puzzle.fromObject(answer.puzzle);
    this.#notebook.add(puzzle, secondsNow());
    return this.#notebook.isSaved(puzzle) ? practiceSentence("noted") : "";
  }

  #refresh() {
    const [hint, { moves = 0, matched = 0, kept = 1 } = {}] = [this.#hint, this.#log.attempt?.match];
    const rate = moves > 0 && `match ${Math.floor((100 * matched) / moves)}% (${matched} of ${moves})`;
    const share = moves > 0 && `kept ${(100 * kept).toFixed(1)}%`;
    const isForPoints = this.#start?.scale.unit === "points";
    this.#panel.setStatus(this.#log.name, rate, isForPoints ? `${formatNumber(this.#score)} points` : share);
    this.#showControls(hint);
  }

  /** @param {HintJson | null | undefined} hint */
  #showControls(hint) {
    const values = hint && { shown: hint.shown, best: hint.equal, caption: `${hint.scale.label}.` };
    this.#panel.showValues((this.#showsValues && values) || null);
    byId("drill-chances").ariaPressed = String(this.#showsValues);
    setAvailable("drill-undo", this.#log.canUndo);
    setAvailable("drill-perfect", Boolean(hint));
    setText("practice-next", "New board");
    byId("practice-next").classList.toggle("primary", Boolean(this.#position) && !hint);
  }
}
