"""A search that goes deep only where a wrong move would cost much.

Each round hands *interest* down the tree. A spawn passes on its probability; a move passes on
less the worse it looks beside the best one. A leaf is expanded when its interest, times what is
at stake there, passes a threshold that falls from round to round. So a plain choice costs almost
nothing, and a close one on a crowded board is followed for many moves.
"""

import math
from typing import NamedTuple

import numpy as np

from twofold.engine.jit import inline, kernel_with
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


class Effort(NamedTuple):
    """How hard to search: to a fixed `depth`, or else as far as `threshold` says."""

    depth: int = UNLIMITED
    threshold: float = 0.0
    # Every move keeps at least this share of the interest, so that its value is worth showing.
    least_share: float = 0.0
    sharp: float = 8.0
    root_sharp: float = 4.0
    power: float = 0.5
    fall: float = 4.0
    first: float = 0.02


@kernel_with(_nrt=False)
def rate_moves(shape: Shape, tree: Tree, effort: Effort, board: Packed, values: Values) -> None:
    """Write each direction's value: one minus its risk."""
    plant(shape, tree, board)
    if effort.depth == UNLIMITED:
        threshold = max(effort.first, effort.threshold)
        while has_room(tree):
            _interest_root(tree, effort)
            _grow(shape, tree, effort, threshold, MAX_PLIES)
            back_up(tree)
            if threshold == effort.threshold:
                break
            threshold = max(threshold / effort.fall, effort.threshold)
    elif effort.depth > 1:
        _grow(shape, tree, effort, 0.0, effort.depth)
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
def _closeness(least: float, risk: float, sharp: float) -> float:
    """1 for a move as safe as the best, and falling fast with the ratio of their odds."""
    if risk <= least:
        return 1.0
    return math.pow(least * (1 - risk) / (risk * (1 - least)), sharp)


@inline
def _interest_root(tree: Tree, effort: Effort) -> None:
    """The best move is only as interesting as its nearest rival."""
    least = least_risk(tree, ROOT)
    best, rival = NONE, effort.least_share
    for direction in range(4):
        number = tree.replies[ROOT, direction]
        if number == NONE:
            continue
        node = tree.nodes[number]
        if best == NONE and node["risk"] == least:
            best = number
        elif number != best:
            node["interest"] = max(
                _closeness(least, node["risk"], effort.root_sharp), effort.least_share
            )
            rival = max(rival, node["interest"])
    tree.nodes[best]["interest"] = rival


@kernel_with(_nrt=False)
def _grow(shape: Shape, tree: Tree, effort: Effort, threshold: float, plies: int) -> None:
    """Hand the interest down, ply by ply, and expand the leaves that earn it."""
    for ply in range(plies - 1):
        number = tree.first_in_ply[ply]
        while number != NONE:
            node = tree.nodes[number]
            interest, node["interest"] = node["interest"], 0
            if (
                interest >= threshold
                and interest * math.pow(node["risk"] * (1 - node["risk"]) + 1e-4, effort.power)
                >= threshold
            ):
                if node["first_reply"] == LEAF and has_room(tree):
                    expand(shape, tree, number)
                if node["first_reply"] != LEAF:
                    _hand_down(tree, node["first_reply"], node["empty"], interest, effort.sharp)
            number = node["next_in_ply"]


@inline
def _hand_down(tree: Tree, first_row: int, empty: int, interest: float, sharp: float) -> None:
    for row in range(first_row, first_row + 2 * empty):
        share = interest * (FOURS if (row - first_row) & 1 else 1 - FOURS) / empty
        least = least_risk(tree, row)
        for direction in range(4):
            if tree.replies[row, direction] != NONE:
                child = tree.nodes[tree.replies[row, direction]]
                child["interest"] += share * _closeness(least, child["risk"], sharp)
