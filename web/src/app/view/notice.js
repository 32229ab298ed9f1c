// One message at a time, with at most one action. It has its own room, and so covers no control.
import { byId, element } from "../dom.js";
import { focusBoard } from "../input/focus.js";

let noticeAge = 0;

/** @param {string} text @param {{label: string, run: () => void}} [offer] */
export function showNotice(text, offer) {
  const dismiss = { className: "dismiss", ariaLabel: "Dismiss", onclick: () => hideNotice() };
  const buttons = [element("button", dismiss, "×")];
  if (offer) {
    const onclick = () => {
      hideNotice();
      offer.run();
    };
    buttons.unshift(element("button", { className: "offer", onclick }, offer.label));
  }
  noticeAge = 0;
  byId("notice").replaceChildren(element("div", {}, element("p", {}, text), ...buttons));
}

/** Count one move against the notice, which goes after `life` of them. @param {number} life */
export function ageNotice(life) {
  if (++noticeAge === life) hideNotice();
}

/** @param {string} [text] If given, another notice does not count. */
export function hasNotice(text) {
  const shown = byId("notice").querySelector("p");
  return shown !== null && (text === undefined || shown.textContent === text);
}

export function hideNotice() {
  const notice = byId("notice");
  if (notice.contains(document.activeElement)) focusBoard();
  notice.replaceChildren();
}
