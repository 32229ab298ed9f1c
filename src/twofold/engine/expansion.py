"""Expectimax on the tree: valuing leaves, giving them children, and backing the values up."""

from twofold.engine.bitboard import DIRECTIONS, Bitboard, Rules, has_tile, same
from twofold.engine.jit import inline
from twofold.engine.state import EVALUATED, LOSS, NO_GOAL, NODE_LIMIT, STOP, WIN, Search
from twofold.engine.tree import (
    LEAF,
    MAX_PLIES,
    NODES,
    NONE,
    ROWS,
    TERMINAL,
    add_replies,
    best_value,
    clear,
    has_room,
    reserve,
)
from twofold.rules.spawn import FOURS

MAX_SPAWN_CELLS = 15  # Every empty cell on 4x4; an even sample of them on a roomier board.
MAX_CHILDREN = MAX_SPAWN_CELLS * 2 * DIRECTIONS
DELAY = 1e-9  # For each move before it, a win is this much worse and a loss this much better.


@inline
def spawn_cells(rules: Rules, afterstate: Bitboard) -> tuple[int, int]:
    """The cells in which spawns are tried, as a bit for each, and how many they are."""
    empty = rules.count_empty(afterstate)
    tried, cells, owed = min(empty, MAX_SPAWN_CELLS), 0, empty // 2
    for cell in range(rules.cells):
        owed += 0 if rules.exponent_at(afterstate, cell) else tried
        if owed >= empty:  # This happens at `tried` evenly spaced empty cells.
            owed -= empty
            cells |= 1 << cell
    return cells, tried


@inline
def spawn_chance(exponent: int) -> float:
    return FOURS if exponent == 2 else 1 - FOURS


@inline
def win_value(search: Search, delay: int) -> float:
    return float(search.bounds[WIN] - delay * DELAY * max(abs(search.bounds[WIN]), 1.0))


@inline
def loss_value(search: Search, delay: int) -> float:
    return float(search.bounds[LOSS] + delay * DELAY * abs(search.bounds[LOSS]))


@inline
def is_goal(search: Search, afterstate: Bitboard) -> bool:
    return search.task.goal != NO_GOAL and has_tile(afterstate, search.task.goal)


@inline
def leaf_value(search: Search, afterstate: Bitboard, ply: int) -> float:
    if is_goal(search, afterstate):
        return win_value(search, ply)
    return search.evaluator.evaluate(search.rules, afterstate)


@inline
def start_tree(search: Search, board: Bitboard) -> None:
    """Start a new tree, whose only nodes are the board's afterstates."""
    clear(search.tree, search.bounds[LOSS])
    add_replies(search.rules, search.tree, board, 0)
    _value_new_nodes(search, 1)


@inline
def can_expand(search: Search) -> bool:
    is_allowed = search.status[EVALUATED] + MAX_CHILDREN <= search.status[NODE_LIMIT]
    return bool(is_allowed and not search.status[STOP] and has_room(search.tree, MAX_CHILDREN))


@inline
def expand(search: Search, number: int) -> None:
    """Give a leaf its children: every spawn, and every move in reply."""
    rules, tree = search.rules, search.tree
    reserve(rules, tree, MAX_CHILDREN)
    node, first_child = tree.nodes[number], tree.counts[NODES]
    afterstate = rules.load(tree.boards, number)
    cells, node["spawn_cells"] = spawn_cells(rules, afterstate)
    node["first_reply"] = tree.counts[ROWS]
    for cell in range(rules.cells):
        if cells >> cell & 1:
            for exponent in range(1, 3):
                add_replies(rules, tree, rules.place(afterstate, cell, exponent), node["ply"] + 1)
    _value_new_nodes(search, first_child)


@inline
def value_without_storing(search: Search, number: int) -> None:
    """Value a leaf by its children, without storing them: quicker, if evaluating is cheap."""
    rules, node = search.rules, search.tree.nodes[number]
    afterstate = rules.load(search.tree.boards, number)
    cells, count = spawn_cells(rules, afterstate)
    total, evaluated, loss = 0.0, 0, loss_value(search, node["ply"])
    for cell in range(rules.cells):
        if cells >> cell & 1:
            for exponent in range(1, 3):
                board, best = rules.place(afterstate, cell, exponent), loss
                for after in rules.afterstates(board):
                    if not same(after, board):
                        best = max(best, leaf_value(search, after, node["ply"] + 1))
                        evaluated += 1
                total += spawn_chance(exponent) * best
    node["value"] = search.evaluator.back_up(rules, afterstate, total / count)
    search.status[EVALUATED] += evaluated


@inline
def back_up(search: Search) -> None:
    """From the deepest ply to the first, a node takes the mean of its best replies' values."""
    tree = search.tree
    for ply in range(MAX_PLIES - 2, -1, -1):
        number, tree.nodes[NONE]["value"] = tree.first_in_ply[ply], loss_value(search, ply)
        while number != NONE:
            node = tree.nodes[number]
            if node["first_reply"] > LEAF:
                total = 0.0
                for cell in range(node["spawn_cells"]):
                    row = node["first_reply"] + 2 * cell
                    total += spawn_chance(1) * best_value(tree, row)
                    total += spawn_chance(2) * best_value(tree, row + 1)
                afterstate, mean = (
                    search.rules.load(tree.boards, number),
                    total / node["spawn_cells"],
                )
                node["value"] = search.evaluator.back_up(search.rules, afterstate, mean)
            number = node["next_in_ply"]


@inline
def _value_new_nodes(search: Search, first: int) -> None:
    """New nodes are valued in one run, so that their waits for memory overlap."""
    tree = search.tree
    for number in range(first, tree.counts[NODES]):
        node, afterstate = tree.nodes[number], search.rules.load(tree.boards, number)
        node["value"] = leaf_value(search, afterstate, node["ply"])
        if is_goal(search, afterstate):
            node["first_reply"] = TERMINAL
    search.status[EVALUATED] += tree.counts[NODES] - first
