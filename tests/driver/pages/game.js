// A small 2048 that misbehaves as its address says: trap.html?view=canvas&late=500.
// `truth` holds its board after each key that it took, for a test to compare with the driver's.
/* global VIEWS */
"use strict";

const trap = Object.fromEntries(new URLSearchParams(location.search));
const [height, width] = (trap.size ?? "4x4").split("x").map(Number);
const KEYS = "letters" in trap ? [..."wsad"] : ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
const stage = document.getElementById("stage");
const view = VIEWS[trap.view ?? "boxes"](stage, height, width);
const truth = (window.truth = []);
let [cells, score, luck, keysSeen, busyUntil] = [Array(height * width).fill(0), 0, 7, 0, 0];
let halted = false;

function random() {
  luck = (luck * 48271) % 2147483647;
  return luck / 2147483647;
}

function spawn() {
  const empty = [...cells.keys()].filter((cell) => !cells[cell]);
  const tile = Number(trap.tile ?? (random() < 0.1 ? 4 : 2));
  if (empty.length) cells[empty[Math.floor(random() * empty.length)]] = tile;
}

function linesTowards(direction) {
  const range = (length) => [...Array(length).keys()];
  const lines =
    direction < 2
      ? range(width).map((column) => range(height).map((row) => row * width + column))
      : range(height).map((row) => range(width).map((column) => row * width + column));
  return direction % 2 ? lines.map((line) => line.reverse()) : lines;
}

/** Gives each tile's journey, as [from, to, value]. */
function slide(direction) {
  const journeys = [];
  for (const line of linesTowards(direction)) {
    let [next, mergeable] = [0, false];
    for (const from of line.filter((cell) => cells[cell])) {
      const value = cells[from];
      cells[from] = 0;
      const merges = mergeable && cells[line[next - 1]] === value;
      const to = line[merges ? next - 1 : next++];
      cells[to] += value;
      score += merges ? Number(trap.pays ?? 2) * value : 0;
      mergeable = !merges || "chains" in trap;
      journeys.push([from, to, value]);
    }
  }
  return journeys;
}

function isLost() {
  const hasPair = (line) => line.some((cell, index) => cells[cell] === cells[line[index + 1]]);
  const pairs = !("hasty" in trap) && [0, 2].flatMap(linesTowards).some(hasPair);
  return !cells.includes(0) && !pairs;
}

function store() {
  const column = (x) => [...Array(height).keys()].map((y) => cells[y * width + x]);
  const columns = [...Array(width).keys()].map(column);
  const grid = { cells: columns.map((tiles) => tiles.map((value) => (value ? { value } : null))) };
  if (trap.store === "stale" && truth.length > 4) return;
  localStorage.gameState = JSON.stringify(trap.store === "other" ? { grid: cells } : { grid });
}

function show(journeys = []) {
  view(cells, journeys);
  document.getElementById("score").textContent = score;
  if ("store" in trap) store();
}

function deal(board) {
  cells = board ? board.split(",").map(Number) : cells.fill(0);
  if (!board) [spawn, spawn].forEach((add) => add());
  [score, halted] = [0, false];
  show();
}

function button(caption, action) {
  const element = document.createElement("button");
  element.textContent = caption;
  element.onclick = () => {
    element.remove();
    action();
  };
  document.getElementById("message").append(element);
}

function finishMove(journeys) {
  for (let count = 0; count < Number(trap.spawns ?? 1); count++) spawn();
  truth.push([...cells]);
  if (isLost() && "wipes" in trap) return deal();
  show(journeys);
  halted = cells.includes(2048);
  if (isLost()) {
    halted = true;
    document.getElementById("message").textContent = "Game over!";
    if ("alert" in trap) [alert, deal].forEach((action) => action());
  }
}

function move(direction) {
  const before = String(cells);
  const journeys = slide(direction);
  if (String(cells) === before && !("eager" in trap)) return;
  if ("leaks" in trap) cells[cells.indexOf(Math.max(...cells))] = 0;
  if (!trap.late) return finishMove(journeys);
  show(journeys);
  setTimeout(() => finishMove([]), Number(trap.late));
}

function onKey(event) {
  const direction = KEYS.indexOf(event.key);
  if (direction < 0 || halted || "deaf" in trap) return;
  event.preventDefault();
  keysSeen++;
  if (keysSeen === Number(trap.drop) || performance.now() < busyUntil) return;
  busyUntil = performance.now() + Number(trap.throttle ?? 0);
  if (trap.lag && keysSeen > 1) setTimeout(() => move(direction), Number(trap.lag));
  else move(direction);
}

if ("focus" in trap) stage.tabIndex = 0;
if ("unscored" in trap) document.getElementById("scoring").hidden = true;
("focus" in trap ? stage : window).addEventListener(trap.on ?? "keydown", onKey);
if ("button" in trap) button("Start", deal);
if ("button" in trap || "empty" in trap) show();
else deal(trap.board);
if ("curtain" in trap) {
  halted = true;
  button("Play", deal);
}
