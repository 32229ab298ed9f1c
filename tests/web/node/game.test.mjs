import assert from "node:assert/strict";
import { test } from "node:test";

import { parseBoard } from "../../../web/src/game/board-text.js";
import { Game } from "../../../web/src/game/game.js";
import { recordFromJson, recordOf, recordToJson } from "../../../web/src/game/record.js";
import { SEGMENT_MOVES } from "../../../web/src/game/timeline.js";
import { playTo } from "./load.mjs";

const LARGE = { rows: 8, columns: 8 };

test("undo after a slide that moved nothing gives the board before the move", () => {
  const start = parseBoard("0,0,0,2/0,0,0,0");
  const game = Game.fromBoard(start, 1);
  game.play("down");
  while (game.play("down"));
  const before = game.timeline.positionAfter(game.moves - 1);
  assert.equal(game.play("down"), null);
  game.undo();
  assert.deepEqual(game.position, before);
});

test("undo takes back winning and losing", () => {
  const game = Game.fromBoard(parseBoard("1024,1024/8,16"), 1);
  game.play("left");
  assert.deepEqual([game.won, game.over], [true, true]);
  game.undo();
  assert.deepEqual([game.won, game.over, game.score], [false, false, 0]);
});

test("undo and redo visit every position, across segments", () => {
  const game = Game.fresh(LARGE, 3);
  const seen = [game.position];
  for (let moves = 1; moves <= SEGMENT_MOVES + 3; moves++) {
    playTo(game, moves);
    seen.push(game.position);
  }
  for (let count = 0; count < 6; count++) assert.deepEqual(game.undo().before, seen[game.moves]);
  while (game.redo()) assert.deepEqual(game.position, seen[game.moves]);
  assert.equal(game.moves, SEGMENT_MOVES + 3);
});

test("undo cannot re-roll a spawn, and a new move ends redo", () => {
  const game = Game.fresh(LARGE, 3);
  playTo(game, 10);
  game.undo();
  const taken = game.undo();
  assert.deepEqual(game.play(taken.direction).after, taken.after);
  assert.equal(game.redo(), null);
});

test("a record ends at the present move, on either side of a segment's end", () => {
  const game = Game.fresh(LARGE, 4);
  playTo(game, SEGMENT_MOVES + 2);
  for (let count = 0; count < 4; count++) {
    game.undo();
    const { timeline, marks } = recordFromJson(recordToJson(recordOf(game)));
    assert.deepEqual(
      [timeline.length, timeline.positionAfter(game.moves), marks],
      [game.moves, game.position, ["undo"]],
    );
  }
});

test("a daily game depends on the day alone", () => {
  assert.deepEqual(Game.daily("2030-01-31").position, Game.fresh({ rows: 4, columns: 4 }, 20300131).position);
  assert.notDeepEqual(Game.daily("2030-01-31").luck, Game.daily("2030-02-01").luck);
});
