import assert from "node:assert/strict";
import { test } from "node:test";

import { load, playTo } from "./load.mjs";

const page = load();
const {
  Game,
  InputError,
  STANDARD,
  boardText,
  gameFromLink,
  parseBoard,
  recordFromJson,
  recordOf,
  recordToJson,
  seedLink,
} = page;

const refuses = (action, message) =>
  assert.throws(action, (error) => error instanceof InputError && message.test(error.message));

for (const text of [
  "16,512,2,0,64,256,0,2,16,128,0,0,8,4,0,0",
  "[16,512,2,0,64,256,0,2,16,128,0,0,8,4,0,0]",
  "[[16, 512, 2, 0],\n [64, 256, 0, 2],\n [16, 128, 0, 0],\n [8, 4, 0, 0]]",
  "My board\r\n16;512;2;0;\r\n64;256;0;2;\r\n\r\n16;128;0;0;\r\n8;4;0;0;\r\n;;;;\r\n",
  "16\t512\t2\t\n64\t256\t\t2\n16\t128\t\t\n8\t4\t\t\n",
  "  16 512   2   .\n  64 256   .   2\n  16 128   .   .\n   8   4   .   .",
  "+--+--+\n| 16 | 512 | 2 |   |\n| 64 | 256 |  | 2 |\n| 16 | 128 |  |  |\n| 8 | 4 |  |  |\n+--+--+",
  "16,512,2,\n64,256,0,2\n16,128,0,0\n8,4,0,0",
  "16,512,2,0,64,256,0,2,16,128,0,0,8,4,0,0,",
  "4910680147003200",
  "0x23007410860194",
]) {
  test(`reads the board ${JSON.stringify(text)}`, () => {
    assert.equal(boardText(parseBoard(text)), "16,512,2,0,64,256,0,2,16,128,0,0,8,4,0,0");
  });
}

test("a blank column of a square grid is empty cells", () => {
  assert.equal(boardText(parseBoard("2,0,\n0,4,\n0,0,")), "2,0,0,0,4,0,0,0,0");
});

test("reads the original game's save column first", () => {
  const cells = [
    [null, { value: 2 }],
    [null, { value: 4 }],
  ];
  assert.equal(boardText(parseBoard(JSON.stringify({ grid: { size: 2, cells } }))), "0,0/2,4");
});

test("names what is wrong with a board", () => {
  refuses(() => parseBoard("2,3/0,0"), /"3" is not a tile/);
  refuses(() => parseBoard("2,x/0,0/0,0"), /"x" is not a tile/);
  refuses(() => parseBoard("2,0,0,\n0,0,4,"), /whole row or column is blank/);
  refuses(() => parseBoard("2,2/0"), /row 2 has 1 cells/);
  refuses(() => parseBoard("2,2,0,0"), /put \/ between the rows/);
  refuses(() => parseBoard("0,".repeat(81)), /cannot be 9x9/);
  refuses(() => parseBoard(`${2 ** 41},0/0,0`), /from 2 to 2\^40/);
  refuses(() => parseBoard("2,".repeat(60_000)), /at most 100000 characters/);
  refuses(() => parseBoard('{"grid": 1}'), /gameState/);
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
