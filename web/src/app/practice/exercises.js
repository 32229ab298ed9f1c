// Puzzles and lessons in play. The twin of terminal/practice/exercises.py.
import LESSON_DATA from "../../../../src/twofold/data/lessons.json" with { type: "json" };
import { parseBoard } from "../../game/board-text.js";
import { DIRECTIONS, STANDARD, emptyBoard, slide } from "../../game/rules.js";
import { secondsNow } from "../../practice/notebook.js";
import { Puzzle, practiceSentence } from "../../practice/puzzle.js";
import { describeBoard } from "../view/speech.js";
/** @import { Direction } from "../../game/rules.js" */
/** @import { Notebook } from "../../practice/notebook.js" */
/** @import { PracticePanel } from "./panel.js" */

/** Only a puzzle's first answer counts. */
export class PuzzleRun {
  /** @type {Puzzle | null} */
  #puzzle = null;
  /** @type {"right" | "missed" | "repeated" | null} */
  #firstAnswer = null;
  #tally = { right: 0, asked: 0 };
  #panel;
  #notebook;
  #source;

  /**
   * @param {PracticePanel} panel
   * @param {Notebook} notebook
   * @param {{title: string, next: () => Puzzle | string, mark?: (puzzle: Puzzle) => string}} source
   *   `next` gives each puzzle, or a sentence when there is none. `mark` is what an answer earns.
   *   With none, the puzzles are the notebook's own, and can be removed from it.
   */
  constructor(panel, notebook, source) {
    this.#panel = panel;
    this.#notebook = notebook;
    this.#source = source;
  }

