// Random sessions in two tabs, beside an older release's tab and in storage that fills. Whatever is
// done, nothing that was earned or entered may go, and nothing may be called saved that is not.
import assert from "node:assert/strict";
import { mock, test } from "node:test";

import { FakeStorage, SharedStorage, openTab, pastRelease, playTo } from "./load.mjs";
import { load } from "./mutants.mjs";

const SEEDS = 12;
const ACTIONS_PER_SEED = 120;
const SIZES = ["2x3", "4x4", "6x6"];
const OLDER_RELEASES = [null, pastRelease("0.2.0"), pastRelease("0.3.0")];

mock.timers.enable({ apis: ["setTimeout"] }); // A run that fails may leave a tab waiting for the lock.

/** Make the ids, the spawns and the order of the games follow from the seed. */
function fixChance(page, seed) {
  let count = 0;
  Date.now = () => ++count;
  crypto.getRandomValues = (bytes) => bytes.map(() => page.draw(-1 - seed, count++).low);
}

/** What must be in the store, from the changes as the tabs announced them. */
class Account {
  /** By seed, for each game that was dealt and had a move: its size, goal and best position without help. */
  dealt = new Map();
  /** By id: where the game stood when it was last changed or entered. */
  entered = new Map();
  /** Ids of older releases' games that have been played on in a copy. */
  replaced = new Set();
  /** Ids of games with moves that did not fit at first. These may part ways with another tab's. */
  overflowed = new Set();
  imports = new Set();
  lostMoves = 0;

  /** @param formerId The id that the tab's game had before the change. */
  note(game, kind, formerId) {
    const { id, moves, position } = game;
    const last = this.entered.get(formerId);
    this.replaced.delete(id);
    if (id !== formerId) this.replaced.add(formerId);
    if (!last && kind !== "move") return; // A game that has only been stepped through holds nothing new.
    // A move that a second tab wrote over would be announced twice with one number.
    const isInOrder = !last || moves === last.moves + { move: 1, redo: 1, undo: -1, mark: 0 }[kind];
    if (!isInOrder && !this.overflowed.has(formerId)) this.lostMoves++;
    this.entered.set(id, { moves, position });
    if (kind === "move" && !game.origin && !game.marks.has("setup")) this.#noteDealt(game);
  }

  #noteDealt({ luck, board, goal = 2048, marks, moves, position }) {
    const deal = this.dealt.get(luck.seed) ?? { size: `${board.rows}x${board.columns}`, goal, tile: 0 };
    this.dealt.set(luck.seed, deal);
    if (marks.size) return;
    deal.tile = Math.max(deal.tile, ...board.cells);
    if (position.score >= (deal.position?.score ?? 0)) Object.assign(deal, { moves, position });
  }
}

class RandomPlayer {
  account = new Account();
  shared = new SharedStorage();
  done = { moves: 0, delayed: 0, refused: 0, olderMoves: 0, copies: 0 };
  #draws = 0;

  constructor(page, seed) {
    Object.assign(this, { page, seed, fills: seed % 2 === 1 });
    const older = OLDER_RELEASES[seed % OLDER_RELEASES.length];
    this.olderTab = older && this.openTab(older);
    this.olderTab?.act((session) => this.quickActions.restart(session, older));
    this.olderTab?.act((session) => playTo(session, 300));
    this.tabs = [this.openTab(page), this.openTab(page)];
  }

