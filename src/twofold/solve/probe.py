"""Reading finished tables from compiled code, on the engine's packed boards.

    table, turn = find(probe, board)                    # table is NOT_COVERED, or an index
    chance = value_after(probe, table, turn, afterstate)

A probe holds the addresses of its tables' arrays, so its type is the same for any set of tables.
"""

import weakref
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic
from numpy import uint64
from numpy.typing import NDArray

from twofold.engine.jit import inline
from twofold.engine.packed import EXPONENTS, Packed, cells_from, exponent_at
from twofold.solve.bitmaps import Layer, value_at
from twofold.solve.keys import BARRED, CODES, PIECES, SUM_SHIFT, WALLS, WON
from twofold.solve.problem import Problem, symmetries_of
from twofold.solve.ranking import FILLING, Ranking, rank_of
from twofold.solve.table import Table

NOT_COVERED = -1
_CELLS, _TURNS = 16, 8
_ADDRESSES = ("fillings", "starts", "arranged", "layers")
_NUMBERS = ("span", "groups", "offset", "symmetries", "has_spare", "is_rounded", "top_total")
_AIMS = ("then", "goal", "target", "walls", "least_wall")
_FIELDS = [(name, "i8") for name in (*_ADDRESSES, *_NUMBERS, *_AIMS)]
_TABLE = np.dtype([*_FIELDS, ("terms", "i8", (_CELLS, EXPONENTS, 2))])


class Probe(NamedTuple):
    tables: NDArray[np.void]
    cells: NDArray[np.uint8]  # [turn, a table's cell]: the board's cell
    turns: NDArray[np.uint8]  # [cells with a large tile]: a bit for each turn that may fit
    large: int  # The exponent of the least wall of any table.


def make_probe(tables: Sequence[Table]) -> Probe:
    """`find` tries the tables in order. Each one's `then` must be among them."""
    problems, kept = [table.problem for table in tables], list[object]()
    records = np.array([_record(table, problems, kept) for table in tables], _TABLE)
    weakref.finalize(records, kept.clear)  # The arrays live for as long as their addresses do.

    holds_walls = np.any([table.index.layout.arranged for table in tables], axis=0)
    for cell in range(_CELLS):  # Large tiles may lie beside the walls too.
        halves = holds_walls.reshape(-1, 2, 1 << cell)
        halves[:, 1] |= halves[:, 0]
    cells = np.tile(np.arange(_CELLS, dtype=np.uint8), (_TURNS, 1))
    turns, masks = np.zeros(WALLS + 1, np.uint8), np.arange(WALLS + 1)
    for turn, symmetry in enumerate(symmetries_of(problems[0].size)):
        cells[turn, : len(symmetry.cells)] = symmetry.cells
        turned = sum((masks >> at & 1) << cell for cell, at in enumerate(cells[turn].tolist()))
        turns |= holds_walls[turned].astype(np.uint8) << turn
    return Probe(records, cells, turns, int(records["least_wall"].min()))


