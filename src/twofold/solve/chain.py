"""Where the champion's tables play, and where they leave a board to the search.

A table sees walls and not their values. It would never mend a block that is out of order, and it
does not care what board it leaves for the run of merges that follows its target.
"""

import numpy as np

from twofold.engine.bitboard import Rules, count_of, same
from twofold.engine.evaluator import Values
from twofold.engine.jit import inline
from twofold.engine.packed import EXPONENTS, Packed, exponent_at
from twofold.solve.probe import NOT_COVERED, Probe, find, value_after


@inline
def _find_playable(tables: Probe, board: Packed) -> tuple[int, int]:
    """As `find`, if the walls fall in size from the corner, and the table's work is not done.

    It is done once both halves of the target are there, if the target will merge with a wall.
    """
    table, turn = find(tables, board)
    if table == NOT_COVERED:
        return table, turn
    record, least_wall = tables.tables[table], EXPONENTS
    for cell in range(16):
        if record["walls"] >> cell & 1:
            wall = exponent_at(board, tables.cells[turn, cell])
            if wall > least_wall:
                return NOT_COVERED, turn
            least_wall = wall
    is_done = least_wall <= record["target"] and count_of(board, record["target"] - 1) > 1
    return NOT_COVERED if is_done else table, turn


@inline
def _chance(tables: Probe, table: int, turn: int, afterstate: Packed) -> float:
    chance = value_after(tables, table, turn, afterstate)
    return 0.0 if np.isnan(chance) else chance


@inline
def table_chance(tables: Probe, afterstate: Packed) -> float:
    """An afterstate's chance by the table that would play on from it, or 0 if none would."""
    table, turn = _find_playable(tables, afterstate)
    return 0.0 if table == NOT_COVERED else _chance(tables, table, turn, afterstate)


@inline
def table_values(tables: Probe, rules: Rules, board: Packed, values: Values) -> bool:
    """Write each legal move's chance, and say whether any has one.

    One table values all four: by the next one, a merge could look like a loss.
    """
    table, turn = _find_playable(tables, board)
    if table == NOT_COVERED:
        return False
    best = 0.0
    for direction, after in enumerate(rules.afterstates(board)):
        if not same(after, board):
            values[direction] = _chance(tables, table, turn, after)
            best = max(best, values[direction])
    return best > 0
