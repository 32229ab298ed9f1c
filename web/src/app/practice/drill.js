// A drill in play. The server has the table, and judges each move (docs/server.md).
import { parseBoard } from "../../game/board-text.js";
import { messageOf } from "../../game/errors.js";
import { freshSeed } from "../../game/rng.js";
import { STANDARD, emptyBoard } from "../../game/rules.js";
import { secondsNow } from "../../practice/notebook.js";
import { Puzzle, practiceSentence } from "../../practice/puzzle.js";
import { describeAdvice, explainDelay } from "../coach/advice.js";
import { byId, setAvailable, setText } from "../dom.js";
import { announce, describeTurn } from "../view/speech.js";
import { formatNumber, sentence } from "../view/wording.js";
/** @import { HintJson } from "../../coach/answers.js" */
/** @import { ServerAdviser } from "../../coach/server-adviser.js" */
/** @import { Direction, Spawn } from "../../game/rules.js" */
/** @import { Notebook } from "../../practice/notebook.js" */
/** @import { PuzzleJson } from "../../practice/puzzle.js" */
/** @import { PracticePanel } from "./panel.js" */

/** @typedef {{name: string, subject: string, target: number | null, task: string, built: boolean, cost: string}} DrillOffer */
/** @typedef {{board: string, hint: HintJson | null, ending: string, won: boolean, task: string, goal_cells: number[]}} DrillPositionJson */
/** @typedef {DrillPositionJson & {spawn: Spawn, matched: boolean, kept: number, text: string, puzzle: PuzzleJson | null}} DrillTurnJson */

const PERFECT_PLAY_MS = 400; // For each move.

/** The match rate counts the player's own moves since the start board, undone ones too. */
export class DrillRun {
  /** @type {{position: DrillPositionJson, score: number}[]} */
  #stops = [];
  #match = { moves: 0, matched: 0, kept: 1 };
  #seed = 0;
  #showsValues = false;
  #isPlayingItself = false;
  /** Commands wait their turn here, so that no key is lost while the server answers. */
  #queue = Promise.resolve();
  #leaving = new AbortController();
  #timer = 0;
  #panel;
  #notebook;
  #server;
  #name;

  /** @param {PracticePanel} panel @param {Notebook} notebook @param {ServerAdviser} server @param {string} name */
  constructor(panel, notebook, server, name) {
    this.#panel = panel;
    this.#notebook = notebook;
    this.#server = server;
    this.#name = name;
  }

  get #hint() {
    return this.#stops.at(-1)?.position.hint;
  }

  begin() {
    this.#panel.offerNext("");
    this.#refresh();
    this.#command(async () => {
      const [seed, { signal }] = [freshSeed(), this.#leaving];
      if (!this.#stops.length) this.#panel.ask(emptyBoard(STANDARD), "Getting the table ready.");
      const asked = this.#server.drill({ name: this.#name, seed }, signal);
      const position = await explainDelay(asked, signal, byId("practice-text"));
      signal.throwIfAborted();
      [this.#seed, this.#stops] = [seed, [{ position, score: 0 }]];
      this.#match = { moves: 0, matched: 0, kept: 1 };
      this.#panel.ask(parseBoard(position.board), position.task, { cells: position.goal_cells });
    });
  }

  goOn() {
    if (!this.#hint) this.begin();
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
      if (this.#stops.length < 2) return;
      this.#stops.pop();
      const { board } = this.#stops[this.#stops.length - 1].position;
      this.#panel.ask(parseBoard(board), practiceSentence("drill-undone"));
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
    const [hint, panel, moves] = [this.#hint, this.#panel, this.#stops.length - 1];
    if (!hint) return;
    if (!hint.order.includes(move)) return panel.bump(move);
    const { score } = this.#stops[moves];
    const fields = { name: this.#name, seed: this.#seed, board: hint.board, move, moves, score };
    const answer = /** @type {DrillTurnJson} */ (await this.#server.drill(fields, this.#leaving.signal));
    this.#leaving.signal.throwIfAborted();
    const turn = panel.slide(move, answer.spawn);
    this.#stops.push({ position: answer, score: score + turn.slide.points });
    if (isOwn && hint.order.length > 1) {
      const { moves: counted, matched, kept } = this.#match;
      this.#match = {
        moves: counted + 1,
        matched: matched + Number(answer.matched),
        kept: kept * answer.kept,
      };
    }
    const noted = this.#notePuzzle(answer);
    const usual = answer.hint && (isOwn ? answer.task : practiceSentence("drill-perfect", { move }));
    const words = [answer.text || usual, noted, answer.ending];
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
    const [hint, { moves, matched, kept }] = [this.#hint, this.#match];
    const isForPoints = this.#stops[0]?.position.hint?.scale.unit === "points";
    const rate = moves > 0 && `match ${Math.floor((100 * matched) / moves)}% (${matched} of ${moves})`;
    const score = `score ${formatNumber(this.#stops.at(-1)?.score ?? 0)}`;
    this.#panel.setStatus(
      this.#name,
      rate,
      isForPoints ? score : moves > 0 && `kept ${(100 * kept).toFixed(1)}%`,
    );
    const values = hint && { shown: hint.shown, best: hint.equal, caption: `${hint.scale.label}.` };
    this.#panel.showValues((this.#showsValues && values) || null);
    byId("drill-chances").ariaPressed = String(this.#showsValues);
    setAvailable("drill-undo", this.#stops.length > 1);
    setAvailable("drill-perfect", Boolean(hint));
    setText("practice-next", "New board");
    byId("practice-next").classList.toggle("primary", this.#stops.length > 0 && !hint);
  }
}
