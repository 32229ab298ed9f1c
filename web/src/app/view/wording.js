// Numbers and labels, worded the same on every screen.
/* exported formatNumber, counted, sizeLabel, dailyLabel, marksLabel, factLine, sentence */
"use strict";

const NUMBER_FORMAT = new Intl.NumberFormat("en");

/** @param {number} number */
function formatNumber(number) {
  return NUMBER_FORMAT.format(number);
}

/** @param {number} count @param {string} noun */
function counted(count, noun) {
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} size */
function sizeLabel(size) {
  return size.replace("x", "×");
}

/** @param {string} day */
function dailyLabel(day) {
  return `Daily ${day}`;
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
