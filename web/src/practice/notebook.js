// The notebook of puzzles to meet again, and the player's progress. The twin of practice/notebook.py.
// Each card and each mark is an entry of its own, so tabs need no lock, and damage stays small.
import PRACTICE_DATA from "../../../src/twofold/data/practice.json" with { type: "json" };
import { InputError, unlessInvalid } from "../game/errors.js";
import { BACKUP_SECTIONS } from "../store/backup.js";
import { Puzzle, practiceSentence } from "./puzzle.js";
/** @import { Store } from "../store/store.js" */

/** @typedef {{puzzle: Puzzle, due: number, streak: number, tries: number}} NotebookCard `due` is in seconds since 1970. */

export function secondsNow() {
  return Math.floor(Date.now() / 1000);
}

export class Notebook {
  static FORMAT = "twofold-practice";
  static VERSION = 1;
  /** Shares no factor with 4 or 8, so every turn comes before any comes again. */
  static #TURN_STRIDE = 3;

  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  get cards() {
    return this.#store
      .keys("card:")
      .flatMap((key) => this.#cardAt(key) ?? [])
      .filter(({ puzzle }) => !this.#isRemoved(puzzle));
  }

  /** The cards that are not learnt yet, the earliest due first. */
  get waiting() {
    const cards = this.cards.filter(({ streak }) => streak < PRACTICE_DATA.returnSeconds.length);
    return cards.sort((one, other) => one.due - other.due);
  }

  /** The puzzles that are due, each first as it was played, and then in another turn. @param {number} now */
  due(now) {
    const cards = this.waiting.filter(({ due }) => due <= now);
    return cards.map(({ puzzle, tries }) => puzzle.turned(Notebook.#TURN_STRIDE * tries));
  }

  /** Whether a reload would find its card. @param {Puzzle} puzzle */
  isSaved(puzzle) {
    return !this.#isRemoved(puzzle) && this.#store.isSaved(`card:${puzzle.key}`);
  }

  /** @param {number} now */
  whyNoneIsDue(now) {
    const [next] = this.waiting;
    if (!next) return practiceSentence(this.cards.length ? "notebook-learnt" : "notebook-empty");
    const seconds = next.due - now;
    const [unit, length] =
      seconds >= 86400 ? ["day", 86400] : seconds >= 3600 ? ["hour", 3600] : ["minute", 60];
    const count = Math.max(Math.round(seconds / length), 1);
    return practiceSentence("notebook-done", { when: `in ${count} ${unit}${count > 1 ? "s" : ""}` });
  }

  /** Add a puzzle as due now, and say whether it is new and was saved. @param {Puzzle} puzzle @param {number} now */
  add(puzzle, now) {
    return !this.#cardAt(`card:${puzzle.key}`) && this.#write({ puzzle, due: now, streak: 0, tries: 0 });
  }

  /**
   * Note a first answer. A miss adds the puzzle, and a right answer counts if it was due.
   * @param {Puzzle} puzzle @param {boolean} isRight @param {number} now
   */
  answer(puzzle, isRight, now) {
    const card = this.#cardAt(`card:${puzzle.key}`);
    if (isRight && !(card && card.due <= now)) return;
    const waits = PRACTICE_DATA.returnSeconds;
    const streak = isRight && card ? card.streak + 1 : 0;
    const due = now + waits[Math.min(streak, waits.length - 1)];
    this.#write({ puzzle: card?.puzzle ?? puzzle, due, streak, tries: (card?.tries ?? 0) + 1 });
  }

  /** Its mark keeps a merge or a review from bringing it back. Says whether that was saved. @param {Puzzle} puzzle */
  remove(puzzle) {
    this.#store.remove(`card:${puzzle.key}`);
    return this.markDone(`removed:${puzzle.key}`);
  }

  /** @param {Puzzle} puzzle */
  #isRemoved(puzzle) {
    return this.#store.text(`done:removed:${puzzle.key}`) !== null;
  }

  /** `lesson:ID`, `daily:DATE`, `puzzle:KEY` for a shipped puzzle that was answered, and `removed:KEY`. */
  get done() {
    return new Set(this.#store.keys("done:").map((key) => key.slice("done:".length)));
  }

  /** @param {string} mark */
  markDone(mark) {
    return this.#store.write(`done:${mark}`, true);
  }

  toObject() {
    const cards = this.cards.map((card) => ({ ...card, puzzle: card.puzzle.toObject() }));
    return { format: Notebook.FORMAT, version: Notebook.VERSION, cards, done: [...this.done].sort() };
  }

  /**
   * Check what `toObject` gave, or throw an InputError, and give the function that merges it into a store.
   * Of two cards for one board, the one that was tried more often is kept.
   * @param {any} data
   * @returns {(store: Store) => void}
   */
  static read({ format, version, cards, done }) {
    if (version > Notebook.VERSION) throw new InputError("a newer Twofold saved its notebook");
    if (format !== Notebook.FORMAT || !Array.isArray(cards) || !Array.isArray(done))
      throw new InputError("its notebook is damaged");
    const checked = cards.map(Notebook.#cardFrom);
    return (store) => {
      const notebook = new Notebook(store);
      for (const mark of done) notebook.markDone(String(mark));
      for (const card of checked) {
        if (card.tries > (notebook.#cardAt(`card:${card.puzzle.key}`)?.tries ?? -1)) notebook.#write(card);
      }
    };
  }

  /** @param {any} data @returns {NotebookCard} */
  static #cardFrom(data) {
    const { puzzle, due, streak, tries } = data ?? {};
    if (![due, streak, tries].every((number) => Number.isSafeInteger(number) && number >= 0))
      throw new InputError("a puzzle is damaged");
    return { puzzle: Puzzle.fromObject(puzzle), due, streak, tries };
  }

  /** @param {string} key */
  #cardAt(key) {
    return unlessInvalid(() => Notebook.#cardFrom(this.#store.get(key)));
  }

  /** @param {NotebookCard} card */
  #write(card) {
    if (this.#isRemoved(card.puzzle)) return false;
    const key = `card:${card.puzzle.key}`;
    this.#store.keepIfDamaged(key);
    return this.#store.write(key, { ...card, puzzle: card.puzzle.toObject() });
  }
}

BACKUP_SECTIONS.practice = { collect: (store) => new Notebook(store).toObject(), read: Notebook.read };
