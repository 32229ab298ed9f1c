// A review's conclusions: luck against skill, the key moments, and the kinds of error.
import { coachCount } from "../../coach/phrases.js";
import { placeOfMoment } from "../coach/findings.js";
import { dotCounts } from "../coach/graph.js";
import { byId, element, fillList } from "../dom.js";
import { closeDialogs, openDialog } from "../view/dialog.js";
import { announce } from "../view/speech.js";
import { factLine, formatNumber } from "../view/wording.js";
/** @import { Findings } from "../coach/findings.js" */

/** @param {Findings} findings @param {(place: number) => void} goTo */
export function openReport(findings, goTo) {
  const { review, moves } = findings;
  if (!review) return announce("The report comes when every move is judged.");
  /** @param {number} place @param {string} tone @param {string} title @param {string} text */
  const entry = (place, tone, title, text) => {
    const onclick = () => {
      closeDialogs();
      goTo(place);
    };
    const heading = element("b", { className: tone && `dot ${tone}` }, title);
    return element("li", {}, element("button", { onclick }, heading, element("span", {}, text)));
  };
  const moments = review.moments.map((moment) => {
    const { name, tone } = findings.nameOf(moment);
    return entry(
      placeOfMoment(moment),
      tone,
      factLine(name, `move ${formatNumber(moment.number)}`),
      moment.text,
    );
  });
  const kinds = review.error_kinds.map(({ title, count, advice, example: { number } }) => {
    const text = `${advice} See move ${formatNumber(number)}.`;
    return entry(number - 1, "", factLine(title, coachCount("times", count)), text);
  });
  const grade =
    review.accuracy === null || !moves.length ? "" : `Accuracy ${review.accuracy.toFixed(1)} of 100. `;
  byId("report-summary").textContent = grade + review.summary;
  byId("report-counts").replaceChildren(...dotCounts(moves));
  const lessons = [...review.lessons, ...(review.endgames ?? []).map(({ text }) => text)];
  byId("report-lessons").replaceChildren(...lessons.map((text) => element("p", {}, text)));
  const { play, luck } = review.lost_to;
  byId("report-share").hidden = !(play + luck);
  byId("report-share").style.setProperty("--play", `${(100 * play) / (play + luck || 1)}%`);
  fillList("report-moments", moments);
  fillList("report-kinds", kinds);
  openDialog("report");
}