  below(limit) {
    return this.page.draw(this.seed, this.#draws++).low % limit;
  }

  pick(choices) {
    return choices[this.below(choices.length)];
  }

  openTab(page) {
    const tab = openTab(page, this.shared);
    const { session } = tab;
    let { id } = session.game;
    session.listen(({ kind }) => {
      const isOwn = ["move", "undo", "redo", "mark"].includes(kind);
      if (isOwn) this.account.note(session.game, kind, id);
      if (isOwn) this.done[page === this.page ? "moves" : "olderMoves"]++;
      if (isOwn && id !== session.game.id) this.done.copies++;
      id = session.game.id;
      if (page !== this.page || session.saves.isSaved(id)) return;
      this.account.overflowed.add(id);
      this.done.refused++;
    });
    return tab;
  }

  storedGames({ saves }) {
    return saves.results().filter(({ id }) => saves.has(id));
  }

  branch(session, screen) {
    const stored = this.storedGames(session);
    if (!stored.length) return;
    const line = { id: this.pick(stored).id, unaided: !this.below(2) };
    const record = session.record(line);
    session.beginFrom(line, record, this.below(record.timeline.length + 1), screen);
  }

  /** These are done in either tab without waiting for its writes to reach the other. */
  quickActions = {
    play: (session) => playTo(session, session.game.moves + this.pick([1, 1, 2, 2, 10, 30, 30, 270])),
    steer: (session) => session.play(this.pick(this.page.DIRECTIONS)),
    undo: (session) => Array.from({ length: this.pick([1, 3, 40]) }, () => session.undo()),
    redo: (session) => session.redo(),
    hint: (session) => session.mark("hint"),
    restart: (session, { Game, Vault }) => {
      const game = Game.fresh(this.page.parseSize(this.pick(SIZES)), 10_000 + this.#draws);
      session.begin(Object.assign(game, Vault ? {} : { goal: 256 })); // 0.2.0 had no other goals.
    },
  };

  /** These take a player longer than a write takes to arrive. */
  slowActions = {
    type: ({ session }) => {
      const game = this.page.Game.fromBoard(this.page.parseBoard(`2,${2 << this.below(9)},0/0,0,4`));
      session.begin(game);
      this.account.entered.set(game.id, { moves: 0, position: game.position });
    },
    import: ({ session }) => {
      const game = this.page.Game.fresh(this.page.STANDARD, 5000 + this.below(4));
      playTo(game, 200);
      const id = session.addImport(this.page.recordOf(game));
      this.account.imports.add(game.luck.seed);
      this.account.entered.set(id, { moves: game.moves, position: game.position });
    },
    retry: ({ session }) => this.branch(session, "review"),
    playOn: ({ session }) => this.branch(session, "replay"),
    resume: ({ session }) => {
      const own = this.storedGames(session).filter(({ imported }) => !imported);
      if (own.length) session.resume(this.pick(own).id);
    },
    reload: (tab) => {
      if (tab.store.problem) return; // The page is saying that a reload would lose something.
      tab.lock.release();
      this.shared.close(tab.storage);
      this.tabs[this.tabs.indexOf(tab)] = this.openTab(this.page);
    },
    fillOrFree: () => {
      const { disk } = this.shared;
      if (this.fills) disk.limitTo(disk.used + this.pick([0, 40, 700, Infinity, Infinity]));
    },
    takeOver: (tab) => {
      const id = this.olderTab?.session.game.id;
      if (!tab.session.saves.has(tab.session.saves.latestId(id))) return;
      tab.session.resume(id);
      tab.act(this.quickActions[this.pick(["play", "undo", "hint"])]);
    },
    useOlderTab: () => {
      if (!this.olderTab) return;
      this.shared.disk.limitTo(Infinity); // What an older release does with no room cannot be mended here.
      // 0.2.0 itself loses the moves before an undo, once another is played in their place.
      const { olderTab } = this;
      const actions = Object.keys(this.quickActions).filter((name) => name !== "undo" || olderTab.lock);
      for (const name of ["play", this.pick(actions)])
        olderTab.act((session) => this.quickActions[name](session, olderTab.page));
    },
  };

  act() {
    const tab = this.pick(this.tabs);
    if (this.below(3)) {
      const action = this.pick(Object.values(this.quickActions));
      if (!tab.lock.available) this.done.delayed++;
      tab.act((session) => action(session, this.page));
      this.shared.deliver(() => !this.below(4));
    } else {
      this.shared.deliver();
      this.pick(Object.values(this.slowActions))(tab);
      this.shared.deliver();
      this.checkClaims(tab);
    }
  }

  /** A game that the tab calls saved is on the disk, and any other is warned of. */
  checkClaims({ session }) {
    const { Saves, Store } = this.page;
    const onDisk = new Saves(new Store(this.shared.disk));
    onDisk.load(onDisk.readPlaying().id);
    for (const result of session.saves.results()) {
      if (session.saves.isSaved(result.id)) assert.deepEqual(onDisk.result(result.id), result);
      else assert.equal(session.storageProblem, "full");
    }
  }

  check(store) {
    const session = new this.page.Session(store, new this.page.TabLock(null));
    assert.deepEqual([session.damage, this.account.lostMoves], [null, 0]);
    const results = session.saves.results();
    this.checkEntered(session, results);
    this.checkEarned(session, results);
    const imports = results.filter(({ imported }) => imported).length;
    // Two tabs may each import a game that neither can save.
    assert.ok(this.fills ? imports >= this.account.imports.size : imports === this.account.imports.size);
  }

  /** Only very short games may lose their moves, and only to full storage. */
  mayHaveLostMoves(moves) {
    return this.fills && moves < 20;
  }

  checkEntered({ saves }, results) {
    const { entered, replaced, overflowed } = this.account;
    for (const [id, { moves, position }] of entered) {
      if (overflowed.has(id)) continue;
      const result = results.find((each) => each.id === id);
      if (replaced.has(id)) assert.ok(this.fills || !result);
      else if (!saves.has(id) && this.mayHaveLostMoves(moves)) assert.equal(result?.score, position.score);
      else assert.deepEqual([result?.moves, saves.get(id)?.position], [moves, position]);
    }
  }

  checkEarned(session, results) {
    const lines = this.storedGames(session).map(({ id }) => session.record({ id, unaided: true }));
    for (const [seed, { moves, position }] of this.account.dealt) {
      if (!position || this.mayHaveLostMoves(moves)) continue;
      const own = lines.filter((line) => line.seed === seed && line.timeline.length >= moves);
      assert.ok(own.some(({ timeline }) => timeline.positionAfter(moves).score === position.score));
    }
    for (const size of SIZES) {
      const deals = [...this.account.dealt.values()].filter((deal) => deal.size === size);
      const { played, won, bestTile, bestScore } = this.page.summarise(results, size);
      assert.deepEqual(
        { played, won, bestTile, bestScore },
        {
          played: deals.length,
          won: deals.filter(({ tile, goal }) => tile >= goal).length,
          bestTile: Math.max(0, ...deals.map(({ tile }) => tile)),
          bestScore: Math.max(0, ...deals.map(({ position }) => position?.score ?? 0)),
        },
      );
    }
  }
}

/** Gives what was done, summed over the seeds. */
function run(page, seeds) {
  const done = {};
  for (let seed = 0; seed < seeds; seed++) {
    fixChance(page, seed);
    const player = new RandomPlayer(page, seed);
    const { shared, tabs, account } = player;
    for (let count = 0; count < ACTIONS_PER_SEED; count++) player.act();
    shared.deliver();
    shared.disk.limitTo(Infinity);
    for (const { session } of tabs) {
      session.makeRoom();
      shared.deliver();
    }
    const copy = new page.Store(new FakeStorage());
    page.restoreBackup(copy, page.backupToJson(tabs[0].store));
    for (const store of [tabs[0].store, tabs[1].store, new page.Store(shared.disk), copy]) player.check(store);
    const counts = { ...player.done, games: account.entered.size };
    for (const [name, count] of Object.entries(counts)) done[name] = (done[name] ?? 0) + count;
  }
  return done;
}

test("nothing earned or entered is lost, in either tab or in a backup", (context) => {
  const done = run(load(), SEEDS);
  context.diagnostic(JSON.stringify(done));
  const least = { moves: 2500, delayed: 200, refused: 300, olderMoves: 1000, games: 150, copies: 10 };
  for (const [name, count] of Object.entries(least)) assert.ok(done[name] > count, name);
});

for (const [fault, mutation] of Object.entries({
  "tabs do not take turns": "TabLock.prototype.run = (action) => action();",
  "help forgets what was earned": "Game.prototype.mark = function (name) { this.marks.add(name); };",
  "imports are not recognised": "Timeline.prototype.startsWith = () => false;",
  "an older release's game is written over": `const { revision } = Saves.prototype;
    Saves.prototype.revision = function (id) { return revision.call(this, id)?.replace("version", "") ?? null; };`,
  "copies of a game count twice": "originalId = (id) => id;",
  "a second try counts as played": "isPlayed = ({ moves }) => moves > 0;",
  "what did not fit is called saved": "Store.prototype.isSaved = () => true;",
})) {
  test(`it notices if ${fault}`, () =>
    assert.throws(() => run(load(mutation), SEEDS), assert.AssertionError));
}
