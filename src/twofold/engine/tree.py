"""The search tree: afterstates, each stored once for each ply, and the replies to their spawns."""

from typing import Any, NamedTuple

import numpy as np
from numpy import uint64
from numpy.typing import NDArray

from twofold.engine.bitboard import DIRECTIONS, Bitboard, Boards, Rules, hash_of, same, store
from twofold.engine.jit import inline
from twofold.engine.memory import zeros

MAX_PLIES = 24
NONE = 0  # The node that stands for every illegal move, and ends every list.
ROOT = 0  # The row of `replies` that holds the moves of the board being searched.
LEAF, TERMINAL = 0, -1  # In place of a first reply: not yet expanded, and never to be.
NODES, ROWS, SLOT_MASK = range(3)  # The places in `Tree.counts`.
_FIRST_SLOTS = 256

NODE = np.dtype(
    [
        ("value", np.float64),
        ("priority", np.float32),
        ("first_reply", np.int32),  # A row for a 2, then one for a 4, for each spawn cell.
        ("next_in_ply", np.int32),
        ("ply", np.int16),
        ("spawn_cells", np.int16),
    ]
)


class Tree(NamedTuple):
    nodes: NDArray[Any]
    boards: Boards  # Each node's afterstate.
    replies: NDArray[np.int32]  # A row for each board: the nodes of its four afterstates.
    slots: NDArray[np.int32]  # The transposition table. Only as much is used as the tree needs.
    first_in_ply: NDArray[np.int32]
    counts: NDArray[np.int64]


def new_tree(room: int, words: int) -> Tree:
    """`room`, in nodes, is a power of two. Memory is touched only as a search fills it."""
    return Tree(
        zeros((room,), NODE),
        zeros((room, words), uint64),
        zeros((room, DIRECTIONS), np.int32),
        zeros((max(2 * room, _FIRST_SLOTS),), np.int32),
        np.zeros(MAX_PLIES, np.int32),
        np.zeros(3, np.int64),
    )


@inline
def clear(tree: Tree, loss: float) -> None:
    tree.counts[NODES], tree.counts[ROWS] = 1, 0
    tree.nodes[NONE]["value"] = loss
    for ply in range(MAX_PLIES):
        tree.first_in_ply[ply] = NONE
    _clear_slots(tree, _FIRST_SLOTS)


@inline
def has_room(tree: Tree, nodes: int) -> bool:
    return bool(max(tree.counts[NODES], tree.counts[ROWS]) + nodes < len(tree.nodes))


@inline
def reserve(rules: Rules, tree: Tree, nodes: int) -> None:
    """Keep the table half empty. One no larger than it must be stays in the processor's cache."""
    slots = tree.counts[SLOT_MASK] + 1
    if 2 * (tree.counts[NODES] + nodes) > slots and slots < len(tree.slots):
        _clear_slots(tree, min(4 * slots, len(tree.slots)))
        for number in range(1, tree.counts[NODES]):
            slot = _first_slot(tree, rules.load(tree.boards, number))
            while tree.slots[slot] != NONE:
                slot = (slot + 1) & tree.counts[SLOT_MASK]
            tree.slots[slot] = number


@inline
def add_replies(rules: Rules, tree: Tree, board: Bitboard, ply: int) -> None:
    """Add a row for a board's moves, and a node for each afterstate that the ply lacks."""
    row = tree.counts[ROWS]
    tree.counts[ROWS] += 1
    for direction, after in enumerate(rules.afterstates(board)):
        tree.replies[row, direction] = (
            NONE if same(after, board) else _node(rules, tree, after, ply)
        )


@inline
def best_value(tree: Tree, row: int) -> float:
    best = tree.nodes[NONE]["value"]
    for direction in range(DIRECTIONS):
        best = max(best, tree.nodes[tree.replies[row, direction]]["value"])
    return float(best)


@inline
def _node(rules: Rules, tree: Tree, afterstate: Bitboard, ply: int) -> int:
    slot = _first_slot(tree, afterstate)
    while tree.slots[slot] != NONE:
        found = tree.slots[slot]
        if same(rules.load(tree.boards, found), afterstate) and tree.nodes[found]["ply"] == ply:
            return int(found)
        slot = (slot + 1) & tree.counts[SLOT_MASK]
    number = tree.slots[slot] = tree.counts[NODES]
    tree.counts[NODES] += 1
    store(tree.boards, number, afterstate)
    node = tree.nodes[number]
    node["priority"], node["first_reply"], node["ply"] = 0, LEAF, ply
    node["next_in_ply"], tree.first_in_ply[ply] = tree.first_in_ply[ply], number
    return int(number)


@inline
def _first_slot(tree: Tree, afterstate: Bitboard) -> int:
    return int(np.int64(hash_of(afterstate) >> uint64(36)) & tree.counts[SLOT_MASK])


@inline
def _clear_slots(tree: Tree, slots: int) -> None:
    tree.counts[SLOT_MASK] = slots - 1
    for slot in range(slots):
        tree.slots[slot] = NONE
