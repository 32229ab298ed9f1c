// Numbers and labels, worded the same on every screen.
/* exported figure, counted, sizeLabel, marksLabel, factLine, sentence */
"use strict";

const FIGURES = new Intl.NumberFormat("en");

/** @param {number} number */
function figure(number) {
  return FIGURES.format(number);
}

/** @param {number} count @param {string} noun */
function counted(count, noun) {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} size */
function sizeLabel(size) {
  return size.replace("x", "×");
}

/** @param {string[]} marks */
function marksLabel(marks) {
  if (marks.includes("setup")) return "practice";
  return marks.length ? "assisted" : "";
}

/** The facts that apply, on one line. @param {(string | number | false | null)[]} facts */
function factLine(...facts) {
  return facts.filter(Boolean).join(" · ");
}

/** With a full stop, unless it has an ending already. @param {string} words */
function sentence(words) {
  return /[.?]$/.test(words) ? words : `${words}.`;
}
