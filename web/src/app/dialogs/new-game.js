// Choosing a size and a goal, and perhaps a seed.
import { messageOf } from "../../game/errors.js";
import { Game, MIN_GOAL } from "../../game/game.js";
import { parseSeed, parseSize, sizeText } from "../../game/notation.js";
import { emptyBoard } from "../../game/rules.js";
import { byId, element } from "../dom.js";
import { SizePicker } from "../input/size-picker.js";
import { openDialog } from "../view/dialog.js";
import { sizeLabel } from "../view/wording.js";
/** @import { Session } from "../../store/session.js" */
/** @import { Settings } from "../../store/settings.js" */

const OFFERED_SIZES = ["3x3", "4x4", "5x5", "6x6", "8x8", "2x4"];
const OFFERED_GOALS = Array.from({ length: 10 }, (_, doublings) => MIN_GOAL * 2 ** doublings);

export class NewGameDialog {
  #size = new SizePicker("new", () => this.#markPreset());
  #seed = byId("new-seed", HTMLInputElement);
  #goal = byId("new-goal", HTMLSelectElement);
  #session;
  #settings;

  /** @param {{session: Session, settings: Settings}} parts */
  constructor({ session, settings }) {
    this.#settings = settings;
    this.#session = session;
    byId("presets").append(...OFFERED_SIZES.map((size) => this.#preset(size)));
    byId("new-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#start();
    });
  }

  open() {
    this.#size.size = this.#session.game.board;
    const { goal } = this.#settings;
    const goals = [...new Set([...OFFERED_GOALS, goal])];
    this.#goal.replaceChildren(...goals.map((tile) => new Option(String(tile))));
    this.#goal.value = String(goal);
    this.#seed.value = "";
    byId("new-error").textContent = "";
    this.#markPreset();
    openDialog("new-game");
  }

  /** @param {string} text */
  #preset(text) {
    const size = parseSize(text);
    const picture = element(
      "span",
      { className: "miniature" },
      ...emptyBoard(size).cells.map(() => element("i", {})),
    );
    picture.style.setProperty("--columns", String(size.columns));
    const input = element("input", {
      type: "radio",
      name: "preset",
      value: text,
      onchange: () => (this.#size.size = size),
    });
    const face = element("span", { className: "preset" }, picture, sizeLabel(text));
    return element("label", {}, input, face);
  }

  #markPreset() {
    for (const input of byId("presets").querySelectorAll("input"))
      input.checked = input.value === sizeText(this.#size.size);
  }

  #start() {
    try {
      const seed = this.#seed.value.trim() ? parseSeed(this.#seed.value) : undefined;
      const goal = Number(this.#goal.value);
      if (goal !== this.#settings.goal) this.#settings.goal = goal;
      this.#session.begin(Object.assign(Game.fresh(this.#size.size, seed), { goal }));
    } catch (error) {
      byId("new-error").textContent = `${messageOf(error)}.`;
    }
  }
}
