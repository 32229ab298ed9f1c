import assert from "node:assert/strict";
import { test } from "node:test";

import { parseBoard } from "../../../web/src/game/board-text.js";
import { InputError } from "../../../web/src/game/errors.js";
import { Game } from "../../../web/src/game/game.js";
import { boardLink, gameFromLink, linkInAddress, seedLink } from "../../../web/src/game/link.js";
import { recordFromJson, recordOf, recordToJson } from "../../../web/src/game/record.js";
import { STANDARD } from "../../../web/src/game/rules.js";
import { SEGMENT_MOVES } from "../../../web/src/game/timeline.js";
import { backupToJson, restoreBackup } from "../../../web/src/store/backup.js";
import { deleteShortestGames } from "../../../web/src/store/cleanup.js";
import { Draft } from "../../../web/src/store/draft.js";
import { OpenDraft } from "../../../web/src/store/drafts.js";
import { summarise } from "../../../web/src/store/results.js";
import { Session } from "../../../web/src/store/session.js";
import { Store } from "../../../web/src/store/store.js";
import { TabLock } from "../../../web/src/store/tab-lock.js";
import { FakeStorage, playTo, readSample } from "./load.mjs";

const LARGE = { rows: 8, columns: 8 };

const tab = (storage) => new Session(new Store(storage), new TabLock(null));
const sampleStorage = (name) => Object.assign(new FakeStorage(), JSON.parse(readSample(name)));
const totals = (session, size) => summarise(session.saves.results(), size);
const recordText = ({ game }) => recordToJson(recordOf(game));

function played(moves, size = LARGE) {
  const storage = new FakeStorage();
  const session = tab(storage);
  session.begin(Game.fresh(size, 1));
  playTo(session, moves);
  return { storage, session };
}

test("a version 1 save opens", () => {
  const session = tab(sampleStorage("storage-v1.json"));
  const { moves, score, canRedo, marks } = session.game;
  assert.deepEqual(
    [session.damage, moves, score, canRedo, [...marks], session.best],
    [null, 299, 4524, true, ["undo"], 4524],
  );
  assert.equal(session.game.timeline.positionAfter(0).score, 0);
});

test("a reload keeps the game, with undo and redo, through a change of course across segments", () => {
  const { storage, session } = played(SEGMENT_MOVES + 5);
  for (let count = 0; count < 10; count++) session.undo();
  assert.equal(tab(storage).game.timeline.length, SEGMENT_MOVES + 5);
  for (const direction of ["left", "left", "up", "up"]) session.play(direction);
  playTo(session, 2 * SEGMENT_MOVES + 5);
  assert.equal(recordText(tab(storage)), recordText(session));
});

