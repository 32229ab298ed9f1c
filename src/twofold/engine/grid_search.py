"""Expectimax on boards of any size. Importing this module compiles it, or loads it."""

from typing import NamedTuple

import numpy as np
from numba import types

from twofold.engine.grid import (
    DIRECTIONS,
    Grid,
    Shape,
    count_empty,
    fingerprint,
    from_grid,
    shape_of,
    slide,
    spawn,
    to_grid,
)
from twofold.engine.jit import kernel_with
from twofold.engine.playing import GAME_OVER, ILLEGAL, Directions, Values, best_direction
from twofold.engine.rng import draw
from twofold.engine.search import (
    MAX_DEPTH,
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
from twofold.engine.terrain import LOSS, grid_cost
from twofold.rules.board import Board

MOST_CELLS_TRIED = 15  # Every cell on 4x4; an even sample of the cells on a roomier board.


class Memory(NamedTuple):
    shape: Shape
    afterstates: Grid  # A row for each depth.
    table: Table
    counts: Counts
    cut_off: float


_MEMORY = types.NamedTuple(
    (
        types.UniTuple(types.int64, 2),
        types.uint8[:, ::1],
        TABLE_TYPE,
        types.int64[::1],
        types.float64,
    ),
    Memory,
)


class GridSearch:
    def __init__(self, depth: int, table: Table, counts: Counts) -> None:
        self._depth, self._table, self._counts = depth, table, counts

    def values(self, board: Board) -> Values:
        values = np.empty(DIRECTIONS)
        _rate_moves(self._memory_for(board), to_grid(board), self._depth, values)
        return values

    def stretch(
        self, board: Board, seed: int, counter: int, directions: Directions
    ) -> tuple[Board, int]:
        memory, grid, values = self._memory_for(board), to_grid(board), np.empty(DIRECTIONS)
        moves = _play(memory, grid, self._depth, values, seed, counter, directions)
        return from_grid(grid, memory.shape), moves

    def _memory_for(self, board: Board) -> Memory:
        afterstates = np.empty((MAX_DEPTH, board.size.cells), np.uint8)
        cut_off = cut_off_for(self._depth)
        return Memory(shape_of(board), afterstates, self._table, self._counts, cut_off)


@kernel_with(types.float64(_MEMORY, types.uint8[::1], types.int64, types.float64), _nrt=False)
def _expected_cost(memory: Memory, grid: Grid, depth: int, probability: float) -> float:
    """The cost to expect after `depth` more rounds of a spawn and the best move."""
    if depth == 0:
        return grid_cost(grid, memory.shape)
    empty = count_empty(grid)
    key = fingerprint(grid), np.uint64(empty)
    entry = memory.table[slot_for(memory.table, key)]
    if holds(entry, memory.counts, key, depth):
        return float(entry["cost"])
    tried = min(empty, MOST_CELLS_TRIED)
    after = memory.afterstates[depth - 1]
    expected, owed = 0.0, empty // 2
    for cell in range(len(grid)):
        owed += 0 if grid[cell] else tried  # Reaches `empty` at `tried` evenly spaced cells.
        if owed < empty:
            continue
        owed -= empty
        for exponent, share in SPAWNS:
            grid[cell] = exponent
            reach = probability * share / tried
            further = 0 if reach < memory.cut_off else depth - 1
            least = np.inf
            for direction in range(DIRECTIONS):
                if slide(grid, memory.shape, direction, after)[0]:
                    least = min(least, _expected_cost(memory, after, further, reach))
            expected += share * (least if least < np.inf else LOSS * grid_cost(grid, memory.shape))
        grid[cell] = 0
    expected /= tried
    memory.counts[NODES] += tried * len(SPAWNS) * DIRECTIONS
    store(entry, memory.counts, key, depth, expected)
    return expected


@kernel_with(_nrt=False)
def _rate_moves(memory: Memory, grid: Grid, depth: int, values: Values) -> None:
    memory.counts[SEARCHES] += 1
    memory.counts[NODES] += DIRECTIONS
    further = depth_for(depth, len(grid), count_empty(grid)) - 1
    after = memory.afterstates[further]
    for direction in range(DIRECTIONS):
        if slide(grid, memory.shape, direction, after)[0]:
            values[direction] = -_expected_cost(memory, after, further, 1.0)
        else:
            values[direction] = ILLEGAL


@kernel_with(_nrt=False)
def _play(
    memory: Memory,
    grid: Grid,
    depth: int,
    values: Values,
    seed: int,
    counter: int,
    directions: Directions,
) -> int:
    moves, enough = 0, memory.counts[NODES] + NODES_A_STRETCH
    while moves < len(directions) and memory.counts[NODES] < enough:
        _rate_moves(memory, grid, depth, values)
        direction = best_direction(values)
        if direction == GAME_OVER:
            break
        slide(grid, memory.shape, direction, grid)
        spawn(grid, draw(seed, counter + moves))
        directions[moves] = direction
        moves += 1
    return moves
