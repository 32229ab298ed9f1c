// One message at a time, with at most one action. It has its own room, and so covers no control.
import { byId, element } from "../dom.js";
import { focusBoard } from "../input/focus.js";
import { guardTaps } from "../input/tap-guard.js";

let noticeAge = 0;

/** @param {string} text @param {{label: string, run: () => void}} [offer] */
export function showNotice(text, offer) {
  const choices = [
    ...(offer ? [{ ...offer, className: "offer" }] : []),
    { label: "Dismiss", run: () => {}, className: "dismiss" },
  ];
  const buttons = choices.map(({ label, run, className }) => {
    const onclick = () => {
      hideNotice();
      run();
    };
    return element("button", { className, onclick }, label);
  });
  noticeAge = 0;
  guardTaps(byId("main")); // Other controls may move to make room.
  byId("notice").replaceChildren(element("div", {}, element("p", {}, text), ...buttons));
}

/** Count one move against the notice, which goes after `life` of them. @param {number} life */
export function ageNotice(life) {
  if (++noticeAge === life) hideNotice();
}

export function hasNotice() {
  return byId("notice").hasChildNodes();
}

/** @param {string} [text] If given, another notice stays. */
export function hideNotice(text) {
  const notice = byId("notice");
  if (!hasNotice() || (text && notice.querySelector("p")?.textContent !== text)) return;
  if (notice.contains(document.activeElement)) focusBoard();
  guardTaps(byId("main"));
  notice.replaceChildren();
}
