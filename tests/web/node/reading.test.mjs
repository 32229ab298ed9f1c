import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { parseBoard } from "../../../web/src/game/board-text.js";
import { InputError } from "../../../web/src/game/errors.js";
import { Game } from "../../../web/src/game/game.js";
import { gameFromLink, seedLink } from "../../../web/src/game/link.js";
import { boardText } from "../../../web/src/game/notation.js";
import { recordFromJson, recordOf, recordToJson } from "../../../web/src/game/record.js";
import { STANDARD } from "../../../web/src/game/rules.js";
import { playTo } from "./load.mjs";

const refuses = (action, message) =>
  assert.throws(action, (error) => error instanceof InputError && message.test(error.message));

const CASES = JSON.parse(readFileSync(new URL("../../cases/boards.json", import.meta.url), "utf8"));

for (const { name, text, exponents, board, error } of CASES) {
  test(`${error ? "refuses" : "reads"} ${name}`, () => {
    if (error) refuses(() => parseBoard(text, { exponents }), new RegExp(error));
    else assert.equal(boardText(parseBoard(text, { exponents })), board);
  });
}

test("names the page's limits on a board", () => {
  refuses(() => parseBoard(`${2 ** 41},0/0,0`), /from 2 to 2\^40/);
  refuses(() => parseBoard("2,".repeat(60_000)), /at most 100,000 characters/);
});

test("a link gives back the same game", () => {
  const board = parseBoard("2,0,0/0,0,64");
  for (const game of [
    Game.fresh({ rows: 3, columns: 5 }),
    Game.fromBoard(board),
    Game.fromBoard(board, 5, 0.5),
  ]) {
    const twin = gameFromLink(seedLink(game));
    playTo(game, 20);
    playTo(twin, 20);
    assert.equal(recordToJson(recordOf(twin)), recordToJson(recordOf(game)));
  }
});

test("names what is wrong with a link", () => {
  refuses(() => gameFromLink("#seed=-1"), /not a seed/);
  refuses(() => gameFromLink("#seed=9007199254740993"), /"9007199254740993" is not a seed/);
  refuses(() => gameFromLink("#seed=1&size=9x1"), /cannot be 9x1/);
  refuses(() => gameFromLink("#board=0,0/0,0"), /empty/);
  refuses(() => gameFromLink("#%zz"), /names no seed/);
});

test("names what is wrong with a record", () => {
  const game = Game.fresh(STANDARD, 7);
  playTo(game, 5);
  const text = recordToJson(recordOf(game));
  const sound = JSON.parse(text);
  const changed = (fields) => () => recordFromJson(JSON.stringify({ ...sound, ...fields }));
  const [direction, cell, tile] = sound.steps[2];
  const third = (step) => changed({ steps: sound.steps.with(2, step) });
  refuses(() => recordFromJson(text.slice(0, -9)), /cut short/);
  refuses(() => recordFromJson("null"), /not a Twofold record/);
  refuses(
    () => recordFromJson(text.replace('"version":1', `"version":${"[".repeat(5000)}${"]".repeat(5000)}`)),
    /version/,
  );
  refuses(changed({ version: 2 }), /has version 2/);
  refuses(changed({ size: "3x3" }), /its size/);
  refuses(changed({ seed: 8 }), /cannot open with/);
  refuses(changed({ fours: "many" }), /share of 4s/);
  refuses(changed({ steps: null }), /"steps" is missing/);
  refuses(changed({ score: 99999 }), /the score is/);
  refuses(changed({ board: sound.start }), /the board is/);
  refuses(third([direction, cell, 6 - tile]), /^move 3: seed 7 spawns/);
  refuses(third([direction, 99, tile]), /^move 3: cell 99/);
  refuses(third(["sideways", cell, tile]), /^move 3: .* is not \[direction/);
  refuses(
    changed({ start: "2,0/4,0", size: "2x2", marks: ["setup"], steps: [["l", 1, 2]] }),
    /^move 1: left moves nothing/,
  );
  assert.equal(changed({ seed: null })().timeline.length, 5);
});
