// The work that benchmarks/page.py times inside the page.
import { byId } from "../web/src/app/dom.js";
import { turnMotion } from "../web/src/app/view/motion.js";
import { Game } from "../web/src/game/game.js";
import { DIRECTIONS, STANDARD } from "../web/src/game/rules.js";
import { Session } from "../web/src/store/session.js";
import { Store } from "../web/src/store/store.js";
/* global app */

const BENCHMARK_SIZE = { rows: 8, columns: 8 };

/** @param {Game | Session} player @param {Game} game @param {number} moves */
function playOnTo(player, game, moves) {
  while (game.moves < moves) {
    if (game.over) throw new Error(`the game ended at move ${game.moves}`);
    const first = game.moves;
    DIRECTIONS.some((_, tried) => player.play(DIRECTIONS[(first + tried) % 4]));
  }
}

/** Show a full 8x8 board part of the way through a move that shifts every row. @param {number} share */
export function holdSlideAt(share) {
  const cells = Array.from({ length: 64 }, (_, cell) => 2 ** (((cell % 8 ? cell : cell + 1) % 20) + 1));
  const game = Game.fromBoard({ ...BENCHMARK_SIZE, cells }, 1);
  const motion = turnMotion(/** @type {Turn} */ (game.play("left")), []);
  // Real frames fall at no fixed moments, so these are scattered too.
  app.stage.view.show(game.board, {
    duration: 0,
    at: () => motion.at(share * motion.duration + 8 * Math.random()),
  });
  return new Promise(requestAnimationFrame);
}

/** @param {number} count */
export function drawFrames(count) {
  const context = /** @type {CanvasRenderingContext2D} */ (
    byId("canvas", HTMLCanvasElement).getContext("2d")
  );
  for (let frame = 0; frame < count; frame++) {
    app.stage.view.paint();
    context.getImageData(0, 0, 1, 1); // Drawing is put off until its pixels are asked for.
  }
}

/** @param {number} moves */
export function beginAtMove(moves) {
  const game = Game.fresh(BENCHMARK_SIZE, 1);
  playOnTo(game, game, moves);
  localStorage.clear();
  app.session.begin(game);
  return atRest();
}

/** Each with its save, its table and its announcement. @param {number} count */
export function playMoves(count) {
  const { session } = app;
  playOnTo(session, session.game, session.game.moves + count);
  if (session.storageProblem) throw new Error("the moves were not saved");
}

export function loadSave() {
  new Session(new Store(localStorage), app.lock);
}

/** Fill the storage with games of 200 moves. @param {number} count */
export function storeGames(count) {
  const game = Game.fresh(BENCHMARK_SIZE, 1);
  playOnTo(game, game, 200);
  localStorage.clear();
  for (let id = 0; id < count; id++) app.session.saves.save(Object.assign(game, { id: String(id) }));
  restart();
  if (app.session.storageProblem) throw new Error("the games were not saved");
  return atRest();
}

export function restart() {
  app.session.begin(Game.fresh(STANDARD));
}

export async function atRest() {
  do await new Promise(requestAnimationFrame);
  while (app.stage.view.moving);
}
