"""Ranks, on every shape that the solver takes, against whole boards flipped and turned."""

import itertools
import random

import numpy as np
import pytest

from twofold import Board, Size
from twofold.solve.bitmaps import mark
from twofold.solve.moves import list_directions
from twofold.solve.problem import Problem
from twofold.solve.ranking import keys_in, rank_all, ranks_in_layer
from twofold.solve.space import space_of

SHAPES = [(2, 4), (3, 3), (2, 5), (5, 2), (3, 4), (2, 6)]


def least_image(board):
    grid = np.array(board.rows)
    grids = [grid, grid.T] if grid.shape == grid.T.shape else [grid]
    flips = [*itertools.product((1, -1), repeat=2)]
    return min(tuple(g[::down, ::across].flat) for g in grids for down, across in flips)


@pytest.mark.parametrize("size", SHAPES)
def test_boards_share_a_rank_only_if_they_are_symmetric(size):
    space = space_of(Problem(Size(*size), 32))
    total, cells = 22, size[0] * size[1]
    draw = random.Random(1)
    boards = []
    for tiles in [[16, 4, 2], [16, 2, 2, 2], [8, 8, 4, 2], [4, 4, 4, 4, 2, 2, 2]] * 300:
        boards.append(Board(draw.sample(tiles + [0] * (cells - len(tiles)), cells), size))
    keys = np.array([space.layout.key_and_total(board)[0] for board in boards])
    ranks = rank_all(space.ranking, total, keys)
    images = [least_image(board) for board in boards]
    assert len(set(ranks)) == len(set(images)) == len(set(zip(ranks, images, strict=True)))
    assert len(set(images)) < len(set(boards))
    assert 0 <= ranks.min() <= ranks.max() < ranks_in_layer(space.ranking, total)

    words = np.zeros(space.words_in_layer(total), np.uint64)
    mark(words, ranks)
    back = keys_in(space.ranking, total, words, 0, len(words), len(set(ranks)))
    assert {least_image(space.layout.board_of(int(key))) for key in back} == set(images)


@pytest.mark.parametrize("size", SHAPES)
def test_slides_are_those_of_the_rules(size):
    space = space_of(Problem(Size(*size), 32))
    draw = random.Random(2)
    wins = 0
    for _ in range(200):
        board = Board(draw.choices([0, 2, 4, 8, 16], k=size[0] * size[1]), size)
        key, _ = space.layout.key_and_total(board)
        directions, moves, goes_on, _ = list_directions(space.rules, key)
        assert tuple(directions) == board.legal_moves()
        for direction, move, more in zip(board.legal_moves(), moves, goes_on, strict=True):
            after = board.slide(direction).board
            assert (space.layout.board_of(int(move)), more) == (after, after.max_tile < 32)
            wins += not more
    assert wins > 20