def _record(table: Table, problems: list[Problem], kept: list[object]) -> tuple[object, ...]:
    """A table's fields. What they point to is added to `kept`."""
    problem, layout, ranking = table.problem, table.index.layout, table.index.ranking
    layers = np.zeros((problem.top_total // 2 + 1, 4), np.int64)
    for total in table.summary.layers:
        kept.append(layer := table.layer(total, check=False))
        layers[total // 2] = *(array.ctypes.data for array in layer), len(layer.values)
    kept.append(arrays := (ranking.fillings, ranking.starts, layout.arranged, layers))
    return (
        *(array.ctypes.data for array in arrays),
        *(*ranking.starts.shape[1:], *ranking[2:], bool(problem.formation), problem.top_total),
        problems.index(problem.then) if problem.then else NOT_COVERED,
        min(problem.goal_cells, default=0),
        problem.top_tile.bit_length() - 1,
        sum(1 << cell for cell in problem.walls),
        problem.least_wall.bit_length() - 1,
        layout.board_terms,
    )


def _make_array(_: Any, address: Any, shape: Any, dtype: Any) -> Any:
    """As `numba.carray`, which code that keeps no reference counts cannot call."""
    kind = types.Array(dtype.dtype, len(shape), "C")

    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        array = context.make_array(kind)(context, builder)
        sides = cgutils.unpack_tuple(builder, arguments[1])
        item = context.get_abi_sizeof(context.get_data_type(kind.dtype))
        strides = [context.get_constant(types.intp, item)]
        for side in sides[:0:-1]:
            strides.insert(0, builder.mul(strides[0], side))
        data = builder.inttoptr(arguments[0], array.data.type)
        context.populate_array(
            array, data=data, shape=sides, strides=strides, itemsize=item, meminfo=None
        )
        return array._getvalue()

    return kind(address, types.UniTuple(types.intp, len(shape)), dtype), generate


_array_at = intrinsic(_make_array)


@inline
def _key_and_tally(probe: Probe, table: int, turn: int, board: Packed) -> tuple[int, int]:
    """The tally is barred too if the walls are not in one of the formation's arrangements."""
    record, key, tally = probe.tables[table], 0, 0
    for cell in range(_CELLS):
        exponent = exponent_at(board, probe.cells[turn, cell])
        key += record["terms"][cell, exponent, 0]
        tally += record["terms"][cell, exponent, 1]
    arranged = _array_at(record["arranged"], (WALLS + 1,), np.bool_)
    return key, tally if arranged[tally & WALLS] else tally | BARRED


@inline
def _walls_fit(probe: Probe, table: int, turn: int, board: Packed, walls: int) -> bool:
    """Whether the walls are large enough, and all differ, so that they really cannot merge."""
    seen, clashes = (1 << probe.tables[table]["least_wall"]) - 1, 0
    for cell in range(_CELLS):
        tile = (walls >> cell & 1) << exponent_at(board, probe.cells[turn, cell])
        clashes |= seen & tile
        seen |= tile
    return clashes == 0


@inline
def find(probe: Probe, board: Packed) -> tuple[int, int]:
    """The first formation table that has this 4x4 board in play, and the turn in which it does.

    The board may be a state or an afterstate. Most boards are rejected by one look-up.
    """
    turns = probe.turns[cells_from(board, probe.large)]
    if not turns:
        return NOT_COVERED, 0
    for table in range(len(probe.tables)):
        record = probe.tables[table]
        for turn in range(_TURNS):
            if not turns >> turn & 1:
                continue
            on_goal = exponent_at(board, probe.cells[turn, record["goal"]])
            if record["terms"][record["goal"], on_goal, 1] & (BARRED | WON):
                continue
            _, tally = _key_and_tally(probe, table, turn, board)
            in_play = not tally & (BARRED | WON) and (tally >> SUM_SHIFT) + 4 <= record["top_total"]
            if in_play and _walls_fit(probe, table, turn, board, tally & WALLS):
                return table, turn
    return NOT_COVERED, 0


@inline
def value_after(probe: Probe, table: int, turn: int, afterstate: Packed) -> float:
    """An afterstate's value by one table: NaN outside its limits, and 0 under its floor.

    If it has the target, that is 1, or its value by the table that follows.
    """
    key, tally = _key_and_tally(probe, table, turn, afterstate)
    if tally & WON and not tally & BARRED:
        table = probe.tables[table]["then"]
        if table == NOT_COVERED:
            return 1.0
        key, tally = _key_and_tally(probe, table, turn, afterstate)
    record, total = probe.tables[table], tally >> SUM_SHIFT
    if tally & (BARRED | WON) or total + 4 > record["top_total"]:
        return np.nan
    layer = _array_at(record["layers"], ((total >> 1) + 1, 4), np.int64)[total >> 1]
    if not layer[0]:
        return np.nan
    fillings = _array_at(record["fillings"], (PIECES, CODES), FILLING)
    starts = _array_at(record["starts"], (PIECES, record["span"], record["groups"]), np.int64)
    ranking = Ranking(fillings, starts, record["offset"], record["symmetries"], record["has_spare"])
    rank = rank_of(ranking, total, key)
    words = _array_at(layer[0], (rank + 1,), uint64)
    before = _array_at(layer[1], (rank + 1,), np.uint32)
    if record["is_rounded"]:
        return value_at(Layer(words, before, _array_at(layer[2], (layer[3],), np.uint16)), rank)
    return value_at(Layer(words, before, _array_at(layer[2], (layer[3],), np.float64)), rank)
