from collections import Counter

import pytest

from tests.engine.random_boards import SIZES, random_boards
from twofold import Direction, InvalidError, Size
from twofold.bots.builtin import load_builtin

BOARDS = [board for size in SIZES for board in random_boards(size, 8)]


@pytest.mark.parametrize("name", ["random", "greedy", "corner"])
def test_only_legal_moves_have_values(name):
    bot = load_builtin(name)
    for board in BOARDS:
        assert tuple(bot.values(board)) == board.legal_moves()


def test_greedy_values_are_the_points():
    bot = load_builtin("greedy")
    for board in BOARDS:
        assert bot.values(board) == {move: board.slide(move).points for move in board.legal_moves()}


def test_corner_prefers_down_then_left_then_right():
    bot, chosen = load_builtin("corner"), set()
    order = [Direction.DOWN, Direction.LEFT, Direction.RIGHT, Direction.UP]
    for board in [*BOARDS, *random_boards(Size(2, 2), 300)]:
        if legal := board.legal_moves():
            assert bot.choose(board) == min(legal, key=order.index)
            chosen.add(bot.choose(board))
    assert chosen == set(Direction)


def test_random_is_even_and_depends_on_the_board_alone():
    one, other = load_builtin("random"), load_builtin("random")
    boards = list(random_boards(Size(4, 4), 4000, lowest=[1], gaps=[0.5]))
    choices = [one.choose(board) for board in boards]
    assert choices[::-1] == [other.choose(board) for board in reversed(boards)]
    assert all(900 < Counter(choices)[direction] < 1100 for direction in Direction)


def test_simple_bots_have_no_options():
    with pytest.raises(InvalidError, match="it has none"):
        load_builtin("greedy:depth=2")