test("a move writes no more late in a long game than early", () => {
  const { storage, session } = played(0);
  const writtenOverLeg = () => {
    const before = storage.written;
    playTo(session, session.game.moves + SEGMENT_MOVES);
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
  playTo(session, SEGMENT_MOVES + 9);
  stale.transact(() => stale.play("left"));
  assert.equal(tab(storage).game.moves, SEGMENT_MOVES + 10);
});

for (const part of ["playing:", "game:", "leg:"]) {
  for (const [harm, damage] of Object.entries({
    cut: (text) => text.slice(0, -5),
    altered: (text) => text.replace(/(?<="data":.*)[1-9a-z]/, "0"),
    newer: (text) => text.replace('"version":', '"version":1'),
  })) {
    test(`a save whose ${part} entry is ${harm} is reported and kept`, () => {
      const { storage } = played(SEGMENT_MOVES + 1, { rows: 6, columns: 6 });
      const key = Object.keys(storage).find((name) => name.startsWith(`twofold:${part}`));
      const damaged = (storage[key] = damage(storage[key]));
      const session = tab(storage);
      assert.match(session.damage, harm === "newer" ? /newer/ : /damaged/);
      for (let games = 0; games <= 25; games++) {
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
  session.transact(() => playTo(session, 6));
  assert.deepEqual([storage[key], tab(storage).game.moves], ["rubbish", 6]);
});

test("storage that is cleared during play is filled again", () => {
  const { storage, session } = played(SEGMENT_MOVES + 5);
  for (const key of Object.keys(storage)) delete storage[key];
  session.transact(() => playTo(session, SEGMENT_MOVES + 6));
  assert.equal(recordText(tab(storage)), recordText(session));
});

test("full storage leaves the older save whole, and is caught up with later", () => {
  const { storage, session } = played(SEGMENT_MOVES - 5);
  storage.limitTo(Object.values(storage).join("").length + 100);
  playTo(session, SEGMENT_MOVES + 50);
  assert.equal(session.storageProblem, "full");
  assert.equal(tab(storage).damage, null);
  assert.ok(tab(storage).game.moves >= SEGMENT_MOVES - 5);
  storage.limitTo(Infinity);
  playTo(session, SEGMENT_MOVES + 51);
  assert.equal(session.storageProblem, null);
  assert.equal(recordText(tab(storage)), recordText(session));
});

test("only what was scored unaided counts as a best score", () => {
  const { session } = played(30, STANDARD);
  const { score: earned, tile } = session.game.earned;
  session.undo();
  playTo(session, Infinity);
  assert.ok(session.game.score > earned);
  session.begin(Game.fromBoard(parseBoard("1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0")));
  session.play("left");
  assert.equal(session.best, earned);
  assert.deepEqual(summarise(session.saves.results(), "4x4"), {
    played: 1,
    assisted: 1,
    won: 0,
    bestScore: earned,
    bestTile: tile,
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

test("a win stays won, and replayable, whatever is undone and played after it", () => {
  const { storage, session } = played(0, { rows: 6, columns: 6 });
  while (!session.game.won) playTo(session, session.game.moves + 1);
  const [before, record] = [totals(session, "6x6"), recordText(session)];
  for (let count = 0; count < SEGMENT_MOVES + 5; count++) session.undo();
  for (const direction of ["left", "left", "up", "up", "down"]) session.play(direction);
  assert.equal(before.won, 1);
  assert.deepEqual(totals(tab(storage), "6x6"), { ...before, assisted: 1 });
  assert.equal(recordToJson(tab(storage).record({ id: session.game.id, unaided: true })), record);
});

test("a finished game stays in the mean after an undo, and a win with help is not counted", () => {
  const { session } = played(Infinity, STANDARD);
  const { score } = session.game;
  session.undo();
  session.begin(Object.assign(Game.fresh(STANDARD, 2), { goal: 32 }));
  playTo(session, 3);
  session.mark("hint");
  playTo(session, Infinity);
  assert.ok(session.game.won);
  assert.deepEqual([totals(session, "4x4").meanScore, totals(session, "4x4").won], [score, 0]);
});

test("a game's goal is in its save, its record and its link", () => {
  const { storage, session } = played(0);
  session.begin(gameFromLink("#seed=1&size=6&goal=256"));
  while (!session.game.won) playTo(session, session.game.moves + 1);
  assert.deepEqual([totals(tab(storage), "6x6").won, totals(session, "6x6").bestTile], [1, 256]);
  assert.equal(recordFromJson(recordText(tab(storage))).goal, 256);
  assert.equal(gameFromLink(seedLink(session.game)).goal, 256);
  assert.equal(gameFromLink(boardLink(session.game)).goal, 256);
  assert.throws(() => gameFromLink("#goal=300"), /300 is not a goal/);
});

test("a daily game's link is that day's game, and other sites' queries are passed over", () => {
  assert.equal(gameFromLink(seedLink(Game.daily("2030-01-31"))).day, "2030-01-31");
  assert.throws(() => gameFromLink("#daily=2030-02-31"), /not a date/);
  assert.equal(linkInAddress({ search: "?utm_source=x&fbclid=y", hash: "" }), "");
  for (const [search, hash] of [
    ["?utm_source=x", "#seed=7"],
    ["?utm_source=x&seed=7", "#_=_"],
    ["", "#seed=7?utm_source=x"],
  ]) {
    assert.equal(gameFromLink(linkInAddress({ search, hash })).luck.seed, 7);
  }
});

test("a damaged result is made again from the moves", () => {
  const { storage, session } = played(40, STANDARD);
  storage[`twofold:result:${session.game.id}`] = "{";
  assert.equal(totals(tab(storage), "4x4").bestScore, session.game.score);
});

test("an entry with a sound checksum and the wrong shape is called damaged", () => {
  const { storage, session } = played(5);
  new Store(storage).write(`game:${session.game.id}`, { moves: 5 });
  assert.equal(tab(storage).damage, "it is damaged");
});

test("an import with no seed can be played on, and its record stays valid", () => {
  const { session } = played(30, STANDARD);
  const record = { ...recordOf(session.game), seed: null };
  const other = tab(new FakeStorage());
  const line = { id: other.addImport(record) };
  other.beginFrom(line, other.record(line), 10, "replay");
  playTo(other, 25);
  assert.equal(recordFromJson(recordText(other)).timeline.length, 25);
  assert.deepEqual([other.record(line).timeline.length, other.best], [30, 0]);
});

test("when storage is full trivial games go, and others only on request", () => {
  const { storage, session } = played(60, { rows: 5, columns: 5 });
  const begin = (game, moves) => {
    session.begin(game);
    playTo(session, moves);
    return game.id;
  };
  const best = session.game.id;
  const others = [
    begin(Game.fresh({ rows: 5, columns: 5 }, 1), 25),
    begin(Game.fromBoard(parseBoard("2,2/0,4")), 0),
    session.addImport(recordOf(Game.fresh(STANDARD, 1))),
  ];
  const trivial = Array.from({ length: 40 }, (_, seed) =>
    begin(Game.fresh({ rows: 5, columns: 5 }, seed), 2),
  );
  const stored = (ids) => ids.filter((id) => session.saves.has(id)).length;
  begin(Game.fresh(LARGE, 1), 1);
  storage.limitTo(storage.used);
  playTo(session, 100);
  assert.deepEqual([session.storageProblem, stored(trivial)], [null, 40 - session.deletedGames]);
  assert.ok(stored(trivial) > 0 && stored(trivial) < 40);
  while (!session.storageProblem) playTo(session, session.game.moves + 500);
  assert.deepEqual([stored(trivial), stored([best, ...others])], [0, 4]);
  assert.equal(deleteShortestGames(session.saves, session.game), 3);
  assert.deepEqual([stored([best]), totals(session, "5x5").played], [1, 42]);
});

test("an import that does not fit does not stop the game from being saved", () => {
  const { storage, session } = played(5);
  storage.limitTo(storage.used + 300);
  session.addImport(recordOf(played(3000).session.game));
  playTo(session, 10);
  assert.deepEqual([session.storageProblem, tab(storage).game.moves], ["full", 10]);
});

test("no part of a game that does not fit is stored", () => {
  const { storage, session } = played(5);
  const before = { ...storage };
  storage.limitTo(storage.used + 5000);
  const id = session.addImport(recordOf(played(3000).session.game));
  assert.deepEqual([session.saves.isSaved(id), { ...storage }], [false, before]);
});

test("segments with no game give way to play", () => {
  const { storage } = played(5);
  storage["twofold:leg:gone:0:x"] = "x".repeat(5000);
  storage.limitTo(storage.used);
  const reloaded = tab(storage);
  playTo(reloaded, 2 * SEGMENT_MOVES + 5);
  assert.deepEqual([reloaded.storageProblem, tab(storage).game.moves], [null, reloaded.game.moves]);
});

test("an older backup does not lower a score whose moves were deleted", () => {
  const { storage, session } = played(20, STANDARD);
  const backup = backupToJson(new Store(storage));
  playTo(session, 40);
  const { id, score } = session.game;
  session.begin(Game.fresh(STANDARD));
  session.saves.deleteMoves(id);
  assert.equal(tab(restored(backup, storage)).best, score);
});

const SAMPLES = {
  "version 1 storage": () => sampleStorage("storage-v1-many.json"),
  "version 2 storage": () => sampleStorage("storage-v2.json"),
  "a version 1 backup": () => restored(readSample("backup-v1.json")),
  "a backup of version 1 storage": () =>
    restored(backupToJson(new Store(sampleStorage("storage-v1-many.json")))),
};

function restored(backup, storage = new FakeStorage()) {
  restoreBackup(new Store(storage), backup);
  return storage;
}

for (const [name, open] of Object.entries(SAMPLES)) {
  test(`${name} opens whole`, () => {
    const storage = open();
    const session = tab(storage);
    const results = session.saves.results();
    const stored = results.filter(({ id }) => session.saves.has(id));
    assert.deepEqual([session.damage, session.game.board], [null, parseBoard("2,4,8/0,0,64")]);
    assert.deepEqual([results.length, stored.length, new Store(storage).get("theme")], [23, 22, "dark"]);
    for (const { id } of stored) recordFromJson(recordToJson(session.record({ id })));
    // This one was won, and then a move was undone.
    const { id } = results.find(({ size }) => size === "6x6");
    const { won, bestTile, bestScore } = totals(session, "6x6");
    const { timeline } = session.record({ id, unaided: true });
    assert.deepEqual([won, bestTile, timeline.positionAfter(timeline.length).score], [1, 2048, bestScore]);
    assert.deepEqual([totals(session, "4x4").played, totals(session, "5x5").bestScore], [4, 972]);
    session.begin(Game.daily("2030-01-31"));
    assert.equal(session.game.moves, 25);
  });
}

test("a backup only adds: the later copy of a game is kept, or both if they differ", () => {
  const { storage, session } = played(20, STANDARD);
  const backupOf = (source) => backupToJson(new Store(source));
  const movesIn = (source) =>
    tab(source)
      .saves.results()
      .map(({ moves }) => moves)
      .sort();
  const early = backupOf(storage);
  const elsewhere = restored(early);
  playTo(session, 30);
  assert.deepEqual(movesIn(restored(early, storage)), [30]);
  assert.deepEqual(movesIn(restored(backupOf(storage), restored(early))), [30]);
  const other = tab(elsewhere);
  assert.ok(["down", "left"].some((direction) => other.play(direction)));
  for (let count = 0; count < 2; count++)
    assert.deepEqual(movesIn(restored(backupOf(elsewhere), storage)), [21, 30]);
});

test("a game that was won, copied by backup and played on in both places counts once", () => {
  const { storage, session } = played(0);
  session.begin(gameFromLink("#seed=1&size=5&goal=256"));
  while (!session.game.won) playTo(session, session.game.moves + 1);
  const elsewhere = restored(backupToJson(new Store(storage)));
  const other = tab(elsewhere);
  playTo(session, Infinity);
  for (const direction of ["left", "down", "left", "down"]) other.play(direction);
  playTo(other, Infinity);
  const best = Math.max(session.game.score, other.game.score);
  for (const [from, to] of [
    [elsewhere, storage],
    [storage, elsewhere],
    [elsewhere, storage],
  ]) {
    const merged = tab(restored(backupToJson(new Store(from)), to));
    const { played: games, won, bestScore, meanScore } = totals(merged, "5x5");
    assert.deepEqual([merged.saves.results().length, games, won], [2, 1, 1]);
    assert.deepEqual([bestScore, meanScore], [best, best]);
  }
});

test("a backup's higher score is kept though its moves are gone", () => {
  const { storage, session } = played(20, STANDARD);
  const elsewhere = restored(backupToJson(new Store(storage)));
  playTo(session, 40);
  const { id, score } = session.game;
  session.begin(Game.fresh(STANDARD));
  session.saves.deleteMoves(id);
  const { played: games, bestScore } = totals(tab(restored(backupToJson(new Store(storage)), elsewhere)), "4x4");
  assert.deepEqual([games, bestScore], [1, score]);
});

test("a backup's game in play takes over only from a game with no moves", () => {
  const source = played(20, STANDARD);
  const backup = backupToJson(new Store(source.storage));
  const [idle, busy] = [played(0), played(3)];
  assert.equal(tab(restored(backup, idle.storage)).game.id, source.session.game.id);
  assert.equal(tab(restored(backup, busy.storage)).game.id, busy.session.game.id);
});

test("only games that were dealt here, and had a move, count as played", () => {
  const { storage, session } = played(30, STANDARD);
  const [line, before] = [{ id: session.game.id }, totals(session, "4x4")];
  const imported = { id: session.addImport({ ...recordOf(session.game, 20), marks: ["hint"] }) };
  for (const start of [
    () => session.begin(Game.fromBoard(session.game.board)),
    ...[line, imported].flatMap((from) =>
      ["replay", "review"].map((screen) => () => session.beginFrom(from, session.record(from), 10, screen)),
    ),
  ]) {
    start();
    playTo(session, 15);
  }
  session.begin(Game.fresh(STANDARD));
  session.mark("hint");
  assert.deepEqual([session.saves.results().length, totals(session, "4x4")], [7, before]);
  playTo(session, 1);
  session.undo();
  for (const source of [storage, restored(backupToJson(new Store(storage)))])
    assert.deepEqual(totals(tab(source), "4x4"), { ...before, played: 2, assisted: 1 });
});

test("the game to go back to is the one that was left, even with no new move in it", () => {
  const { storage, session } = played(5);
  const first = session.game.id;
  session.begin(Game.fresh(STANDARD));
  playTo(session, 5);
  session.resume(first);
  session.begin(Game.fresh(STANDARD));
  const reloaded = tab(storage);
  reloaded.begin(Game.fresh(STANDARD));
  assert.equal(reloaded.leftGame.id, first);
});

function editorOn(storage, text) {
  const editor = new OpenDraft(new Store(storage));
  editor.open();
  if (text) editor.save(new Draft(parseBoard(text)));
  return editor;
}

/** In the order that "Other draft" shows them. */
function draftsIn(storage) {
  const editor = editorOn(storage);
  const texts = new Set([editor.open().text]);
  for (let count = 0; count < 5 && editor.nextKey; count++) texts.add(editor.open(editor.nextKey).text);
  return [...texts];
}

test("editors in two tabs each keep their draft, whichever opened first", () => {
  for (const opensLate of [false, true]) {
    const storage = new FakeStorage();
    const early = editorOn(storage);
    const first = editorOn(storage, "2,4/0,0");
    const second = opensLate ? editorOn(storage) : early;
    for (const [editor, text] of [
      [second, "8,0/0,0"],
      [first, "2,4/0,2"],
      [second, "8,8/0,0"],
    ]) {
      editor.save(new Draft(parseBoard(text)));
      for (const each of [first, second]) each.sync();
    }
    assert.deepEqual([first.open().text, second.open().text], ["2,4 / 0,2", "8,8 / 0,0"]);
    assert.equal(draftsIn(storage).length, 2);
  }
});

test("a backup brings its drafts once, behind the one that is there", () => {
  const [first, second] = [new FakeStorage(), new FakeStorage()];
  editorOn(first, "2,4/0,0");
  editorOn(second, "8,8/0,0");
  const backup = backupToJson(new Store(first));
  restored(backup, restored(backup, second));
  assert.equal(Object.keys(second).length, 2);
  for (const storage of [second, restored(backupToJson(new Store(second)))])
    assert.deepEqual(draftsIn(storage), ["8,8 / 0,0", "2,4 / 0,0"]);
});

test("version 3 storage opens whole, and so does its backup", () => {
  for (const storage of [sampleStorage("storage-v3.json"), restored(readSample("backup-v1-drafts.json"))]) {
    const session = tab(storage);
    const { played: games, assisted, bestScore } = totals(session, "4x4");
    assert.deepEqual([session.saves.results().length, games, assisted, bestScore], [2, 1, 1, 188]);
    assert.deepEqual([session.game.moves, draftsIn(storage)], [12, ["8,8 / 0,0", "2,4 / 0,0"]]);
    session.resume(session.game.origin.pausedId);
    assert.deepEqual([session.game.moves, session.game.canRedo], [29, true]);
  }
});

test("a bad backup names its fault and changes nothing", () => {
  const sound = readSample("backup-v1.json");
  const changed = (change) => {
    const data = JSON.parse(sound);
    change(data);
    return JSON.stringify(data);
  };
  for (const [text, message] of [
    [sound.slice(0, -20), /cut short/],
    [changed((data) => (data.version = 2)), /has version 2/],
    [changed((data) => (data.games = null)), /not a whole/],
    [changed((data) => (data.games[3] = null)), /game 4: its result is damaged/],
    [changed((data) => (data.games[3].result.id = "a:b")), /game 4: its result is damaged/],
    [changed((data) => data.games[3].record.steps.reverse()), /game 4: move \d+/],
    [changed((data) => (data.draft = 5)), /draft/],
  ]) {
    const storage = new FakeStorage();
    assert.throws(
      () => restored(text, storage),
      (error) => error instanceof InputError && message.test(error.message),
    );
    assert.deepEqual(Object.keys(storage), []);
  }
});
