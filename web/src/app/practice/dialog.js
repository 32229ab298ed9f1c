// The Practise dialog: the way in to lessons, puzzles, the notebook and drills.
import LESSON_DATA from "../../../../src/twofold/data/lessons.json" with { type: "json" };
import { today } from "../../game/game.js";
import { secondsNow } from "../../practice/notebook.js";
import { puzzleMark, puzzleSets } from "../../practice/shipped.js";
import { Task } from "../coach/task.js";
import { byId, element, onClick, setText } from "../dom.js";
import { openDialog } from "../view/dialog.js";
import { sentence } from "../view/wording.js";
/** @import { ServerAdviser } from "../../coach/server-adviser.js" */
/** @import { Notebook } from "../../practice/notebook.js" */
/** @import { Screens } from "../screens/screens.js" */
/** @import { DrillOffer } from "./drill.js" */

export class PracticeDialog {
  /** @type {DrillOffer[]} */
  #drills = [];
  #task = new Task();
  #sets = byId("puzzle-set", HTMLSelectElement);
  #subjects = byId("drill-subject", HTMLSelectElement);
  #targets = byId("drill-target", HTMLSelectElement);
  #screens;
  #notebook;
  #server;

  /** @param {{screens: Screens, notebook: Notebook, server: ServerAdviser}} parts */
  constructor({ screens, notebook, server }) {
    this.#screens = screens;
    this.#notebook = notebook;
    this.#server = server;
    onClick("practise-notebook", () => this.#start("notebook"));
    onClick("practise-daily", () => this.#start("daily"));
    onClick("puzzles-start", () => this.#start(`puzzles:${this.#sets.value}`));
    onClick("drill-start", () => this.#start(`drill:${this.#targets.value}`));
    this.#subjects.addEventListener("change", () => this.#listTargets());
    this.#targets.addEventListener("change", () => this.#describeDrill());
  }

  open() {
    const { done, cards } = this.#notebook;
    byId("lessons").replaceChildren(...LESSON_DATA.map((lesson, at) => this.#lessonItem(lesson, at, done)));
    const due = `${this.#notebook.due(secondsNow()).length} due, of ${cards.length}`;
    setText("notebook-count", cards.length ? due : "Errors from your reviews");
    setText("daily-state", done.has(`daily:${today()}`) ? "Answered today" : "New today");
    const sets = [...puzzleSets()].map(([name, { title, puzzles }]) => {
      const answered = puzzles.filter((puzzle) => done.has(puzzleMark(puzzle))).length;
      return [name, `${title} (${answered} of ${puzzles.length})`];
    });
    this.#fill(this.#sets, sets);
    openDialog("practise");
    if (SERVED) this.#askForDrills();
  }

  /** @param {string} exercise */
  #start(exercise) {
    this.#screens.open({ screen: "practice", exercise });
  }

  /** @param {{id: string, title: string}} lesson @param {number} at @param {Set<string>} done */
  #lessonItem({ id, title }, at, done) {
    const isDone = done.has(`lesson:${id}`);
    const badge = element(
      "b",
      { ariaHidden: "true", className: isDone ? "done" : "" },
      isDone ? "✓" : `${at + 1}`,
    );
    const state = element("span", { className: "visually-hidden" }, isDone ? ", finished" : "");
    const onclick = () => this.#start(`lesson:${id}`);
    return element("li", {}, element("button", { onclick }, badge, title, state));
  }

  /** The choice stays, if it is still on offer. @param {HTMLSelectElement} select @param {string[][]} options Each a value and its text. */
  #fill(select, options) {
    const chosen = select.value;
    select.replaceChildren(
      ...options.map(([value, text]) => new Option(text, value, false, value === chosen)),
    );
  }

  #askForDrills() {
    if (!this.#drills.length) setText("drill-note", "Asking the server for its drills.");
    this.#task.start(
      async (signal) => {
        this.#drills = await this.#server.drills(signal);
        const subjects = [...new Set(this.#drills.map(({ subject }) => subject))];
        this.#fill(
          this.#subjects,
          subjects.map((subject) => [subject, subject]),
        );
        this.#listTargets();
        byId("drill-choice").hidden = false;
      },
      (reason) => {
        byId("drill-choice").hidden = true;
        setText("drill-note", sentence(`There are no drills: ${reason}`));
      },
    );
  }

  #listTargets() {
    const drills = this.#drills.filter(({ subject }) => subject === this.#subjects.value);
    this.#fill(
      this.#targets,
      drills.map(({ name, target }) => [name, String(target ?? "Score")]),
    );
    this.#describeDrill();
  }

  #describeDrill() {
    const drill = this.#drills.find(({ name }) => name === this.#targets.value);
    if (drill)
      setText("drill-note", drill.built ? drill.task : `${drill.task} The first start ${drill.cost}.`);
  }
}
