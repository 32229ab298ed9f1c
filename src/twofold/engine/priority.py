"""Where the search goes next. A node's *priority* is how much its value matters at the root.

A spawn passes on its probability. If values are chances and no depth is given, a move passes on
less the worse it looks beside the best one, and a leaf counts for more the riskier it is. So a
plain choice costs almost nothing, and a close one on a crowded board is followed for many moves.
"""

import math

from twofold.engine.bitboard import DIRECTIONS
from twofold.engine.expansion import spawn_chance
from twofold.engine.jit import inline
from twofold.engine.state import UNLIMITED, Search
from twofold.engine.tree import NONE, ROOT, best_value

# Under a limit of nodes or time, even a forced move is searched, since its value is wanted.
LEAST_ROOT_PRIORITY = 0.05


@inline
def is_selective(search: Search) -> bool:
    return search.task.on_chances and search.task.depth == UNLIMITED


@inline
def risk_weight(search: Search, value: float) -> float:
    """The risk to the power 3/4. Square roots, unlike `pow`, round alike on every machine."""
    return math.sqrt((1 - value) * math.sqrt(1 - value)) if is_selective(search) else 1.0


@inline
def prioritise_root(search: Search) -> None:
    """The best move is only as interesting as its nearest rival.

    Poor rivals keep much priority here, since a move that a network seldom plays is one that it
    often misjudges.
    """
    tree, highest = search.tree, best_value(search.tree, ROOT)
    least = 0.0 if search.task.nodes == UNLIMITED else LEAST_ROOT_PRIORITY
    best, rival = NONE, least
    for direction in range(DIRECTIONS):
        number = tree.replies[ROOT, direction]
        node = tree.nodes[number]
        if not is_selective(search):
            node["priority"] = 1
        elif number != NONE and best == NONE and node["value"] == highest:
            best = number
        elif number != NONE and number != best:
            node["priority"] = max(_closeness(highest, node["value"]), least)
            rival = max(rival, node["priority"])
    tree.nodes[best]["priority"] = rival


@inline
def pass_priority(search: Search, first_row: int, spawn_cells: int, priority: float) -> None:
    """Pass a node's priority to its children."""
    tree = search.tree
    for row in range(first_row, first_row + 2 * spawn_cells):
        moves = tree.replies[row]
        reach = priority * (spawn_chance(1 + ((row - first_row) & 1)) / spawn_cells)
        if not is_selective(search):
            for direction in range(DIRECTIONS):
                child = tree.nodes[moves[direction]]
                child["priority"] = max(child["priority"], reach)
            continue
        highest = best_value(tree, row)
        claims = (
            _claim(search, moves[0], highest),
            _claim(search, moves[1], highest),
            _claim(search, moves[2], highest),
            _claim(search, moves[3], highest),
        )
        # Shares that added up to more than the whole would grow without end among equal moves.
        share = reach / (claims[0] + claims[1] + claims[2] + claims[3])
        for direction in range(DIRECTIONS):
            tree.nodes[moves[direction]]["priority"] += share * claims[direction]


@inline
def _closeness(highest: float, value: float) -> float:
    """The ratio of two moves' odds: 1 for a move that is as good as the best."""
    return 1.0 if value >= highest else (1 - highest) * value / ((1 - value) * highest)


@inline
def _claim(search: Search, number: int, highest: float) -> float:
    """A high power of the closeness, and a little of itself: an evaluator can be sure and wrong."""
    claim = closeness = _closeness(highest, search.tree.nodes[number]["value"])
    for _ in range(search.tuning.sharpness):
        claim *= claim
    return claim + search.tuning.exploration * closeness
