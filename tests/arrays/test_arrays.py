"""Batches, held board by board to the plain Python rules, the kit and the bots."""

import doctest
from pathlib import Path

import numpy as np
import pytest

from twofold import Board, Direction, InvalidError, arrays, kit
from twofold.bots.loading import load_bot

SIZES = [(4, 4), (2, 2), (3, 5), (8, 8)]


def random_batch(size, count=150, lowest=0):
    """From sparse to full, with few kinds of tile, so that many merge and some boards are lost."""
    chance = np.random.default_rng(1)
    tiles = chance.integers(1, 6, (count, *size)) + lowest
    return np.uint8(
        tiles * (chance.random(tiles.shape) < np.linspace(0, 1.4, count)[:, None, None])
    )


def test_the_guides_example_holds():
    page = Path(__file__).parents[2] / "docs" / "arrays.md"
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert result.attempted > result.failed == 0


def test_boards_become_exponents_and_back():
    boards = [Board.parse("0,2,4/2048,0,131072"), Board.empty((2, 3))]
    batch = arrays.from_boards(iter(boards))
    assert (batch.dtype, batch[0].tolist()) == (np.uint8, [[0, 1, 2], [11, 0, 17]])
    assert arrays.to_boards(batch) == boards
    batch[1] = 1  # It is the caller's to change.


@pytest.mark.parametrize("lowest", [0, 12, 41])
@pytest.mark.parametrize("size", SIZES)
def test_afterstates_are_those_of_the_rules(size, lowest):
    batch = random_batch(size, lowest=lowest)[::-1, :, ::-1]  # Views need not be contiguous.
    after, points, legal = arrays.afterstates(batch)
    assert after.shape == (len(batch), 4, *size)
    for row, board in enumerate(arrays.to_boards(batch)):
        found = zip(arrays.to_boards(after[row]), points[row].tolist(), legal[row], strict=True)
        assert list(found) == [board.slide(direction) for direction in Direction]
    assert (arrays.legal_moves(batch) == legal).all()
    assert min((points > 0).sum(), (~legal).sum()) > 3


@pytest.mark.parametrize("size", SIZES)
def test_symmetries_are_the_kits_and_their_moves_match(size):
    batch = random_batch(size, 20)
    images, moves = arrays.symmetries(batch), arrays.symmetric_moves(batch)
    for row, board in enumerate(arrays.to_boards(batch)):
        assert arrays.to_boards(images[row]) == kit.symmetries(board)
    for direction in Direction:
        slid = arrays.symmetries(arrays.afterstates(batch).boards[:, direction])
        for index, move in enumerate(moves[:, direction]):
            assert (arrays.afterstates(images[:, index]).boards[:, move] == slid[:, index]).all()


def test_every_spawn_is_listed_with_its_probability():
    batch = random_batch((3, 4), 30)
    boards, probabilities, sources = arrays.spawns(batch)
    for row, board in enumerate(arrays.to_boards(batch)):
        found = zip(
            arrays.to_boards(boards[sources == row]), probabilities[sources == row], strict=True
        )
        assert dict(found) == pytest.approx(dict(kit.spawns(board)) if 0 in board.cells else {})


def test_a_random_spawn_is_even_over_the_empty_cells():
    batch = arrays.from_boards([Board.parse("8,0,0/0,8,0")] * 40_000 + [Board.parse("8,8,8/8,8,8")])
    added = (arrays.spawn(batch, 3, fours=0.25) - batch).reshape(-1, 6)
    assert (added > 0).sum(axis=1).tolist() == [1] * 40_000 + [0]
    assert (added > 0).mean(axis=0) == pytest.approx([0, 0.25, 0.25, 0.25, 0, 0.25], abs=0.01)
    assert (added == 2).sum() / 40_000 == pytest.approx(0.25, abs=0.01)
    assert (arrays.spawn(batch, 3) == arrays.spawn(batch, np.random.default_rng(3))).all()


@pytest.mark.parametrize(
    ("spec", "size", "lowest"),
    [
        ("fast", (4, 4), 0),
        ("expectimax:depth=1", (4, 4), 11),
        ("fast:goal=64", (4, 4), 0),
        ("strong:nodes=200", (4, 4), 3),
        ("expectimax:depth=2", (3, 5), 0),
        ("greedy", (2, 2), 0),
    ],
)
def test_values_are_the_bots_own(spec, size, lowest):
    batch = random_batch(size, 40, lowest)
    batch[-1] = np.indices(size).sum(axis=0) % 2 + 1  # A lost board.
    found, bot = arrays.values(batch, spec), load_bot(spec)
    for row, board in zip(found.tolist(), arrays.to_boards(batch), strict=True):
        assert row == [bot.values(board).get(direction, -np.inf) for direction in Direction]
    assert (np.isfinite(found) == arrays.legal_moves(batch)).all()


def test_an_empty_batch_gives_empty_results():
    batch = arrays.from_boards([])
    assert arrays.afterstates(batch).boards.shape == (0, 4, 4, 4)
    assert (arrays.values(batch).shape, arrays.to_boards(batch)) == ((0, 4), [])
    assert arrays.spawn(batch).shape == arrays.spawns(batch).boards.shape == (0, 4, 4)


@pytest.mark.parametrize(
    "function",
    ["to_boards", "afterstates", "legal_moves", "spawn", "spawns", "symmetries", "values"],
)
@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ([[[0, 1], [1, 0]]], "not a list"),
        (np.zeros((1, 4, 4), np.int64), "not of int64"),
        (np.zeros((4, 4), np.uint8), r"board\[None\]"),
        (np.zeros((1, 4, 4, 4), np.uint8), "reshape"),
        (np.zeros((1, 1, 16), np.uint8), "2 to 8"),
        (np.full((1, 4, 4), 128, np.uint8), "not to 128"),
    ],
)
def test_a_wrong_batch_is_named(function, given, cause):
    with pytest.raises(InvalidError, match=cause):
        getattr(arrays, function)(given)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: arrays.from_boards(Board.empty()), r"\[board\]"),
        (lambda: arrays.from_boards(["2,0/0,0"]), "not a Board"),
        (lambda: arrays.from_boards([Board.empty(), Board.empty((2, 2))]), "one size"),
        (lambda: arrays.spawn(random_batch((2, 2)), "seed"), "nor a seed"),
        (lambda: arrays.spawn(random_batch((2, 2)), fours=2), "share of 4s"),
        (lambda: arrays.values(random_batch((2, 2)), "mine.py"), "see load_bot"),
    ],
)
def test_other_mistakes_are_named(call, cause):
    with pytest.raises(InvalidError, match=cause):
        call()
