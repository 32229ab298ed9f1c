"""Expectimax on packed 4x4 boards. Importing this module compiles it, or loads it."""

from typing import NamedTuple

import numpy as np
from numba import types

from twofold.engine import packed
from twofold.engine.grid import DIRECTIONS
from twofold.engine.jit import inline, kernel_with
from twofold.engine.packed import TO_HEAD, TO_TAIL, Packed, SlideTable
from twofold.engine.playing import GAME_OVER, ILLEGAL, Directions, Values, best_direction
from twofold.engine.rng import draw
from twofold.engine.search import (
    NODES,
    NODES_A_STRETCH,
    SEARCHES,
    SPAWNS,
    TABLE_TYPE,
    Counts,
    Table,
    cut_off_for,
    depth_for,
    holds,
    slot_for,
    store,
)
from twofold.engine.terrain import LOSS, CostTable, cost_table
from twofold.rules.board import Board


class Memory(NamedTuple):
    slides: SlideTable
    costs: CostTable
    table: Table
    counts: Counts
    cut_off: float


_MEMORY = types.NamedTuple(
    (types.uint32[:, ::1], types.float32[::1], TABLE_TYPE, types.int64[::1], types.float64), Memory
)
_PACKED = types.UniTuple(types.uint64, 2)


class PackedSearch:
    def __init__(self, depth: int, table: Table, counts: Counts) -> None:
        self._depth = depth
        self._memory = Memory(packed.slide_table(), cost_table(), table, counts, cut_off_for(depth))

    def values(self, board: Board) -> Values:
        values = np.empty(DIRECTIONS)
        _rate_moves(self._memory, packed.pack(board), self._depth, values)
        return values

    def stretch(
        self, board: Board, seed: int, counter: int, directions: Directions
    ) -> tuple[Board, int]:
        start, values = packed.pack(board), np.empty(DIRECTIONS)
        end, moves = _play(self._memory, start, self._depth, values, seed, counter, directions)
        return packed.unpack(end), moves


@inline
def _rows_cost(costs: CostTable, board: Packed) -> float:
    first, second = packed.row_indexes(board[0])
    third, fourth = packed.row_indexes(board[1])
    return (costs[first] + costs[second]) + (costs[third] + costs[fourth])  # type: ignore[no-any-return]


@inline
def _cost(costs: CostTable, board: Packed) -> float:
    return _rows_cost(costs, board) + _rows_cost(costs, packed.transpose(board))


@inline
def _cost_after(memory: Memory, board: Packed, end: int) -> float:
    after = packed.slide_rows(memory.slides, board, end)
    return np.inf if packed.same(after, board) else _cost(memory.costs, after)


@inline
def _cost_after_last_move(memory: Memory, board: Packed) -> float:
    """A board costs what its transpose does, so slid columns need not be turned back."""
    columns = packed.transpose(board)
    return min(
        min(_cost_after(memory, board, TO_HEAD), _cost_after(memory, board, TO_TAIL)),
        min(_cost_after(memory, columns, TO_HEAD), _cost_after(memory, columns, TO_TAIL)),
    )


@kernel_with(types.float64(_MEMORY, _PACKED, types.int64, types.float64), _nrt=False)
def _expected_cost(memory: Memory, afterstate: Packed, depth: int, probability: float) -> float:
    """The cost to expect after `depth` more rounds of a spawn and the best move."""
    if depth == 0:
        return _cost(memory.costs, afterstate)
    entry = memory.table[slot_for(memory.table, afterstate)]
    if holds(entry, memory.counts, afterstate, depth):
        return float(entry["cost"])
    empty = packed.count_empty(afterstate)
    expected = 0.0
    for cell in range(16):
        if packed.exponent_at(afterstate, cell):
            continue
        for exponent, share in SPAWNS:
            board = packed.place(afterstate, cell, exponent)
            reach = probability * share / empty
            if depth == 1 or reach < memory.cut_off:
                least = _cost_after_last_move(memory, board)
            else:
                least = np.inf
                for after in packed.afterstates(memory.slides, board):
                    if not packed.same(after, board):
                        least = min(least, _expected_cost(memory, after, depth - 1, reach))
            expected += share * (least if least < np.inf else LOSS * _cost(memory.costs, board))
    expected /= empty
    memory.counts[NODES] += empty * len(SPAWNS) * DIRECTIONS
    store(entry, memory.counts, afterstate, depth, expected)
    return expected


@kernel_with(_nrt=False)
def _rate_moves(memory: Memory, board: Packed, depth: int, values: Values) -> None:
    memory.counts[SEARCHES] += 1
    memory.counts[NODES] += DIRECTIONS
    further = depth_for(depth, 16, packed.count_empty(board)) - 1
    for direction, after in enumerate(packed.afterstates(memory.slides, board)):
        if packed.same(after, board):
            values[direction] = ILLEGAL
        else:
            values[direction] = -_expected_cost(memory, after, further, 1.0)


@kernel_with(_nrt=False)
def _play(
    memory: Memory,
    board: Packed,
    depth: int,
    values: Values,
    seed: int,
    counter: int,
    directions: Directions,
) -> tuple[Packed, int]:
    moves, enough = 0, memory.counts[NODES] + NODES_A_STRETCH
    while moves < len(directions) and memory.counts[NODES] < enough:
        _rate_moves(memory, board, depth, values)
        direction = best_direction(values)
        if direction == GAME_OVER:
            break
        after = packed.afterstates(memory.slides, board)[direction]
        board = packed.spawn(after, draw(seed, counter + moves))
        directions[moves] = direction
        moves += 1
    return board, moves
