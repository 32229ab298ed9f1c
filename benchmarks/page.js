// What benchmarks/page.py times inside the page. Results are milliseconds.
/* exported timeFrames, timeMoves, timeLoad */
"use strict";

const BENCHMARK_SIZE = { rows: 8, columns: 8 };

/** @param {Game | Session} player @param {Game} game @param {number} moves */
function playOnTo(player, game, moves) {
  while (game.moves < moves) {
    if (game.over) throw new Error(`the game ended at move ${game.moves}`);
    const first = game.moves;
    DIRECTIONS.some((_, tried) => player.play(DIRECTIONS[(first + tried) % 4]));
  }
}

/**
 * Frames from all through one slide on a full 8x8 board.
 * @param {number} count
 */
async function timeFrames(count) {
  const cells = Array.from({ length: 64 }, (_, cell) => 2 ** ((cell % 8 === 0 ? cell + 1 : cell) % 20 + 1));
  const game = Game.fromBoard({ ...BENCHMARK_SIZE, cells }, 1);
  const motion = turnMotion(/** @type {Turn} */ (game.play("left")), []);
  const { view } = app.stage;
  const context = /** @type {CanvasRenderingContext2D} */ (byId("canvas", HTMLCanvasElement).getContext("2d"));
  const times = [];
  for (let frame = 0; frame < count; frame++) {
    view.show(game.board, { duration: 0, at: () => motion.at(((frame % 16) / 16) * motion.duration) });
    await new Promise(requestAnimationFrame);
    context.getImageData(0, 0, 1, 1);
    const start = performance.now();
    view.paint();
    context.getImageData(0, 0, 1, 1); // Drawing is deferred until its pixels are asked for.
    times.push(performance.now() - start);
  }
  return times;
}

/**
 * The mean cost of a move, with its save, its table and its announcement, from move `first` on.
 * @param {number} first
 * @param {number} count
 */
function timeMoves(first, count) {
  const game = Game.fresh(BENCHMARK_SIZE, 1);
  playOnTo(game, game, first);
  localStorage.clear();
  app.session.begin(game);
  const start = performance.now();
  playOnTo(app.session, game, first + count);
  const elapsed = performance.now() - start;
  if (app.session.trouble) throw new Error("the moves were not saved");
  return elapsed / count;
}

/** The cost of opening the saved game. */
function timeLoad() {
  const start = performance.now();
  new Session(new Vault(() => localStorage));
  return performance.now() - start;
}
