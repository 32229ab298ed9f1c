"""Where a hint's values come from, and how they are labelled."""

import pytest

from twofold import Board, Direction, Game
from twofold.coach import Coach
from twofold.coach.hint import NETWORK, PLAYOUTS, TABLE
from twofold.solve.tables import is_solved

# Any new tile ends the game after left. After up, a 2 or a 4 has a partner.
TRAP = Board.parse("0,64,128,256/4,8,16,32/2,4,8,16")


@pytest.mark.parametrize(
    ("board", "scale"),
    [
        (Game(1).board, NETWORK),
        (Game(1, (2, 2)).board, TABLE),
        (Game(1, (3, 4)).board, PLAYOUTS),
        (Game(1, (8, 8)).board, PLAYOUTS),
        (Board([2**40, 2**40, *[0] * 14]), PLAYOUTS),
    ],
)
def test_every_legal_move_has_a_value_that_depends_on_the_board_alone(board, scale):
    hint = Coach().hint(board)
    assert (hint.scale, tuple(hint.values)) == (scale, board.legal_moves())
    assert hint.value == max(hint.values.values()) > 0
    assert hint.scale.label.endswith("(exact)" if scale == TABLE else "(estimate)")
    assert hint == Coach().hint(board)


@pytest.mark.parametrize("board", ["2,4/4,2", "0,0/0,0", "0," * 15 + "0", "2,4,2,4,2/4,2,4,2,4"])
def test_a_board_with_no_move(board):
    hint = Coach().hint(Board.parse(board)).to_object()
    assert (hint["best"], hint["values"]) == (None, {})


def test_a_size_is_solved_only_if_that_is_allowed_and_possible(home, monkeypatch):
    board = Game(1, (2, 2)).board
    assert (Coach(solve=False).hint(board).scale, is_solved(board.size)) == (PLAYOUTS, False)
    assert Coach().hint(board).scale == Coach(solve=False).hint(board).scale == TABLE
    (home / "file").touch()
    monkeypatch.setenv("TWOFOLD_HOME", str(home / "file"))
    assert Coach().hint(board).scale == PLAYOUTS


def test_play_outs_see_certain_death():
    hint = Coach().hint(TRAP)
    assert hint.values[Direction.LEFT] == 0
    assert hint.best == Direction.UP
    assert hint.value > 0.05


def test_moves_that_mirror_each_other_are_not_told_apart_by_noise():
    values = Coach().hint(Board.parse("8,16,0,16,8/64,32,128,32,64")).values
    assert 0.05 < values[Direction.LEFT] == values[Direction.RIGHT] < 1


def test_an_estimate_is_never_shown_as_a_certainty():
    assert [NETWORK.show(1), NETWORK.show(0.5), PLAYOUTS.show(1)] == ["99.99%", "50.0%", ">99%"]
