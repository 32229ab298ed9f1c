"""Whole games: against published figures, and board by board against plain recursion."""

import itertools
import random

import pytest

from tests.solve.recursive import Recursive
from twofold import Board, IllegalError, Size
from twofold.bots.perfect import table_on_demand
from twofold.solve import builder
from twofold.solve.cache import clear_table, files_of
from twofold.solve.estimate import estimate
from twofold.solve.problem import Problem
from twofold.solve.tables import open_table, solve


@pytest.mark.parametrize(
    ("size", "states", "score", "digits"),
    [
        ("2x2", 110, 66.964149, 6),
        ("2x3", 21_752, 480.258272, 6),
        ("3x2", 21_752, 480.258272, 6),
        ("2x4", 4_980_767, 2641.87, 2),
    ],
)
def test_published_scores(size, states, score, digits):
    summary = solve(Problem(Size.parse(size)))
    assert (summary.states, round(summary.value, digits)) == (states, score)


@pytest.mark.parametrize(
    ("size", "target", "chance", "digits"),
    [
        ("2x2", 16, 0.962511, 6),
        ("2x2", 32, 0.082887, 6),
        ("2x3", 64, 0.939264, 6),
        ("2x3", 128, 0.056992, 6),
        ("2x4", 256, 0.8698, 4),
    ],
)
def test_published_chances(size, target, chance, digits):
    assert round(solve(Problem(Size.parse(size), target)).value, digits) == chance


@pytest.mark.parametrize(
    ("size", "target"), [((2, 2), None), ((2, 2), 32), ((2, 3), None), ((3, 2), 64), ((3, 3), 8)]
)
def test_agrees_with_plain_recursion(size, target):
    oracle = Recursive(size, target and (lambda after: target in after))
    table = table_on_demand(Problem(Size(*size), target))
    assert table.summary.value == pytest.approx(oracle.opening_value(), rel=1e-12)
    assert table.summary.states == oracle.count_up_to_symmetry()

    boards = random.Random(1).sample(sorted(oracle.states), min(3000, len(oracle.states)))
    assert len(boards) > 200
    for cells in boards:
        assert table.values(Board(cells, size)) == pytest.approx(oracle.states[cells], rel=1e-12)


@pytest.mark.parametrize("target", [None, 32])
def test_every_board_that_an_editor_can_make_is_right_or_refused(target):
    oracle = Recursive((2, 2), target and (lambda after: max(after) >= target))
    oracle.opening_value()
    reachable = set(oracle.states)
    table = table_on_demand(Problem(Size(2, 2), target))
    answered, refused = set(), set()
    for cells in itertools.product([0, 2, 4, 8, 16, 32, 64], repeat=4):
        try:
            values = table.values(Board(cells, (2, 2)))
        except IllegalError:
            refused.add(cells)
        else:
            assert values == pytest.approx(oracle.values(cells), rel=1e-12)
            answered.add(cells)
    assert len(answered - reachable) > 200
    assert bool(refused) == (target is None)
    assert all(sum(cells) > 48 and cells not in reachable for cells in refused)


def test_a_long_way_back_to_the_table(monkeypatch):
    board = Board.parse("128,0,0/0,0,32")
    table = table_on_demand(Problem(board.size))
    with monkeypatch.context() as patch:
        patch.setattr("twofold.solve.table.MAX_UNREACHED", 10)
        with pytest.raises(IllegalError, match="play cannot reach this board"):
            table.values(board)
    assert table.values(board) == pytest.approx(Recursive((2, 3)).values(board.cells), rel=1e-12)


def test_a_board_on_its_side_uses_the_same_table():
    solve(Problem(Size(2, 3)))
    tall = Board.parse("2,4/0,16/8,0")
    up, down, left, right = open_table(Problem(tall.size)).values(tall).values()
    wide = Board.from_rows(zip(*tall.rows, strict=True))
    assert [*open_table(Problem(wide.size)).values(wide).values()] == [left, right, up, down]


def test_threads_and_batches_change_no_byte(monkeypatch):
    problem = Problem(Size(2, 3))
    alone = solve(problem, jobs=1)
    clear_table(problem.name)
    monkeypatch.setattr(builder, "BATCH", 40)
    shared = solve(problem, jobs=3)
    assert (shared.value, shared.layers) == (alone.value, alone.layers)
    assert estimate(problem).disk == pytest.approx(files_of(problem.name).bytes_used(), rel=0.3)


@pytest.mark.parametrize(
    ("size", "states"),
    [((2, 4), 4_980_767), ((3, 3), 48_713_519), ((2, 5), 1_814_373_350), ((3, 4), 1.15e12)],
)
def test_the_estimate_is_near_the_true_count(size, states):
    assert 0.9 < estimate(Problem(Size(*size))).states / states < 1.4
