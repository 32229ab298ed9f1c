"""The tree that a search grows: afterstates, each stored once for each ply, and their replies."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from twofold.engine.jit import inline
from twofold.engine.network.formation import is_row_broken
from twofold.engine.network.lookup import weight_sum
from twofold.engine.network.network import BIAS, DISCOUNT, STEPS_A_UNIT, Weights
from twofold.engine.network.pages import zeros
from twofold.engine.network.shape import Shape
from twofold.engine.packed import Packed, SlideTable, afterstates, count_empty, exponent_at, place
from twofold.engine.packed import same as same_board
from twofold.rules.spawn import FOURS

MAX_PLIES = 24
MOST_CHILDREN = 15 * 2 * 4  # Empty cells, new tiles, directions.
# Node 0 stands for every illegal move, and ends every list. Its risk is certain death.
NONE = 0
ROOT = 0  # The row of `replies` that holds the moves of the board being searched.
LEAF = 0
NODES, ROWS, SLOT_MASK, EVALUATED = range(4)  # What `Tree.counts` counts.
_FIRST_SLOTS = 256

NODE = np.dtype(
    [
        ("top", np.uint64),
        ("bottom", np.uint64),
        ("risk", np.float32),
        ("interest", np.float32),
        ("first_reply", np.int32),  # A row for a 2, then one for a 4, for each empty cell.
        ("next_in_ply", np.int32),
        ("ply", np.int32),
        ("empty", np.int32),
    ]
)


class Tree(NamedTuple):
    slides: SlideTable
    weights: Weights
    nodes: NDArray[Any]
    replies: NDArray[np.int32]  # A row for each board: its four afterstates' nodes.
    slots: NDArray[np.int32]  # A hash table of nodes. Only as much is used as the tree needs.
    first_in_ply: NDArray[np.int32]
    counts: NDArray[np.int64]
    row_cost: NDArray[np.float64]  # One number: what this search charges for a broken row.


def new_tree(slides: SlideTable, weights: Weights, room: int) -> Tree:
    """`room` is a power of two. Memory is touched only as a search fills it."""
    return Tree(
        slides,
        weights,
        zeros((room,), NODE),
        zeros((room, 4), np.int32),
        zeros((2 * room,), np.int32),
        np.zeros(MAX_PLIES, np.int32),
        np.zeros(4, np.int64),
        np.zeros(1),
    )


@inline
def static_risk(shape: Shape, weights: Weights, afterstate: Packed) -> float:
    return 1 / (1 + math.exp(BIAS + weight_sum(shape, weights, afterstate) / STEPS_A_UNIT))


@inline
def plant(shape: Shape, tree: Tree, board: Packed, row_cost: float) -> None:
    """Start again, with the board's afterstates as the only nodes."""
    tree.counts[NODES], tree.counts[ROWS] = 1, 0
    tree.nodes[NONE]["risk"], tree.row_cost[0] = 1, row_cost
    for ply in range(MAX_PLIES):
        tree.first_in_ply[ply] = NONE
    _resize_slots(tree, _FIRST_SLOTS)
    _add_replies(tree, board, 0)
    _evaluate(shape, tree, 1)


@inline
def has_room(tree: Tree) -> bool:
    return bool(max(tree.counts[NODES], tree.counts[ROWS]) + MOST_CHILDREN < len(tree.nodes))


@inline
def expand(shape: Shape, tree: Tree, number: int) -> None:
    """Give a leaf its children: every spawn, and every move in reply."""
    if 2 * (tree.counts[NODES] + MOST_CHILDREN) > tree.counts[SLOT_MASK] + 1:
        _resize_slots(tree, min(4 * (tree.counts[SLOT_MASK] + 1), len(tree.slots)))
    node, first_child = tree.nodes[number], tree.counts[NODES]
    afterstate = (node["top"], node["bottom"])
    node["first_reply"], node["empty"] = tree.counts[ROWS], count_empty(afterstate)
    for cell in range(16):
        if not exponent_at(afterstate, cell):
            for exponent in range(1, 3):
                _add_replies(tree, place(afterstate, cell, exponent), node["ply"] + 1)
    _evaluate(shape, tree, first_child)


