// Progress: accuracy from game to game, and the commonest kinds of error. Games that have no summary
// yet are reviewed while it is open.
import { coachCount, coachSentence } from "../../coach/phrases.js";
import { gameSummary, isGameSummary, progressOf } from "../../coach/progress.js";
import { unlessInvalid } from "../../game/errors.js";
import { sizeText } from "../../game/notation.js";
import { earnedScore } from "../../store/results.js";
import { Task } from "../coach/task.js";
import { byId, element, fillList, setText } from "../dom.js";
import { onDialogChange, openDialog } from "../view/dialog.js";
import { counted, factLine, sentence, sizeLabel } from "../view/wording.js";
/** @import { Adviser } from "../../coach/adviser.js" */
/** @import { Result } from "../../store/results.js" */
/** @import { Session } from "../../store/session.js" */
/** @import { Summaries } from "../../store/summaries.js" */
/** @import { Screens } from "../screens/screens.js" */

const PROGRESS_GAMES = 30;
const PROGRESS_LEAST_MOVES = 20;

export class ProgressDialog {
  #task = new Task();
  #dialog = byId("progress", HTMLDialogElement);
  #parts;

  /** @param {{session: Session, screens: Screens, adviser: Adviser, summaries: Summaries}} parts */
  constructor(parts) {
    this.#parts = parts;
    onDialogChange(() => this.#dialog.open || this.#task.cancel());
  }

  open() {
    const { game, saves } = this.#parts.session;
    const size = sizeText(game.board);
    const results = saves
      .results()
      .filter((result) => result.size === size && (result.earned?.moves ?? 0) >= PROGRESS_LEAST_MOVES)
      .slice(0, PROGRESS_GAMES);
    setText("progress-title", `Progress on ${sizeLabel(size)}`);
    setText("progress-status", "");
    this.#show(results);
    openDialog("progress");
    this.#task.start(
      (signal) => this.#reviewMissing(results, signal),
      (reason) => setText("progress-status", sentence(`Some games cannot be reviewed: ${reason}`)),
    );
  }

  /** @param {Result[]} results Newest first. @param {AbortSignal} signal */
  async #reviewMissing(results, signal) {
    const { session, adviser, summaries } = this.#parts;
    const missing = results.filter((result) => !isGameSummary(summaries.of(result)));
    for (const [done, { id }] of missing.entries()) {
      const record = unlessInvalid(() => session.record({ id, unaided: true }));
      if (!record) continue; // Its moves are gone.
      setText("progress-status", `Reviewing ${counted(missing.length - done, "more game")}…`);
      for await (const { scale, review } of adviser.review(record, { signal })) {
        if (scale?.unit === "order") return setText("progress-status", coachSentence("no-verdicts"));
        if (review) summaries.save({ id, unaided: true }, gameSummary(review, record.timeline.length));
      }
      if (signal.aborted) return;
      this.#show(results);
    }
    setText("progress-status", "");
  }

  /** @param {Result[]} results Newest first. */
  #show(results) {
    const games = results.toReversed().flatMap((result) => {
      const summary = this.#parts.summaries.of(result);
      return isGameSummary(summary) ? { result, summary } : [];
    });
    const { trend, commonest } = progressOf(games.map(({ summary }) => summary));
    setText("progress-trend", trend);
    fillList(
      "progress-games",
      games.map(({ result, summary }) => accuracyBar(result, summary.accuracy ?? 0)),
    );
    byId("progress-games").classList.toggle("crowded", games.length > PROGRESS_GAMES / 2);
    fillList(
      "progress-kinds",
      commonest.map(({ title, times, advice }) =>
        element("li", {}, element("b", {}, factLine(title, coachCount("times", times))), advice),
      ),
    );
  }
}

/** @param {Result} result @param {number} accuracy */
function accuracyBar(result, accuracy) {
  const figure = accuracy.toFixed(0);
  const title = `Accuracy ${figure}, in the game of ${counted(earnedScore(result), "point")}`;
  const words = element("span", { className: "visually-hidden" }, title);
  const bar = element("li", { title }, words, element("small", { ariaHidden: "true" }, figure));
  bar.style.height = `${accuracy}%`;
  return bar;
}