  /** @param {string} news What to say first. */
  begin(news = "") {
    const next = this.#source.next();
    this.#firstAnswer = null;
    this.#puzzle = typeof next === "string" ? null : next;
    if (typeof next === "string") {
      if (!this.#tally.asked) this.#panel.show(emptyBoard(STANDARD));
      this.#panel.showValues(null);
      const tally = this.#tally.asked > 1 ? practiceSentence("tally", this.#tally) : "";
      this.#panel.say(`${news} ${next} ${tally}`.trim());
    } else {
      const again = this.#wasAnswered(next) ? practiceSentence("asked-before") : "";
      this.#panel.ask(next.board, `${news} ${next.question} ${again}`.trim());
    }
    this.#panel.offerRemoval(Boolean(this.#puzzle) && !this.#source.mark);
    this.#panel.offerNext(this.#puzzle ? "" : "More practice");
    this.#showStatus();
  }

  /** @param {Direction} direction */
  slide(direction) {
    const [puzzle, panel] = [this.#puzzle, this.#panel];
    if (!puzzle || panel.isWaiting) return;
    if (!puzzle.order.includes(direction)) {
      panel.bump(direction);
      panel.say(`${practiceSentence("no-move", { move: direction })} ${puzzle.question}`);
    } else if (puzzle.solutions.includes(direction)) {
      this.#noteAnswer(puzzle, true);
      panel.slide(direction);
      const comesBack = this.#firstAnswer === "missed" && this.#notebook.isSaved(puzzle);
      const later = comesBack ? ` ${practiceSentence("comes-back")}` : "";
      panel.say(practiceSentence("right", { why: puzzle.reason.text }) + later, { tone: "better" });
      this.#showValues(puzzle);
      panel.offerNext("Next");
    } else {
      this.#noteAnswer(puzzle, false);
      const { text, drawn } = puzzle.reasonAgainst(direction);
      panel.bump(direction);
      panel.say(practiceSentence("wrong", { why: text }), { tone: "mistake", marks: drawn });
    }
  }

  reveal() {
    const puzzle = this.#puzzle;
    if (!puzzle || this.#panel.isWaiting) return;
    this.#noteAnswer(puzzle, false);
    const { text, drawn } = puzzle.reason;
    this.#panel.say(practiceSentence("shown", { solutions: puzzle.answer, why: text }), {
      marks: { ...drawn, move: puzzle.solutions[0] },
    });
    this.#showValues(puzzle);
    this.#panel.offerNext("Next");
  }

  goOn() {
    if (!this.#puzzle) this.#panel.openMenu();
    else if (this.#firstAnswer) this.begin();
  }

  remove() {
    if (!this.#puzzle || this.#source.mark) return;
    this.begin(this.#notebook.remove(this.#puzzle) ? practiceSentence("removed") : "");
  }

  /** @param {Puzzle} puzzle */
  #wasAnswered(puzzle) {
    const { mark } = this.#source;
    return mark !== undefined && this.#notebook.done.has(mark(puzzle));
  }

  /** @param {Puzzle} puzzle @param {boolean} isRight */
  #noteAnswer(puzzle, isRight) {
    if (this.#wasAnswered(puzzle)) this.#firstAnswer ??= "repeated";
    if (this.#firstAnswer) return;
    this.#firstAnswer = isRight ? "right" : "missed";
    this.#tally = { right: this.#tally.right + Number(isRight), asked: this.#tally.asked + 1 };
    this.#notebook.answer(puzzle, isRight, secondsNow());
    if (this.#source.mark) this.#notebook.markDone(this.#source.mark(puzzle));
    this.#showStatus();
  }

  /** @param {Puzzle} puzzle */
  #showValues({ fields: { moves, scale }, solutions, theme }) {
    this.#panel.showValues({ shown: moves, best: solutions, caption: `${theme}. ${scale}.` });
  }

  #showStatus() {
    const [level, { right, asked }] = [this.#puzzle?.fields.level, this.#tally];
    const tally = asked > 0 && `${right} of ${asked} right`;
    this.#panel.setStatus(this.#source.title, Boolean(level) && `level ${level}`, tally);
  }
}

/** A lesson, and then those after it. */
export class LessonRun {
  #place = 0;
  #panel;
  #notebook;

  /** @param {PracticePanel} panel @param {Notebook} notebook @param {number} number From 0. @param {(number: number) => void} openLesson */
  constructor(panel, notebook, number, openLesson) {
    this.#panel = panel;
    this.#notebook = notebook;
    this.number = number;
    this.lesson = LESSON_DATA[number];
    this.openLesson = openLesson;
  }

  /** @returns {{board: string, solutions: string[], say: string, right?: string, wrong: string, spawn?: number[]}} */
  get #step() {
    return this.lesson.steps[this.#place];
  }

  get #puzzle() {
    const board = parseBoard(this.#step.board);
    const solutions = /** @type {Direction[]} */ (this.#step.solutions);
    const legal = DIRECTIONS.filter((move) => slide(board, move).moved);
    const moves = Object.fromEntries([...solutions, ...legal].map((move) => [move, ""]));
    return new Puzzle(board, { solutions, moves });
  }

  get #isLastStep() {
    return this.#place + 1 === this.lesson.steps.length;
  }

  get #isLastLesson() {
    return this.number + 1 === LESSON_DATA.length;
  }

  begin() {
    this.#panel.ask(this.#puzzle.board, this.#step.say);
    this.#panel.offerNext("");
    this.#showStatus();
  }

  /** @param {Direction} direction */
  slide(direction) {
    const [panel, puzzle, { spawn, right }] = [this.#panel, this.#puzzle, this.#step];
    if (panel.isWaiting) return;
    if (!puzzle.solutions.includes(direction)) return this.#refuse(puzzle, direction);
    if (spawn) {
      const turn = panel.slide(direction, { cell: spawn[0], tile: spawn[1] });
      this.#place += 1;
      panel.say(this.#step.say, { spoken: describeBoard(turn.after.board) });
      return this.#showStatus();
    }
    panel.slide(direction);
    if (this.#isLastStep) this.#notebook.markDone(`lesson:${this.lesson.id}`);
    const ending = practiceSentence(this.#isLastLesson ? "lessons-done" : "lesson-done");
    panel.say(this.#isLastStep ? `${right} ${ending}` : `${right}`, { tone: "better" });
    panel.offerNext(!this.#isLastStep ? "Next" : this.#isLastLesson ? "More practice" : "Next lesson");
  }

  reveal() {
    if (this.#panel.isWaiting) return;
    const { answer, solutions } = this.#puzzle;
    const text = practiceSentence("shown", { solutions: answer, why: this.#step.wrong });
    this.#panel.say(`${text} Now play it.`, { marks: { move: solutions[0] } });
  }

  goOn() {
    if (!this.#panel.isWaiting) return;
    if (this.#isLastStep)
      return this.#isLastLesson ? this.#panel.openMenu() : this.openLesson(this.number + 1);
    this.#place += 1;
    this.begin();
  }

  /** @param {Puzzle} puzzle @param {Direction} move */
  #refuse(puzzle, move) {
    const [panel, { wrong }] = [this.#panel, this.#step];
    panel.bump(move);
    if (!puzzle.order.includes(move)) return panel.say(`${practiceSentence("no-move", { move })} ${wrong}`);
    const { text, drawn } = puzzle.reasonAgainst(move);
    const isApt = /** @type {string[]} */ (this.lesson.themes).includes(drawn.kind);
    const why = isApt ? `${text} ${wrong}` : wrong;
    panel.say(practiceSentence("lesson-wrong", { why }), {
      tone: "mistake",
      marks: isApt ? drawn : undefined,
    });
  }

  #showStatus() {
    const { title, steps } = this.lesson;
    this.#panel.setStatus(`Lesson ${this.number + 1}`, title, `${this.#place + 1} of ${steps.length}`);
  }
}
