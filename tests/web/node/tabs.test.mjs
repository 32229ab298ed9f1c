// Tabs that are slow, have crashed, have run out of room, or belong to another release.
import assert from "node:assert/strict";
import { test } from "node:test";

import { SharedStorage, openTab, pastRelease, playTo } from "./load.mjs";
import { load } from "./mutants.mjs";

const page = load();
const LARGE = { rows: 6, columns: 6 };
const oneMove = (session) => playTo(session, session.game.moves + 1);
const movesListed = ({ session }) => session.saves.results().map(({ moves }) => moves);

/** The part of `navigator.locks` that the page uses. */
function fakeWebLocks() {
  const held = [];
  return { held, request: async (name) => held.push({ name }), query: async () => ({ held }) };
}

/** Two tabs on one game. The second has the lock, and has stopped answering. */
function withStalledHolder(context, webLocks) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const shared = new SharedStorage();
  const waiter = openTab(page, shared, webLocks);
  const holder = openTab(page, shared, webLocks);
  holder.act(oneMove);
  shared.deliver();
  shared.stall(holder.storage);
  const stalls = [];
  waiter.lock.onStall = (isStalled) => isStalled === stalls.at(-1) || stalls.push(isStalled);
  waiter.act(oneMove);
  const wait = async (seconds) => {
    for (let count = 0; count < seconds; count++) {
      context.mock.timers.tick(1000);
      await new Promise(setImmediate);
      shared.deliver();
    }
  };
  return { shared, waiter, holder, stalls, wait };
}

for (const [where, webLocks] of Object.entries({ "Web Locks": fakeWebLocks(), "plain HTTP": undefined })) {
  test(`with ${where}, a slow tab keeps the lock, and no move is lost`, async (context) => {
    const { shared, waiter, holder, stalls, wait } = withStalledHolder(context, webLocks);
    await wait(60);
    holder.act(oneMove);
    shared.stall(holder.storage, false);
    shared.deliver();
    assert.deepEqual([movesListed(waiter), movesListed(holder), stalls], [[3], [3], [true, false]]);
  });
}

test("the lock is taken from a tab that has crashed", async (context) => {
  const webLocks = fakeWebLocks();
  const { waiter, stalls, wait } = withStalledHolder(context, webLocks);
  webLocks.held.pop();
  await wait(2);
  assert.deepEqual([movesListed(waiter), stalls], [[2], [false]]);
});

test("three tabs that all want the lock each get their turn, in full storage too", () => {
  const shared = new SharedStorage();
  const tabs = [0, 1, 2].map(() => openTab(page, shared));
  shared.deliver();
  shared.disk.limitTo(0);
  const turns = [];
  for (const tab of [...tabs].reverse()) tab.lock.run(() => turns.push(tabs.indexOf(tab)));
  assert.deepEqual(turns, [0]);
  shared.deliver();
  assert.deepEqual(turns.sort(), [0, 1, 2]);
});

test("moves that did not fit become a copy, if another tab has since saved its own", () => {
  const shared = new SharedStorage();
  const [first, second] = [openTab(page, shared), openTab(page, shared)];
  first.act((session) => playTo(session, 30));
  shared.disk.limitTo(0);
  first.act((session) => playTo(session, 40));
  shared.disk.limitTo(Infinity);
  second.act((session) => session.undo());
  shared.deliver();
  assert.deepEqual([movesListed(second).sort(), first.session.game.moves], [[29, 40], 29]);
  assert.equal(page.summarise(second.session.saves.results(), "4x4").played, 1);
});

const UPGRADES = {
  "0.2.0 to today's release": [pastRelease("0.2.0"), page],
  "0.3.0 to today's release": [pastRelease("0.3.0"), page],
  "today's release to a later one": [page, load("ENTRY_VERSIONS.game++; ENTRY_VERSIONS.result++;")],
};

for (const [name, [older, newer]] of Object.entries(UPGRADES)) {
  test(`from ${name}, an open tab undoes no move and adds no win`, () => {
    const shared = new SharedStorage();
    const old = openTab(older, shared);
    old.session.begin(older.Game.fresh(LARGE, 1));
    while (!old.session.game.won) old.act(oneMove);
    const won = old.session.game.moves;
    const tab = openTab(newer, shared);
    const step = (mover, action) => {
      mover.act(action);
      shared.deliver();
      const { played, won: wins } = newer.summarise(tab.session.saves.results(), "6x6");
      assert.deepEqual([played, wins], [1, 1]);
    };

    step(old, oneMove);
    assert.equal(tab.session.game.moves, won + 1);
    for (let count = 0; count < 8; count++) step(tab, oneMove);
    assert.deepEqual([movesListed(tab), old.session.game.moves], [[won + 9], won + 1]);

    // What is then played in the old tab is kept as well.
    step(old, (session) => session.undo());
    step(tab, oneMove);
    assert.deepEqual(movesListed(tab).sort(), [won, won + 10].sort());
    step(old, (session) => session.begin(older.Game.fresh(LARGE, 2)));
    const reloaded = openTab(newer, shared).session;
    assert.deepEqual([reloaded.damage, reloaded.game.moves], [null, won + 10]);
  });

  test(`from ${name}, New game leaves the old tab's empty game alone`, () => {
    const shared = new SharedStorage();
    const old = openTab(older, shared);
    const { id } = old.session.game;
    const tab = openTab(newer, shared);
    tab.act((session) => session.begin(newer.Game.fresh(LARGE, 1)));
    shared.deliver();
    assert.deepEqual([old.session.game.id, tab.session.saves.has(id)], [id, true]);
  });
}
