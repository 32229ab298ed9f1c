import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { InputError, unlessInvalid } from "../../../web/src/game/errors.js";
import { recordToObject } from "../../../web/src/game/record.js";
import { isReplayText, readRecords } from "../../../web/src/game/replays.js";

const CASES = JSON.parse(readFileSync(new URL("../../cases/replays.json", import.meta.url), "utf8"));
const bytesOf = ({ text, base64 }) =>
  text === undefined ? Buffer.from(base64, "base64") : Buffer.from(text);
const named = (name) => CASES.find((each) => each.name === name);

for (const each of CASES) {
  test(`the shared case: ${each.name}`, () => {
    if (each.error) {
      const isNamed = (error) => error instanceof InputError && new RegExp(each.error).test(error.message);
      return assert.throws(() => readRecords(bytesOf(each)), isNamed);
    }
    const records = readRecords(bytesOf(each)).map(recordToObject);
    const stretches = records.map(({ steps }) => steps.map(([letter]) => letter).join(""));
    const { start, board, score, marks } = records.at(-1);
    const found = each.stretches
      ? { stretches, board }
      : { start, moves: stretches.join(), board, score, marks };
    assert.deepEqual({ ...each, ...found }, each);
  });
}

test("a paste is taken for a game if it holds one, even with a mistake", () => {
  const games = [
    "2048verse among words",
    "old 2048verse",
    "log",
    "log with a bad line",
    "record among words",
  ];
  for (const name of games) assert.ok(isReplayText(named(name).text), name);
  for (const name of ["prose", "one board"]) assert.ok(!isReplayText(named(name).text), name);
  assert.ok(!isReplayText(""));
});

test("a replay that is cut or has a byte changed is read or refused, and never breaks the reader", () => {
  let refused = 0;
  for (const bytes of CASES.map(bytesOf)) {
    for (let at = 0; at < bytes.length; at += 1 + (bytes.length >> 4)) {
      for (const damaged of [bytes.subarray(0, at), bytes.with(at, bytes[at] ^ (1 << (at % 8)))]) {
        refused += unlessInvalid(() => readRecords(damaged)) === null;
      }
    }
  }
  assert.ok(refused > 300);
});
