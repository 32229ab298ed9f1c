"""The search tree. A node is an afterstate, stored once for each ply in which it occurs.

A row of `replies` stands for a board, and names the node that each move leads to. An expanded node
owns two rows for each cell in which spawns are tried: one for a 2, and then one for a 4.

    row ROOT --up----> node --a 2 in the first cell--> row first_reply      --up--> node ...
             --down--> NONE --a 4 in the first cell--> row first_reply + 1
"""

from typing import Any, NamedTuple

import numpy as np
from numpy import uint64
from numpy.typing import NDArray

from twofold.engine.bitboard import DIRECTIONS, Bitboard, Boards, Rules, hash_of, same, store
from twofold.engine.evaluator import ILLEGAL
from twofold.engine.jit import inline, with_item
from twofold.engine.memory import zeros

MoveValues = tuple[float, ...]  # One for each direction.
Node = Any  # A record of the type `_NODE`.

MAX_PLIES = 24
NONE = 0  # The node that every illegal move leads to, and that ends each ply's list.
ROOT = 0  # The row of the board that is searched.
LEAF, TERMINAL = 0, -1  # In place of a first reply: not yet expanded, and never to be.
NO_VALUES: MoveValues = (ILLEGAL,) * DIRECTIONS
_FIRST_SLOTS = 256

_NODE = [
    ("value", np.float64),
    ("priority", np.float32),  # What its parents passed to it in this round.
    ("first_reply", np.int32),
    ("next_in_ply", np.int32),
    ("ply", np.int16),  # 0 after the first move.
    ("spawn_cells", np.int16),
]


class Tree(NamedTuple):
    nodes: NDArray[Any]
    boards: Boards  # Each node's afterstate.
    replies: NDArray[np.int32]
    slots: NDArray[np.int32]  # The transposition table: the nodes, by their afterstates' hashes.
    first_in_ply: NDArray[np.int32]
    used: Any  # A record of how many `nodes`, `rows` and `slots` are in use.


def new_tree(room: int, words: int) -> Tree:
    """`room`, in nodes, is a power of two. Memory is touched only as a search fills it."""
    return Tree(
        zeros((room,), np.dtype((np.record, _NODE))),
        zeros((room, words), uint64),
        zeros((room, DIRECTIONS), np.int32),
        zeros((max(2 * room, _FIRST_SLOTS),), np.int32),
        np.zeros(MAX_PLIES, np.int32),
        np.rec.array([(0, 0, 0)], formats="i8,i8,i8", names="nodes,rows,slots")[0],
    )


@inline
def clear(tree: Tree, loss: float) -> None:
    tree.used.nodes, tree.used.rows = NONE + 1, 0
    tree.nodes[NONE].value = loss
    for ply in range(MAX_PLIES):
        tree.first_in_ply[ply] = NONE
    _clear_slots(tree, _FIRST_SLOTS)


@inline
def reserve(rules: Rules, tree: Tree, nodes: int) -> None:
    """Grow the table to keep it half empty. It starts small, to stay in the processor's cache."""
    slots = tree.used.slots
    if 2 * (tree.used.nodes + nodes) > slots and slots < len(tree.slots):
        _clear_slots(tree, min(4 * slots, len(tree.slots)))
        for number in range(NONE + 1, tree.used.nodes):
            slot = _first_slot(tree, rules.load(tree.boards, number))
            while tree.slots[slot] != NONE:
                slot = (slot + 1) & (tree.used.slots - 1)
            tree.slots[slot] = number


@inline
def add_replies(rules: Rules, tree: Tree, board: Bitboard, ply: int) -> None:
    """Add a row for a board's moves, and a node for each afterstate that the ply lacks."""
    row = tree.used.rows
    tree.used.rows += 1
    for direction, after in enumerate(rules.afterstates(board)):
        number = NONE if same(after, board) else _find_or_add(rules, tree, after, ply)
        tree.replies[row, direction] = number


@inline
def move_values(tree: Tree, row: int) -> MoveValues:
    values = NO_VALUES
    for direction in range(DIRECTIONS):
        number = tree.replies[row, direction]
        if number != NONE:
            values = with_item(values, direction, tree.nodes[number].value)
    return values


@inline
def best_value(tree: Tree, row: int) -> float:
    """The value of a row's best move, or of a loss if it has none."""
    best = tree.nodes[NONE].value
    for direction in range(DIRECTIONS):
        best = max(best, tree.nodes[tree.replies[row, direction]].value)
    return float(best)


@inline
def _find_or_add(rules: Rules, tree: Tree, afterstate: Bitboard, ply: int) -> int:
    slot = _first_slot(tree, afterstate)
    while tree.slots[slot] != NONE:
        found = tree.slots[slot]
        if same(rules.load(tree.boards, found), afterstate) and tree.nodes[found].ply == ply:
            return int(found)
        slot = (slot + 1) & (tree.used.slots - 1)
    number = tree.slots[slot] = tree.used.nodes
    tree.used.nodes += 1
    store(tree.boards, number, afterstate)
    node = tree.nodes[number]
    node.priority, node.first_reply, node.ply = 0, LEAF, ply
    node.next_in_ply, tree.first_in_ply[ply] = tree.first_in_ply[ply], number
    return int(number)


@inline
def _first_slot(tree: Tree, afterstate: Bitboard) -> int:
    return int(np.int64(hash_of(afterstate) >> uint64(36)) & (tree.used.slots - 1))


@inline
def _clear_slots(tree: Tree, slots: int) -> None:
    tree.used.slots = slots
    for slot in range(slots):
        tree.slots[slot] = NONE
