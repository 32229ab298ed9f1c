// Random sessions in two tabs. Whatever is done, nothing that was earned or entered may go.
import assert from "node:assert/strict";
import { test } from "node:test";

import { FakeStorage, SharedStorage, playTo } from "./load.mjs";
import { load } from "./mutants.mjs";

const SEEDS = 12;
const ACTIONS_PER_SEED = 120;

/** Plays at random, and keeps its own account of what must be in the store. */
class RandomPlayer {
  /** By game id: the position before any help, from the moves as the tabs announced them. */
  earned = new Map();
  helped = new Set();
  /** By game id: where the game stood when it was last changed or entered. */
  entered = new Map();
  imports = new Set();
  shared = new SharedStorage();
  done = { moves: 0, delayed: 0 };
  lostMoves = 0;
  #draws = 0;

  constructor(page, seed) {
    Object.assign(this, { page, seed });
    this.tabs = [this.openTab(), this.openTab()];
  }

  below(limit) {
    return this.page.draw(this.seed, this.#draws++).low % limit;
  }

  pick(choices) {
    return choices[this.below(choices.length)];
  }

  openTab() {
    const { Session, Store, TabLock } = this.page;
    const storage = this.shared.open(() => {
      session.sync();
      lock.update(true);
    });
    const [store, lock] = [new Store(storage), new TabLock(storage)];
    const session = new Session(store, lock);
    session.listen((change) => this.note(session.game, change));
    lock.update(true);
    return { storage, store, lock, session };
  }

  note({ id, moves, position }, { kind }) {
    if (kind === "undo" || kind === "mark") this.helped.add(id);
    if (!["move", "undo", "redo"].includes(kind)) return;
    // A move that a second tab wrote over would be announced twice with one number.
    const last = this.entered.get(id);
    if (!last && kind !== "move") return; // A copy that has only been stepped through holds nothing new.
    if (last && moves !== last.moves + (kind === "undo" ? -1 : 1)) this.lostMoves++;
    this.entered.set(id, { moves, position });
    if (!this.helped.has(id)) this.earned.set(id, { moves, position });
    this.done.moves++;
  }

  freshGame() {
    const game = this.page.Game.fresh(
      this.page.parseSize(this.pick(["2x3", "4x4", "6x6"])),
      this.below(1000),
    );
    return Object.assign(game, { goal: 256 });
  }

  branch(session, screen) {
    const stored = session.saves.results();
    if (!stored.length) return;
    const line = { id: this.pick(stored).id, unaided: !this.below(2) };
    const record = session.record(line);
    session.beginFrom(line, record, this.below(record.timeline.length + 1), screen);
    this.helped.add(session.game.id);
  }

  /** These are done in either tab without waiting for its writes to reach the other. */
  quickActions = {
    play: (session) => playTo(session, session.game.moves + this.pick([1, 1, 2, 2, 10, 30, 30, 270])),
    steer: (session) => session.play(this.pick(this.page.DIRECTIONS)),
    undo: (session) => Array.from({ length: this.pick([1, 3, 40]) }, () => session.undo()),
    redo: (session) => session.redo(),
    hint: (session) => session.mark("hint"),
    restart: (session) => session.begin(this.freshGame()),
  };

  /** These take a player longer than a write takes to arrive. */
  slowActions = {
    type: ({ session }) => {
      const game = this.page.Game.fromBoard(this.page.parseBoard(`2,${2 << this.below(9)},0/0,0,4`));
      session.begin(game);
      this.helped.add(game.id);
      this.entered.set(game.id, { moves: 0, position: game.position });
    },
    import: ({ session }) => {
      const game = this.page.Game.fresh(this.page.STANDARD, 5000 + this.below(4));
      playTo(game, 200);
      const id = session.addImport(this.page.recordOf(game));
      this.imports.add(game.luck.seed);
      this.entered.set(id, { moves: game.moves, position: game.position });
    },
    retry: ({ session }) => this.branch(session, "review"),
    playOn: ({ session }) => this.branch(session, "replay"),
    resume: ({ session }) => {
      const own = session.saves.results().filter(({ imported }) => !imported);
      if (own.length) session.begin(session.saves.load(this.pick(own).id));
    },
    reload: (tab) => {
      tab.lock.release();
      this.shared.close(tab.storage);
      this.tabs[this.tabs.indexOf(tab)] = this.openTab();
    },
  };

  act() {
    const tab = this.pick(this.tabs);
    if (this.below(3)) {
      const action = this.pick(Object.values(this.quickActions));
      if (!tab.lock.available) this.done.delayed++;
      tab.session.transact(() => action(tab.session));
      this.shared.deliver(() => !this.below(4));
    } else {
      this.shared.deliver();
      this.pick(Object.values(this.slowActions))(tab);
      this.shared.deliver();
    }
  }

  check(store) {
    const { Session, TabLock, maxTile, summarise } = this.page;
    const session = new Session(store, new TabLock(null));
    const results = session.saves.results();
    assert.deepEqual([session.damage, this.lostMoves], [null, 0]);
    for (const [id, { moves, position }] of this.entered) {
      assert.ok(results.some((result) => result.id === id));
      assert.deepEqual([session.saves.load(id).moves, session.saves.load(id).position], [moves, position]);
    }
    for (const [id, { moves, position }] of this.earned) {
      const { timeline } = session.record({ id, unaided: true });
      assert.deepEqual([timeline.length, timeline.positionAfter(moves)], [moves, position]);
    }
    assert.equal(results.filter(({ imported }) => imported).length, this.imports.size);
    for (const size of ["2x3", "4x4", "6x6"]) {
      const ends = [...this.earned.values()].map(({ position }) => position);
      const tiles = ends.flatMap(({ board }) => (this.page.sizeText(board) === size ? maxTile(board) : []));
      const scores = ends.flatMap(({ board, score }) => (this.page.sizeText(board) === size ? score : []));
      const { won, bestTile, bestScore } = summarise(results, size);
      assert.equal(won, tiles.filter((tile) => tile >= 256).length);
      assert.deepEqual([bestTile, bestScore], [Math.max(0, ...tiles), Math.max(0, ...scores)]);
    }
  }
}

/** Gives what was done, summed over the seeds. */
function run(page, seeds) {
  const done = { moves: 0, delayed: 0, games: 0 };
  for (let seed = 0; seed < seeds; seed++) {
    const player = new RandomPlayer(page, seed);
    // The first game would have the usual goal, which the account does not know.
    player.tabs[0].session.begin(player.freshGame());
    player.shared.deliver();
    for (let count = 0; count < ACTIONS_PER_SEED; count++) player.act();
    player.shared.deliver();
    const copy = new page.Store(new FakeStorage());
    page.restoreBackup(copy, page.backupToJson(player.tabs[0].store));
    for (const store of [player.tabs[0].store, player.tabs[1].store, copy]) player.check(store);
    done.moves += player.done.moves;
    done.delayed += player.done.delayed;
    done.games += player.entered.size;
  }
  return done;
}

test("nothing earned or entered is lost, in either tab or in a backup", (context) => {
  const done = run(load(), SEEDS);
  context.diagnostic(JSON.stringify(done));
  assert.ok(done.moves > 2500 && done.delayed > 200 && done.games > 150);
});

for (const [fault, mutation] of Object.entries({
  "tabs do not take turns": "TabLock.prototype.run = (action) => action();",
  "help forgets what was earned": "Game.prototype.mark = function (name) { this.marks.add(name); };",
  "imports are not recognised": "Timeline.prototype.startsWith = () => false;",
})) {
  test(`it notices if ${fault}`, () =>
    assert.throws(() => run(load(mutation), SEEDS), assert.AssertionError));
}
