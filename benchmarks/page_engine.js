// What benchmarks/page_engine.py runs in the page. The timed functions give wall-clock seconds.
/* exported startAdviser, setUpGame, reviewGame, hintAt, judgedMoves */
"use strict";

/** @type {Adviser} */
let timedAdviser;
/** @type {GameRecord} */
let timedRecord;
/** @type {Board[]} */
let timedBoards;
/** @type {JudgementJson[]} */
let judgedMoves;

/** Chromium slows only the page's own thread, so this runs the worker's script there. @param {string} source */
function startOnThisThread(source) {
  const { port1, port2 } = new MessageChannel();
  new Function("self", source)(port2);
  return Object.assign(port1, { onerror: null, terminate() {} });
}

/** @param {string} source @returns {WorkerLike} */
function startKeptWorker(source) {
  return new (Reflect.get(globalThis, "KeptWorker"))(URL.createObjectURL(new Blob([source])));
}

/** @param {() => Promise<unknown>} work */
async function secondsOf(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** @param {boolean} isOnThisThread */
function startAdviser(isOnThisThread) {
  timedAdviser = new Adviser(null, { startWorker: isOnThisThread ? startOnThisThread : startKeptWorker });
  return secondsOf(() => timedAdviser.move(emptyBoard(STANDARD)));
}

/** @param {string} text A record. */
function setUpGame(text) {
  const { timeline } = (timedRecord = recordFromJson(text));
  timedBoards = [timeline.start];
  for (let index = 0; index < timeline.length; index++) {
    const { direction, spawn } = timeline.stepAt(index);
    timedBoards.push(withTile(slide(timedBoards[index], direction).board, spawn));
  }
}

/** @param {number} moves */
function hintAt(moves) {
  return secondsOf(() => timedAdviser.hint(timedBoards[moves]));
}

function reviewGame() {
  judgedMoves = [];
  return secondsOf(async () => {
    for await (const { moves = [] } of timedAdviser.review(timedRecord)) judgedMoves.push(...moves);
  });
}
