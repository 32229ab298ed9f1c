// What the champion knows of the order of its block: the twin of solve/block_guard.py.
import CHAMPION_DATA from "../../../src/twofold/data/champion.json" with { type: "json" };
import { TURNS } from "./book.js";
import { disorder, largeValueCount } from "./formation.js";
/** @import { Book } from "./book.js" */
/** @import { Formation } from "./formation.js" */

const { breakCost, disorderCost, guardedTiles, largestCheckedExponent, merges, orderedWalls, wallCells } = CHAMPION_DATA;
const ANYWHERE = -1;

/** What a search charges for disorder, which depends on the board that it starts from. */
export class BlockGuard {
  /** @type {"unguarded" | "in order" | "out of order"} */
  state = "unguarded";
  #block;
  #wallOrders;

  /** @param {Formation} block */
  constructor(block) {
    this.#block = block;
    this.#wallOrders = { ...block, cells: block.cells.map((order) => order.slice(0, orderedWalls)), ordered: orderedWalls };
  }

  /** @param {Uint8Array} exponents @param {number} board */
  begin(exponents, board) {
    const tiles = largeValueCount(this.#block, exponents, board);
    if (tiles < guardedTiles[0] || tiles > guardedTiles[1]) this.state = "unguarded";
    else this.state = disorder(this.#block, exponents, board) ? "out of order" : "in order";
  }

  /** The share of its chance that an afterstate keeps. @param {Uint8Array} exponents @param {number} afterstate */
  keptBy(exponents, afterstate) {
    if (this.state === "unguarded") return 1;
    if (this.state === "in order") return disorder(this.#block, exponents, afterstate) ? 1 - breakCost : 1;
    return 1 - disorderCost * disorder(this.#wallOrders, exponents, afterstate);
  }
}

/**
 * As `turnsOf`, but none if the book would make its target out of reach of its twin.
 * @param {Book} book @param {Uint8Array} exponents @param {number} board
 */
export function playableTurns(book, exponents, board) {
  const turns = book.turnsOf(exponents, board);
  for (let turn = 0; turns >> turn; turn++) if ((turns >> turn) & 1 && cannotMerge(book, exponents, board, TURNS[turn])) return 0;
  return turns;
}

/** @param {Book} book @param {Uint8Array} exponents @param {number} board @param {Uint8Array} cells */
function cannotMerge({ contents }, exponents, board, cells) {
  let [least, values] = [Infinity, 0];
  for (let place = 0; place < contents.walls; place++) {
    const exponent = exponents[board + cells[wallCells[place]]];
    [least, values] = [Math.min(least, exponent), values | (1 << exponent)];
  }
  if (1 << least < contents.target || least > largestCheckedExponent) return false;
  return !merges.some(([walls, first, second]) => {
    if (walls !== contents.walls || exponents[board + cells[first]] !== least) return false;
    return second === ANYWHERE || !((values >> (least + 1)) & 1) || exponents[board + cells[second]] === least + 1;
  });
}