@inline
def least_risk(tree: Tree, row: int) -> float:
    least = np.float32(1)
    for direction in range(4):
        least = min(least, tree.nodes[tree.replies[row, direction]]["risk"])
    return float(least)


@inline
def back_up(tree: Tree) -> None:
    """From the deepest ply to the first, a node's risk becomes the mean of its best replies'."""
    for ply in range(MAX_PLIES - 2, -1, -1):
        number = tree.first_in_ply[ply]
        while number != NONE:
            node = tree.nodes[number]
            if node["first_reply"] != LEAF:
                total = 0.0
                for cell in range(node["empty"]):
                    row = node["first_reply"] + 2 * cell
                    total += (1 - FOURS) * least_risk(tree, row) + FOURS * least_risk(tree, row + 1)
                node["risk"] = DISCOUNT * total / node["empty"]
            number = node["next_in_ply"]


@inline
def _add_replies(tree: Tree, board: Packed, ply: int) -> None:
    row = tree.counts[ROWS]
    tree.counts[ROWS] += 1
    for direction, after in enumerate(afterstates(tree.slides, board)):
        tree.replies[row, direction] = NONE if same_board(after, board) else _node(tree, after, ply)


@inline
def _node(tree: Tree, afterstate: Packed, ply: int) -> int:
    """The node for an afterstate, which is added if the ply does not have it yet."""
    slot = _first_slot(tree, afterstate)
    while tree.slots[slot] != NONE:
        node = tree.nodes[tree.slots[slot]]
        if same_board((node["top"], node["bottom"]), afterstate) and node["ply"] == ply:
            return int(tree.slots[slot])
        slot = (slot + 1) & tree.counts[SLOT_MASK]
    number = tree.slots[slot] = tree.counts[NODES]
    tree.counts[NODES] += 1
    node = tree.nodes[number]
    node["top"], node["bottom"] = afterstate
    node["interest"], node["first_reply"], node["ply"] = 0, LEAF, ply
    node["next_in_ply"], tree.first_in_ply[ply] = tree.first_in_ply[ply], number
    return int(number)


@inline
def _evaluate(shape: Shape, tree: Tree, first: int) -> None:
    """New nodes are valued in one run, so that their waits for memory overlap."""
    for number in range(first, tree.counts[NODES]):
        node = tree.nodes[number]
        risk = static_risk(shape, tree.weights, (node["top"], node["bottom"]))
        if tree.row_cost[0] and is_row_broken((node["top"], node["bottom"])):
            risk += (1 - risk) * tree.row_cost[0]
        node["risk"] = risk
    tree.counts[EVALUATED] += tree.counts[NODES] - first


@inline
def _first_slot(tree: Tree, afterstate: Packed) -> int:
    mixed = afterstate[0] * np.uint64(0x9E37_79B9_7F4A_7C15) + afterstate[1]
    mixed = (mixed ^ (mixed >> np.uint64(32))) * np.uint64(0xBF58_476D_1CE4_E5B9)
    return int(np.int64(mixed >> np.uint64(36)) & tree.counts[SLOT_MASK])


@inline
def _resize_slots(tree: Tree, slots: int) -> None:
    """A table no larger than it must be stays in the processor's cache."""
    if slots - 1 == tree.counts[SLOT_MASK] and tree.counts[NODES] > 1:
        return
    tree.counts[SLOT_MASK] = slots - 1
    for slot in range(slots):
        tree.slots[slot] = NONE
    for number in range(1, tree.counts[NODES]):
        slot = _first_slot(tree, (tree.nodes[number]["top"], tree.nodes[number]["bottom"]))
        while tree.slots[slot] != NONE:
            slot = (slot + 1) & tree.counts[SLOT_MASK]
        tree.slots[slot] = number
