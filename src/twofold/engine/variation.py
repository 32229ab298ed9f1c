"""What a finished search expects: the line of play, and the worth of each spawn after a move."""

import numpy as np
from numpy.typing import NDArray

from twofold.engine.bitboard import Bitboard, same
from twofold.engine.evaluator import ILLEGAL, Values
from twofold.engine.expansion import is_goal, leaf_value, spawn_cells
from twofold.engine.jit import inline, kernel_with
from twofold.engine.search import best_direction, prefer_forced_win, probe, read_values
from twofold.engine.state import LOSS, WIN_IN, Search
from twofold.engine.tree import LEAF, NODES, NONE, ROOT

VARIATION_MOVES = 8
NO_ROW = -1


@kernel_with(_nrt=False)
def principal_variation(
    search: Search,
    board: Bitboard,
    direction: int,
    variation: NDArray[np.int64],
    spawn_values: NDArray[np.float64],
    scratch: Values,
) -> int:
    """Follow the best moves from `direction` on, through the tree and then beyond it.

    Each move gets a row of `line`: its direction, and the cell of the 2 that is supposed to follow.
    `spawn_values[move, cell, 0 or 1]` gets the best reply's value after a 2 or a 4, where one was
    tried. Gives the number of moves.
    """
    rules, tree = search.rules, search.tree
    row = ROOT if tree.counts[NODES] else NO_ROW
    for move in range(len(variation)):
        afterstate = rules.afterstates(board)[direction]
        variation[move, 0] = direction
        if is_goal(search, afterstate):
            return move + 1
        node = tree.nodes[NONE if row == NO_ROW else tree.replies[row, direction]]
        first_row = node["first_reply"] if node["first_reply"] > LEAF else NO_ROW
        cell, row = _value_spawns(search, afterstate, first_row, move, spawn_values[move], scratch)
        variation[move, 1], board = cell, rules.place(afterstate, cell, 1)
        _value_replies(search, board, row, move + 1, scratch)
        if search.status[WIN_IN]:
            prefer_forced_win(search, board, scratch)
        direction = best_direction(scratch)
        if direction < 0:
            return move + 1
    return len(variation)


@inline
def _value_replies(search: Search, board: Bitboard, row: int, ply: int, values: Values) -> None:
    if row != NO_ROW:
        read_values(search, row, values)
    elif not probe(search, board, values):
        for direction, after in enumerate(search.rules.afterstates(board)):
            values[direction] = ILLEGAL if same(after, board) else leaf_value(search, after, ply)


@inline
def _value_spawns(
    search: Search,
    afterstate: Bitboard,
    first_row: int,
    ply: int,
    spawn_values: NDArray[np.float64],
    scratch: Values,
) -> tuple[int, int]:
    """Fill in `spawn_values`. Gives the cell and row of the 2 whose value is the median."""
    rules = search.rules
    cells, count = spawn_cells(rules, afterstate)
    row = first_row
    for cell in range(rules.cells):
        for four in range(2 * (cells >> cell & 1)):
            _value_replies(search, rules.place(afterstate, cell, 1 + four), row, ply + 1, scratch)
            best = best_direction(scratch)
            spawn_values[cell, four] = search.bounds[LOSS] if best < 0 else scratch[best]
            row += row != NO_ROW
    row = first_row
    for cell in range(rules.cells):
        if cells >> cell & 1:
            if _rank(spawn_values, cell) == count // 2:
                return cell, row
            row += 2 * (row != NO_ROW)
    return 0, NO_ROW  # Not reached: every rank has its cell.


@inline
def _rank(spawn_values: NDArray[np.float64], cell: int) -> int:
    """How many 2s are worse than this cell's. The earlier of two equal ones counts as worse."""
    rank, value = 0, spawn_values[cell, 0]
    for other in range(len(spawn_values)):
        rank += spawn_values[other, 0] < value or (spawn_values[other, 0] == value and other < cell)
    return rank
