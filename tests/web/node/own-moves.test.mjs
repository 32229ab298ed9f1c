import assert from "node:assert/strict";
import { test } from "node:test";

import { Game } from "../../../web/src/game/game.js";
import { recordOf, unaidedRecordOf } from "../../../web/src/game/record.js";
import { STANDARD } from "../../../web/src/game/rules.js";
import { ownMoves } from "../../../web/src/practice/finder.js";

test("once a bot has played, only the moves before any help are the player's", () => {
  const game = Game.fresh(STANDARD, 7);
  const count = () => ownMoves(recordOf(game), unaidedRecordOf(game) ?? recordOf(game));
  for (const move of ["left", "down", "right"]) game.play(move);
  game.mark("hint");
  game.play("up");
  assert.equal(count(), 4);
  game.mark("autoplay");
  game.play("left");
  assert.equal(count(), 3);
  for (let undone = 0; undone < 3; undone++) game.undo();
  game.play("up");
  assert.equal(count(), 2);
  assert.equal(ownMoves(recordOf(game), recordOf(game)), 0);
});
