import itertools
from collections import Counter

import numpy as np

from tests.engine.random_boards import SIZES, random_boards
from twofold import Board, Direction
from twofold.engine import grid
from twofold.rules.line import slide_line
from twofold.rules.rng import draw
from twofold.rules.spawn import choose_spawn


def test_every_row_of_four_slides_by_the_python_rule():
    exponents = np.array(list(itertools.product(range(18), repeat=4)), np.uint8)
    tiles = np.array([0, *(2**exponent for exponent in range(1, 19))])
    after = np.empty_like(exponents)
    moved, points = grid.slide(exponents.ravel(), exponents.shape, grid.LEFT, after.ravel())
    expected = [slide_line(tuple(row)) for row in tiles[exponents].tolist()]
    assert tiles[after].tolist() == [list(row) for row, _ in expected]
    assert moved
    assert points == sum(earned for _, earned in expected) > 0


def test_every_size_slides_by_the_python_rule():
    seen = Counter()
    for size in SIZES:
        for board, direction in itertools.product(random_boards(size, 25), Direction):
            expected = board.slide(direction)
            if expected.board.max_tile > 2**100:
                continue
            before, shape = grid.to_grid(board), grid.shape_of(board)
            apart = np.full_like(before, 99)
            for after in (apart, before):
                moved, points = grid.slide(before, shape, int(direction), after)
                assert grid.from_grid(after, shape) == expected.board
                assert (moved, points) == (expected.moved, expected.points)
            seen[expected.moved, expected.points > 0] += 1
    assert min(seen[False, False], seen[True, False], seen[True, True]) > 100


def test_the_largest_tiles_merge():
    cells = grid.to_grid(Board.from_rows([[2**100, 2**100], [32768, 32768]]))
    grid.slide(cells, (2, 2), grid.LEFT, cells)
    assert cells.tolist() == [101, 0, 16, 0]


def test_legal_moves_are_those_that_move():
    seen = set()
    for size in SIZES:
        for board in random_boards(size, 25):
            legal = grid.legal_moves(grid.to_grid(board), grid.shape_of(board))
            assert tuple(itertools.compress(Direction, legal)) == board.legal_moves()
            seen.add(sum(legal))
    assert seen == {0, 1, 2, 3, 4}


def test_a_draw_spawns_the_same_tile_as_in_python():
    seen = Counter()
    for size in SIZES:
        for counter, board in enumerate(random_boards(size, 25)):
            cells = grid.to_grid(board)
            grid.spawn(cells, np.uint64(draw(size.cells, counter)))
            spawn = choose_spawn(board, size.cells, counter)
            assert grid.from_grid(cells, size) == (board.place(*spawn) if spawn else board)
            seen[spawn and spawn.tile] += 1
    assert min(seen[None], seen[2], seen[4]) > 20
