// Where the coach speaks during play. It holds one thing at a time: a hint, or a remark on a move.
import { byId, onClick } from "../dom.js";
import { focusBoard } from "../input/focus.js";
import { guardTaps } from "../input/tap-guard.js";
import { showAdvice, valuesCaption } from "./advice.js";
/** @import { ScaleJson, Source } from "../../coach/answers.js" */
/** @import { BoardView } from "../view/board-view.js" */
/** @import { Advice } from "./advice.js" */

/**
 * @typedef {object} Remark
 * @property {"hint" | "mistake" | "retry"} kind
 * @property {string} text
 * @property {string} [tone] A class that colours it, such as a verdict.
 * @property {Advice & {scale: ScaleJson, source: Source}} [advice] For the board that is shown.
 * @property {string} [plan]
 * @property {{label: string, run: () => void}} [offer]
 */

export class AdvicePanel {
  /** @type {Remark | null} */
  remark = null;
  #view;

  /** @param {BoardView} view */
  constructor(view) {
    this.#view = view;
    onClick("advice-offer", () => this.remark?.offer?.run());
  }

  /** @param {Remark} remark */
  show(remark) {
    const { kind, text, tone = "", advice, plan = "", offer } = remark;
    const button = byId("advice-offer");
    if (offer && !this.remark?.offer) guardTaps(byId("advice"));
    if (!offer && button === document.activeElement) focusBoard();
    this.remark = remark;
    showAdvice(this.#view, byId("advice-values"), advice ?? null);
    Object.assign(byId("advice-text"), { textContent: text, className: tone });
    byId("advice-plan").textContent = plan;
    byId("advice-label").textContent = advice ? valuesCaption(advice) : "";
    Object.assign(button, { textContent: offer?.label ?? "", hidden: !offer });
    byId("advice").hidden = false;
    byId("hint").ariaPressed = String(kind === "hint");
  }

  /** @param {Remark["kind"][]} kinds Any other remark stays. */
  hide(...kinds) {
    if (!this.remark || !kinds.includes(this.remark.kind)) return;
    this.remark = null;
    if (byId("advice").contains(document.activeElement)) focusBoard();
    showAdvice(this.#view, byId("advice-values"), null);
    byId("advice").hidden = true;
    byId("hint").ariaPressed = "false";
  }
}
