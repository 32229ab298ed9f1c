// No puzzle or lesson refuses a move that is a certain win. The search here shares no code with the engine.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const MOVES = Number(process.env.WIN_MOVES ?? 9);
const read = (name) =>
  JSON.parse(readFileSync(new URL(`../../../src/twofold/data/${name}.json`, import.meta.url)));
const tilesOf = (text) => text.split(/[,/]/).map(Number);
/** The first cell of a line, the step along it, and the step to the next line. */
const WALKS = { left: [0, 1, 4], right: [3, -1, 4], up: [0, 4, 1], down: [12, -4, 1] };

/** The tiles after a slide, or null if none moves. */
function slid(tiles, direction) {
  const [first, along, across] = WALKS[direction];
  const after = Array(16).fill(0);
  for (let line = 0; line < 4; line++) {
    let [to, held] = [first + line * across - along, 0];
    for (let place = 0; place < 4; place++) {
      const tile = tiles[first + line * across + place * along];
      if (tile && tile === held) [after[to], held] = [2 * tile, 0];
      else if (tile) after[(to += along)] = held = tile;
    }
  }
  return after.some((tile, cell) => tile !== tiles[cell]) ? after : null;
}

/** Whether the goal could be made if every new tile were a 2, and all equal tiles met. */
function isInReach(tiles, goal, moves) {
  const least = goal / 2 ** moves; // A tile doubles at most once in a move.
  return tiles.reduce((sum, tile) => sum + (tile >= least ? tile : 0), least <= 2 ? 2 * moves : 0) >= goal;
}

/** Whether, after a slide, every new tile has a reply that makes the goal within so many more moves. */
function isWon(after, goal, moves, known) {
  if (after.includes(goal)) return true;
  if (!moves || !isInReach(after, goal, moves)) return false;
  const key = String.fromCharCode(moves, ...after);
  const hasReply = (tiles) =>
    Object.keys(WALKS).some(
      (move) => (slid(tiles, move) ?? false) && isWon(slid(tiles, move), goal, moves - 1, known),
    );
  if (!known.has(key))
    known.set(
      key,
      after.every((tile, cell) => tile || [2, 4].every((spawn) => hasReply(after.with(cell, spawn)))),
    );
  return known.get(key);
}

const isCertain = (board, move, goal, moves) => isWon(slid(tilesOf(board), move), goal, moves - 1, new Map());

test("the search finds a win of eight moves, and not in seven", () => {
  const board = "1024,512,256,32/128,64,32,16/4,8,16,16/0,0,4,2";
  assert.deepEqual(
    [7, 8].map((moves) => isCertain(board, "up", 2048, moves)),
    [false, true],
  );
});

test("no refused move is a certain win, and a win that is promised is certain", () => {
  const steps = read("lessons").flatMap((lesson) => lesson.steps);
  let searched = 0;
  for (const { board, solutions, win_in: winIn, ...rest } of [...read("puzzles"), ...steps]) {
    const goal = rest.goal ?? Math.max(2048, 2 * Math.max(...tilesOf(board)));
    for (const move of Object.keys(WALKS).filter((each) => slid(tilesOf(board), each))) {
      if (!solutions.includes(move)) assert.ok(!isCertain(board, move, goal, MOVES), `${board} ${move}`);
      else if (winIn) assert.ok(isCertain(board, move, goal, winIn), `${board} ${move}`);
      searched += isInReach(tilesOf(board), goal, MOVES);
    }
  }
  assert.ok(searched > 50, `${searched}`);
});
