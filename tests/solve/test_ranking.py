"""Ranks, on every shape that the solver takes, against whole boards flipped and turned."""

import itertools
import random

import numpy as np
import pytest

from twofold import Board, Size
from twofold.solve.index import index_of
from twofold.solve.moves import list_moves
from twofold.solve.problem import Problem

SHAPES = [(2, 4), (3, 3), (2, 5), (5, 2), (3, 4), (2, 6)]


def board_of(index, key):
    exponents = (int(key) >> shift & 15 for _, shift in sorted(index.layout.shifts.items()))
    return Board((1 << exponent & ~1 for exponent in exponents), index.problem.size)


def least_image(board):
    grid = np.array(board.rows)
    grids = [grid, grid.T] if grid.shape == grid.T.shape else [grid]
    flips = [*itertools.product((1, -1), repeat=2)]
    return min(tuple(g[::down, ::across].flat) for g in grids for down, across in flips)


@pytest.mark.parametrize("size", SHAPES)
def test_boards_share_a_rank_only_if_they_are_symmetric(size):
    index = index_of(Problem(Size(*size), 32))
    total, cells = 22, size[0] * size[1]
    draw = random.Random(1)
    boards = []
    for tiles in [[16, 4, 2], [16, 2, 2, 2], [8, 8, 4, 2], [4, 4, 4, 4, 2, 2, 2]] * 300:
        boards.append(Board(draw.sample(tiles + [0] * (cells - len(tiles)), cells), size))
    keys = np.array([index.layout.key_and_total(board.cells)[0] for board in boards])
    ranks = index.ranks(total, keys)
    images = [least_image(board) for board in boards]
    assert len(set(ranks)) == len(set(images)) == len(set(zip(ranks, images, strict=True)))
    assert len(set(images)) < len(set(boards))
    assert 0 <= ranks.min() <= ranks.max() < index.ranks_in_layer(total)

    back = index.keys(total, np.unique(ranks))
    assert {least_image(board_of(index, key)) for key in back} == set(images)


@pytest.mark.parametrize("size", SHAPES)
def test_slides_are_those_of_the_rules(size):
    index = index_of(Problem(Size(*size), 32))
    draw = random.Random(2)
    wins = 0
    for _ in range(200):
        board = Board(draw.choices([0, 2, 4, 8, 16], k=size[0] * size[1]), size)
        key, _ = index.layout.key_and_total(board.cells)
        moves, owners, _, won, winners = list_moves(index.rules, np.array([key]))
        slid = {d: board.slide(d).board for d in board.legal_moves()}
        for keys, directions, is_win in ((moves, owners, False), (won, winners, True)):
            listed = {d: board_of(index, k) for d, k in zip(directions, keys, strict=True)}
            assert listed == {d: b for d, b in slid.items() if (b.max_tile == 32) == is_win}
        wins += len(won)
    assert wins > 20
