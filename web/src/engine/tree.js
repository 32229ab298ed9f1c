// The search tree, twin of engine/tree.py: afterstates, each stored once for each ply, and the
// replies to their spawns. A node is a number. Node 0 stands for every illegal move and ends every list.
/** @import { GridRules } from "./grid.js" */

export const MAX_PLIES = 24;
/** The row of replies that holds the moves of the board that is searched. */
export const ROOT = 0;
/** In place of a first reply: a node that is not yet expanded, and one that never will be. */
export const LEAF = 0;
export const TERMINAL = -1;

export class SearchTree {
  nodes = 0;
  rows = 0;
  firstInPly = new Int32Array(MAX_PLIES);
  #rules;
  #firstBoard;
  /** The transposition table, and the slot that each node has in it. */
  #slots;
  #slotOf;

  /** @param {GridRules} rules @param {number} room In nodes: a power of two. */
  constructor(rules, room) {
    this.#rules = rules;
    this.#firstBoard = rules.allocate(room);
    this.#slots = new Int32Array(2 * room);
    this.#slotOf = new Int32Array(room);
    this.values = new Float64Array(room);
    this.priorities = new Float32Array(room);
    /** A row for a 2, then one for a 4, for each spawn cell. */
    this.firstReplies = new Int32Array(room);
    this.spawnCells = new Uint8Array(room);
    this.plies = new Uint8Array(room);
    this.nextInPly = new Int32Array(room);
    /** Four to a row: the nodes of a board's afterstates. */
    this.replies = new Int32Array(4 * room);
  }

  /** @param {number} loss The value of an illegal move. */
  clear(loss) {
    for (let node = 1; node < this.nodes; node++) this.#slots[this.#slotOf[node]] = 0;
    this.firstInPly.fill(0);
    this.values[0] = loss;
    this.nodes = 1;
    this.rows = 0;
  }

  /** @param {number} nodes */
  hasRoom(nodes) {
    return Math.max(this.nodes, this.rows) + nodes < this.values.length;
  }

  /** @param {number} node */
  boardOf(node) {
    return this.#firstBoard + node * this.#rules.stride;
  }

  /**
   * Add a row for a board's moves, and a node for each afterstate that the ply lacks.
   * @param {number} board @param {number} ply
   */
  addReplies(board, ply) {
    const first = 4 * this.rows++;
    for (let direction = 0; direction < 4; direction++) {
      const moved = this.#rules.slide(board, direction, this.boardOf(this.nodes));
      this.replies[first + direction] = moved ? this.#findOrAdd(ply) : 0;
    }
  }

  /** @param {number} row */
  bestValue(row) {
    const { values, replies } = this;
    let best = values[0];
    for (let at = 4 * row; at < 4 * row + 4; at++) if (values[replies[at]] > best) best = values[replies[at]];
    return best;
  }

  /** The node for the afterstate that lies just past the last node. @param {number} ply */
  #findOrAdd(ply) {
    const slots = this.#slots;
    const afterstate = this.boardOf(this.nodes);
    let slot = this.#rules.hash(afterstate, ply) >>> (Math.clz32(slots.length) + 1);
    for (; slots[slot]; slot = (slot + 1) & (slots.length - 1)) {
      const found = slots[slot];
      if (this.plies[found] === ply && this.#rules.same(this.boardOf(found), afterstate)) return found;
    }
    const node = (slots[slot] = this.nodes++);
    this.#slotOf[node] = slot;
    this.priorities[node] = 0;
    this.firstReplies[node] = LEAF;
    this.plies[node] = ply;
    this.nextInPly[node] = this.firstInPly[ply];
    return (this.firstInPly[ply] = node);
  }
}
