import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { FakeStorage, load, playTo } from "./load.mjs";

const {
  GAMES_KEPT,
  Game,
  LEG_MOVES,
  STANDARD,
  Session,
  Vault,
  parseBoard,
  recordOf,
  recordToJson,
  summarise,
} = load();
const LARGE = { rows: 8, columns: 8 };

const tab = (storage) => new Session(new Vault(() => storage));
const recordText = ({ game }) => recordToJson(recordOf(game));

function played(moves, size = LARGE) {
  const storage = new FakeStorage();
  const session = tab(storage);
  session.begin(Game.fresh(size, 1));
  playTo(session, moves);
  return { storage, session };
}

test("a version 1 save opens", () => {
  const sample = JSON.parse(readFileSync(new URL("../samples/storage-v1.json", import.meta.url), "utf8"));
  const session = tab(Object.assign(new FakeStorage(), sample));
  const { moves, score, canRedo, marks } = session.game;
  assert.deepEqual(
    [session.damage, moves, score, canRedo, [...marks], session.best],
    [null, 299, 4524, true, ["undo"], 4524],
  );
  assert.equal(session.game.timeline.positionAfter(0).score, 0);
});

test("a reload keeps the game, with undo and redo, through a change of course across legs", () => {
  const { storage, session } = played(LEG_MOVES + 5);
  for (let count = 0; count < 10; count++) session.undo();
  assert.equal(tab(storage).game.timeline.length, LEG_MOVES + 5);
  for (const direction of ["left", "left", "up", "up"]) session.play(direction);
  playTo(session, 2 * LEG_MOVES + 5);
  assert.equal(recordText(tab(storage)), recordText(session));
});

test("a move writes no more late in a long game than early", () => {
  const { storage, session } = played(0);
  const writtenOverLeg = () => {
    const before = storage.written;
    playTo(session, session.game.moves + LEG_MOVES);
    return storage.written - before;
  };
  const early = writtenOverLeg();
  playTo(session.game, 50_000);
  playTo(session, 50_001);
  assert.ok(writtenOverLeg() < 1.25 * early);
  assert.ok(session.game.moves > 50_000);
  assert.deepEqual(tab(storage).game.position, session.game.position);
});

test("a stale tab plays on from the other tab's moves", () => {
  const { storage, session } = played(3);
  const stale = tab(storage);
  playTo(session, LEG_MOVES + 9);
  assert.ok(stale.play("left"));
  assert.equal(tab(storage).game.moves, LEG_MOVES + 10);
});

for (const part of ["current", "game:", "leg:"]) {
  for (const [harm, damage] of Object.entries({
    cut: (text) => text.slice(0, -5),
    altered: (text) => text.replace(/(?<="data":.*)[1-9a-z]/, "0"),
    newer: (text) => text.replace('"version":1', '"version":2'),
  })) {
    test(`a save whose ${part} entry is ${harm} is reported and kept`, () => {
      const { storage } = played(LEG_MOVES + 1, { rows: 6, columns: 6 });
      const key = Object.keys(storage).find((name) => name.startsWith(`twofold:${part}`));
      const damaged = (storage[key] = damage(storage[key]));
      const session = tab(storage);
      assert.match(session.damage, harm === "newer" ? /newer/ : /damaged/);
      for (let games = 0; games <= GAMES_KEPT; games++) {
        playTo(session, 1);
        session.begin(Game.fresh(STANDARD));
      }
      assert.ok(Object.values(storage).includes(damaged));
    });
  }
}

test("a save that is damaged during play is kept, and play goes on", () => {
  const { storage, session } = played(5);
  const key = `twofold:game:${session.game.id}`;
  storage[key] = "rubbish";
  playTo(session, 6);
  assert.deepEqual([storage[key], tab(storage).game.moves], ["rubbish", 6]);
});

test("storage that is cleared during play is filled again", () => {
  const { storage, session } = played(LEG_MOVES + 5);
  for (const key of Object.keys(storage)) delete storage[key];
  playTo(session, LEG_MOVES + 6);
  assert.equal(recordText(tab(storage)), recordText(session));
});

test("full storage leaves the older save whole, and is caught up with later", () => {
  const { storage, session } = played(LEG_MOVES - 5);
  storage.limitTo(Object.values(storage).join("").length + 100);
  playTo(session, LEG_MOVES + 50);
  assert.equal(session.trouble, "full");
  assert.deepEqual([tab(storage).damage, tab(storage).game.moves], [null, LEG_MOVES]);
  storage.limitTo(Infinity);
  playTo(session, LEG_MOVES + 51);
  assert.equal(session.trouble, null);
  assert.equal(recordText(tab(storage)), recordText(session));
});

test("old games lose their moves but not their results, and the best keeps both", () => {
  const { storage, session } = played(40, STANDARD);
  const best = session.game.id;
  for (let games = 0; games < GAMES_KEPT + 5; games++) {
    session.begin(Game.fresh(STANDARD));
    playTo(session, 1);
  }
  session.begin(Game.fresh(STANDARD));
  session.begin(Game.fresh(STANDARD));
  assert.equal(session.results().length, GAMES_KEPT + 6);
  assert.ok(session.holds(best));
  assert.ok(Object.keys(storage).filter((key) => key.includes(":game:")).length <= GAMES_KEPT + 2);
});

test("only what was scored unaided counts as a best score", () => {
  const { session } = played(30, STANDARD);
  const earned = session.game.score;
  session.undo();
  playTo(session, Infinity);
  assert.ok(session.game.score > earned);
  session.begin(Game.fromBoard(parseBoard("1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0")));
  session.play("left");
  assert.equal(session.best, earned);
  assert.deepEqual(summarise(session.results(), "4x4"), {
    played: 2,
    assisted: 2,
    won: 0,
    bestScore: earned,
    bestTile: 0,
    meanScore: 0,
  });
});

test("the daily game is resumed, not dealt again", () => {
  const { session } = played(0);
  session.begin(Game.daily("2030-01-31"));
  playTo(session, 5);
  session.begin(Game.fresh(STANDARD));
  session.begin(Game.daily("2030-01-31"));
  assert.equal(session.game.moves, 5);
  session.begin(Game.daily("2030-02-01"));
  assert.equal(session.game.moves, 0);
});
