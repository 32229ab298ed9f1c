"""The solver is general in its start boards, its allowed moves and its goal."""

import random

import pytest

from tests.solve.recursive import WALL, Recursive
from twofold import Board, Direction, IllegalError, InvalidError, Size, TwofoldError
from twofold.solve.problem import Problem
from twofold.solve.tables import open_table, solve


def board(text):
    return Board.parse(text.replace("W", str(WALL)))


def walls_of(cells):
    return frozenset(cell for cell, tile in enumerate(cells) if tile == WALL)


def assert_agrees(problem, oracle):
    summary = solve(problem)
    values = [oracle.value(start.cells) for start in problem.starts]
    assert summary.value == pytest.approx(sum(values) / len(values), rel=1e-12)
    assert summary.value > 0
    assert not problem.target or summary.value < 1
    table = open_table(problem)
    for cells in random.Random(1).sample(sorted(oracle.states), 150):
        expected = pytest.approx(oracle.states[cells], rel=1e-12)
        assert table.values(Board(cells, problem.size)) == expected
    return summary


@pytest.mark.parametrize(
    ("start", "target", "symmetries"),
    [
        ("W,W,W,W/W,W,W,0/W,W,2,0/W,0,0,2", 16, 2),
        ("W,W,W,W/W,W,W,W/W,2,0,0/W,W,0,2", 16, 1),
        ("W,W,W,W/W,W,W,W/W,W,W,W/2,0,0,2", None, 2),
    ],
)
def test_large_tiles_as_walls_on_4x4(start, target, symmetries):
    walls = walls_of(board(start).cells)
    problem = Problem(Size(4, 4), target, starts=(board(start),), walls=walls)
    oracle = Recursive(
        (4, 4), target and (lambda after: target in after), lambda _, a: walls_of(a) == walls
    )
    assert len(problem.symmetries) == symmetries
    summary = assert_agrees(problem, oracle)
    assert (summary.states == len(oracle.states)) == (symmetries == 1)


def test_one_table_serves_any_large_tiles():
    start = board("W,W,W,W/W,W,W,W/W,2,0,0/W,W,0,2")
    problem = Problem(start.size, 16, starts=(start,), walls=walls_of(start.cells))
    solve(problem)
    real = board("32768,16384,8192,4096/256,512,1024,2048/128,2,0,0/64,32,0,2")
    assert open_table(problem).values(real) == open_table(problem).values(start) != {}
    with pytest.raises(IllegalError, match="needs a wall in cell 13"):
        open_table(problem).values(board("W,W,W,W/W,W,W,W/W,2,0,0/W,0,0,2"))


def test_walls_that_may_move_and_a_goal_in_one_place():
    starts = (board("W,W,W,W/W,W,W,W/W,2,4,2/W,W,0,0"), board("W,W,W,W/W,W,W,W/W,4,0,2/0,W,W,8"))
    walls, room = frozenset(range(9)), frozenset(range(12, 16))
    problem = Problem(Size(4, 4), 16, frozenset([9]), starts, walls, room)

    def allows(_, after):
        return walls <= walls_of(after) <= walls | room and 32 not in after

    oracle = Recursive((4, 4), lambda after: after[9] == 16, allows)
    assert_agrees(problem, oracle)
    assert {max(walls_of(cells)) for cells in oracle.states} == {13, 14, 15}
    assert any(16 in cells for cells in oracle.states)


def test_a_player_who_never_slides_down():
    directions = frozenset(Direction) - {Direction.DOWN}
    problem = Problem(Size(2, 3), 32, starts=(board("2,0,0/0,4,0"),), directions=directions)
    oracle = Recursive((2, 3), lambda after: 32 in after, lambda d, _: d in directions)
    assert_agrees(problem, oracle)


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ({"target": 24}, "not a target"),
        ({"target": 4}, "not a target"),
        ({"target": 64}, "the largest tile is 32"),
        ({"goal_cells": frozenset([0])}, "need a target"),
        ({"target": 8, "goal_cells": frozenset([4])}, "0 to 3"),
        ({"walls": frozenset([0])}, "need start boards"),
        ({"starts": (Board.empty(),)}, "must be 2x2"),
    ],
)
def test_a_problem_that_makes_no_sense(terms, cause):
    with pytest.raises(InvalidError, match=cause):
        Problem(Size(2, 2), **terms)


def test_too_many_free_cells():
    start = board("W,W,W,0/0,0,0,0/0,0,0,0/0,0,0,2")
    with pytest.raises(TwofoldError, match="at most 12 cells that are not walls"):
        solve(Problem(start.size, 8, starts=(start,), walls=walls_of(start.cells)))
