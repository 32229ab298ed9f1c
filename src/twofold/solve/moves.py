"""Slides and spawns on keys, many boards at a time and with no branch that depends on a board.

Each line's slide is tabled from the Python rule, as that line's share of a *move*. The shares of
a board's lines add up to the whole move:

    bits 60 to 63      bits 48 to 59      bits 0 to 47
    lines that bar it  what it pays       the afterstate's key

For score, a move pays its points in fours. For a target, any pay means that it wins.
"""

import itertools
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twofold.engine.jit import inline, kernel
from twofold.rules.direction import Direction
from twofold.rules.line import lines_of, slide_line
from twofold.rules.spawn import FOURS
from twofold.solve.bitmaps import Values
from twofold.solve.keys import (
    KEY_BITS,
    KEY_MASK,
    PIECE_BITS,
    PIECE_MASK,
    PIECES,
    SYMBOL_BITS,
    SYMBOL_MASK,
    KeyLayout,
    Keys,
    piece_codes,
)

Owners = NDArray[np.uint32]
Integers = NDArray[np.int64]

_BARRED_SHIFT = 60
_POINTS_UNIT = 4
_WALL_TILE = 1 << 20  # Above any real tile. Times 4 for each place in a line, it never merges.
U = np.uint64


class Axis(NamedTuple):
    """The columns, or the rows. A line's index is its symbols, read as the digits of a number."""

    indexes: NDArray[np.uint64]  # [piece, code]: its share of each line's index, `bits` a line
    bits: int
    shares: Integers  # [line, index, towards the head or the tail]


class Rules(NamedTuple):
    columns: Axis
    rows: Axis
    shifts: Integers  # Of the free cells, in the order of the key.
    has_target: bool


def make_rules(layout: KeyLayout) -> Rules:
    return Rules(
        _axis(layout, Direction.UP, Direction.DOWN),
        _axis(layout, Direction.LEFT, Direction.RIGHT),
        np.array(sorted(layout.shifts.values()), np.int64),
        layout.problem.target is not None,
    )


def _axis(layout: KeyLayout, to_head: Direction, to_tail: Direction) -> Axis:
    problem = layout.problem
    lines = [range(problem.size.cells)[line] for line in lines_of(problem.size, to_head)]
    length = len(lines[0])
    base = layout.wall + bool(problem.walls or problem.wall_room)
    bits = SYMBOL_BITS * length

    digits = np.zeros(problem.size.cells, np.int64)
    for number, line in enumerate(lines):
        digits[line] = base ** np.arange(length)[::-1] << bits * number
    indexes = np.zeros((PIECES, PIECE_MASK + 1), np.int64)
    for piece, cells in enumerate(layout.pieces):
        fillings = layout.fillings(piece)
        indexes[piece, piece_codes(fillings)] = fillings @ digits[cells]
    indexes[0] += (layout.wall * digits[sorted(problem.walls)]).sum()

    tiles, points = _slide_every_line(length, base, layout.wall)
    backwards = np.arange(len(tiles)).reshape([base] * length).transpose().ravel()
    shares = np.empty((len(lines), len(tiles), 2), np.int64)
    for number, line in enumerate(lines):
        shares[number, :, 0] = _shares(layout, to_head, line, tiles, points)
        shares[number, :, 1] = _shares(layout, to_tail, line[::-1], tiles, points)[backwards]
    return Axis(indexes.view(np.uint64), bits, shares)


def _slide_every_line(length: int, base: int, wall: int) -> tuple[Integers, Integers]:
    """By a line's index: its tiles after it slides towards its head, and the points."""
    tiles = [0, *(1 << exponent for exponent in range(1, wall))]
    choices = ([*tiles, _WALL_TILE << 2 * place][:base] for place in range(length))
    slides = map(slide_line, itertools.product(*choices))
    flat = itertools.chain.from_iterable((*line, points) for line, points in slides)
    table = np.fromiter(flat, np.int64).reshape(-1, length + 1)
    return table[:, :length], table[:, length]


def _shares(
    layout: KeyLayout, direction: Direction, line: range, tiles: Integers, points: Integers
) -> Integers:
    problem = layout.problem
    key = np.zeros(len(tiles), np.int64)
    barred = np.full(len(tiles), direction not in problem.directions)
    wins = np.zeros(len(tiles), np.bool_)
    for cell, tile in zip(line, tiles.T, strict=True):
        is_wall = tile >= _WALL_TILE
        if cell in problem.walls:
            barred |= ~is_wall
            continue
        if cell not in problem.wall_room:
            barred |= is_wall
        if problem.target:
            barred |= ~is_wall & (tile > problem.target)
            if cell in problem.goal_cells or not problem.goal_cells:
                wins |= tile == problem.target
        exponent = np.bitwise_count(tile.clip(1) - 1).astype(np.int64)
        key |= np.where(is_wall, layout.wall, exponent) << layout.shifts[cell]
    # Clipping touches only lines above the top total, which are never looked up.
    pay = wins if problem.target else points.clip(0, problem.top_total) // _POINTS_UNIT
    return key | pay.astype(np.int64) << KEY_BITS | barred.astype(np.int64) << _BARRED_SHIFT


