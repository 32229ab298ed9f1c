// Adds a backup's games to the store. Of two copies of a game the later is kept, or both if they differ.
import { copiesByGame, earnedScore, originalId } from "./results.js";
/** @import { Game } from "../game/game.js" */
/** @import { Result } from "./results.js" */
/** @import { Saves } from "./saves.js" */

export class Merger {
  #saves;
  /** The games that were stored before the merge, and have not been replaced. */
  #copies;

  /** @param {Saves} saves */
  constructor(saves) {
    this.#saves = saves;
    this.#copies = copiesByGame(saves.results());
  }

  /** @param {Game} game @param {number} playedAt @returns {string} the id that now holds its moves */
  addGame(game, playedAt) {
    const saves = this.#saves;
    const copies = this.#copiesOf(game.id).map((result) => ({ result, own: saves.get(result.id) }));
    // Where the moves were deleted or damaged, the result still shows which copy is the later.
    const later = copies.find(({ result, own }) =>
      own ? includesGame(own, game) : result.id === game.id && earnedScore(result) > earnedScore(game),
    );
    if (later) return later.result.id;
    const earlier = copies.find(({ result, own }) =>
      own ? includesGame(game, own) : result.id === game.id && !saves.has(result.id),
    );
    game.id = earlier?.result.id ?? saves.unusedId(game.id);
    saves.save(game, playedAt);
    this.#copies.set(originalId(game.id), copies.flatMap((copy) => (copy === earlier ? [] : copy.result)));
    return game.id;
  }

  /** For a game whose moves are gone. @param {Result} result @returns {string} the id that now holds it */
  addResult(result) {
    const later = this.#copiesOf(result.id).find((own) => earnedScore(own) >= earnedScore(result));
    if (later) return later.id;
    const id = this.#saves.unusedId(result.id);
    this.#saves.saveResult({ ...result, id });
    return id;
  }

  /** @param {string} id */
  #copiesOf(id) {
    return this.#copies.get(originalId(id)) ?? [];
  }
}

/**
 * Whether `game` holds all the moves of `other`, and all that it earned.
 * @param {Game} game
 * @param {Game} other
 */
function includesGame(game, other) {
  const hasMoves = [game, game.beforeHelp].some((line) => line?.timeline.startsWith(other.timeline));
  const [own, others] = [game, other].map((each) => (each.marks.size ? each.beforeHelp : each)?.timeline);
  return hasMoves && (!others?.length || Boolean(own?.startsWith(others)));
}
