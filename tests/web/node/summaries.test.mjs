// The summaries behind Progress, and the settings: in storage and in the backup.
import assert from "node:assert/strict";
import test from "node:test";

import { InputError } from "../../../web/src/game/errors.js";
import { restoreBackup } from "../../../web/src/store/backup.js";
import { Session } from "../../../web/src/store/session.js";
import { Settings } from "../../../web/src/store/settings.js";
import { Store } from "../../../web/src/store/store.js";
import { Summaries } from "../../../web/src/store/summaries.js";
import { TabLock } from "../../../web/src/store/tab-lock.js";
import { FakeStorage, playTo, readSample } from "./load.mjs";

const BACKUP = readSample("backup-v1-progress.json");
const SUMMARY = { version: 1, accuracy: 41.5, moves: 24, errors: { corner: 2, merge: 1 } };

function open(entries = JSON.parse(readSample("storage-v2-progress.json"))) {
  const storage = Object.assign(new FakeStorage(), entries);
  const store = new Store(storage);
  const session = new Session(store, new TabLock(storage));
  const summaries = new Summaries(store, session);
  return { storage, store, session, summaries, stored: () => summaries.of(session.saves.result(session.saves.latestId("seven"))) };
}

test("the samples open whole", () => {
  const restored = open({});
  restoreBackup(restored.store, BACKUP);
  for (const { store, stored } of [open(), restored]) {
    const { goal, live } = new Settings(store);
    assert.deepEqual([stored(), goal, live], [SUMMARY, 512, true]);
  }
});

test("a summary holds after help, and not after more unaided moves", () => {
  const helped = open();
  helped.session.undo();
  playTo(helped.session, 24);
  helped.summaries.save({ id: helped.session.game.id }, { ...SUMMARY, accuracy: 99 });
  assert.deepEqual(helped.stored(), SUMMARY);

  const { session, store, summaries, stored } = open();
  playTo(session, 30);
  assert.equal(stored(), null);
  summaries.save({ id: session.game.id }, { ...SUMMARY, moves: 30 });
  restoreBackup(store, BACKUP);
  assert.equal(stored().moves, 30);
});

test("a summary that does not fit takes no game's room", () => {
  const { storage, store, summaries } = open();
  store.remove("summary:seven");
  storage.limitTo(Object.values(storage).join("").length);
  summaries.save({ id: "seven" }, SUMMARY);
  assert.deepEqual([store.problem, store.text("summary:seven")], [null, null]);
});

test("a backup with damaged summaries or settings is refused whole", () => {
  for (const damage of [{ summaries: { seven: null } }, { summaries: "x" }, { settings: { goal: 3 } }]) {
    const { store, session } = open({});
    const text = JSON.stringify({ ...JSON.parse(BACKUP), ...damage });
    assert.throws(() => restoreBackup(store, text), InputError);
    assert.equal(session.saves.has("seven"), false);
  }
});