@inline
def _slide_along(axis: Axis, key: int) -> tuple[int, int]:
    indexes = (
        axis.indexes[0, key & PIECE_MASK]
        + axis.indexes[1, key >> PIECE_BITS & PIECE_MASK]
        + axis.indexes[2, key >> 2 * PIECE_BITS & PIECE_MASK]
    )
    to_head = to_tail = 0
    for line in range(len(axis.shares)):
        index = indexes & U((1 << axis.bits) - 1)
        to_head += axis.shares[line, index, 0]
        to_tail += axis.shares[line, index, 1]
        indexes >>= U(axis.bits)
    return to_head, to_tail


@inline
def four_moves(rules: Rules, key: int) -> tuple[int, int, int, int]:
    """Up, down, left and right, whether or not they are allowed."""
    up, down = _slide_along(rules.columns, key)
    left, right = _slide_along(rules.rows, key)
    return up, down, left, right


@inline
def is_allowed(move: int, key: int) -> bool:
    return bool((move >> _BARRED_SHIFT == 0) & (move != key))


@inline
def is_win(rules: Rules, move: int) -> bool:
    return bool(rules.has_target & (move > KEY_MASK))


@inline
def points_of(move: int) -> int:
    """For an allowed move that does not win."""
    return _POINTS_UNIT * (move >> KEY_BITS)


@kernel
def list_moves(rules: Rules, states: Keys) -> tuple[Keys, Owners, Values]:
    """The allowed moves after which play goes on, and the index of the state that each is from.

    Lastly each state's value without those moves: 1 if it can win at once, or else 0.
    """
    moves = np.empty(4 * len(states), np.int64)
    owners = np.empty(4 * len(states), np.uint32)
    floors = np.empty(len(states))
    found = U(0)
    for owner in range(len(states)):
        key = states[owner]
        can_win = False
        for move in four_moves(rules, key):
            allowed, wins = is_allowed(move, key), is_win(rules, move)
            moves[found], owners[found] = move, owner
            found += U(allowed & ~wins)
            can_win |= allowed & wins
        floors[owner] = can_win
    return moves[:found], owners[:found], floors


@kernel
def list_directions(rules: Rules, key: int) -> tuple[Integers, Keys, NDArray[np.bool_], Values]:
    """One state's allowed directions; their moves; whether play goes on; what each pays at once."""
    directions, moves = np.empty(4, np.int64), np.empty(4, np.int64)
    goes_on, pays = np.empty(4, np.bool_), np.empty(4)
    found = 0
    for direction, move in enumerate(four_moves(rules, key)):
        if is_allowed(move, key):
            directions[found], moves[found] = direction, move
            goes_on[found] = not is_win(rules, move)
            pays[found] = points_of(move) if goes_on[found] else 1
            found += 1
    return directions[:found], moves[:found], goes_on[:found], pays[:found]


@kernel
def raise_to_best(values: Values, moves: Keys, owners: Owners, futures: Values) -> None:
    """Raise each state's value to that of its best move, given what each afterstate is worth."""
    for index in range(len(moves)):
        owner = owners[index]
        values[owner] = max(values[owner], points_of(moves[index]) + futures[index])


@kernel
def list_spawns(rules: Rules, afterstates: Keys) -> tuple[Keys, Keys, Owners]:
    """For every empty cell: the state with a 2 there, that with a 4, and the afterstate's index."""
    room = len(rules.shifts) * len(afterstates)
    twos, owners = np.empty(room, np.int64), np.empty(room, np.uint32)
    found = U(0)
    for owner in range(len(afterstates)):
        key = afterstates[owner]
        for shift in rules.shifts:
            twos[found], owners[found] = 1 << shift, owner
            found += U(key >> shift & SYMBOL_MASK == 0)
    fours = np.empty(found, np.int64)
    for index in range(len(fours)):
        key, two = afterstates[owners[index]] & KEY_MASK, twos[index]
        twos[index], fours[index] = key | two, key | 2 * two
    return twos[:found], fours, owners[:found]


@kernel
def mean_over_spawns(count: int, owners: Owners, with_two: Values, with_four: Values) -> Values:
    """What each of `count` afterstates is worth, given the values of the states it can become."""
    sums, cells = np.zeros(count), np.zeros(count, np.uint8)
    for index in range(len(owners)):
        sums[owners[index]] += (1 - FOURS) * with_two[index] + FOURS * with_four[index]
        cells[owners[index]] += 1
    for owner in range(count):
        sums[owner] /= cells[owner]
    return sums
