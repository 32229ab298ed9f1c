// The page's engine: it chooses a board's evaluator, and runs the search.
import { InputError } from "../game/errors.js";
import { STANDARD } from "../game/rules.js";
import { Book } from "./book.js";
import { ChampionEvaluator } from "./champion.js";
import { inflated } from "./data-files.js";
import { GridRules } from "./grid.js";
import { TidinessEvaluator } from "./heuristic.js";
import { NetworkEvaluator } from "./network.js";
import { Search } from "./search.js";
/** @import { Board } from "../game/rules.js" */
/** @import { Contents } from "./book.js" */
/** @import { Lookup, NetworkShape } from "./lookup.js" */
/** @import { StoredNetwork } from "./network.js" */
/** @import { SearchOptions, Tuning } from "./search.js" */

/**
 * What js/engine/weights.js holds. The first network is the engine's; the rest are the coach's levels.
 * @typedef {object} PageWeights
 * @property {string} format
 * @property {number} version
 * @property {Record<string, number>} tuning
 * @property {NetworkShape[]} shapes
 * @property {StoredNetwork[]} networks
 */

/**
 * What `twofold export --champion` writes, as gzipped JSON.
 * @typedef {{version: number, threshold: number, shape: NetworkShape, network: StoredNetwork, books: Contents[]}} ChampionWeights
 */
/** @typedef {SearchOptions & {evaluator?: "heuristic" | "champion"}} EngineOptions */

/** @param {Board} board */
export function tileSum({ cells }) {
  return cells.reduce((sum, tile) => sum + tile);
}

/** @param {PageWeights["tuning"]} stored Under the names of the weights' format. @returns {Tuning} */
function tuningFrom(stored) {
  return {
    threshold: stored.threshold,
    firstThreshold: stored.first_threshold,
    thresholdFall: stored.threshold_fall,
    sharpness: stored.squarings,
    exploration: stored.doubt,
    cutOff: stored.cut_off,
  };
}

export class Engine {
  /** The sum of 4, 8, ... 131072: no 4x4 game passes it, and no network knows a board that does. */
  static LARGEST_SUM = 2 ** 18 - 4;

  #rules = new GridRules(STANDARD, 2);
  /** @type {{size: string, search: Search} | null} The latest size's, as each takes some megabytes. */
  #heuristic = null;
  /** @type {Search | null} */
  #championSearch = null;
  #network;
  #networkSearch;
  #lookups;
  #levels;
  #tuning;

  /**
   * @param {NetworkEvaluator} network @param {Map<number, NetworkEvaluator>} levels By goal.
   * @param {Tuning} tuning @param {Map<string, Lookup>} lookups By their shapes' JSON.
   */
  constructor(network, levels, tuning, lookups) {
    this.#network = network;
    this.#lookups = lookups;
    this.#networkSearch = new Search(STANDARD, network, tuning);
    this.#levels = levels;
    this.#tuning = tuning;
  }

  /** @param {PageWeights} weights @param {Lookup[]} lookups One for each shape. */
  static async load({ networks, shapes, tuning }, lookups) {
    const [network, ...levels] = await Promise.all(
      networks.map(async (stored) => {
        const codes = await NetworkEvaluator.unpackCodes(stored, shapes[stored.shape]);
        return new NetworkEvaluator(stored, shapes[stored.shape], lookups[stored.shape], codes);
      }),
    );
    return new Engine(
      network,
      new Map(levels.map((level, at) => [2 ** networks[at + 1].goal, level])),
      tuningFrom(tuning),
      new Map(shapes.map((shape, at) => [JSON.stringify(shape), lookups[at]])),
    );
  }

  /**
   * The network plays the boards of any book that is not among the files.
   * @param {Uint8Array<ArrayBuffer>} weights @param {Uint8Array<ArrayBuffer>[]} bookFiles
   */
  async addChampion(weights, bookFiles) {
    /** @type {ChampionWeights} */
    const { threshold, shape, network, books } = JSON.parse(new TextDecoder().decode(await inflated(weights, "gzip")));
    const lookup = this.#lookups.get(JSON.stringify(shape));
    if (!lookup) throw new InputError("the page’s weights lack the champion’s shape: export them again");
    const block = new NetworkEvaluator(network, shape, lookup, await NetworkEvaluator.unpackCodes(network, shape));
    const byName = new Map(books.map((contents) => [contents.name, new Book(contents)]));
    for (const file of bookFiles) {
      const book = await Book.read(file);
      byName.set(book.contents.name, book);
    }
    const evaluator = new ChampionEvaluator([...byName.values()], block, this.#network);
    this.#championSearch = new Search(STANDARD, evaluator, { ...this.#tuning, threshold });
  }

  /** Whether the networks know this board, and all that play can make from it. @param {Board} board */
  static fits(board) {
    const isStandard = board.rows === STANDARD.rows && board.columns === STANDARD.columns;
    return isStandard && tileSum(board) <= Engine.LARGEST_SUM;
  }

  /**
   * Search with the usual network, unless another evaluator is named. Where no network fits, the heuristic does.
   * @param {Board} board @param {EngineOptions} options
   */
  analyse(board, options = {}) {
    if (options.evaluator !== "heuristic" && Engine.fits(board)) {
      const search = options.evaluator ? this.#championSearch : this.#networkSearch;
      if (!search) throw new Error("the champion has not been loaded");
      return search.analyse(board.cells, options);
    }
    const size = `${board.rows}x${board.columns}`;
    if (this.#heuristic?.size !== size) {
      this.#heuristic = { size, search: new Search(board, new TidinessEvaluator(), this.#tuning) };
    }
    return this.#heuristic.search.analyse(board.cells, options);
  }

  /** The share of so many games from a 4x4 board that make a goal. @param {Board} board @param {number} goal @param {number} games */
  playOut(board, goal, games) {
    return this.#networkSearch.playOut(board.cells, goal, games);
  }

  /** A level network's value of the board slid each way, legal or not. @param {Board} board @param {number} goal */
  levelValues(board, goal) {
    const [rules, level] = [this.#rules, this.#levels.get(goal)];
    if (!level) throw new Error(`the weights have no level for ${goal}`);
    rules.encode(board.cells, 0);
    return [0, 1, 2, 3].map((direction) => {
      rules.slide(0, direction, rules.stride);
      return level.evaluate(rules, rules.stride);
    });
  }
}
