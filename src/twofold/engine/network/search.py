"""A search that goes deep only where a wrong move would cost much.

Each round hands *interest* down the tree. A spawn passes on its probability; a move passes on
less the worse it looks beside the best one. A leaf is expanded when its interest, times what is
at stake there, passes a threshold that falls from round to round. So a plain choice costs almost
nothing, and a close one on a crowded board is followed for many moves.
"""

import math
from typing import NamedTuple

from twofold.engine.jit import inline, kernel_with
from twofold.engine.network.formation import broken_row_cost, is_row_broken
from twofold.engine.network.shape import Shape
from twofold.engine.network.tree import (
    EVALUATED,
    LEAF,
    MAX_PLIES,
    NONE,
    ROOT,
    Tree,
    back_up,
    expand,
    has_room,
    least_risk,
    plant,
)
from twofold.engine.packed import Packed, afterstates, spawn
from twofold.engine.playing import GAME_OVER, ILLEGAL, Directions, Values, best_direction
from twofold.engine.rng import draw
from twofold.rules.spawn import FOURS

NODES_A_STRETCH = 1_000_000
UNLIMITED = 0
FIRST_THRESHOLD = 0.02
THRESHOLD_FALL = 4
# Below the root, a move's claim on the interest is its closeness to the best, to the power 2^5,
# plus a little of the closeness itself: the network is sometimes sure, and wrong.
SQUARINGS = 5
DOUBT = 0.1


class Effort(NamedTuple):
    """How hard to search: to a fixed `depth`, or else as far as `threshold` says."""

    depth: int = UNLIMITED
    threshold: float = 0.0
    guards_row: bool = False  # Whether a move that breaks the row is charged for that.
    # The threshold's divisor once the row is broken. The network knows such boards less well.
    deepening: float = 1.0


@kernel_with(_nrt=False)
def rate_moves(shape: Shape, tree: Tree, effort: Effort, board: Packed, values: Values) -> None:
    """Write each direction's value: one minus its risk."""
    is_broken = (effort.guards_row or effort.deepening != 1) and is_row_broken(board)
    plant(shape, tree, board, broken_row_cost(board) if effort.guards_row and not is_broken else 0)
    if effort.depth == UNLIMITED:
        threshold = FIRST_THRESHOLD * THRESHOLD_FALL
        last = effort.threshold / effort.deepening if is_broken else effort.threshold
        while threshold > last and has_room(tree):
            threshold = max(threshold / THRESHOLD_FALL, last)
            _interest_root(tree)
            _grow(shape, tree, threshold, MAX_PLIES)
            back_up(tree)
    elif effort.depth > 1:
        _grow(shape, tree, 0.0, effort.depth)
        back_up(tree)
    for direction in range(4):
        number = tree.replies[ROOT, direction]
        values[direction] = ILLEGAL if number == NONE else 1.0 - tree.nodes[number]["risk"]


@kernel_with(_nrt=False)
def play_on(
    shape: Shape,
    tree: Tree,
    effort: Effort,
    board: Packed,
    values: Values,
    seed: int,
    counter: int,
    directions: Directions,
) -> tuple[Packed, int]:
    """A stretch of a seeded game, as `twofold.engine.playing` asks for one."""
    moves, enough = 0, tree.counts[EVALUATED] + NODES_A_STRETCH
    while moves < len(directions) and tree.counts[EVALUATED] < enough:
        rate_moves(shape, tree, effort, board, values)
        direction = best_direction(values)
        if direction == GAME_OVER:
            break
        board = spawn(afterstates(tree.slides, board)[direction], draw(seed, counter + moves))
        directions[moves] = direction
        moves += 1
    return board, moves


@inline
def _closeness(least: float, risk: float) -> float:
    """The ratio of two moves' odds of survival: 1 for a move that is as safe as the best."""
    return 1.0 if risk <= least else least * (1 - risk) / (risk * (1 - least))


@inline
def _stake(risk: float) -> float:
    """The risk to the power 3/4. Square roots, unlike `pow`, round alike on every machine."""
    return math.sqrt(risk * math.sqrt(risk))


@inline
def _interest_root(tree: Tree) -> None:
    """The best move is only as interesting as its nearest rival.

    Poor rivals keep much interest here, since a move that the network seldom plays is one that it
    often misjudges.
    """
    least = least_risk(tree, ROOT)
    best, rival = NONE, 0.0
    for direction in range(4):
        number = tree.replies[ROOT, direction]
        if number == NONE:
            continue
        node = tree.nodes[number]
        if best == NONE and node["risk"] == least:
            best = number
        elif number != best:
            node["interest"] = _closeness(least, node["risk"])
            rival = max(rival, node["interest"])
    tree.nodes[best]["interest"] = rival


@kernel_with(_nrt=False)
def _grow(shape: Shape, tree: Tree, threshold: float, plies: int) -> None:
    """Hand the interest down, ply by ply, and expand the leaves that earn it."""
    for ply in range(plies - 1):
        number = tree.first_in_ply[ply]
        while number != NONE:
            node = tree.nodes[number]
            interest, node["interest"] = node["interest"], 0
            if interest >= threshold and interest * _stake(node["risk"]) >= threshold:
                if node["first_reply"] == LEAF and has_room(tree):
                    expand(shape, tree, number)
                if node["first_reply"] != LEAF:
                    _hand_down(tree, node["first_reply"], node["empty"], interest)
            number = node["next_in_ply"]


@inline
def _hand_down(tree: Tree, first_row: int, empty: int, interest: float) -> None:
    for row in range(first_row, first_row + 2 * empty):
        least, moves = least_risk(tree, row), tree.replies[row]
        claims = (
            _claim(tree, moves[0], least),
            _claim(tree, moves[1], least),
            _claim(tree, moves[2], least),
            _claim(tree, moves[3], least),
        )
        probability = (FOURS if (row - first_row) & 1 else 1 - FOURS) / empty
        # Shares that added up to more than the whole would grow without end among equal moves.
        share = interest * probability / (claims[0] + claims[1] + claims[2] + claims[3])
        for direction in range(4):
            tree.nodes[moves[direction]]["interest"] += share * claims[direction]


@inline
def _claim(tree: Tree, number: int, least: float) -> float:
    claim = closeness = _closeness(least, tree.nodes[number]["risk"])
    for _ in range(SQUARINGS):
        claim *= claim
    return claim + DOUBT * closeness
