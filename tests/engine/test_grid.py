"""Both forms of board against the Python rules."""

import itertools
from collections import Counter

import numpy as np
import pytest

from tests.engine.random_boards import SIZES, random_boards
from twofold import Board, Direction, Size
from twofold.engine import packed
from twofold.engine.bitboard import has_tile, slide_points
from twofold.engine.grid import GridRules
from twofold.engine.jit import inline
from twofold.rules.rng import draw
from twofold.rules.spawn import choose_spawn


@inline
def afterstates(rules, board):
    return rules.afterstates(board)


@inline
def spawned(rules, board, bits):
    return rules.spawn(board, bits)


@pytest.fixture(params=["grid", "packed"])
def boards(request):
    if request.param == "packed":
        rules = packed.PackedRules(packed.slide_table())
        return [(rules, board) for board in random_boards(Size(4, 4), 800, lowest=(1, 1, 9))]
    return [
        (GridRules(*size, size.cells), board)
        for size in SIZES
        for board in random_boards(size, 25, lowest=(1, 1, 14, 62, 94))
    ]


def test_slides_and_points_are_those_of_the_python_rule(boards):
    seen = Counter()
    for rules, board in boards:
        words = rules.encode(board)
        for direction, after in zip(Direction, afterstates(rules, words), strict=True):
            expected = board.slide(direction)
            assert rules.decode(after) == expected.board
            assert slide_points(words, tuple(map(np.uint64, after))) == expected.points
            seen[expected.moved, expected.points > 0] += 1
    assert min(seen[False, False], seen[True, False], seen[True, True]) > 100


def test_a_draw_spawns_the_same_tile_as_in_python(boards):
    seen = Counter()
    for counter, (rules, board) in enumerate(boards):
        if spawn := choose_spawn(board, 7, counter):
            words = spawned(rules, rules.encode(board), np.uint64(draw(7, counter)))
            assert rules.decode(words) == board.place(*spawn)
            seen[spawn.tile] += 1
    assert min(seen[2], seen[4]) > 20


def test_a_tile_is_found_in_any_cell():
    rules = GridRules(8, 8, 64)
    for cell, exponent in itertools.product(range(64), (1, 11, 100)):
        words = rules.encode(Board.empty((8, 8)).place(cell, 1 << exponent))
        assert has_tile(words, exponent)
        assert not has_tile(words, exponent + 1)
